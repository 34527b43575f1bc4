package main

import (
	"bytes"
	"os"

	"github.com/triangles/triangles/replay"
)

// A recordFile takes each game as it is counted, and holds whole records only. It is
// nil if none are kept.
type recordFile struct {
	file *os.File
	size int64
}

func createRecordFile(name string) (*recordFile, error) {
	if name == "" {
		return nil, nil
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, err
	}
	return &recordFile{file: file}, nil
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
