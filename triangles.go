package triangles

import (
	"fmt"
	"slices"
	"strconv"
)

// A Star is the index of a star on its [Board], from 0. Its name is in letters,
// like a spreadsheet column's: A to Z, then AA, AB and so on.
type Star int

// String returns the star's name, like "C". A negative Star has no name and
// prints like "Star(-1)".
func (s Star) String() string {
	if s < 0 {
		return "Star(" + strconv.Itoa(int(s)) + ")"
	}
	var name [14]byte // 26^14 > 2^63
	i := len(name)
	for ; s >= 0; s = s/26 - 1 {
		i--
		name[i] = 'A' + byte(s%26)
	}
	return string(name[i:])
}

// A Move is the line between two stars. A game takes the ends in either order and always
// returns them ascending; see [Join].
type Move struct{ A, B Star }

// Join returns the move between two stars with its ends ascending, so that
// == tells whether two moves are the same line.
func Join(a, b Star) Move { return Move{min(a, b), max(a, b)} }

// String returns the move's ends as they stand, like "A-C".
func (m Move) String() string { return m.A.String() + "-" + m.B.String() }

// A Triangle is three stars. In every Triangle that the library returns or
// hands to a hook, A < B < C.
type Triangle struct {
	A Star `json:"a"`
	B Star `json:"b"`
	C Star `json:"c"`
}

// Tri returns the triangle of three stars with its corners ascending, so that
// == tells whether two triangles are the same.
func Tri(a, b, c Star) Triangle {
	return Triangle{min(a, b, c), max(min(a, b), min(max(a, b), c)), max(a, b, c)}
}

// Sides returns the triangle's three lines: A-B, A-C and B-C.
func (t Triangle) Sides() [3]Move {
	return [3]Move{Join(t.A, t.B), Join(t.A, t.C), Join(t.B, t.C)}
}

// String returns the triangle's corners, like "A-B-D".
func (t Triangle) String() string { return fmt.Sprintf("%v-%v-%v", t.A, t.B, t.C) }

// A Player is a seat at the game, counted from 1. Player 1 moves first.
type Player int

// String returns the player's name, like "Player 1".
func (p Player) String() string { return "Player " + strconv.Itoa(int(p)) }

// A Turn is one drawn line and what came of it.
type Turn struct {
	Player Player     `json:"player"`           // who drew the line
	Move   Move       `json:"move"`             // the line, ascending
	Closed []Triangle `json:"closed,omitempty"` // the triangles that it closed and that count, sorted; nil if none
	Points int        `json:"points"`           // what they are worth together, or what an Award hook gave its player
}

// clone returns a copy for a hook, which may keep or reorder it.
func (t Turn) clone() Turn {
	t.Closed = slices.Clone(t.Closed)
	return t
}
