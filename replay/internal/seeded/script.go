package seeded

import (
	"slices"

	"github.com/triangles/triangles"
)

// A Script is a game to be tried, without the outcomes. Any part of a script
// is a script, which is what lets it shrink.
type Script struct {
	Stars []triangles.Point
	Rules triangles.Rules
	Lines []triangles.Move
}

// Start returns the script's game before its first line.
func (s Script) Start() (*triangles.Game, error) {
	board, err := triangles.NewBoard(s.Stars...)
	if err != nil {
		return nil, err
	}
	return triangles.NewGame(board, s.Rules)
}

// WithNegativeStars returns the script after some lines that name a negative star.
func (s Script) WithNegativeStars() Script {
	first := -triangles.Star(len(s.Stars)) // where an index wraps round
	s.Lines = slices.Concat([]triangles.Move{{A: -1, B: 0}, {A: 1, B: -2}, {A: first, B: 2}, {A: -1, B: -2}}, s.Lines)
	return s
}

// BadLines returns the smallest game that tries a star past the last, a line from a star
// to itself and a line drawn twice.
func (s Script) BadLines() Script {
	const missing = triangles.MinStars
	s.Stars, s.Lines = s.Stars[:missing], []triangles.Move{{A: 0, B: missing}, {A: missing, B: 0}, {A: 0, B: 0}, {A: 0, B: 1}, {A: 1, B: 0}}
	return s
}

// Without returns the script without the line at an index.
func (s Script) Without(i int) Script { return s.withoutLines(i, i+1) }

// Finished returns the script with more lines, as far as its game can go without some.
func (s Script) Finished(without []triangles.Move) Script {
	game, _ := s.Start() // it has started before
	for _, line := range s.Lines {
		_, _ = game.Play(line)
	}
	s.Lines = slices.Clone(s.Lines)
	for _, line := range game.LegalMoves() {
		if slices.Contains(without, line) || slices.Contains(without, triangles.Move{A: line.B, B: line.A}) {
			continue
		}
		if _, err := game.Play(line); err == nil {
			s.Lines = append(s.Lines, line)
		}
	}
	return s
}
