package main

import (
	"cmp"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/triangles/triangles/replay/render"
)

// A logFile takes each line as it comes, and keeps none. It is nil if there is no log.
type logFile struct {
	mu   sync.Mutex
	file *os.File
	err  error
}

const (
	logTime    = "2006-01-02 15:04:05.000"
	logPattern = `^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3} .* \[.*\] > hello `
)

func createLog(name string) (*logFile, error) {
	if name == "" {
		return nil, nil
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return nil, err
	}
	return &logFile{file: file}, nil
}

// failure returns the first error in writing.
func (f *logFile) failure() error {
	if f == nil {
		return nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.err
}

func (f *logFile) close() error {
	if f == nil {
		return nil
	}
	return cmp.Or(f.failure(), f.file.Close())
}

// A speaker is the log as one process of a program writes it.
type speaker struct {
	file *logFile
	name string
	game atomic.Pointer[string]
}

func (s *speaker) Write(line []byte) (int, error) {
	f := s.file
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.err == nil {
		_, f.err = fmt.Fprintf(f.file, "%s %s [%s] %s", time.Now().Format(logTime), render.Printable(s.name), *s.game.Load(), line)
	}
	return len(line), f.err
}
