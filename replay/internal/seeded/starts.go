package seeded

import (
	"errors"
	"slices"

	"github.com/triangles/triangles"
)

// These scripts show a rule at work more clearly than a seeded game that is only shrunk.

// Legal returns the script without the lines that its game rejects.
func (s Script) Legal() Script {
	game, _ := s.Start() // it has started before
	s.Lines = slices.DeleteFunc(slices.Clone(s.Lines), func(line triangles.Move) bool {
		_, err := game.Play(line)
		return err != nil
	})
	return s
}

// Triangle returns a game of three stars and three lines.
func (s Script) Triangle() Script {
	s.Stars = []triangles.Point{{X: 0, Y: 2}, {X: 1, Y: 0}, {X: 2, Y: 2}}
	s.Lines = []triangles.Move{{A: 0, B: 1}, {A: 1, B: 2}, {A: 0, B: 2}}
	return s
}

// Refused returns a script of one line that some rules do not allow, on the same stars
// drawn ever closer together. If it can, it finds one whose game goes on under those
// rules. If they allow every first line, the script has no stars.
func (s Script) Refused(rules triangles.Rules) (refused Script) {
	for by := int64(1); by > 0; by += by/4 + 1 {
		closer := Script{Rules: s.Rules}
		for _, star := range s.scaledDown(by).Stars {
			if !slices.Contains(closer.Stars, star) {
				closer.Stars = append(closer.Stars, star)
			}
		}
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
		refused = closer
		refused.Lines = lines[i : i+1]
		if !game.Over() {
			break
		}
	}
	return refused
}

// Nested returns a game in which Player 2 closes a triangle round one of Player 1's, and
// a line is then drawn inside it.
func (s Script) Nested() Script {
	const a, b, c, d, e = 0, 1, 2, 3, 4
	s.Stars = []triangles.Point{{X: 0, Y: 6}, {X: 6, Y: 6}, {X: 2, Y: 0}, {X: 3, Y: 4}, {X: 6, Y: 1}}
	s.Lines = []triangles.Move{{A: a, B: b}, {A: a, B: d}, {A: b, B: d}, {A: a, B: c}, {A: c, B: e}, {A: b, B: c}, {A: c, B: d}}
	return s
}

// IsWithin reports whether no coordinate reaches a size. A size of 0 is no limit.
func (s Script) IsWithin(size int64) bool {
	return size == 0 || !slices.ContainsFunc(s.Stars, func(p triangles.Point) bool { return max(p.X, p.Y) >= size })
}
