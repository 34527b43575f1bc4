package ai

import (
	"cmp"
	"context"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/player"
)

// A Rating is what a line is thought, or known, to be worth.
type Rating struct {
	Move triangles.Move
	// Margin is as [Solution.Margin]: points already scored are not in it, and under
	// LowestWins the lowest is the best. With more than two players, it is what the
	// player gains on the mean of the others.
	Margin float64
	// Exact says that Margin is proven, and less than 2^53 in size, so that a float64
	// cannot have rounded it. Otherwise it is an estimate.
	Exact bool
}

// Rate returns the most promising lines with their margins, best first: at least three,
// or all if there are fewer. If the first is Exact, it is proven too that no line is
// better. What is left of the budget then goes to proving the others, so a small position
// gets every line.
//
// Rate works under any rules and on any board. It spends its [Budget] and its deadline
// as [Hard] does, and has the errors of [Strategy.Choose]. On one thread with no
// deadline, it always gives the same answer.
//
// Where the board is too large to play out, a margin is only what the line gains in
// the exchange of triangles that it starts.
func Rate(ctx context.Context, g *triangles.Game, options ...Option) ([]Rating, error) {
	s, badOption := newSettings(options)
	if err := cmp.Or(badOption, checkGame(g)); err != nil {
		return nil, err
	}
	found, err := player.Rate(ctx, g, s.Limits)
	var ratings []Rating
	for _, r := range found {
		ratings = append(ratings, Rating(r))
	}
	return ratings, err
}
