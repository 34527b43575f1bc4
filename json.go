package triangles

import (
	"encoding/json"
	"errors"
	"fmt"
)

// MarshalJSON writes the board as the list of its points, like
// [{"x":0,"y":8},{"x":5,"y":0},{"x":10,"y":8}].
func (b *Board) MarshalJSON() ([]byte, error) { return json.Marshal(b.points) }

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

// MarshalJSON always fails, where encoding/json would write {} and lose the game.
// A game is stored as a record; see package replay.
func (g *Game) MarshalJSON() ([]byte, error) {
	return nil, errors.New("triangles: a Game has no JSON form: store it as a record, with replay.FromGame")
}
