package triangles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// MarshalJSON writes the board as the list of its points, like
// [{"x":0,"y":8},{"x":5,"y":0},{"x":10,"y":8}].
func (b Board) MarshalJSON() ([]byte, error) { return json.Marshal(b.points) }

// UnmarshalJSON reads a list of points, under the limits of [NewBoard]. Since a
// Board never changes, it fills only a zero Board and refuses one with stars.
func (b *Board) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil // the convention of encoding/json
	}
	if b.Len() > 0 {
		return errors.New("triangles: a Board never changes: unmarshal into a new one")
	}
	// Pointers, so that a missing coordinate is not taken for 0.
	var stated []struct{ X, Y *int64 }
	if err := json.Unmarshal(data, &stated); err != nil {
		return fmt.Errorf("triangles: a board is a list of points with integer x and y: %w", err)
	}
	points := make([]Point, len(stated))
	for i, p := range stated {
		if p.X == nil || p.Y == nil {
			return fmt.Errorf("triangles: star %v needs both x and y", Star(i))
		}
		points[i] = Point{*p.X, *p.Y}
	}
	return b.place(points)
}

// MarshalJSON writes the move as text, with its ends in their order, like "C-A". It can also
// write a star whose index is negative, as that of a rejected line may be.
func (m Move) MarshalJSON() ([]byte, error) { return json.Marshal(m.String()) }

// UnmarshalJSON reads text as [ParseMove] does, but keeps the ends in the order written.
// On an error, m is unchanged.
func (m *Move) UnmarshalJSON(data []byte) error {
	var text *string
	if err := json.Unmarshal(data, &text); err != nil || text == nil {
		return err
	}
	var move Move
	first, second := splitEnds(strings.TrimSpace(*text))
	if scanStars(*text, &move.A, &move.B) != nil && scanStars(first+"-"+second, &move.A, &move.B) != nil {
		return m.UnmarshalText([]byte(*text)) // for its error
	}
	*m = move
	return nil
}

// MarshalJSON always fails. Without it, encoding/json would write {} and lose the game. A game
// is stored as a record; see package replay.
func (Game) MarshalJSON() ([]byte, error) {
	return nil, errors.New("triangles: a Game has no JSON form: store it as a record, with replay.FromGame")
}

// moveErrorJSON has the keys that encoding/json gives a MoveError's fields. Stars
// are text here, as a rejected line may have a negative one.
type moveErrorJSON struct {
	Move, Err, Star, Line string
	Over                  bool
}

// MarshalJSON writes the error with its reason as [ReasonWords] has it, like
// {"Move":"B-D","Err":"crosses a line","Star":"A","Line":"A-C","Over":false}.
func (e MoveError) MarshalJSON() ([]byte, error) {
	words := ReasonWords(e.Err)
	if words == "" && e.Err != nil {
		return nil, fmt.Errorf("triangles: not a reason to reject a line: %w", e.Err)
	}
	return json.Marshal(moveErrorJSON{e.Move.String(), words, e.Star.String(), e.Line.String(), e.Over})
}

// UnmarshalJSON reads what MarshalJSON writes, so that [errors.Is] matches the
// reason again. On an error, e is unchanged.
func (e *MoveError) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	stated := moveErrorJSON{Star: "A", Line: "A-A"}
	if err := json.Unmarshal(data, &stated); err != nil {
		return fmt.Errorf("triangles: a rejection is an object of text: %w", err)
	}
	read := MoveError{Err: ReasonFor(stated.Err), Over: stated.Over}
	if read.Err == nil && stated.Err != "" {
		return fmt.Errorf("triangles: %.80q is not a reason to reject a line", stated.Err)
	}
	if err := cmp.Or(scanStars(stated.Move, &read.Move.A, &read.Move.B), scanStars(stated.Star, &read.Star),
		scanStars(stated.Line, &read.Line.A, &read.Line.B)); err != nil {
		return err
	}
	*e = read
	return nil
}

// A TriangleKey is a [Triangle] as text, like "A-B-D". A Triangle's own JSON is an
// object, which cannot be a key; a map[TriangleKey]T goes through encoding/json.
type TriangleKey Triangle

// MarshalText returns the corners, like "A-B-D". A negative corner is an error.
func (k TriangleKey) MarshalText() ([]byte, error) {
	if min(k.A, k.B, k.C) < 0 {
		return nil, fmt.Errorf("triangles: a corner of %v has no name", Triangle(k))
	}
	return []byte(Triangle(k).String()), nil
}

// UnmarshalText reads three names with dashes between them, in any order and
// letter case, and puts them in ascending order. On an error, k is unchanged.
func (k *TriangleKey) UnmarshalText(text []byte) error {
	var a, b, c Star
	if err := scanStars(string(text), &a, &b, &c); err != nil || min(a, b, c) < 0 {
		return fmt.Errorf("triangles: %.40q is not a triangle: name three stars, like A-B-C", text)
	}
	*k = TriangleKey(Tri(a, b, c))
	return nil
}
