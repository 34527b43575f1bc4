package triangles_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/triangles/triangles"
)

// LegalMovesFrom does not use the lines that a game has kept from its last list.
func TestKeptOpenLinesFollowPlayUndoAndClone(t *testing.T) {
	someLines := Rules{
		Name:   "some lines",
		Allow:  func(_ *triangles.Board, m triangles.Move) bool { return (m.A+m.B)%7 != 0 },
		Permit: func(p triangles.Position, m triangles.Move) bool { return p.Open(m) && p.Degree(m.A) < 6 },
	}
	for i, board := range []*triangles.Board{
		must(triangles.Scatter(33, 1)), must(triangles.Grid(8, 8)), must(triangles.Ring(65)), must(triangles.Pyramid(11)), must(triangles.Grid(44, 3)),
	} {
		rng, g := rand.New(rand.NewPCG(uint64(i), 1)), must(triangles.NewGame(board, []Rules{{}, someLines}[i%2]))
		for !g.Over() {
			var want []triangles.Move
			for s := range Star(board.Len()) {
				want = append(want, slices.DeleteFunc(g.LegalMovesFrom(s), func(m triangles.Move) bool { return m.A != s })...)
			}
			var readers sync.WaitGroup
			for range 2 * rng.IntN(2) {
				readers.Go(func() {
					if g.Check(want[0]) != nil || !slices.Equal(g.AppendLegalMoves(want[:1:1])[1:], want) {
						t.Errorf("board %d: the list is wrong after %v", i, g.History())
					}
				})
			}
			readers.Wait()
			switch m := triangles.Join(Star(rng.IntN(board.Len())), Star(rng.IntN(board.Len()))); {
			case (g.Check(m) == nil) != slices.Contains(want, m) || t.Failed():
				t.Fatalf("board %d: Check(%v) = %v after %v", i, m, g.Check(m), g.History())
			case rng.IntN(40) == 0:
				g = g.Clone()
			case rng.IntN(8) == 0:
				for range rng.IntN(5) {
					g.Undo()
				}
			default:
				m = want[rng.IntN(len(want))]
				if unlisted := must(g.Clone().Play(m)); !slices.Equal(must(g.Play(m)).Closed, unlisted.Closed) {
					t.Fatalf("board %d: the last of %v should close %v", i, g.History(), unlisted.Closed)
				}
			}
		}
	}
}
