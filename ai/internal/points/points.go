// Package points turns scores into leads, of which every player wants more.
package points

import (
	"math"

	"github.com/triangles/triangles"
)

// Sign turns points into what a player wants more of, and back.
func Sign(r triangles.Rules) int64 {
	if r.LowestWins {
		return -1
	}
	return 1
}

// Unrounded reports whether some whole numbers are small enough for a float64 to be sure
// to have kept every digit.
func Unrounded(numbers ...float64) bool {
	for _, x := range numbers {
		if math.Abs(x) >= 1<<53 {
			return false
		}
	}
	return true
}

// Lead returns the sum of a player's leads over each of the others, and whether it is
// unrounded. It is a whole number, so equal leads are not told apart by rounding.
func Lead(g *triangles.Game, p triangles.Player) (sum float64, unrounded bool) {
	own := g.Score(p)
	unrounded = true
	for _, other := range g.Scores() {
		// The gap between two ints may not fit one, nor show between two floats.
		gap := float64(uint64(max(own, other)) - uint64(min(own, other)))
		if (own < other) != g.Rules().LowestWins {
			gap = -gap
		}
		sum += gap
		unrounded = unrounded && Unrounded(gap, sum)
	}
	return sum, unrounded
}
