package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
)

// LosesRecords reports whether a page or picture of that name would replace one of
// the inputs, or any other records, as after "-html games.txt" typed as if -html took
// no value. The name "-" is a standard stream.
func LosesRecords(name string, inputs []string, stdin io.Reader) bool {
	return name != "" && name != "-" && (isInput(name, inputs, stdin) || hasRecords(name))
}

// LosesOther reports whether records of that name would replace anything but records,
// as after "-records bot.py".
func LosesOther(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0 && !hasRecords(name)
}

func isInput(name string, inputs []string, stdin io.Reader) bool {
	for _, input := range inputs {
		if stdin, ok := stdin.(*os.File); ok && input == "-" {
			read, _ := stdin.Stat()
			written, _ := os.Stat(name)
			if os.SameFile(read, written) && read.Mode().IsRegular() {
				return true
			}
		} else if SameFile(input, name) {
			return true
		}
	}
	return false
}

func hasRecords(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	count := 0
	for _, err := range Entries(name, nil, NewProgress(io.Discard)) {
		// Bad records make a collection too, and one error can stand for two of them.
		if count++; err == nil || count > 1 || strings.Contains(err.Error(), `add a row "==="`) {
			return true
		}
	}
	return false
}

// SameFile sees through links and other spellings, also for a file yet to be made.
func SameFile(a, b string) bool {
	same := func(a, b string) bool {
		infoA, _ := os.Stat(a)
		infoB, _ := os.Stat(b)
		return os.SameFile(infoA, infoB)
	}
	return same(a, b) || filepath.Base(a) == filepath.Base(b) && same(filepath.Dir(a), filepath.Dir(b))
}
