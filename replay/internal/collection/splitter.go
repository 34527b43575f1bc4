package collection

import (
	"regexp"

	"github.com/triangles/triangles/internal/grammar"
	"github.com/triangles/triangles/replay/internal/decode"
)

// A splitter has the record at hand, which takes every line that it can. From a
// boundary or the first key that it cannot take, lines wait in next. They are given
// back if the record goes on, and start a new one if more stars come.
type splitter struct {
	queue
	isWritten func(text []byte) bool
	line      int
	count     int  // of the records that have ended
	blank     bool // the last row was

	record record
	next   *next // nil while the record takes lines
}

type record struct {
	run
	closed bool   // it has stated its result, below its stars
	awaits bool   // the value of "result:", on a row of its own
	headed bool   // a key that heads written records has come below its stars
	loose  *doubt // the keys that it has taken since its last star, step or result
}

type next struct {
	run
	boundary bool // it follows one
	unsure   bool // its first keys may be the record's, unless they are a header as the library writes it
	repeats  bool // it has a key that the record cannot take
	prose    bool // it has a row that is no part of a record, but may head one
}

func (s *splitter) add(line decode.Line, row grammar.Row) {
	// At the top of a file, this underlines a heading.
	if row.Equals == len("===") && (s.count > 0 || !s.record.isOnlyHeading()) {
		s.end()
		return
	}
	if s.record.has(grammar.KeyStars) || s.record.has(grammar.KeyMoves) {
		if line.Marked || row.Equals > len("===") && (s.next == nil || !s.next.isOnlyHeading()) {
			s.goOn()
			s.next = &next{boundary: true, run: run{line: s.line}}
		}
		if !row.Blank {
			row = s.place(row)
		} else if s.record.closed && s.record.loose != nil && s.next != nil {
			s.next.unsure = true // the keys are in one paragraph with the result
		}
	}
	s.blank = row.Blank
	if s.next != nil {
		s.next.add(s.line, line, row, s.maxSize)
	} else {
		s.record.add(s.line, line, row, s.maxSize)
	}
	if s.next == nil && s.record.closed && !s.record.awaits {
		s.next = &next{boundary: true}
	} else if s.next != nil && s.next.size > s.maxSize {
		s.cut()
	}
	s.checkSize(&s.record.run)
}

// place settles whether a row below a record's stars goes to that record or to the
// next. It returns the row without its key if that is really the start of a step.
func (s *splitter) place(row grammar.Row) grammar.Row {
	r, n := &s.record, s.next
	if n == nil {
		n = &next{}
	}
	if row.IsName() && row.IsDashedStep() && len(n.keys) == 0 {
		row.Key = ""
	}
	awaited := r.awaits
	r.awaits = false
	switch repeated := r.has(row.Key); {
	case row.Key == grammar.KeyStars && (repeated || n.boundary), row.Key == grammar.KeyMoves && repeated && n.boundary:
		s.cut()
	case row.Key == grammar.KeyStars, row.Key == grammar.KeyMoves:
		s.goOn()
		r.closed = false
	case row.IsResult() && !n.repeats && (!repeated || r.closed && n.rows == 0):
		s.goOn()
		r.closed, r.awaits = true, row.Bare
	case row.Key != "":
		return s.placeKey(row)
	case s.next == nil && r.loose == nil:
	case r.has(grammar.KeyDrawn) && !r.has(grammar.KeyMoves) && s.next == nil: // a row of a loose key
	case awaited || !n.prose && !n.has(grammar.KeyDrawn) && row.IsBody():
		s.goOn()
	default:
		n.prose = true
	}
	return row
}

func (s *splitter) placeKey(row grammar.Row) grammar.Row {
	r := &s.record
	maybeStep := row.IsName() && r.has(grammar.KeyMoves) && !r.closed && row.IsBody()
	canTake := maybeStep || !r.has(row.Key) && (!row.IsSetup() || !r.has(grammar.KeyMoves))
	if s.next == nil && !r.headed && row.IsHeader() {
		r.headed = true
		if r.has(grammar.KeyExtraMove) && s.isWritten(r.text) {
			s.next = &next{unsure: true}
		}
	}
	switch {
	case !canTake && r.closed:
		s.cut()
	case !canTake && s.next == nil:
		s.next = &next{repeats: true}
	case !canTake:
		s.next.repeats = true
	case s.next == nil:
		r.loose = r.loose.with(row.Key, s.line, s.blank)
		if maybeStep {
			row.Key = ""
		}
	case s.next.line == 0 && (r.closed || s.next.unsure):
		r.loose = r.loose.with(row.Key, s.line, true)
	}
	return row
}

// goOn is for a row that shows all the lines above it to be the record's.
func (s *splitter) goOn() {
	if s.next != nil {
		s.record.join(s.next.run, s.maxSize)
	}
	s.record.loose, s.next = nil, nil
}

var writtenHeader = regexp.MustCompile(`^(title: .*\n)?(date: .*\n)?(note: .*\n)?extra-move: (on|off)\n`)

// cut ends the record, and starts the next with the lines that are waiting.
func (s *splitter) cut() {
	n, loose := s.next, s.record.loose
	switch {
	case n == nil:
		n = &next{}
	case loose == nil:
	case n.unsure && !writtenHeader.Match(n.text):
		loose.last = "" // the record may own more than it has taken, so no key settles it
	case n.unsure, n.boundary, n.has(loose.last):
		loose = nil
	}
	s.finish(s.record.run, loose)
	s.record, s.next = record{run: n.run}, nil
	s.count++
}

func (s *splitter) end() {
	s.goOn()
	s.cut()
}
