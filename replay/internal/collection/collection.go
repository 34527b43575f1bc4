// Package collection cuts a stream of several records into the text of each. It
// only glances at the lines, so it finds the end of a record that is full of errors.
//
// A row "===" always ends a record. Otherwise a record goes on until more stars
// come, and the question is who owns the lines just before them, since keys may
// stand above a record's stars or below its moves. Those lines are the tail. It
// starts after the result, at a byte order mark, at a longer row of "=", or at a
// key. Whenever the record turns out to go on, the tail is given back to it.
package collection

import (
	"io"
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/triangles/triangles/internal/grammar"
	"github.com/triangles/triangles/replay/internal/decode"
)

// A Part is the text of one record, or the reason why there is none.
type Part struct {
	Text []byte // for [decode.Readings]; good until the next part
	Line int    // its first, from 1

	TooLarge bool
	// Doubt is a key, at Line, that may belong to the record before it or to the one
	// after it. Neither of the two is yielded.
	Doubt string
}

// Split yields each record of up to maxSize bytes as soon as its end is known. An
// error is the reader's and comes last, in place of the record that it cut short.
func Split(r io.Reader, maxSize int) iter.Seq2[Part, error] {
	return func(yield func(Part, error) bool) {
		s := splitter{maxSize: maxSize, yield: yield}
		for lines := decode.NewScanner(r, maxSize); !s.stopped; {
			line, err := lines.Next()
			switch {
			case err == io.EOF: //nolint:errorlint // Only io.EOF itself is the end.
				s.end()
				return
			case err != nil:
				yield(Part{}, err)
				return
			}
			s.line++
			s.add(line, glance(line.Text))
		}
	}
}

// glance takes the reading of a line that means something, if its encoding is in doubt.
func glance(line []byte) (row grammar.Row) {
	if utf8.Valid(line) {
		return grammar.Glance(string(line))
	}
	for _, text := range decode.Readings(line) {
		if row = grammar.Glance(text); row.Blank || row.Key != "" || row.IsBody() {
			break
		}
	}
	return row
}

// A run is some lines in a row.
type run struct {
	text    []byte
	size    int      // in the stream
	line    int      // its first, or 0 while it has none
	rows    int      // that are not blank, counted up to 2
	keys    []string // each once, in order
	heading bool     // its first row is one
	spoiled bool     // an error has been yielded in its place
}

func (r *run) has(key string) bool { return slices.Contains(r.keys, key) }

func (r *run) isOnlyHeading() bool { return r.rows == 1 && r.heading }

// A tail is a run that may start the next record.
type tail struct {
	run
	open    bool
	sure    bool // it does, if there is a next record
	written bool // it does, if the next record's stars are as the library writes them
	keyLine int  // of its first key
	gap     bool // a blank line has come since then
	foreign bool // it has a row that the record at hand cannot have
}

type splitter struct {
	maxSize int
	yield   func(Part, error) bool
	stopped bool
	line    int
	count   int // of the records that have ended

	record run
	tail   tail
	closed bool // the record has stated its result, below its stars
	awaits bool // the value of "result:", on a row of its own
}

func (s *splitter) add(line decode.Line, row grammar.Row) {
	// At the top of a file, this underlines a heading.
	if row.Equals == len("===") && (s.count > 0 || !s.record.isOnlyHeading()) {
		s.end()
		return
	}
	ownsRow := false
	if s.record.has(grammar.KeyStars) || s.record.has(grammar.KeyMoves) {
		if line.Marked || row.Equals > len("===") && !s.tail.isOnlyHeading() {
			s.merge()
			s.tail.open, s.tail.sure = true, true
		}
		ownsRow = !row.Blank && s.place(row)
	}
	if ownsRow {
		s.merge()
	}
	if s.tail.open {
		s.tail.add(s, line, row)
	} else {
		s.record.add(s, line, row)
	}
	if ownsRow && s.closed && !s.awaits {
		s.tail.open, s.tail.sure = true, true
	}
	if s.tail.size > s.maxSize && s.tail.sure {
		s.cut()
	}
	s.checkSize()
}

