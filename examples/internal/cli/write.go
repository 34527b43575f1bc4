package cli

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile writes a file whole or not at all: after an error, or a signal that
// ends the program, an old file of that name is as it was and no other is left.
// It follows links and keeps the old file's permissions.
func WriteFile(name string, data []byte) error {
	return locateInFile(name, replace(name, data))
}

// WriteDrawing is [WriteFile] for what draw writes. The name "-" is stdout.
func WriteDrawing(name string, stdout io.Writer, draw func(io.Writer) error) error {
	if name == "-" {
		return draw(stdout)
	}
	var content bytes.Buffer
	if err := draw(&content); err != nil {
		return err
	}
	return WriteFile(name, content.Bytes())
}

func replace(name string, data []byte) error {
	old, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular() || !isNamed(old, followLinks(name)):
		// A pipe, a device or a file that has lost its name cannot be replaced.
		return os.WriteFile(name, data, 0o600)
	case old.Mode().Perm()&0o200 == 0:
		return fs.ErrPermission // even for root
	default:
		// Renaming needs no right to write the old file, so ask for that first.
		file, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_ = file.Close() // nothing was written
	}
	return swapIn(followLinks(name), old, bytes.NewReader(data))
}

func isNamed(file fs.FileInfo, name string) bool {
	named, _ := os.Stat(name)
	return os.SameFile(file, named)
}

// swapIn fills a hidden file beside the old one, if any, and then renames it.
func swapIn(name string, old fs.FileInfo, content io.Reader) error {
	interrupted, release := holdSignals()
	defer release() // last, when the hidden file is gone

	dir, _ := filepath.Split(name)
	temporary := dir + "." + rand.Text() + ".tmp"
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary) //nolint:errcheck // It is gone already if all went well.
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err = io.Copy(file, content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if interrupted() {
		return errors.New("interrupted")
	}
	return os.Rename(temporary, name)
}

// followLinks returns the name that a chain of links ends in, whether or not
// that file exists yet. In a loop of links it stops at one of them.
func followLinks(name string) string {
	const mostLinks = 255 // more than any system follows
	for range mostLinks {
		target, err := os.Readlink(name)
		if err != nil {
			return name
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(name)
			target = dir + target // not Join, which would cut ".." short across a linked folder
		}
		name = target
	}
	return name
}

// cause returns what an error of package os or replay wraps, for a caller that names the file itself.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return cmp.Or(errors.Unwrap(err), err)
}
