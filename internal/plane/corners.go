package plane

import (
	"cmp"
	"iter"
	"slices"

	"github.com/triangles/triangles"
)

// Clockwise sorts stars into their order around a centre.
func Clockwise(b *triangles.Board, centre triangles.Star, stars []triangles.Star) []triangles.Star {
	c := b.Point(centre)
	half := func(p triangles.Point) int {
		if p.X > c.X || p.X == c.X && p.Y > c.Y {
			return 0
		}
		return 1
	}
	slices.SortFunc(stars, func(s, t triangles.Star) int {
		p, q := b.Point(s), b.Point(t)
		return cmp.Or(half(p)-half(q), int(triangles.Orient(c, q, p)))
	})
	return stars
}

// ThirdSides yields the lines that may close a triangle of which two drawn sides meet at
// a corner. It is only where to look: the game says what each of them brings.
func ThirdSides(g *triangles.Game, corner triangles.Star) iter.Seq[triangles.Move] {
	return func(yield func(triangles.Move) bool) {
		board, onlyEmpty := g.Board(), g.Rules().Counts == nil
		// Two sides of an empty triangle are next to each other around their corner, and
		// less than a half turn apart.
		around := Clockwise(board, corner, slices.AppendSeq(make([]triangles.Star, 0, 16), g.Neighbours(corner)))
		apart := 1
		if !onlyEmpty {
			apart = len(around) / 2
		}
		for step := 1; step <= apart && len(around) > 1; step++ {
			for i, a := range around {
				b := around[(i+step)%len(around)]
				if onlyEmpty && triangles.Orient(board.Point(corner), board.Point(a), board.Point(b)) != triangles.Clockwise {
					continue
				}
				if !yield(triangles.Join(a, b)) {
					return
				}
			}
		}
	}
}
