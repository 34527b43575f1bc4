package main

import (
	"bytes"
	"errors"
	"os"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
)

// A recordFile takes each game as it ends, so that none is lost however the
// program does. It holds whole records only. It is nil if none are kept.
type recordFile struct {
	file *os.File
	size int64
}

func createRecordFile(name, input string) (*recordFile, error) {
	old, _ := os.Stat(name)
	read, _ := os.Stat(input)
	switch {
	case name == "":
		return nil, nil
	case name == "-":
		return nil, errors.New("-records needs a file: standard output has the table")
	case os.SameFile(old, read): // which is false if either is missing
		return nil, errors.New("-records would write over the record of -from")
	}
	if err := cli.MayReplace("records", name, "one that starts with a record", cli.StartsWithRecord); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	return &recordFile{file: file}, err
}

func (f *recordFile) add(record *replay.Record) error {
	var text bytes.Buffer
	if f.size > 0 {
		text.WriteString("\n===\n\n")
	}
	if _, err := record.WriteTo(&text); err != nil {
		return err
	}
	n, err := text.WriteTo(f.file)
	if err != nil {
		_ = f.file.Truncate(f.size) // a pipe cannot take it back
		return err
	}
	f.size += n
	return nil
}

func (f *recordFile) close() error {
	if f == nil {
		return nil
	}
	return f.file.Close()
}
