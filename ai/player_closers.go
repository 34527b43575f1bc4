package ai

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles"
)

// A closer is an open line that is the third side of a triangle. Closers are only
// where to look for points: the game says what each of them brings.

// findClosers returns those of the position, or as many as the meter allows finding.
func (t *thinker) findClosers() (closers []triangles.Move) {
	board, onlyEmpty := t.game.Board(), t.game.Rules().Counts == nil
	for star := range triangles.Star(board.Len()) {
		// Two sides of an empty triangle are next to each other around their corner, and
		// less than a half turn apart.
		around, apart := clockwise(board, star, slices.Collect(t.game.Neighbours(star))), 1
		if !onlyEmpty {
			apart = len(around) / 2
		}
		for step := 1; step <= apart && len(around) > 1; step++ {
			for i, a := range around {
				b := around[(i+step)%len(around)]
				if onlyEmpty && triangles.Orient(board.Point(star), board.Point(a), board.Point(b)) != triangles.Clockwise {
					continue
				}
				if m := triangles.Join(a, b); !t.meter.out() && t.closes(m) {
					closers = append(closers, m)
				}
			}
		}
		if t.meter.spend(1 + len(around)/4); t.meter.out() {
			break
		}
	}
	slices.SortFunc(closers, compareMoves)
	return slices.Compact(closers)
}

// closersAfter returns the closers once m is drawn, given those before.
func (t *thinker) closersAfter(m triangles.Move, before []triangles.Move) (after []triangles.Move) {
	t.meter.spend(1 + len(before)/8)
	for _, closer := range before {
		if closer != m && !t.game.Board().Crosses(closer, m) {
			after = append(after, closer)
		}
	}
	for _, ends := range [2]triangles.Move{m, {A: m.B, B: m.A}} {
		for apex := range t.game.Neighbours(ends.A) {
			third := triangles.Join(ends.B, apex)
			if apex != ends.B && !t.meter.out() && !slices.Contains(after, third) && t.closes(third) {
				after = append(after, third)
			}
		}
	}
	return after
}

func (t *thinker) closes(m triangles.Move) bool {
	if _, drawn := t.game.DrawnBy(m); drawn {
		return false
	}
	t.meter.spend(lineCost(t.game))
	turn, _ := t.game.Preview(m)
	return turn.Closed != nil
}

// clockwise sorts stars into their order around a centre.
func clockwise(b *triangles.Board, centre triangles.Star, stars []triangles.Star) []triangles.Star {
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
