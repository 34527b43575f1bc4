package stress

import (
	"errors"
	"iter"
	"slices"

	"github.com/triangles/triangles"
)

// The smallest game that differs need not show a rule at work. It may be an empty board
// on which no line is allowed, or lead with a line drawn twice. These are better places
// to start shrinking from, for rules that are held to the standard game.

// Legal returns the script without the lines that its game rejects.
func (s Script) Legal() Script {
	game, _ := s.Start() // it has started before
	s.Lines = slices.DeleteFunc(slices.Clone(s.Lines), func(line triangles.Move) bool {
		_, err := game.Play(line)
		return err != nil
	})
	return s
}

// Triangle returns the three lines between the script's first three stars.
func (s Script) Triangle() Script {
	s.Stars, s.Lines = s.Stars[:3], []triangles.Move{{A: 0, B: 1}, {A: 1, B: 2}, {A: 0, B: 2}}
	return s
}

// Refused returns a script of one line that some rules do not allow, on the same stars
// drawn ever closer together. If it can, it finds one whose game goes on under them.
func (s Script) Refused(rules triangles.Rules) (refused Script, found bool) {
	for closer := range s.everCloser() {
		standard, err := closer.Start()
		if err != nil {
			break
		}
		game, _ := triangles.NewGame(standard.Board(), rules) // they have started before
		lines := standard.LegalMoves()
		i := slices.IndexFunc(lines, func(line triangles.Move) bool { return errors.Is(game.Check(line), triangles.ErrNotAllowed) })
		if i < 0 {
			break
		}
		closer.Lines = lines[i : i+1]
		refused, found = closer, true
		if !game.Over() {
			break
		}
	}
	return refused, found
}

// everCloser yields the stars at smaller and smaller scales, less those that fall on another.
func (s Script) everCloser() iter.Seq[Script] {
	return func(yield func(Script) bool) {
		for by := int64(1); by > 0; by += by/4 + 1 {
			closer := Script{Rules: s.Rules}
			for _, star := range s.scaledDown(by).Stars {
				if !slices.Contains(closer.Stars, star) {
					closer.Stars = append(closer.Stars, star)
				}
			}
			if !yield(closer) {
				return
			}
		}
	}
}

// NestSize is the size that the stars of [Nest] lie within.
const NestSize = 7

// Nest returns a game in which Player 2 closes a triangle round one of Player 1's, and
// a line is then drawn inside it.
func Nest() Script {
	const a, b, c, d, e = 0, 1, 2, 3, 4
	return Script{
		Stars: []triangles.Point{{X: 0, Y: 6}, {X: 6, Y: 6}, {X: 2, Y: 0}, {X: 3, Y: 4}, {X: 6, Y: 1}},
		Lines: []triangles.Move{{A: a, B: b}, {A: a, B: d}, {A: b, B: d}, {A: a, B: c}, {A: c, B: e}, {A: b, B: c}, {A: c, B: d}},
	}
}
