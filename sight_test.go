package triangles_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/triangles/triangles"
)

// Past 64 stars the view from a star takes several words. Check does not use that view.
func TestLegalMovesOnLargeBoardsAreThoseThatCheckAccepts(t *testing.T) {
	for name, board := range map[string]*triangles.Board{
		"scatter": must(triangles.Scatter(150, 1)), "ring": must(triangles.Ring(129)), "grid": must(triangles.Grid(13, 11)),
	} {
		rng, g := rand.New(rand.NewPCG(1, 1)), must(triangles.NewGame(board, triangles.Rules{}))
		for !g.Over() {
			var want []triangles.Move
			for a := range triangles.Star(board.Len()) {
				for b := a + 1; b < triangles.Star(board.Len()); b++ {
					if m := triangles.Join(a, b); g.Check(m) == nil {
						want = append(want, m)
					}
				}
			}
			if got := g.LegalMoves(); !slices.Equal(got, want) {
				t.Fatalf("%s after %d lines: the %d legal moves are not the %d that Check accepts", name, g.Len(), len(got), len(want))
			}
			rng.Shuffle(len(want), func(i, j int) { want[i], want[j] = want[j], want[i] })
			for next := g.Len() + 1 + g.Len()/4; g.Len() < next && len(want) > 0; want = want[1:] {
				if g.Check(want[0]) == nil {
					must(g.Play(want[0]))
				}
			}
		}
	}
}
