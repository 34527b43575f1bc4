package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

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

// Play is [Play] for the entry.
func (e Entry) Play() (Loaded, error) { return Play(e.File, e.Record, e.Source) }

// Entries yields each record in a file of one or of many, in constant memory, or in
// its place an error that reads "name:line: cause". A file with none is an error too.
// The name "-" is stdin. It shows how far it has come, and gives each [Notice].
func Entries(name string, stdin io.Reader, stderr *Progress) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		in := &input{r: stdin}
		if name != "-" {
			file, err := os.Open(name)
			if err != nil {
				yield(Entry{File: name}, locateReading(name, err))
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
		entries, several := in.entries()
		count, tooLarge := 0, false
		for entry, err := range entries {
			if tooLarge && errors.Is(err, errEndless) { // that is still the same record
				Complain(stderr, locateReading(name, err))
				return
			}
			in.lastEnd, tooLarge = in.read, errors.Is(err, replay.ErrTooLarge)
			Notice(stderr, name, entry.Source)
			if !yield(Entry{entry.Record, entry.Source, name, several}, locateReading(name, err)) {
				return
			}
			if count++; several && in.size > 0 {
				stderr.Show("%d records, %d%% of the file", count, 100*in.read/in.size)
			} else if several {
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
}

var errEndless = errors.New("no record ends within 16 MiB, so the rest is not read")

func (in *input) Read(p []byte) (n int, err error) {
	if in.err == nil && in.size == 0 && in.read-in.lastEnd > 16<<20 {
		in.err = errEndless
	}
	if in.err == nil {
		n, in.err = in.r.Read(p)
		in.read += int64(n)
	}
	return n, in.err
}

// entries first reads as far as it takes to tell one record from several. A text
// that reads as one is one, even if a row "===" in it would part a collection.
func (in *input) entries() (_ iter.Seq2[replay.Entry, error], several bool) {
	var head bytes.Buffer
	parts, good := 0, 0
	for _, err := range replay.ParseAll(io.TeeReader(io.LimitReader(in, replay.MaxSize+1), &head)) {
		if parts++; err == nil {
			good++
		}
		if good == 2 {
			break
		}
	}
	if errors.Is(in.err, io.EOF) {
		if record, source, err := replay.Read(bytes.NewReader(head.Bytes())); err == nil || parts == 0 {
			return func(yield func(replay.Entry, error) bool) { yield(replay.Entry{Record: record, Source: source}, err) }, false
		}
	}
	return replay.ReadAll(io.MultiReader(&head, in)), parts > 1 || in.read > replay.MaxSize
}
