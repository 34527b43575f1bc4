package grammar

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triangles/triangles/internal/phrase"
)

// separators only keep tokens apart: the commas, brackets, table rules,
// bullets and emphasis that people put around the parts of a row.
const separators = " ,;.|()[]{}*`\"!"

type token struct {
	kind   kind
	text   string // as written
	term   *term  // nil unless it is in the vocabulary
	offset int    // in the row
	gap    string // the separators before it
}

// A scanner splits a normalized row into tokens. It holds only the few that
// the grammar looks ahead to, so a row can be as long as a whole record.
//
// The first error ends the row and stays in err. So the grammar reads on without
// a check after each part, and what it reads counts only if err is nil.
type scanner struct {
	row, lower string
	offset     int // of the first byte that is not in ahead yet
	ahead      [3]token
	end        int // of the last token that was read
	failedAt   int // the offset of the token that was next at the error
	err        error
	isTrial    bool // only whether the row reads matters, so the error need not be worded
}

func newScanner(row string) scanner {
	s := scanner{row: row, lower: lower(row)}
	s.seek(0)
	return s
}

// seek goes on from an offset in the row, unless there has been an error.
func (s *scanner) seek(offset int) {
	if s.err != nil {
		return
	}
	s.offset, s.end = offset, offset
	for i := range s.ahead {
		s.ahead[i] = s.scan()
	}
}

// reach returns the offset of the first token that has not been read.
func (s *scanner) reach() int {
	if s.err != nil {
		return s.failedAt
	}
	return s.ahead[0].offset
}

// at reports whether the next token is of one of the kinds.
func (s *scanner) at(kinds ...kind) bool { return slices.Contains(kinds, s.ahead[0].kind) }

func (s *scanner) next() token {
	t := s.ahead[0]
	s.ahead, s.end = [3]token{s.ahead[1], s.ahead[2], s.scan()}, t.offset+len(t.text)
	return t
}

// skip passes over the next token if it is of one of the kinds.
func (s *scanner) skip(kinds ...kind) bool {
	if !s.at(kinds...) {
		return false
	}
	s.next()
	return true
}

// skipWord passes over the next token if it is one of the words, in any case.
func (s *scanner) skipWord(words ...string) bool {
	return slices.Contains(words, lower(s.ahead[0].text)) && s.skip(s.ahead[0].kind)
}

func (s *scanner) fail(err error) {
	s.failedAt = s.reach()
	s.err = cmp.Or(s.err, err)
	s.offset, s.ahead = len(s.row), [3]token{}
}

var errTrial = errors.New("the row does not read that way")

func (s *scanner) failf(format string, args ...any) {
	if s.isTrial || s.err != nil {
		s.fail(errTrial)
	} else {
		s.fail(fmt.Errorf(format, args...))
	}
}

// quoted is text for an error, which is quoted only if the error is worded.
type quoted string

func (q quoted) String() string { return phrase.Quote(string(q)) }

// expected fails for finding the next token in place of what.
func (s *scanner) expected(what string) {
	if s.at(tokenEnd) {
		s.failf("expected %s at the end of %s", what, quoted(s.row))
	} else {
		s.failf("expected %s, found %s", what, quoted(s.rest()))
	}
}

// rest returns the row from the next token on.
func (s *scanner) rest() string { return s.row[s.ahead[0].offset:] }

func (s *scanner) scan() token {
	start := s.offset
	for s.offset < len(s.row) && strings.IndexByte(separators, s.row[s.offset]) >= 0 && !s.decimalPoint(s.offset) {
		s.offset++
	}
	t := token{offset: s.offset, gap: s.row[start:s.offset]}
	t.kind, t.term, s.offset = s.classify(s.offset)
	t.text = s.row[t.offset:s.offset]
	return t
}

// classify returns what the token that starts at i is, and where it ends.
func (s *scanner) classify(i int) (_ kind, _ *term, end int) {
	switch c := byteAt(s.lower, i); {
	case i == len(s.row):
		return tokenEnd, nil, i
	case isDigit(c) || s.sign(i) || s.decimalPoint(i):
		k, end := s.number(i)
		return k, nil, end
	case c == '-':
		for i++; byteAt(s.lower, i) == '-' && !s.sign(i); {
			i++
		}
		if byteAt(s.lower, i) == '>' { // an arrow
			i++
		}
		return tokenDash, nil, i
	case c == ':':
		return tokenColon, nil, i + 1
	case c == 'p' && isDigit(byteAt(s.lower, i+1)):
		return tokenPlayer, nil, i + 1
	case isLetter(c) && !isLetter(byteAt(s.lower, i+1)):
		return tokenWord, nil, i + 1
	}
	if t, n := longestTerm(s.lower[i:]); t != nil {
		return t.kind, t, i + n
	}
	if isLetter(s.row[i]) {
		return tokenWord, nil, s.span(i, isLetter)
	}
	_, size := utf8.DecodeRuneInString(s.row[i:])
	return tokenOther, nil, i + size
}

func (s *scanner) span(i int, in func(byte) bool) int {
	for in(byteAt(s.lower, i)) {
		i++
	}
	return i
}
