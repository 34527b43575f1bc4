package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/triangles/triangles/internal/grammar"
	"github.com/triangles/triangles/replay"
)

// MayReplace checks the file that a flag names for output. It may be new, empty or
// a device, or else must start as the same kind of output does. So a slip like
// "-html game.txt" loses nothing.
func MayReplace(flag, name, kind string, startsSo func(io.Reader) bool) error {
	if name != "-" && strings.HasPrefix(name, "-") {
		return fmt.Errorf("-%s needs a file, and %.40q looks like a flag", flag, name)
	}
	info, err := os.Stat(name)
	if name == "-" || err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	file, err := os.Open(name)
	if err != nil {
		return locateReading(name, err)
	}
	defer file.Close() //nolint:errcheck // It was only read.
	if !startsSo(file) {
		return fmt.Errorf("%s: will not write over it: -%s replaces only an empty file or %s", name, flag, kind)
	}
	return nil
}

// StartsLike returns a test for [MayReplace], of a file's first bytes.
func StartsLike(pattern string) func(io.Reader) bool {
	return func(r io.Reader) bool {
		start, _ := io.ReadAll(io.LimitReader(r, 4096)) // what cannot be read does not match
		return regexp.MustCompile(pattern).Match(start)
	}
}

// StartsWithRecord is a test for [MayReplace]. The record must read, and have the key
// "stars:". Without that it is somebody's list of points.
func StartsWithRecord(r io.Reader) bool {
	var text strings.Builder
	for _, err := range replay.ParseAll(io.TeeReader(r, &text)) {
		lines := strings.FieldsFunc(text.String(), func(r rune) bool { return r == '\n' || r == '\r' })
		return err == nil && slices.ContainsFunc(lines, func(line string) bool { return grammar.Glance(line).Key == grammar.KeyStars })
	}
	return false
}

// Drawing is [MayReplace] for a page or a picture. It returns the name for
// [WriteDrawing], which is "-" for the file that standard output goes to.
func Drawing(flag, name string) (string, error) {
	named, _ := os.Stat(name)
	stdout, _ := os.Stdout.Stat()
	if os.SameFile(named, stdout) && named.Mode().IsRegular() {
		return "-", nil
	}
	const markup = `(?is)^\x{FEFF}?\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*<(!doctype\s+)?(html|svg)[\s/>]`
	return name, MayReplace(flag, name, "one with a page or a picture", StartsLike(markup))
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
