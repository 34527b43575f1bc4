package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"github.com/triangles/triangles/replay"
)

// An Entry is a record, and where it stands.
type Entry struct {
	Record  *replay.Record
	Source  *replay.Source
	File    string
	Several bool // the file is a collection
}

// Name returns the file's name, and for a record of a collection its line too.
func (e Entry) Name() string {
	if e.Several {
		return fmt.Sprintf("%s:%d", e.File, e.Source.FirstLine())
	}
	return e.File
}

// Agreed is [Entry.Play] for a record that must agree with the rules.
func (e Entry) Agreed() (*replay.Replay, error) {
	loaded, err := e.Play()
	if err == nil && len(loaded.Disagreements) > 0 {
		err = loaded.Disagreements[0]
	}
	return loaded.Replay, err
}

// Entries yields each record in a file of one or of many, in constant memory, or in
// its place an error that reads "name:line: cause". A file with none is an error too.
// The name "-" is stdin. It shows how far it has come, and tells of each heading that it passes over.
func Entries(name string, stdin io.Reader, stderr *Progress) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		in := &input{r: stdin}
		if name != "-" {
			file, err := os.Open(name)
			if err != nil {
				yield(Entry{File: name}, locateInFile(name, err))
				return
			}
			defer file.Close() //nolint:errcheck // It was only read.
			in.r = file
		}
		if file, ok := in.r.(*os.File); ok {
			if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
				in.size = info.Size()
			}
		}
		count, tooLarge := 0, false
		for entry, err := range in.entries {
			if tooLarge && errors.Is(err, errEndless) { // that is still the same record
				Complain(stderr, locateInFile(name, err))
				return
			}
			in.lastEnd, tooLarge = in.read, errors.Is(err, replay.ErrTooLarge)
			noteHeading(stderr, name, entry.Source)
			if !yield(Entry{entry.Record, entry.Source, name, in.several}, locateInFile(name, err)) {
				return
			}
			count++
			if in.several && in.size > 0 {
				stderr.Show("%d records, %d%% of the file", count, 100*in.read/in.size)
			} else if in.several {
				stderr.Show("%d records", count)
			}
		}
	}
}

// An input counts what is read, and keeps its first error. It gives up on a stream
// in which no record ends, since that may never end itself.
type input struct {
	r                   io.Reader
	size, read, lastEnd int64 // the size is 0 for a stream
	err                 error
	head                bytes.Buffer // as much as one record may have
	several             bool
}

var errEndless = errors.New("no record ends within 16 MiB, so the rest is not read")

func (in *input) Read(p []byte) (n int, err error) {
	if in.err == nil && in.size == 0 && in.read-in.lastEnd > 16<<20 {
		in.err = errEndless
	}
	if in.err == nil {
		n, in.err = in.r.Read(p)
		in.read += int64(n)
		if in.read <= replay.MaxSize {
			in.head.Write(p[:n])
		}
	}
	return n, in.err
}

// entries holds back what it reads until it can tell one record from several. A text
// that reads as one is one, even if a row "===" in it would part a collection.
func (in *input) entries(yield func(replay.Entry, error) bool) {
	type result struct {
		replay.Entry
		err error
	}
	var held []result
	release := func() bool {
		defer func() { held = nil }()
		return !slices.ContainsFunc(held, func(r result) bool { return !yield(r.Entry, r.err) })
	}
	good := 0
	for entry, err := range replay.ReadAll(in) {
		held = append(held, result{entry, err})
		if err == nil {
			good++
		}
		in.several = in.several || good > 1 || len(held) > mostRulers || in.read > replay.MaxSize
		if in.several && !release() {
			return
		}
	}
	if !in.several && errors.Is(in.err, io.EOF) && (len(held) != 1 || good != 1) {
		if record, source, err := replay.Read(&in.head); err == nil || held == nil {
			held = []result{{replay.Entry{Record: record, Source: source}, err}}
		}
	}
	in.several = len(held) > 1
	release()
}

const mostRulers = 10_000 // in one record; the longest game has 2,994 lines
