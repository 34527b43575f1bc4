package grammar

import (
	"errors"
	"fmt"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/message"
)

// MaxNameLength is the length of the longest star name: the last of
// triangles.MaxStars is ALL.
const MaxNameLength = 3

// A starList gathers the rows under "stars:". Their grammar is
//
//	row  = star {star}
//	star = [name] x y
type starList struct {
	entries []starEntry
	byName  map[triangles.Star]starEntry
	byPoint map[triangles.Point]starEntry
}

type starEntry struct {
	star  triangles.Star // its place in the list, if it has no name
	named bool
	point triangles.Point
	line  int
}

func (l *starList) parseRow(row string, line int) error {
	if len(l.entries) == 0 && isStarsHeader(row) {
		return nil
	}
	s := newScanner(row)
	// Before a number, a dash might be a stray minus sign rather than a bullet.
	if s.at(tokenDash) && (isName(s.ahead[1]) || isBracketed(s.ahead[1])) {
		s.next()
	}
	for more := false; ; more = true {
		// Nothing but names or brackets would tell "1,5 2,5" from two stars.
		distinct := isName(s.ahead[0]) || isBracketed(s.ahead[0])
		if more && !distinct {
			return errTwoCoordinates(row)
		}
		entry, err := l.parseStar(&s)
		if err != nil {
			return err
		}
		if !distinct && !s.at(tokenEnd) {
			return errTwoCoordinates(row)
		}
		entry.line = line
		if err := l.add(entry); err != nil || s.at(tokenEnd) {
			return err
		}
	}
}

func errTwoCoordinates(row string) error {
	return fmt.Errorf(`a star is a name and two whole numbers, such as "A 0 8", not %s`, message.Quote(row))
}

func (l *starList) parseStar(s *scanner) (starEntry, error) {
	entry := starEntry{star: triangles.Star(len(l.entries)), named: isName(s.ahead[0])}
	if entry.named {
		entry.star = starOf(s.next())
	} else if !s.at(tokenNumber, tokenFraction) {
		return entry, s.expected(`a star such as "A 0 8", or "moves:"`)
	}
	if s.at(tokenWord) && len(s.ahead[0].text) <= MaxNameLength && !strings.ContainsAny(s.row, "0123456789") ||
		s.at(tokenDash) && isName(s.ahead[1]) {
		return entry, fmt.Errorf(`%s is not a star such as "A 0 8": lines go under "moves:"`, message.Quote(s.row))
	}
	for i, coordinate := range []*int64{&entry.point.X, &entry.point.Y} {
		colon := (entry.named || i > 0) && s.skip(tokenColon)
		// Letters that touch digits, as in "A1" or "1e3", are no name.
		touchesBefore := entry.named && i == 0 && !colon && s.ahead[0].gap == ""
		touchesAfter := isName(s.ahead[1]) && s.ahead[1].gap == ""
		if s.at(tokenNumber) && (touchesBefore || touchesAfter) {
			return entry, errTwoCoordinates(s.row)
		}
		var err error
		if *coordinate, err = s.integer("a coordinate", 64); err != nil {
			return entry, err
		}
	}
	return entry, nil
}

func (l *starList) add(e starEntry) error {
	if len(l.entries) == triangles.MaxStars {
		return message.Reword(triangles.ErrTooManyStars, "too many stars: a board has at most %d", triangles.MaxStars)
	}
	if other, ok := l.byName[e.star]; ok {
		if !e.named || !other.named {
			return errUnnamed()
		}
		return fmt.Errorf("the name %v is repeated from line %d", e.star, other.line)
	}
	if other, ok := l.byPoint[e.point]; ok {
		return message.Reword(triangles.ErrDuplicateStar, "the point (%d, %d) is repeated: star %v is at the same place as %v on line %d",
			e.point.X, e.point.Y, e.star, other.star, other.line)
	}
	if l.entries == nil {
		l.byName, l.byPoint = map[triangles.Star]starEntry{}, map[triangles.Point]starEntry{}
	}
	l.entries = append(l.entries, e)
	l.byName[e.star], l.byPoint[e.point] = e, e
	return nil
}

func errUnnamed() error {
	return errors.New("a star without a name is ambiguous among stars that are out of order: name them all")
}

// finish returns the points in the order of their names. With an error it
// returns the line to blame, or 0 for the list as a whole.
func (l *starList) finish() (points []triangles.Point, line int, err error) {
	switch n := len(l.entries); {
	case n == 0:
		return nil, 0, errNoStars()
	case n < triangles.MinStars:
		return nil, 0, message.Reword(triangles.ErrTooFewStars, "too few stars: a board has at least %d, not %d", triangles.MinStars, n)
	}
	points = make([]triangles.Point, len(l.entries))
	unnamedLine, inOrder := 0, true
	for i, e := range l.entries {
		if int(e.star) >= len(points) {
			missing, next := l.gap()
			return nil, next.line, fmt.Errorf("there is a star %v but no %v: stars are named from A with no gap", next.star, missing)
		}
		points[e.star] = e.point
		inOrder = inOrder && int(e.star) == i
		if !e.named {
			unnamedLine = e.line
		}
	}
	if unnamedLine != 0 && !inOrder {
		return nil, unnamedLine, errUnnamed()
	}
	return points, 0, nil
}

// gap returns the first name that is missing, and the star that comes next.
// There must be one.
func (l *starList) gap() (missing triangles.Star, next starEntry) {
	for l.byName[missing].line != 0 {
		missing++
	}
	for star := missing; next.line == 0; star++ {
		next = l.byName[star]
	}
	return missing, next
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

func isBracketed(t token) bool { return strings.ContainsAny(t.gap, "([{") }

// isStarsHeader reports whether a row heads the columns of a table of stars.
func isStarsHeader(row string) bool {
	s := newScanner(row)
	switch lower(s.ahead[0].text) {
	case "star", "name", "point":
		s.next()
	}
	return lower(s.ahead[0].text) == "x" && lower(s.ahead[1].text) == "y" && s.ahead[2].kind == tokenEnd
}
