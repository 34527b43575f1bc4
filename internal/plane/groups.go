package plane

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles"
)

// Groups divides a game's stars into those that drawn lines connect.
type Groups struct {
	Of      []triangles.Star // per star, the first star of its group
	Count   int
	Largest triangles.Star
}

// GroupsOf returns those of a game's position.
func GroupsOf(g *triangles.Game) Groups {
	groups, most := Groups{Of: slices.Repeat([]triangles.Star{-1}, g.Board().Len())}, 0
	var members []triangles.Star
	for first := range triangles.Star(len(groups.Of)) {
		if groups.Of[first] >= 0 {
			continue
		}
		groups.Count++
		groups.Of[first], members = first, append(members[:0], first)
		for i := 0; i < len(members); i++ {
			for s := range g.Neighbours(members[i]) {
				if groups.Of[s] < 0 {
					groups.Of[s], members = first, append(members, s)
				}
			}
		}
		if len(members) > most {
			groups.Largest, most = first, len(members)
		}
	}
	return groups
}

// Joins reports whether a line is between two groups.
func (g Groups) Joins(m triangles.Move) bool { return g.Of[m.A] != g.Of[m.B] }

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
