package player

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/parallel"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/points"
)

// An Assessment is an ai.Assessment.
type Assessment struct {
	Played, Best Rating
	Judged       bool
}

// Assess is ai.Assess. It reports each turn that it solves from the end back.
func Assess(ctx context.Context, g *triangles.Game, limits work.Limits, report func(solver.Turn)) []Assessment {
	var all []Assessment
	for _, turn := range g.History() {
		played := Rating{Move: turn.Move, Margin: float64(turn.Points)}
		all = append(all, Assessment{Played: played, Best: played})
	}
	if len(all) == 0 || work.Cancelled(ctx) != nil {
		return all
	}
	total := min(limits.Budget, math.MaxInt64/int64(len(all))) * int64(len(all))
	left := len(all)
	spent := proveTurns(ctx, g, limits, total/2, func(turn solver.Turn) {
		sign := points.Sign(g.Rules())
		played, best := float64(sign*turn.Value), float64(sign*(turn.Value+int64(turn.Loss)))
		exact := points.Unrounded(played, best)
		left = turn.Index
		all[left] = Assessment{Rating{turn.Played, played, exact}, Rating{turn.Best, best, exact}, true}
		report(turn)
	})
	if left > 0 {
		limits.Budget = min(limits.Budget, max((total-spent)/int64(left), 1))
		estimateTurns(ctx, g, limits, all[:left])
	}
	if last := &all[len(all)-1]; points.WonAtOnce(g) {
		last.Best, last.Judged = last.Played, true
	}
	return all
}

// The work that Assess does even past its deadline: on proofs, and on estimates.
const proofOvertime, estimateOvertime = 2_000, 100_000

// proveTurns solves the turns from the last back, and returns the work that it took.
func proveTurns(ctx context.Context, g *triangles.Game, limits work.Limits, budget int64, report func(solver.Turn)) (spent int64) {
	ctx, cancel := work.ShareOf(ctx, 0.7)
	defer cancel()
	meter := &work.Meter{Context: ctx, Budget: budget, Minimum: proofOvertime}
	// Whatever the error, the turns that are left get estimates.
	if s, err := solver.New(g.Rules(), limits, meter); err == nil {
		_ = s.Review(g, func(turn solver.Turn) bool {
			report(turn)
			return true
		})
	}
	return meter.Spent
}

// estimateTurns assesses the first turns of a game, several at a time.
func estimateTurns(ctx context.Context, g *triangles.Game, limits work.Limits, all []Assessment) {
	ctx, cancel := work.ShareOf(ctx, 0.97) // as every turn runs a little over
	defer cancel()
	unit := typicalWorth(g)
	threads := min(limits.Threads, len(all))
	each := work.Limits{Threads: limits.Threads / threads, Memory: max(limits.Memory/int64(threads), 1), Budget: limits.Budget}
	var taken, overtime atomic.Int64
	parallel.Do(threads, func(int) {
		defer taken.Add(int64(len(all))) // which stops the others too, even if a hook panics
		game := g.Clone()
		for {
			i := len(all) - int(taken.Add(1))
			late := work.Expired(ctx) != nil
			if i < 0 || work.Cancelled(ctx) != nil || late && (minimumWork(g) == 0 || overtime.Load() > estimateOvertime) {
				return
			}
			for game.Len() > i {
				game.Undo()
			}
			ctx, cancel := work.ShareOf(ctx, float64(threads)/float64(i+threads))
			// The only error left is a cancel, which ai.Assess reports.
			_, _ = run(ctx, game, randomFor(game, 0, nil), each, func(c *Chooser) {
				if played, best, ok := c.assess(all[i].Played.Move, unit); ok {
					all[i] = Assessment{c.rating(played), c.rating(best), true}
				}
				if late {
					overtime.Add(c.meter.Spent)
				}
			})
			cancel()
		}
	})
}

// typicalWorth returns the mean size of the points for a triangle in a game so far.
func typicalWorth(g *triangles.Game) float64 {
	var sum, count float64
	for _, turn := range g.History() {
		sum += math.Abs(float64(turn.Points))
		count += float64(len(turn.Closed))
	}
	return max(sum/max(count, 1), 1)
}

// assess evaluates a position, and then compares the line that was played with the best.
// It returns false if it was stopped before it could see the exchanges that they start.
func (c *Chooser) assess(m triangles.Move, unit float64) (played, best ratedLine, ok bool) {
	var e *evaluation
	c.meter.Within(0.6, func() { e = c.evaluate(1) })
	best = e.estimates(1)[0]
	if e.prover.proven() {
		if played, proven := e.prover.value(m); proven && played.exact && best.exact {
			if played.lead == best.lead {
				best = played
			}
			return played, best, true
		}
	}
	if len(c.shortlist) == 0 {
		return played, best, false
	}
	// Medium's line is a rival too, as it shows up a plain gift.
	rivals := slices.Compact([]triangles.Move{best.move, c.shortlist[0].Move})
	// The exchanges come first, since playouts use up all the time that they are given.
	var leads []int64
	for _, line := range append(rivals, m) {
		lead, complete := c.exchangeLead(line)
		if !complete {
			return played, best, false
		}
		leads = append(leads, lead)
	}
	for i, rival := range rivals {
		var loss float64
		inExchange := float64(leads[i] - leads[len(rivals)])
		c.meter.Within(1/float64(len(rivals)-i), func() { loss = e.loss(m, rival, inExchange, unit) })
		if loss > 0 {
			return ratedLine{move: m, lead: best.lead - loss}, ratedLine{move: rival, lead: best.lead}, true
		}
	}
	played = ratedLine{move: m, lead: best.lead}
	return played, played, true
}

// loss returns how much worse a line is than its rival, or 0 unless that is plain. It is
// plain if the line loses in the exchange and playouts do not deny that, or if they alone
// show beyond doubt that it loses as much as a triangle is worth. A race's winner is partly
// just the luckiest, so these playouts are new ones.
func (e *evaluation) loss(m, rival triangles.Move, inExchange, unit float64) float64 {
	if m == rival || e.workers == nil || !e.plan.whole {
		return max(inExchange, 0)
	}
	mean, stdErr := playout.Compare(e.workers.play, rival, m, e.rng.Uint64())
	if inExchange > 0 && mean+2*stdErr > inExchange/2 {
		return max(inExchange, mean-2*stdErr)
	}
	if sure := mean - 4*stdErr; sure >= unit*float64(len(e.start)-1) {
		return mean
	}
	return 0
}
