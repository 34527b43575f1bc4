package ai

import (
	"cmp"
	"context"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/player"
	"github.com/triangles/triangles/ai/internal/work"
)

// An Assessment compares the line that was played in a turn with the best one found.
//
// Best is Played itself unless another line is proven better, or seems so by more than
// chance explains. So a turn is a mistake exactly if the two differ. Either both are
// Exact, and then so is that verdict, or neither is.
type Assessment struct{ Played, Best Rating }

// Assess returns an assessment for each turn of g.History(), in its order. It solves
// the game from the last turn back, as [Review] does, for up to 70% of its time and half of
// its work. The turns before those get estimates, as from [Rate].
//
// It works under any rules and on any board, and on all its [Threads]. It has the
// [Budget] for each turn, and shares a deadline so that every turn gets an answer: a
// deadline shortens the work and is no error, but a cancelled ctx is. On one thread
// with no deadline, it always gives the same answer.
func Assess(ctx context.Context, g *triangles.Game, options ...Option) ([]Assessment, error) {
	s, badOption := newSettings(options)
	if err := cmp.Or(badOption, checkGame(g), work.Cancelled(ctx)); err != nil {
		return nil, err
	}
	turns := make([]Assessment, g.Len())
	for i, a := range player.Assess(ctx, g, s.Limits) {
		turns[i] = Assessment{Rating(a.Played), Rating(a.Best)}
	}
	if err := work.Cancelled(ctx); err != nil {
		return nil, err
	}
	return turns, nil
}
