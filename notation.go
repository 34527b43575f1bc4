package triangles

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// ParseStar reads a star's name, like "C" or "aa", in either letter case.
// It knows no board, so the star may still be missing from yours.
func ParseStar(name string) (Star, error) {
	s, ok := starNamed(strings.TrimSpace(name))
	if !ok {
		return 0, fmt.Errorf("triangles: %.40q is not a star's name, like A or BC", name)
	}
	return s, nil
}

// ParseMove reads a move: two names, in either letter case, with a dash of any
// kind or a space between them. Two single letters need neither, so "A-B",
// "b a" and "ab" are the same move. It is returned ascending.
//
// ParseMove knows no board; [Game.Check] says whether the line can be drawn.
func ParseMove(text string) (Move, error) {
	first, second := splitEnds(strings.TrimSpace(text))
	a, okA := starNamed(first)
	b, okB := starNamed(second)
	if !okA || !okB {
		return Move{}, fmt.Errorf("triangles: %.40q is not a move: name two stars, like A-B", text)
	}
	return Join(a, b), nil
}

// SplitMove returns every way to read two names that are run together, on a board of so
// many stars. For example, "ABC" may be A-BC, AB-C, both or neither. Each move has its ends
// in the order written, and the one with the shortest first name comes first.
func SplitMove(names string, stars int) []Move {
	var moves []Move
	for cut := 1; cut < len(names); cut++ {
		a, ok := starNamed(names[:cut])
		if !ok || int(a) >= stars {
			break // a longer name is a later star
		}
		if b, ok := starNamed(names[cut:]); ok && int(b) < stars {
			moves = append(moves, Move{a, b})
		}
	}
	return moves
}

// scanStars reads stars as String writes them, negative ones too, with a dash
// between each two.
func scanStars(text string, stars ...*Star) error {
	// The minus sign of "Star(-1)" is no dash.
	names := strings.SplitN(strings.ReplaceAll(text, "Star(-", "("), "-", len(stars))
	for i, name := range names {
		s, ok := starNamed(name)
		if digits, negative := strings.CutPrefix(name, "("); negative {
			n, err := strconv.Atoi("-" + strings.TrimSuffix(digits, ")"))
			s, ok = Star(n), err == nil
		}
		if !ok || len(names) < len(stars) {
			return fmt.Errorf("triangles: %.40q does not name %d stars", text, len(stars))
		}
		*stars[i] = s
	}
	return nil
}

func splitEnds(text string) (first, second string) {
	for i, r := range text {
		if unicode.Is(unicode.Dash, r) {
			return strings.TrimSpace(text[:i]), strings.TrimSpace(text[i+len(string(r)):])
		}
	}
	if names := strings.Fields(text); len(names) == 2 {
		return names[0], names[1]
	}
	if len(text) == 2 {
		return text[:1], text[1:]
	}
	return "", ""
}

func starNamed(name string) (Star, bool) {
	s := Star(-1)
	for _, c := range []byte(name) {
		letter := Star(c|0x20) - 'a' // the bit folds ASCII case
		if letter < 0 || letter >= 26 || s >= (math.MaxInt-letter)/26 {
			return 0, false
		}
		s = (s+1)*26 + letter
	}
	return s, s >= 0
}

// MarshalText returns the star's name. A negative Star is an error.
func (s Star) MarshalText() ([]byte, error) {
	if s < 0 {
		return nil, fmt.Errorf("triangles: %v has no name", s)
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads a name as [ParseStar] does. On an error, s is unchanged.
func (s *Star) UnmarshalText(text []byte) error {
	star, err := ParseStar(string(text))
	if err == nil {
		*s = star
	}
	return err
}

// MarshalText returns the move like "A-C". A negative end is an error.
func (m Move) MarshalText() ([]byte, error) {
	if m.A < 0 || m.B < 0 {
		return nil, fmt.Errorf("triangles: an end of %v has no name", m)
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads a move as [ParseMove] does. On an error, m is unchanged.
func (m *Move) UnmarshalText(text []byte) error {
	move, err := ParseMove(string(text))
	if err == nil {
		*m = move
	}
	return err
}
