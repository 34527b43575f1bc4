package grammar

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// MaxNameLength is the length of the longest star name: the last of
// triangles.MaxStars is ALL.
const MaxNameLength = 3

// A starList gathers the rows under "stars:". Their grammar is
//
//	row  = star {star}
//	star = [name] x y
//
// Only a name or a bracket marks where a star starts. Without one, a star has
// its row to itself, or "1,5 2,5" with decimal commas would pass for two.
type starList struct {
	byName  map[triangles.Star]starEntry
	byPoint map[triangles.Point]starEntry
	columns *columns // nil unless a header says how the rows are to be read

	numberedLine int // of a first row "0,1" in a list with no key and no header

	unnamedLine int  // of the last star without a name
	outOfOrder  bool // whether any star's name is not its place in the list

	// Beside a number without a point, "2.000" may as well be two thousand.
	sawPlain      bool
	thousands     string
	thousandsLine int
}

type starEntry struct {
	star    triangles.Star // its place in the list, if it has no name
	named   bool
	point   triangles.Point
	line    int
	written [2]string // the coordinates
}

var (
	errNoStars = phrase.Reword(triangles.ErrTooFewStars, `no stars: a record lists them under "stars:", before its moves`)
	errUnnamed = errors.New("a star without a name is ambiguous among stars that are out of order: name them all")
)

// parseStarsRow reads a line under "stars:", which may be the header or a row of a table.
func (p *parser) parseStarsRow(line, row string) (err error) {
	l := &p.stars
	if len(l.byName) == 0 && (l.columns != nil || strings.ContainsAny(row, "xX")) {
		isPlain := new(starList).parseRow(row, p.line) == nil
		if header := columnsOf(line); header != nil && !isPlain && !isNumbers(row) {
			l.columns = header
			p.drop()
			return nil
		}
		if isPlain && l.columns != nil && l.columns.x < l.columns.y {
			l.columns = nil // so the stars may take any of their forms
		}
	}
	if p.bareStars != "" && p.line == p.keyLines[KeyStars] && l.columns == nil && numberedHeader.MatchString(row) {
		l.numberedLine = p.line
		p.drop()
		return nil
	}
	if l.numberedLine != 0 {
		if cells := indexedRow.FindStringSubmatch(row); cells != nil {
			row = cells[1] + cells[2]
		} else if len(l.byName) == 0 {
			p.line = l.numberedLine
			return errNumberedHeader
		} else {
			return fmt.Errorf("%s does not fit the rows above it: each has an index and two whole numbers", phrase.Quote(row))
		}
	}
	if p.bareStars != "" && strings.Contains(row, "(") && accountingNumber.MatchString(row) {
		return fmt.Errorf("a number alone in brackets may be negative or not: write %s with a minus sign or without them", phrase.Quote(row))
	}
	if l.columns != nil {
		row, err = l.columns.arrange(line)
		if err != nil {
			return err
		}
	}
	return l.parseRow(row, p.line)
}

func (l *starList) parseRow(row string, line int) error {
	s := newScanner(row)
	if marksStar(s.ahead[1]) {
		s.skip(tokenDash) // a bullet; before a bare number, it might be a stray minus sign
	}
	for {
		marked := marksStar(s.ahead[0])
		e := s.star(triangles.Star(len(l.byName)))
		if !marked && !s.at(tokenEnd) {
			s.fail(errTwoCoordinates(row))
		}
		if s.err != nil {
			return s.err
		}
		if err := l.add(e, line); err != nil || s.at(tokenEnd) {
			return err
		}
		if !marksStar(s.ahead[0]) {
			return errTwoCoordinates(row)
		}
	}
}

func marksStar(t token) bool { return isName(t) || strings.ContainsAny(t.gap, "([{") }

func errTwoCoordinates(row string) error {
	return fmt.Errorf(`a star is a name and two whole numbers, such as "A 0 8", not %s`, phrase.Quote(row))
}

// star reads the star at a place in the list.
func (s *scanner) star(place triangles.Star) starEntry {
	e := starEntry{star: place}
	switch {
	case s.atDashedLine(), s.atSpacedLine() && !strings.ContainsAny(s.row, digits) && !isNumbers(s.row):
		s.failf(`%s is not a star such as "A 0 8": lines go under "moves:"`, quoted(s.row))
	case isName(s.ahead[0]):
		e.star, e.named = starOf(s.next()), true
	case !s.at(tokenNumber, tokenFraction):
		s.expected(`a star such as "A 0 8", or "moves:"`)
	}
	e.point.X, e.written[0] = s.coordinate()
	e.point.Y, e.written[1] = s.coordinate()
	return e
}

