package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/triangles/triangles/replay/render"
)

// A logFile takes each line as it comes. It is nil if there is no log.
type logFile struct {
	mu     sync.Mutex
	file   *os.File
	held   *bytes.Buffer // takes the lines instead, for as long as an old log must stay
	marked bool
	err    error
}

const (
	logTime = "2006-01-02 15:04:05.000"
	logMark = "# A log of the Triangles tournament"
	maxHeld = 1 << 20 // an engine may flood its standard error while it starts
)

// openLog leaves an old log as it is until [logFile.replaceOld].
func openLog(name string) (*logFile, error) {
	if name == "" {
		return nil, nil
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	f := &logFile{file: file}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		f.held = new(bytes.Buffer)
	}
	return f, nil
}

// replaceOld is for when the games are sure to be played, and no program is running.
// If none has been started either, none will be, and the old log stays.
func (f *logFile) replaceOld() error {
	if f == nil || f.held == nil || f.held.Len() == 0 {
		return nil
	}
	if err := f.file.Truncate(0); err != nil {
		return err
	}
	_, err := f.held.WriteTo(f.file)
	f.held = nil
	return err
}

func (f *logFile) add(line string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.marked {
		line, f.marked = logMark+"\n"+line, true
	}
	switch {
	case f.held == nil && f.err == nil:
		_, f.err = f.file.WriteString(line)
	case f.held != nil && f.held.Len() < maxHeld:
		f.held.WriteString(line)
	}
	return f.err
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

// A processLog is the log as one process of a program writes it.
type processLog struct {
	file *logFile
	name string
	game atomic.Pointer[string]
}

func (p *processLog) Write(line []byte) (int, error) {
	return len(line), p.file.add(fmt.Sprintf("%s %s [%s] %s", time.Now().Format(logTime), render.Printable(p.name), *p.game.Load(), line))
}
