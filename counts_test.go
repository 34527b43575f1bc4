package triangles_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/triangles/triangles"
)

// walk counts the positions that can be reached from g, each once, by drawing
// lines in sorted order only.
func walk(g *triangles.Game, after Move, keys map[string]bool) (positions, finished int) {
	if keys != nil {
		keys[g.Key()] = true
	}
	if g.Over() {
		return 1, 1
	}
	positions = 1
	var room [128]Move
	for _, m := range g.AppendLegalMoves(room[:0]) {
		if m.A > after.A || m.A == after.A && m.B > after.B {
			must(g.Play(m))
			p, f := walk(g, m, keys)
			positions, finished = positions+p, finished+f
			g.Undo()
		}
	}
	return positions, finished
}

// The positions are OEIS A054726, and the finished ones the Catalan numbers.
func TestConvexCounts(t *testing.T) {
	for i, want := range [][2]int{{8, 1}, {48, 2}, {352, 5}, {2880, 14}, {25216, 42}, {231168, 132}, {2190848, 429}} {
		t.Run(fmt.Sprint(i+3, " stars"), func(t *testing.T) {
			var keys map[string]bool
			if want[0] < 100000 {
				keys = map[string]bool{}
			} else if testing.Short() {
				t.Skip("a large count")
			}
			positions, finished := walk(played(must(triangles.Ring(i+3)), Rules{}, ""), Move{}, keys)
			if got := [2]int{positions, finished}; got != want {
				t.Errorf("positions and finished ones: %v, want %v", got, want)
			}
			if keys != nil && len(keys) != positions {
				t.Errorf("%d keys for %d positions", len(keys), positions)
			}
		})
	}
}

// triangulations counts the finished positions from g without visiting all the
// others: a line that is passed over must come to be crossed.
func triangulations(g *triangles.Game, passed []Move) (n int) {
	if g.Over() {
		return 1
	}
	var choices, waiting []Move
	for _, m := range g.LegalMoves() {
		if len(passed) > 0 && (m.A < passed[len(passed)-1].A || m.A == passed[len(passed)-1].A && m.B <= passed[len(passed)-1].B) {
			waiting = append(waiting, m)
		} else {
			choices = append(choices, m)
		}
	}
	for _, w := range waiting {
		crossable := false
		for _, m := range choices {
			crossable = crossable || g.Board().Crosses(w, m)
		}
		if !crossable {
			return 0
		}
	}
	must(g.Play(choices[0]))
	n = triangulations(g, passed)
	g.Undo()
	return n + triangulations(g, append(passed, choices[0]))
}

// These are OEIS A082640.
func TestGridCounts(t *testing.T) {
	for _, c := range []struct{ columns, rows, want int }{{3, 3, 64}, {3, 4, 852}, {4, 4, 46456}} {
		if testing.Short() && c.want > 1000 {
			continue
		}
		if got := triangulations(played(must(triangles.Grid(c.columns, c.rows)), Rules{}, ""), nil); got != c.want {
			t.Errorf("%d by %d: %d finished positions, want %d", c.columns, c.rows, got, c.want)
		}
	}
}

// Floating-point orientation tests have been known to miss these.
func TestCollinearTriples(t *testing.T) {
	for _, xy := range [][]int64{
		{-262, 1887, 212, 2652, 370, 2907},
		{-9575, 4511, -9295, 3291, -8945, 1766},
		{10, 10, 26, 30, 30, 35},
	} {
		for _, change := range []struct{ scale, shift int64 }{{1, 0}, {1 << 40, 0}, {1, 1 << 62}, {1 << 40, 1 << 62}} {
			var moved []int64
			for _, v := range append(xy, 0, 1) { // a fourth star keeps the game open
				moved = append(moved, v*change.scale+change.shift)
			}
			err := played(boardOf(moved...), Rules{}, "").Check(Move{A: 0, B: 2})
			if !errors.Is(err, triangles.ErrThroughStar) {
				t.Errorf("A-C on %v: %v, want a star in the way", moved, err)
			}
		}
	}
}
