// Package seeded makes up seeded games on awkward boards, and shrinks one that
// shows a fault. The caller decides what counts as a fault.
package seeded

import (
	"math/rand/v2"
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

// AllowedBy returns the script without the lines on which other rules disagree with its
// own. Unless it is a long one, it then goes on for as long as both allow some line.
func (s Script) AllowedBy(rules triangles.Rules) (both Script) {
	defer func() { _ = recover() }() // a hook has panicked at the last line, as it will for the caller
	both = Script{Stars: s.Stars, Rules: s.Rules}
	game, _ := s.Start() // both have started before
	other, _ := triangles.NewGame(game.Board(), rules)
	try := func(lines []triangles.Move) {
		for _, line := range lines {
			both.Lines = append(both.Lines, line)
			if (game.Check(line) == nil) != (other.Check(line) == nil) {
				both.Lines = both.Lines[:len(both.Lines)-1]
				continue
			}
			_, _ = game.Play(line) // or both reject it
			_, _ = other.Play(line)
		}
	}
	try(s.Lines)
	for drawn := -1; game.Len() > drawn && len(s.Stars) <= mostStars; {
		drawn = game.Len()
		try(game.LegalMoves())
	}
	return both
}

// Generate makes up a seed's game with the given index under valid rules, whatever
// games came before it. The kind of board and the style of play follow from the index,
// not from chance, so that a short run meets them all; each two in a row have one kind
// of board. A line whose score does not fit is the last. Unless within is 0, all
// coordinates are from 0 to within-1.
func Generate(seed uint64, index int, within int64, rules triangles.Rules) Script {
	rng := rand.New(rand.NewPCG(seed, uint64(index)))
	s := Script{Stars: randomStars(rng, index/2, within), Rules: rules}
	game, _ := s.Start()
	try := func(m triangles.Move) (drawn bool) {
		if rng.IntN(2) == 0 {
			m.A, m.B = m.B, m.A
		}
		s.Lines = append(s.Lines, m)
		_, err := game.Play(m)
		return err == nil
	}
	seeksDoubles := index%5 != 0
	for !game.Over() {
		for rng.IntN(5) < 2 {
			try(illegalLine(rng, game))
		}
		if !try(legalLine(rng, game, seeksDoubles)) {
			return s
		}
	}
	for _, lines := range rejectedLines(game) {
		try(pick(rng, lines))
	}
	try(illegalLine(rng, game))
	return s
}

// legalLine picks a line to draw. Chance alone seldom closes two triangles at
// once while there are still quiet lines to follow, so a player who seeks doubles builds
// four-sided cells and then splits them.
func legalLine(rng *rand.Rand, game *triangles.Game, seeksDoubles bool) triangles.Move {
	lines := game.LegalMoves()
	rng.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	if !seeksDoubles {
		return lines[0]
	}
	if i := firstClosing(game, lines, 2); i >= 0 {
		return lines[i]
	}
	for _, line := range lines {
		turn, err := game.Play(line)
		if err != nil {
			return line // its score does not fit
		}
		offersDouble := len(turn.Closed) == 0 && firstClosing(game, game.LegalMoves(), 2) >= 0
		game.Undo()
		if offersDouble {
			return line
		}
	}
	return lines[max(firstClosing(game, lines, 0), 0)] // a quiet line, if there is one
}

// firstClosing returns the index of the first legal line that closes so many triangles, or -1.
func firstClosing(game *triangles.Game, lines []triangles.Move, count int) int {
	return slices.IndexFunc(lines, func(line triangles.Move) bool {
		turn, _ := game.Preview(line)
		return len(turn.Closed) == count
	})
}

// illegalLine picks a line to be rejected. It picks the reason first, so that a
// rare one is tried as often as a common one.
func illegalLine(rng *rand.Rand, game *triangles.Game) triangles.Move {
	if groups := rejectedLines(game); len(groups) > 0 && rng.IntN(6) > 0 {
		return pick(rng, pick(rng, groups))
	}
	n := game.Board().Len()
	star, missing := triangles.Star(rng.IntN(n)), triangles.Star(n)
	return triangles.Move{A: star, B: pick(rng, []triangles.Star{star, missing})}
}

// rejectedLines returns the lines between two stars that cannot be drawn,
// grouped by the reason.
func rejectedLines(game *triangles.Game) (groups [][]triangles.Move) {
	var reasons []string
	for b := range triangles.Star(game.Board().Len()) {
		for a := range b {
			line := triangles.Move{A: a, B: b}
			reason := triangles.ReasonWords(game.Check(line))
			if reason == "" {
				continue
			}
			i := slices.Index(reasons, reason)
			if i < 0 {
				i = len(reasons)
				reasons, groups = append(reasons, reason), append(groups, nil)
			}
			groups[i] = append(groups[i], line)
		}
	}
	return groups
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }
