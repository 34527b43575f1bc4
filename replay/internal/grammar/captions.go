package grammar

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// labels are what comes along when steps are pasted from a table or a page:
// column heads, the letters of a picture, and captions. What they state is
// checked like everything else.
type labels struct {
	chinese bool // whether any row of the moves is in Chinese

	letters     string // "ABCD" for four stars, once it is needed
	lettersLine int

	count, countLine int // of lines, as the head of a list announces it
}

// listHead matches "the 16 lines of this game".
var listHead = regexp.MustCompile(`^本局的 ?(\d{1,9}) ?条线[ :,.]*$`)

// noteLabel reports whether a normalized row is a label.
func (p *parser) noteLabel(row string) bool {
	l := &p.labels
	l.chinese = l.chinese || strings.ContainsFunc(row, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	if l.letters == "" {
		for star := range triangles.Star(len(p.record.Stars)) {
			l.letters += star.String()
		}
	}
	if strings.EqualFold(row, l.letters) {
		l.lettersLine = p.line
		return true
	}
	if l.chinese && l.countLine == 0 {
		if match := listHead.FindStringSubmatch(row); match != nil {
			l.count, _ = strconv.Atoi(match[1]) // nine digits fit
			l.countLine = p.line
			return true
		}
	}
	return isLabel(row)
}

// isLabel reports whether a row only says what the table or picture beside it shows.
func isLabel(row string) bool {
	return strings.TrimRight(row, " ,.") == "最后一步之后的局面" || isMovesHeader(row)
}

// isMovesHeader reports whether a row heads the columns of a table of steps.
func isMovesHeader(row string) bool {
	s, columns := newScanner(row), 0
	s.skipWord("no")
	for s.skip(tokenStep, tokenPlayer, tokenColumn, tokenScore) {
		columns++
	}
	return columns > 1 && s.at(tokenEnd)
}

func (p *parser) checkLabels() error {
	l := p.labels
	// Anywhere else, "ABCD" was more likely meant as A-B and C-D.
	if pasted := l.chinese || p.keyLines[KeyCaption] != 0 || p.keyLines[keyUnfinished] != 0; l.lettersLine != 0 && !pasted {
		p.line = l.lettersLine
		return fmt.Errorf("%s is not a line: put a space between lines", phrase.Quote(l.letters))
	}
	if l.countLine != 0 && l.count != p.drawn {
		p.line = l.countLine
		return fmt.Errorf("the list announces %d lines, but its steps draw %d", l.count, p.drawn)
	}
	return nil
}
