package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A site of format 1 has all its files beside index.html, and a list of their checksums.
const (
	listName    = "triangles-site.txt"
	listHeading = "# The files of this Triangles site."
)

// readList returns the list with the rows ended as they were written, or "" if there is none.
func readList(dir string) string {
	list, _ := os.ReadFile(filepath.Join(dir, listName))
	if !strings.HasPrefix(string(list), listHeading) {
		return ""
	}
	return strings.ReplaceAll(string(list), "\r", "")
}

// isFormat1File reports whether a file is as the list has it, but for how git has ended its rows.
func isFormat1File(dir, name string) bool {
	list := readList(dir)
	if !strings.Contains(list, "  "+name+"\n") {
		return false
	}
	content, _ := os.ReadFile(filepath.Join(dir, name))
	unix := strings.ReplaceAll(string(content), "\r\n", "\n")
	for _, written := range []string{string(content), unix, strings.ReplaceAll(unix, "\n", "\r\n")} {
		if strings.Contains(list, fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(written)), name)) {
			return true
		}
	}
	return false
}

// removeFormat1 removes the listed files that are unchanged, and then the list.
func removeFormat1(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if isFormat1File(dir, entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	if err != nil || readList(dir) == "" {
		return err
	}
	return os.Remove(filepath.Join(dir, listName))
}
