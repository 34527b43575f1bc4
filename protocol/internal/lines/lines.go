// Package lines cuts a stream into lines, in bounded memory.
package lines

import (
	"bytes"
	"strings"
	"unicode"
)

// Limit is the most bytes in a line.
const Limit = 1 << 20

// A Line has no line break, no byte order mark and no space at its end.
type Line struct {
	Text    string
	TooLong bool // Text is only its start
}

// A Splitter takes a stream in pieces. A line ends at CR or LF.
type Splitter struct{ rest []byte }

// Split returns the lines that a piece completes, without the blank ones.
func (s *Splitter) Split(piece []byte) (lines []Line) {
	for {
		end := bytes.IndexAny(piece, "\r\n")
		if end < 0 {
			s.keep(piece)
			return lines
		}
		s.keep(piece[:end])
		if line := s.Rest(); line != (Line{}) {
			lines = append(lines, line)
		}
		s.rest, piece = s.rest[:0], piece[end+1:]
	}
}

func (s *Splitter) keep(text []byte) {
	s.rest = append(s.rest, text[:min(len(text), Limit+1-len(s.rest))]...)
}

// Rest returns the line that has not ended yet.
func (s *Splitter) Rest() Line {
	text := strings.TrimLeft(string(s.rest), "\uFEFF")
	return Line{strings.TrimRightFunc(text, unicode.IsSpace), len(s.rest) > Limit}
}
