package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A site is index.html and a build: a folder with all the other files, named for their
// content. A build never changes, so whichever index.html a cache holds leads to a whole one.
// A build's name and the page's last row tell each from what someone has added or edited.

const (
	signature  = "<!-- The program that wrote this Triangles site replaces this page, unless it is edited: "
	nameLength = 16
)

// publish adds a build to a folder, and then turns index.html to it.
func publish(dir string, page []byte, files map[string][]byte) error {
	index := filepath.Join(dir, "index.html")
	old, err := os.ReadFile(index)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	unsigned, _, _ := bytes.Cut(old, []byte(signature))
	isSigned := checksum(old) == checksum(sign(unsigned))
	if len(old) > 0 && !isSigned && !isFormat1File(dir, "index.html") {
		return errNotOurs(index)
	}
	name := nameFor(files)
	page = sign(bytes.ReplaceAll(page, []byte(ownFile), []byte(ownFile+name+"/")))
	if err := write(dir, name, files, page); err != nil {
		return err
	}
	// The old page's build stays, for visitors who still have that page. If it is the same
	// build, or there was no page, then nothing tells which build they have.
	if !isSigned || bytes.Contains(old, []byte(name)) {
		return nil
	}
	return errors.Join(removeFormat1(dir), removeBuilds(dir, append(old, page...)))
}

// checksum is the same whichever ends git has given the rows of a file.
func checksum(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))))[:nameLength]
}

func sign(page []byte) []byte {
	return fmt.Appendf(nil, "%s%s%s -->\n", page, signature, checksum(page))
}

func nameFor(files map[string][]byte) string {
	sums := map[string]string{}
	for name, content := range files {
		sums[name] = checksum(content)
	}
	return checksum(fmt.Append(nil, sums)) // which sorts them
}

// removeBuilds removes each build that the pages do not name, unless it has been changed.
func removeBuilds(dir string, pages []byte) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name, folder := entry.Name(), filepath.Join(dir, entry.Name())
		if entry.IsDir() && len(name) == nameLength && !bytes.Contains(pages, []byte(name)) && nameFor(readFolder(folder)) == name {
			err = errors.Join(err, os.RemoveAll(folder))
		}
	}
	return err
}

func readFolder(dir string) map[string][]byte {
	files := map[string][]byte{}
	entries, _ := os.ReadDir(dir) // what cannot be read makes the folder pass for changed
	for _, entry := range entries {
		files[entry.Name()], _ = os.ReadFile(filepath.Join(dir, entry.Name()))
	}
	return files
}
