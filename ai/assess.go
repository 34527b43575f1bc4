package ai

import (
	"cmp"
	"context"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/player"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
)

// An Assessment compares the line that was played in a turn with the best one found.
// If the two differ, the turn is a mistake.
type Assessment struct {
	// Best is the same as Played, unless another line is proven better, or the line played
	// is a plain blunder. Either both ratings are Exact, or neither is.
	//
	// Under rules with an Ends hook, such as first-to, a line that wins the game at once
	// is always the Best, even if another would have won by more points.
	Played, Best Rating
	// Judged is false if the time or the budget ran out before this turn was looked at.
	// Played and Best are then the same, and their Margin is only the points that the line
	// scored.
	Judged bool
}

// Assess finds the mistakes of a game, under any rules and on any board. It returns an
// assessment for each turn of g.History(), in the same order. [Course] turns those into
// the story of who stood to win.
//
// It first solves the game from the last turn back, as [Review] does, for up to 70% of its
// time and half of its work. It then estimates the earlier turns, as [Rate] does. It may
// spend the whole [Budget] on every turn, so a long game can take half a minute. Pass a
// context with a deadline, which it shares among the turns.
//
// Without a proof it blames only a blunder, such as a line that hands over two triangles.
// Between two players, giving one away is often as good as anything, and is not blamed.
//
// A deadline is no error. Even past it, Assess takes up to a tenth of a second to find the
// blunders, and marks the turns that it could not get to. If ctx is cancelled, it returns what
// it has found so far together with ctx's error. On one thread with no deadline, it always gives the same answer.
func Assess(ctx context.Context, g *triangles.Game, options ...Option) ([]Assessment, error) {
	s, badOption := newSettings(options)
	if err := cmp.Or(badOption, checkGame(g)); err != nil {
		return nil, err
	}
	proven := func(t solver.Turn) {
		if s.onProof != nil {
			s.onProof(Judgement{t.Index, t.Loss, t.Best})
		}
	}
	turns := make([]Assessment, g.Len())
	for i, a := range player.Assess(ctx, g, s.Limits, proven) {
		turns[i] = Assessment{Rating(a.Played), Rating(a.Best), a.Judged}
	}
	return turns, work.Cancelled(ctx)
}
