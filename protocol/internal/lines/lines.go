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

// Split returns the lines that a piece completes, without the blank ones. A line
// that passes the Limit comes at once, as it may never end.
func (s *Splitter) Split(piece []byte) (lines []Line) {
	for {
		end := bytes.IndexAny(piece, "\r\n")
		ended := end >= 0
		if !ended {
			end = len(piece)
		}
		if len(s.rest) <= Limit {
			s.rest = append(s.rest, piece[:min(end, Limit+1-len(s.rest))]...)
			if (ended || len(s.rest) > Limit) && s.line() != (Line{}) {
				lines = append(lines, s.line())
			}
		}
		if !ended {
			return lines
		}
		s.rest, piece = s.rest[:0], piece[end+1:]
	}
}

// Rest returns the text that no line has had yet.
func (s *Splitter) Rest() string {
	if len(s.rest) > Limit {
		return ""
	}
	return s.line().Text
}

func (s *Splitter) line() Line {
	text := strings.TrimLeft(string(s.rest), "\uFEFF")
	return Line{strings.TrimRightFunc(text, unicode.IsSpace), len(s.rest) > Limit}
}
