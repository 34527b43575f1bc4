// Package points turns scores into leads, of which every player wants more, and tells who
// stands to win by them.
package points

import (
	"cmp"
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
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
		gap := float64(plane.Gap(int64(own), int64(other)))
		if (own < other) != g.Rules().LowestWins {
			gap = -gap
		}
		sum += gap
		unrounded = unrounded && Unrounded(gap, sum)
	}
	return sum, unrounded
}

// Side is 1 if a lead is a win, -1 if it is a loss and 0 if it is a draw, as an estimate of
// under half a point is taken to be.
func Side(lead float64, exact bool) int {
	if !exact && math.Abs(lead) < 0.5 {
		return 0
	}
	return cmp.Compare(lead, 0)
}

// WonAtOnce reports whether the last line won the game for its player, under rules that
// can end it early. Such a line is never a mistake.
func WonAtOnce(g *triangles.Game) bool {
	winner, won := g.Winner()
	return won && g.Rules().Ends != nil && g.Len() > 0 && g.History()[g.Len()-1].Player == winner
}
