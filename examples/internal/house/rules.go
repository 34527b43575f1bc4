package house

import (
	"slices"

	"github.com/triangles/triangles"
)

// own lists the rules that are written in Go. Add yours here, and the example
// programs take their name after -variant, and open their records.
var own = list{
	{"A triangle counts with stars inside, takes away the points under it, and shuts out all lines.", covering},
}

// In covering, a triangle counts even with stars inside. It takes away the points of
// the triangles that it encloses, whoever has them, and no line may be drawn inside it.
//
// So a player's score is the number of their triangles that no other encloses.
var covering = triangles.Rules{
	Name:   "covering",
	Counts: func(*triangles.Board, triangles.Triangle) bool { return true },

	// An open line crosses no side, so it is inside a triangle just if an end is.
	Permit: func(p triangles.Position, m triangles.Move) bool {
		return !slices.ContainsFunc(append(closedInPlay(p), closedInSetup(p)...), func(t triangles.Triangle) bool {
			return inside(p.Board(), t, m.A) || inside(p.Board(), t, m.B)
		})
	},

	// A setup's triangles gave no points, and Permit lets nobody score under them.
	Award: func(p triangles.Position, turn triangles.Turn, player triangles.Player) (points int) {
		if len(turn.Closed) == 0 {
			return 0
		}
		b, before := p.Board(), closedInPlay(p)
		for _, t := range turn.Closed {
			if player == turn.Player && !covered(b, t, turn.Closed) {
				points++
			}
		}
		for _, t := range before {
			if !covered(b, t, turn.Closed) || covered(b, t, before) { // a point is lost only once
				continue
			}
			if owner, _ := p.ClosedBy(t); owner == player {
				points--
			}
		}
		return points
	},
}

// covered reports whether one of the others encloses t. Sides never cross, so a
// corner inside is enough.
func covered(b *triangles.Board, t triangles.Triangle, others []triangles.Triangle) bool {
	return slices.ContainsFunc(others, func(o triangles.Triangle) bool {
		return inside(b, o, t.A) || inside(b, o, t.B) || inside(b, o, t.C)
	})
}

// inside reports whether a star is inside a triangle, and not one of its corners.
func inside(b *triangles.Board, t triangles.Triangle, s triangles.Star) bool {
	p, q, r, star := b.Point(t.A), b.Point(t.B), b.Point(t.C), b.Point(s)
	side := triangles.Orient(p, q, star)
	return side == triangles.Orient(q, r, star) && side == triangles.Orient(r, p, star)
}

func closedInPlay(p triangles.Position) (closed []triangles.Triangle) {
	for i := range p.Len() {
		closed = append(closed, p.Turn(i).Closed...)
	}
	return closed
}

func closedInSetup(p triangles.Position) (closed []triangles.Triangle) {
	if p.Drawn() == p.Len() {
		return nil
	}
	for a := range triangles.Star(p.Board().Len()) {
		var joined []triangles.Star
		for b := range a {
			if drawer, drawn := p.DrawnBy(triangles.Join(a, b)); !drawn || drawer != 0 {
				continue
			}
			for _, c := range joined {
				if drawer, drawn := p.DrawnBy(triangles.Join(b, c)); drawn && drawer == 0 {
					closed = append(closed, triangles.Tri(a, b, c))
				}
			}
			joined = append(joined, b)
		}
	}
	return closed
}
