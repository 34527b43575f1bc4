package collection

import (
	"bytes"
	"regexp"

	"github.com/triangles/triangles/replay/internal/decode"
	"github.com/triangles/triangles/replay/internal/grammar"
)

// A splitter gives each line to the current record for as long as it can. From a
// boundary on, or from a key that the record cannot take, lines are pending. They go to
// the current record after all if it continues, and start a new one if more stars come.
type splitter struct {
	queue
	isWritten  func(text []byte) bool
	line       int
	count      int // of the records that have ended
	afterBlank bool

	record  record
	pending *pending // nil while the record takes lines
}

type record struct {
	span
	hasResult   bool   // below its stars
	awaitsValue bool   // the last row was "result:" alone
	hadHeader   bool   // a key that a written record may start with has come below its stars
	trailing    *doubt // the keys that it has taken since its last star, step or result
}

type pending struct {
	span
	afterBoundary bool
	mayBeRecords  bool // its first keys may be the record's, unless they are a header as the library writes it
	hasForeignKey bool // one that the record cannot take
	hasProse      bool // a row that is no part of a record, but may head one
}

func (s *splitter) add(line decode.Line) {
	s.line++
	row := grammar.Classify(string(line.Text))
	underlinesHeading := s.count == 0 && s.record.isOnlyHeading()
	if row.Equals == len("===") && !underlinesHeading {
		s.end()
		return
	}
	if s.record.has(grammar.KeyStars) || s.record.has(grammar.KeyMoves) {
		if s.isBoundary(line, row) {
			s.continueRecord()
			s.pending = &pending{afterBoundary: true, span: span{line: s.line}}
		}
		row = s.place(row)
	}
	s.afterBlank = row.Blank
	if s.pending != nil {
		s.pending.add(s.line, line, row, s.maxSize)
	} else {
		s.record.add(s.line, line, row, s.maxSize)
	}
	if s.pending == nil && s.record.hasResult && !s.record.awaitsValue {
		s.pending = &pending{afterBoundary: true}
	} else if s.pending != nil && s.pending.size > s.maxSize {
		s.cut()
	}
	s.checkSize(&s.record.span)
}

// isBoundary finds a byte order mark, or a long row of "=" that underlines no heading.
func (s *splitter) isBoundary(line decode.Line, row grammar.Row) bool {
	return bytes.HasPrefix(line.Text, []byte("\ufeff")) || row.Equals > len("===") && (s.pending == nil || !s.pending.isOnlyHeading())
}

// place settles whether a row below a record's stars goes to that record or is pending.
// It returns the row without its key if that is really the start of a step.
func (s *splitter) place(row grammar.Row) grammar.Row {
	r := &s.record
	if row.Blank {
		if r.hasResult && r.trailing != nil && s.pending != nil {
			s.pending.mayBeRecords = true // its keys are in one paragraph with the result
		}
		return row
	}
	if row.IsName() && row.IsDashedStep() && (s.pending == nil || len(s.pending.keys) == 0) {
		row.Key = ""
	}
	isValue := r.awaitsValue
	r.awaitsValue = false
	switch {
	case s.startsRecord(row):
		s.cut()
	case row.Key == grammar.KeyStars, row.Key == grammar.KeyMoves:
		s.continueRecord()
		r.hasResult = false
	case s.isRecordsResult(row):
		s.continueRecord()
		r.hasResult, r.awaitsValue = true, row.Bare
	case row.Key != "":
		return s.placeKey(row)
	case isValue || s.isRecordsBody(row):
		s.continueRecord()
	case s.pending != nil:
		s.pending.hasProse = true
	}
	return row
}

// startsRecord finds the stars or the moves of another record.
func (s *splitter) startsRecord(row grammar.Row) bool {
	repeated, afterBoundary := s.record.has(row.Key), s.pending != nil && s.pending.afterBoundary
	return row.Key == grammar.KeyStars && (repeated || afterBoundary) || row.Key == grammar.KeyMoves && repeated && afterBoundary
}

// isRecordsResult finds the record's first result, or another straight after that one.
func (s *splitter) isRecordsResult(row grammar.Row) bool {
	p := s.pending
	if !row.IsResult() || p != nil && p.hasForeignKey {
		return false
	}
	return !s.record.has(row.Key) || s.record.hasResult && (p == nil || p.rows == 0)
}

// isRecordsBody finds stars or steps, which show that the keys above them are the record's.
// Lines under "drawn:" show nothing, since that key may be the next record's.
func (s *splitter) isRecordsBody(row grammar.Row) bool {
	if p := s.pending; p != nil {
		return !p.hasProse && !p.has(grammar.KeyDrawn) && row.IsBody()
	}
	underDrawn := s.record.has(grammar.KeyDrawn) && !s.record.has(grammar.KeyMoves)
	return s.record.trailing != nil && !underDrawn && row.IsBody()
}

func (s *splitter) placeKey(row grammar.Row) grammar.Row {
	r := &s.record
	maybeStep := row.IsName() && r.has(grammar.KeyMoves) && !r.hasResult && row.IsBody()
	canTake := maybeStep || !r.has(row.Key) && (!row.IsSetup() || !r.has(grammar.KeyMoves))
	if s.pending == nil && !r.hadHeader && row.IsHeader() {
		r.hadHeader = true
		if r.has(grammar.KeyExtraMove) && s.isWritten(r.text) {
			s.pending = &pending{mayBeRecords: true}
		}
	}
	switch {
	case !canTake && r.hasResult:
		s.cut()
	case !canTake && s.pending == nil:
		s.pending = &pending{hasForeignKey: true}
	case !canTake:
		s.pending.hasForeignKey = true
	case s.pending == nil:
		r.trailing = r.trailing.with(row.Key, s.line, s.afterBlank)
		if maybeStep {
			row.Key = ""
		}
	case s.pending.line == 0 && (r.hasResult || s.pending.mayBeRecords):
		r.trailing = r.trailing.with(row.Key, s.line, true)
	}
	return row
}

// continueRecord gives the record all the lines so far, beyond doubt.
func (s *splitter) continueRecord() {
	if s.pending != nil {
		s.record.join(s.pending.span, s.maxSize)
	}
	s.record.trailing, s.pending = nil, nil
}

var writtenHeader = regexp.MustCompile(`^(title: .*\n)?(date: .*\n)?(note: .*\n)?extra-move: (on|off)\n`)

// cut ends the record, and starts the next with the lines that are pending.
func (s *splitter) cut() {
	p, doubtful := s.pending, s.record.trailing
	switch {
	case p == nil:
		p = &pending{}
	case doubtful == nil:
	case p.mayBeRecords && !writtenHeader.Match(p.text):
		doubtful.last = "" // the record may own more than it has taken, so no key settles it
	case p.mayBeRecords, p.afterBoundary, p.has(doubtful.last):
		doubtful = nil
	}
	s.finish(s.record.span, doubtful)
	s.record, s.pending = record{span: p.span}, nil
	s.count++
}

func (s *splitter) end() {
	s.continueRecord()
	s.cut()
}
