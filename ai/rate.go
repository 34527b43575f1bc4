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
	// Margin is the points that the player to move gains on the other from here on, if
	// both play their best after this line. Points already scored are not in it. Under
	// LowestWins, the lowest margin is the best. With more than two players, it is the
	// gain on the mean of the others.
	Margin float64
	// Exact says that Margin is proven, and less than 2^53 in size, so that a float64
	// cannot have rounded it. Otherwise it is an estimate.
	Exact bool
}

// Rate returns the most promising lines with their margins, best first. There are at least
// three, unless fewer are legal. If the first is Exact, it is also proven that no line is
// better. The rest of the budget then goes to proving the others, so in a small position
// every line is rated.
//
// Rate works under any rules and on any board. It thinks as [Hard] does, and treats a
// deadline and errors as [Strategy.Choose] does. On one thread with no deadline, it always
// gives the same answer.
//
// If the board is too large to look ahead to the end of the game, a margin counts only the
// triangles that are closed right after the line.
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
