package player

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/parallel"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
)

// An Assessment is an ai.Assessment.
type Assessment struct{ Played, Best Rating }

// Assess is ai.Assess.
func Assess(ctx context.Context, g *triangles.Game, limits work.Limits) []Assessment {
	all := make([]Assessment, g.Len())
	if len(all) == 0 {
		return all
	}
	total := min(limits.Budget, math.MaxInt64/int64(len(all))) * int64(len(all))
	left, spent := proveTurns(ctx, g, limits, total/2, all)
	if left > 0 {
		limits.Budget = min(limits.Budget, max((total-spent)/int64(left), 1))
		estimateTurns(ctx, g, limits, all[:left])
	}
	return all
}

// proveTurns assesses the last turns exactly. It returns how many are left before those,
// and the work that it took.
func proveTurns(ctx context.Context, g *triangles.Game, limits work.Limits, budget int64, all []Assessment) (left int, spent int64) {
	ctx, cancel := work.ShareOf(ctx, 0.7)
	defer cancel()
	left = len(all)
	meter := &work.Meter{Context: ctx, Budget: budget}
	e, err := solver.New(g, limits, meter)
	if err != nil {
		return left, 0
	}
	sign := solver.Sign(g.Rules())
	// Whatever ends the review, the turns before are estimated.
	_ = e.Review(g, func(turn solver.Turn) bool {
		left = turn.Index
		all[left] = Assessment{
			Played: Rating{turn.Played, float64(sign * turn.Value), true},
			Best:   Rating{turn.Best, float64(sign * (turn.Value + int64(turn.Loss))), true},
		}
		return true
	})
	return left, meter.Spent
}

// estimateTurns assesses the first turns of a game, several at a time.
func estimateTurns(ctx context.Context, g *triangles.Game, limits work.Limits, all []Assessment) {
	ctx, cancel := work.ShareOf(ctx, 0.97) // as every turn runs a little over
	defer cancel()
	unit := typicalWorth(g)
	threads := min(limits.Threads, len(all))
	each := work.Limits{Threads: limits.Threads / threads, Memory: max(limits.Memory/int64(threads), 1), Budget: limits.Budget}
	var taken atomic.Int64
	parallel.Do(threads, func(int) {
		defer taken.Add(int64(len(all))) // which stops the others if a hook panics
		game := g.Clone()
		for {
			i := len(all) - int(taken.Add(1))
			if i < 0 {
				return
			}
			for game.Len() > i+1 {
				game.Undo()
			}
			turn, _ := game.Undo()
			ctx, cancel := work.ShareOf(ctx, float64(threads)/float64(i+threads))
			all[i] = estimateTurn(ctx, game, each, turn, unit)
			cancel()
		}
	})
}

// typicalWorth returns the mean size of the points for a triangle in a game so far.
func typicalWorth(g *triangles.Game) float64 {
	var points, count float64
	for _, turn := range g.History() {
		points, count = points+math.Abs(float64(turn.Points)), count+float64(len(turn.Closed))
	}
	return max(points/max(count, 1), 1)
}

// estimateTurn assesses the turn that was played next in a game. With no time at all,
// it takes the turn for what it scored.
func estimateTurn(ctx context.Context, g *triangles.Game, limits work.Limits, turn triangles.Turn, unit float64) Assessment {
	played := Rating{Move: turn.Move, Margin: float64(turn.Points)}
	a := Assessment{played, played}
	if work.Expired(ctx) == nil {
		// The only error left is a cancel, which Assess reports.
		_, _ = Choose(ctx, g, 0, limits, func(c *Chooser) {
			played, best := c.assess(turn.Move, unit)
			a = Assessment{c.rating(played), c.rating(best)}
		})
	}
	return a
}

// assess evaluates a position, and then gives the line that was played a comparison with the
// best. A race's winner is partly just the luckiest, so the comparison has playouts of its own.
func (c *Chooser) assess(m triangles.Move, unit float64) (played, best ratedLine) {
	var e *evaluation
	c.meter.Within(0.6, func() { e = c.evaluate(1) })
	best = e.estimates(1)[0]
	if e.prover.solved {
		played, proven := e.prover.value(m)
		if proven && played.lead == best.lead {
			return played, played
		} else if proven {
			return played, best
		}
	}
	best.exact = false
	rivals := []triangles.Move{best.move}
	if len(c.shortlist) > 0 && c.shortlist[0].Move != best.move {
		rivals = append(rivals, c.shortlist[0].Move) // Medium's line shows up a plain gift
	}
	for i, rival := range rivals {
		var loss float64
		c.meter.Within(1/float64(len(rivals)-i), func() { loss = e.loss(m, rival, unit) })
		if loss > 0 {
			return ratedLine{move: m, lead: best.lead - loss}, ratedLine{move: rival, lead: best.lead}
		}
	}
	best.move = m
	return best, best
}

// loss returns how much worse a line is than its rival, or 0 unless that is plain. It is
// plain if the line loses in the exchange and playouts do not deny that, or if they alone
// show beyond doubt that it loses as much as a triangle is worth.
func (e *evaluation) loss(m, rival triangles.Move, unit float64) float64 {
	if m == rival {
		return 0
	}
	own, _ := e.exchangeLead(m)
	theirs, _ := e.exchangeLead(rival)
	seen := float64(theirs - own)
	if e.workers == nil || !e.plan.whole {
		return max(seen, 0)
	}
	mean, stdErr := playout.Compare(e.workers.play, rival, m, e.rng.Uint64())
	if seen > 0 && mean+2*stdErr > seen/2 {
		return max(seen, mean-2*stdErr)
	}
	if sure := mean - 4*stdErr; sure >= unit*float64(len(e.start)-1) {
		return mean
	}
	return 0
}
