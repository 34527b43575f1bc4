package main

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A site's mark is a list of its files with their checksums. So a file that someone has
// added or edited since is told from one that can be made again.
const (
	listName    = "triangles-site.txt"
	listHeading = "# The files of this Triangles site. Writing the site again replaces them, unless they have changed."
)

func listRow(name string, content []byte) string {
	return fmt.Sprintf("%x  %s", sha256.Sum256(content), name)
}

// publish writes files into a folder, in place of any earlier site. It checks them all
// before it changes one.
func publish(dir string, files map[string][]byte) error {
	oldRows, err := readList(dir)
	if err != nil {
		return err
	}
	var rows []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		old, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if len(old) > 0 && !slices.Contains(oldRows, listRow(name, old)) {
			return errNotOurs(filepath.Join(dir, name))
		}
		rows = append(rows, listRow(name, files[name]))
	}

	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	// While both sites are listed, a run that is cut short can simply be repeated.
	if err := writeList(dir, slices.Concat(oldRows, rows)); err != nil {
		return err
	}
	for name, content := range files {
		if err := replace(filepath.Join(dir, name), content); err != nil {
			return err
		}
	}
	return writeList(dir, rows)
}

func errNotOurs(name string) error {
	return fmt.Errorf("%s: will not write over it, as this program did not write it, or it has been changed since: name another folder, or move the file away", name)
}

func readList(dir string) (rows []string, _ error) {
	name := filepath.Join(dir, listName)
	text, err := os.ReadFile(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case len(text) > 0 && !strings.HasPrefix(string(text), listHeading):
		return nil, errNotOurs(name)
	}
	return strings.FieldsFunc(strings.TrimPrefix(string(text), listHeading), func(r rune) bool { return r == '\n' || r == '\r' }), nil
}

func writeList(dir string, rows []string) error {
	return replace(filepath.Join(dir, listName), []byte(listHeading+"\n"+strings.Join(rows, "\n")+"\n"))
}

// replace writes a file whole or not at all.
func replace(name string, content []byte) error {
	temporary := name + "." + rand.Text() + ".tmp"
	defer os.Remove(temporary) //nolint:errcheck // It is gone already if all went well.
	if err := os.WriteFile(temporary, content, 0o666); err != nil {
		return err
	}
	return os.Rename(temporary, name)
}
