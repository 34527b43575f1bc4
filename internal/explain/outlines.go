package explain

import (
	"maps"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
)

// outlines returns the triangles that a turn closed. For each side of its line that
// has none, it adds the smallest outline of three straight runs of drawn lines.
func outlines(g *triangles.Game, turn triangles.Turn) []triangles.Triangle {
	board := g.Board()
	a, b := turn.Move.A, turn.Move.B
	side := func(s triangles.Star) triangles.Orientation {
		return triangles.Orient(board.Point(a), board.Point(b), board.Point(s))
	}
	smallest := map[triangles.Orientation]triangles.Triangle{}
	fromA, fromB := corners(g, b, a), corners(g, a, b)
	for _, apex := range slices.Sorted(maps.Keys(fromA)) {
		if other, ok := fromB[apex]; ok {
			t := triangles.Tri(fromA[apex], other, apex)
			if best, ok := smallest[side(apex)]; !ok || board.DoubleArea(t).Cmp(board.DoubleArea(best)) < 0 {
				smallest[side(apex)] = t
			}
		}
	}
	for _, t := range turn.Closed {
		delete(smallest, side(t.A+t.B+t.C-a-b))
	}
	for _, way := range slices.Sorted(maps.Keys(smallest)) {
		turn.Closed = append(turn.Closed, smallest[way])
	}
	return turn.Closed
}

// corners follows the line from one star to another and straight on. It maps each
// star that one turn off that run leads to, to the first place for such a turn.
func corners(g *triangles.Game, from, to triangles.Star) map[triangles.Star]triangles.Star {
	found := map[triangles.Star]triangles.Star{}
	for _, corner := range slices.Backward(straightOn(g, from, to)) {
		for next := range g.Neighbours(corner) {
			if !plane.InLine(g.Board(), triangles.Join(from, to), next) {
				for _, apex := range straightOn(g, corner, next) {
					found[apex] = corner
				}
			}
		}
	}
	return found
}

// straightOn returns the far end of a drawn line, and those of the lines that go straight on from it.
func straightOn(g *triangles.Game, from, to triangles.Star) []triangles.Star {
	for next := range g.Neighbours(to) {
		if next != from && plane.InLine(g.Board(), triangles.Join(from, to), next) {
			return append([]triangles.Star{to}, straightOn(g, to, next)...)
		}
	}
	return []triangles.Star{to}
}
