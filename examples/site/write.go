package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// write puts a build's files in their folder, and the page last. The folder may hold
// some of them already. If it is new, it goes again after an error.
func write(dir, build string, files map[string][]byte, page []byte) (err error) {
	folder := filepath.Join(dir, build)
	if _, missing := os.Lstat(folder); errors.Is(missing, fs.ErrNotExist) {
		defer func() {
			if err != nil {
				_ = os.RemoveAll(folder) // the first error is the one to report
			}
		}()
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, content := range files {
		name = filepath.Join(folder, name)
		if old, _ := os.ReadFile(name); len(old) == 0 {
			err = replace(name, content)
		} else if checksum(old) != checksum(content) {
			err = errNotOurs(name)
		}
		if err != nil {
			return err
		}
	}
	return replace(filepath.Join(dir, "index.html"), page)
}

func errNotOurs(name string) error {
	return fmt.Errorf("%s: will not write over it, as this program did not write it, or it has been changed since: name another folder, or move the file away", name)
}

// replace writes a file whole or not at all. Like cli.WriteFile, it follows links and keeps
// the old file's permissions.
func replace(name string, content []byte) error {
	// This asks for the right to write, which renaming does not, and makes a link's missing target.
	old, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	info, err := old.Stat()
	if err := errors.Join(err, old.Close()); err != nil {
		return err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("%s: %w", name, fs.ErrPermission) // even for root
	}
	name, err = filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(filepath.Dir(name), "."+rand.Text()+".tmp"))
	if err != nil {
		return err
	}
	defer os.Remove(file.Name()) //nolint:errcheck // It is gone already if all went well.

	_ = file.Chmod(info.Mode().Perm()) // some file systems have no permissions
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}