// coordinate refuses digits that touch letters, as in "A1" or "1e3".
func (s *scanner) coordinate() (_ int64, written string) {
	s.skip(tokenColon)
	letterBefore := isLetter(byteAt(s.row, s.ahead[0].offset-1))
	nameAfter := isName(s.ahead[1]) && s.ahead[1].gap == ""
	if s.at(tokenNumber, tokenFraction) && (letterBefore || nameAfter) {
		s.fail(errTwoCoordinates(s.row))
	}
	written = s.ahead[0].text
	return s.int64("a coordinate"), written
}

func (l *starList) add(e starEntry, line int) error {
	place := triangles.Star(len(l.byName))
	if place == triangles.MaxStars {
		return phrase.Reword(triangles.ErrTooManyStars, "too many stars: a board has at most %d", triangles.MaxStars)
	}
	if other, ok := l.byName[e.star]; ok {
		if !e.named || !other.named {
			return errUnnamed
		}
		return fmt.Errorf("the name %v is repeated from line %d", e.star, other.line)
	}
	if other, ok := l.byPoint[e.point]; ok {
		return phrase.Reword(triangles.ErrDuplicateStar, "the point %v is repeated: star %v is at the same place as %v on line %d",
			e.point, e.star, other.star, other.line)
	}
	if place == 0 {
		l.byName, l.byPoint = map[triangles.Star]starEntry{}, map[triangles.Point]starEntry{}
	}
	if !e.named {
		l.unnamedLine = line
	}
	for _, number := range e.written {
		l.sawPlain = l.sawPlain || !strings.Contains(number, ".")
		if l.thousands == "" && likeThousands(number) {
			l.thousands, l.thousandsLine = number, line
		}
	}
	e.line = line
	l.outOfOrder = l.outOfOrder || e.star != place
	l.byName[e.star], l.byPoint[e.point] = e, e
	return nil
}

// finish returns the points in the order of their names. With an error it
// returns the line to blame, or 0 for the list as a whole.
func (l *starList) finish() (points []triangles.Point, line int, err error) {
	switch n := len(l.byName); {
	case n == 0:
		return nil, 0, errNoStars
	case n < triangles.MinStars:
		return nil, 0, phrase.Reword(triangles.ErrTooFewStars, "too few stars: a board has at least %d, not %d", triangles.MinStars, n)
	}
	if l.sawPlain && l.thousands != "" {
		return nil, l.thousandsLine, fmt.Errorf("the point in %q may be a decimal one or mark thousands: write the whole number in plain digits", l.thousands)
	}
	points = make([]triangles.Point, len(l.byName))
	for i, star := range slices.Sorted(maps.Keys(l.byName)) {
		e := l.byName[star]
		if missing := triangles.Star(i); star != missing {
			return nil, e.line, fmt.Errorf("there is a star %v but no %v: stars are named from A with no gap", star, missing)
		}
		points[i] = e.point
	}
	if l.unnamedLine != 0 && l.outOfOrder {
		return nil, l.unnamedLine, errUnnamed
	}
	return points, 0, nil
}

// isName reports whether a token could name a star, whatever else it means:
// a large board has a star NO.
func isName(t token) bool {
	for i := range len(t.text) {
		if i == MaxNameLength || !isLetter(t.text[i]) {
			return false
		}
	}
	return t.text != ""
}

// starOf returns the star of a token for which isName holds.
func starOf(name token) triangles.Star {
	star, _ := triangles.ParseStar(name.text) // any three letters name a star
	return star
}

// isStars reports whether a normalized row could stand under "stars:".
func isStars(row string) bool {
	if !strings.ContainsAny(row, digits) {
		return strings.ContainsAny(row, "xX") && isUsualHeader(row)
	}
	return new(starList).parseRow(row, 1) == nil
}

// isNumbers reports whether a normalized row is meant as a star, even if it is not a good one.
func isNumbers(row string) bool { return numberRow.MatchString(row) }

func startsWithPoint(row string) bool {
	s := newScanner(row)
	return s.skip(tokenNumber, tokenFraction) && s.at(tokenNumber, tokenFraction)
}

// errorCell matches a row of points that its "#" would turn into a comment.
var errorCell = regexp.MustCompile(`^"?#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE)!)"?[,;\t]`)

// accountingNumber matches a negative number as a spreadsheet may write it.
var accountingNumber = regexp.MustCompile(`\(\d+(\.\d+)?\)`)
