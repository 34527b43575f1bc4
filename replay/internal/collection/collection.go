// Package collection cuts a stream of several records into the text of each. It
// only classifies the lines, so it finds the end of a record that is full of errors.
//
// A row "===" always ends a record. Without one, a record ends when more stars come.
// Keys may stand above a record's stars or below its steps, so the keys between the two
// need an owner:
//
//   - If there is a boundary among them, it parts the records. A boundary is the first
//     record's result, a byte order mark, a longer row of "=", or the joint between two
//     texts that are as the library writes them. But keys that end the result's
//     paragraph are in doubt.
//   - Otherwise they must have just one way to be shared out, in which no record has a
//     key twice or a setup below its steps. With more ways, both records are in doubt.
package collection

import (
	"cmp"
	"io"
	"iter"
	"slices"

	"github.com/triangles/triangles/replay/internal/decode"
	"github.com/triangles/triangles/replay/internal/grammar"
)

// A Part is the text of one record, or the reason why there is none.
type Part struct {
	Text []byte // good until the next part
	Line int    // its first, from 1

	TooLarge bool
	// Doubt is a key, at Line, that may belong to the record before it or to the one
	// after it. Neither of the two is yielded.
	Doubt string
}

// Split yields each record of up to maxSize bytes as soon as its end is known. An
// error is the reader's and comes last, in place of the record that it cut short.
func Split(r io.Reader, maxSize int, isWritten func(text []byte) bool) iter.Seq2[Part, error] {
	return func(yield func(Part, error) bool) {
		s := splitter{queue: queue{maxSize: maxSize, yield: yield}, isWritten: isWritten}
		for line, err := range decode.Stream(decode.Text(r), maxSize) {
			if err != nil {
				s.send(Part{}, err)
				return
			}
			s.add(line)
			if s.stopped {
				return
			}
		}
		s.end()
	}
}

// A span is some consecutive lines.
type span struct {
	text    []byte
	size    int      // in the stream
	line    int      // its first, or 0 while it has none
	rows    int      // that are not blank, counted up to 2
	keys    []string // each once, in order
	heading bool     // its first row is one
	refused bool     // an error has been yielded in its place
}

func (r *span) has(key string) bool { return slices.Contains(r.keys, key) }

func (r *span) isOnlyHeading() bool { return r.rows == 1 && r.heading }

func (r *span) add(number int, line decode.Line, row grammar.Row, maxSize int) {
	next := span{text: line.Text, size: line.Size, line: number}
	if !row.Blank {
		next.rows, next.heading = 1, r.rows == 0 && row.IsHeading()
	}
	if row.Key != "" && row.Key != grammar.KeyRemark {
		next.keys = []string{row.Key}
	}
	r.join(next, maxSize)
	if r.size <= maxSize {
		r.text = append(r.text, '\n')
	}
}

// join adds the span that follows r. Past maxSize, it keeps all but the text.
func (r *span) join(next span, maxSize int) {
	r.line = cmp.Or(r.line, next.line)
	r.heading = r.heading || r.rows == 0 && next.heading
	r.rows, r.size = min(r.rows+next.rows, 2), min(r.size+next.size, maxSize+1)
	if r.size <= maxSize {
		r.text = append(r.text, next.text...)
	}
	for _, key := range next.keys {
		if !r.has(key) {
			r.keys = append(r.keys, key)
		}
	}
}
