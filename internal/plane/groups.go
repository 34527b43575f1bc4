package plane

import (
	"slices"

	"github.com/triangles/triangles"
)

// CountsGroups reports whether some rules are those of the standard game, which turns on its
// groups, its rooms and who has the last line.
func CountsGroups(r triangles.Rules) bool {
	return !r.HasHooks() && !r.ExtraMove && !r.LowestWins && r.PlayerCount() == 2
}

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
