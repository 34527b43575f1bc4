package seeded

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles"
)

// Play plays the game to its end under valid rules, and tries illegal lines on the way. If
// ownRefusals is set, those include lines that only these rules refuse. A line whose score
// does not fit is the last.
//
// If a hook panics, the script goes as far as it got, and whole is false.
func (g *Game) Play(rules triangles.Rules, ownRefusals bool) (s Script, whole bool) {
	defer func() { _ = recover() }() // the caller meets the panic again, and reports it
	s = Script{Stars: g.Board.Points(), Rules: rules}
	game, _ := triangles.NewGame(g.Board, rules)
	judge := g.standard
	if ownRefusals {
		judge = game
	}
	add := func(m triangles.Move) {
		if g.probes.below(2) == 0 {
			m.A, m.B = m.B, m.A
		}
		s.Lines = append(s.Lines, m)
	}
	probe := func(m triangles.Move) {
		if judge.Check(m) != nil {
			add(m)
		}
	}

	// Later, a line through a star mostly crosses a line too, which would hide that it is overlooked.
	legal := game.LegalMoves()
	var before []triangles.Move
	for a := range triangles.Star(g.Board.Len()) {
		for b := a + 1; g.Board.Has(b); b++ {
			before = append(before, triangles.Move{A: a, B: b})
		}
	}
	for range g.Board.Len()/4 + 1 {
		if m, found := g.lost(before, legal); found {
			probe(m)
		}
	}
	for len(legal) > 0 {
		line := g.Choose(legal)
		add(line)
		if _, err := game.Play(line); err != nil {
			return s, true
		}
		before, legal = legal, game.AppendLegalMoves(before[:0])
		// The last line is all that is in the way of one that has just become illegal.
		if m, found := g.lost(before, legal); found && g.probes.below(2) == 0 {
			probe(m)
		}
		if g.probes.below(4) == 0 {
			probe(g.anyLine())
		}
	}
	for range 3 {
		probe(g.anyLine())
	}
	for b := triangles.Star(1); game.Len() == 0 && g.Board.Has(b); b++ { // the end alone is in the way of one of these
		probe(triangles.Move{A: 0, B: b})
	}
	return s, true
}

// lost picks one of the lines that were legal before and are not now. Both lists are sorted.
func (g *Game) lost(before, now []triangles.Move) (triangles.Move, bool) {
	at := int(g.probes.below(int64(len(before))))
	for i := range before {
		m := before[(at+i)%len(before)]
		if _, stays := slices.BinarySearchFunc(now, m, CompareLines); !stays {
			return m, true
		}
	}
	return triangles.Move{}, false
}

// anyLine picks two stars. They may be the same, and one may be past the last.
func (g *Game) anyLine() triangles.Move {
	n := int64(g.Board.Len())
	return triangles.Move{A: triangles.Star(g.probes.below(n)), B: triangles.Star(g.probes.below(n + 1))}
}

// CompareLines orders lines as [triangles.Game.LegalMoves] does.
func CompareLines(m, n triangles.Move) int {
	return cmp.Or(cmp.Compare(m.A, n.A), cmp.Compare(m.B, n.B))
}
