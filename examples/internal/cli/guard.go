package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A program replaces only what it can make again. So a file for output must be new or
// empty, or start with the mark that every file of its kind starts with.

// A Kind is one kind of output. The zero Kind has no mark, and so replaces nothing.
type Kind struct {
	Name string
	Mark *regexp.Regexp
}

// The kinds that package render draws. They are only ever read.
var (
	Page    = Kind{"page", regexp.MustCompile(`^<!DOCTYPE html>\s+<html[^>]*>\s+<head>\s+<meta charset="utf-8">\s+<meta name="generator" content="Triangles">`)}
	Picture = Kind{"picture", regexp.MustCompile(`^<svg [^>]* data-generator="Triangles">`)}
)

// Check returns an error unless the file that a flag names may be written.
func (k Kind) Check(flag, name string) error {
	if strings.HasPrefix(name, "-") {
		return fmt.Errorf("-%s needs a file, and %.40q looks like a flag", flag, name)
	}
	info, err := os.Stat(name)
	switch {
	case err != nil || info.Mode()&fs.ModeCharDevice != 0: // writing will tell of any error
		return nil
	case isStream(info, os.Stdout) || isStream(info, os.Stderr) && info.Mode().IsRegular():
		return fmt.Errorf("%s: the program's other output goes there too: name another file for -%s", name, flag)
	case !info.Mode().IsRegular() || info.Size() == 0:
		return nil
	case k.Mark == nil:
		return fmt.Errorf("%s: will not write over it: -%s takes only a new or empty file, so name another or move this one away", name, flag)
	}
	start, err := ReadAtMost(name, 1024)
	if err != nil {
		return err
	}
	if !k.Mark.Match(start) {
		return fmt.Errorf("%s: will not write over it, as it is not a %s that these programs made: name another file for -%s, or move this one away", name, k.Name, flag)
	}
	return nil
}

// CheckDrawing is [Kind.Check] for a flag that also takes "-" for standard output. It
// returns the name for [WriteDrawing].
func (k Kind) CheckDrawing(flag, name string) (string, error) {
	if info, _ := os.Stat(name); name == "-" || isStream(info, os.Stdout) && info.Mode()&fs.ModeCharDevice == 0 {
		return "-", nil
	}
	return name, k.Check(flag, name)
}

func isStream(info fs.FileInfo, stream *os.File) bool {
	other, _ := stream.Stat()
	return os.SameFile(info, other)
}

// SameFile sees through links and other spellings, also for a file yet to be made.
func SameFile(a, b string) bool {
	same := func(a, b string) bool {
		infoA, _ := os.Stat(a)
		infoB, _ := os.Stat(b)
		return os.SameFile(infoA, infoB)
	}
	dirA, baseA := filepath.Split(followLinks(a)) // not Dir, which would cut ".." short across a linked folder
	dirB, baseB := filepath.Split(followLinks(b))
	return same(a, b) || baseA == baseB && same(dirA+".", dirB+".")
}