// place looks at a row that comes after the record's stars. It reports whether the
// row shows that the record goes on, and otherwise leaves it for the tail.
func (s *splitter) place(row grammar.Row) (goesOn bool) {
	t, repeated := &s.tail, s.record.has(row.Key)
	awaited := s.awaits
	s.awaits = false
	switch {
	case row.Key == grammar.KeyStars && (repeated || t.sure), row.Key == grammar.KeyMoves && repeated && t.sure:
		if len(t.keys) > 0 && !t.sure && (!t.written || !row.Bare) {
			s.doubt()
		}
		s.cut()
		return false
	case row.Key == grammar.KeyStars, row.Key == grammar.KeyMoves:
		s.closed = false
		return true
	case row.IsResult() && (!repeated || s.closed && t.rows == 0):
		s.closed, s.awaits = true, row.Bare
		return true
	case row.Key == "" || t.takesForStep(row):
		if awaited || !t.open || !t.foreign && !t.has(grammar.KeyDrawn) && row.IsBody() {
			return true
		}
		t.foreign = true
		return false
	case row.IsSetup() && !t.open && !repeated && !s.record.has(grammar.KeyMoves):
		return true
	}
	// A key that the record cannot take belongs to the next. So do the keys that the
	// library writes just above "extra-move:", and there is no telling for others.
	if repeated || row.IsSetup() && s.record.has(grammar.KeyMoves) {
		if s.closed {
			s.cut()
			return false
		}
		t.sure = t.sure || len(t.keys) == 0
		t.written = t.written || row.Key == grammar.KeyExtraMove && !t.gap && isWrittenOrder(t.keys)
	}
	t.open = true
	return false
}

// takesForStep reports whether a row like "player 1: Al" is a step here. Below
// "extra-move:", where the library writes names, it never is.
func (t *tail) takesForStep(row grammar.Row) bool {
	return row.IsName() && !t.has(grammar.KeyExtraMove) && (row.IsDashedStep() || !t.sure && row.IsBody())
}

func isWrittenOrder(keys []string) bool {
	order := []string{grammar.KeyTitle, grammar.KeyDate, grammar.KeyNote}
	return slices.Equal(keys, slices.DeleteFunc(order, func(key string) bool { return !slices.Contains(keys, key) }))
}

func (r *run) add(s *splitter, line decode.Line, row grammar.Row) {
	next := run{text: line.Text, size: line.Size, line: s.line}
	if !row.Blank {
		next.rows, next.heading = 1, r.rows == 0 && row.IsHeading()
	}
	if row.Key != "" {
		next.keys = []string{row.Key}
	}
	if r.join(next, s.maxSize); r.size <= s.maxSize {
		r.text = append(r.text, '\n')
	}
}

func (t *tail) add(s *splitter, line decode.Line, row grammar.Row) {
	if t.keyLine == 0 && row.Key != "" {
		t.keyLine = s.line
	}
	t.gap = t.gap || t.keyLine != 0 && row.Blank
	t.run.add(s, line, row)
}

// join adds the run that follows r. Past maxSize, it keeps all but the text.
func (r *run) join(next run, maxSize int) {
	if r.line == 0 {
		r.line = next.line
	}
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

// merge gives the tail back to the record.
func (s *splitter) merge() {
	if s.tail.open {
		s.record.join(s.tail.run, s.maxSize)
		s.tail = tail{}
	}
}

// cut ends the record before the tail, with which the next one starts.
func (s *splitter) cut() {
	if s.checkSize(); s.record.rows > 0 && !s.record.spoiled {
		s.send(Part{Text: s.record.text, Line: s.record.line})
	}
	s.record, s.tail, s.closed, s.awaits = s.tail.run, tail{}, false, false
	s.count++
}

func (s *splitter) end() {
	s.merge()
	s.cut()
}

func (s *splitter) doubt() {
	s.send(Part{Line: s.tail.keyLine, Doubt: s.tail.keys[0]})
	s.record.spoiled, s.tail.spoiled = true, true
}

// checkSize tells of a record that is too large at once, as it may never end.
func (s *splitter) checkSize() {
	if s.record.size > s.maxSize && !s.record.spoiled {
		s.record.spoiled = true
		s.send(Part{Line: s.record.line, TooLarge: true})
	}
}

func (s *splitter) send(part Part) { s.stopped = s.stopped || !s.yield(part, nil) }
