package ai

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles"
)

// A position is a game as this package reads it.
type position struct {
	game   *triangles.Game
	board  *triangles.Board
	rules  triangles.Rules
	joined [][]triangles.Star // per star, ascending, so that the order of play leaves no trace
}

func newPosition(g *triangles.Game) *position {
	p := &position{game: g, board: g.Board(), rules: g.Rules()}
	p.joined = make([][]triangles.Star, p.board.Len())
	for _, turn := range g.History() {
		m := turn.Move
		p.joined[m.A], p.joined[m.B] = append(p.joined[m.A], m.B), append(p.joined[m.B], m.A)
	}
	for _, stars := range p.joined {
		slices.Sort(stars)
	}
	return p
}

func (p *position) drawn(m triangles.Move) bool {
	_, drawn := p.game.DrawnBy(m)
	return drawn
}

// counts is for a triangle whose sides are all drawn or legal, as hooks require.
func (p *position) counts(t triangles.Triangle) bool {
	if p.rules.Counts != nil {
		return p.rules.Counts(p.board, t)
	}
	return p.board.Empty(t)
}

func (p *position) worth(t triangles.Triangle) int64 {
	if p.rules.Worth != nil {
		return int64(p.rules.Worth(p.board, t))
	}
	return 1
}

// sign turns points into what a player wants more of, and back.
func (p *position) sign() int64 {
	if p.rules.LowestWins {
		return -1
	}
	return 1
}

// openLines returns the legal moves, sorted, unless there are more than most or
// giveUp says so. Unlike LegalMoves, it is quick to say no on a large board.
func (p *position) openLines(most int, giveUp func() bool) (lines []triangles.Move, ok bool) {
	for s := range triangles.Star(p.board.Len()) {
		for _, m := range p.game.LegalMovesFrom(s) {
			if m.A == s {
				lines = append(lines, m)
			}
		}
		if len(lines) > most || giveUp() {
			return nil, false
		}
	}
	return lines, true
}

func compareMoves(m, n triangles.Move) int {
	return cmp.Or(cmp.Compare(m.A, n.A), cmp.Compare(m.B, n.B))
}

func compareTriangles(t, u triangles.Triangle) int {
	return cmp.Or(cmp.Compare(t.A, u.A), cmp.Compare(t.B, u.B), cmp.Compare(t.C, u.C))
}
