package player

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"github.com/triangles/triangles"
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
	if deadline, timed := ctx.Deadline(); timed && g.Rules().HasHooks() { // which may be slow
		limits.Cutoff = time.Now().Add(max(time.Until(deadline), 0) + overtime)
	}
	spent := proveTurns(ctx, g, limits, total/2, func(turn solver.Turn) {
		sign := points.Sign(g.Rules())
		played, best := float64(sign*turn.Value), float64(sign*(turn.Value+int64(turn.Loss)))
		exact := points.Unrounded(played, best) && !turn.Unfinished
		left = turn.Index
		all[left] = Assessment{Rating{turn.Played, played, exact}, Rating{turn.Best, best, exact}, true}
		if !turn.Unfinished {
			report(turn)
		}
	})
	if left > 0 {
		limits.Budget = min(limits.Budget, max((total-spent)/int64(left), 1))
		estimateTurns(ctx, g, limits, all[:left])
		tieToNext(g, all, left)
	}
	if last := &all[len(all)-1]; points.WonAtOnce(g) {
		last.Best, last.Judged = last.Played, true
	}
	return all
}

// The work that Assess does even past its deadline: on proofs, and on estimates.
const proofOvertime, estimateOvertime = 2_000, 100_000

// overtime is when even that work stops under hooks, which is a little before the tenth of a
// second that ai.Assess promises.
const overtime = 75 * time.Millisecond

// proveTurns solves the turns from the last back, and returns the work that it took.
func proveTurns(ctx context.Context, g *triangles.Game, limits work.Limits, budget int64, report func(solver.Turn)) (spent int64) {
	ctx, cancel := work.ShareOf(ctx, 0.7)
	defer cancel()
	meter := &work.Meter{Context: ctx, Budget: budget, Minimum: proofOvertime}
	if !limits.Cutoff.IsZero() {
		meter.Cutoff = limits.Cutoff.Add(-overtime * 2 / 3)
	}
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
	each := limits
	each.Threads, each.Memory, each.Progress = limits.Threads/threads, max(limits.Memory/int64(threads), 1), nil
	var taken, overdone atomic.Int64
	work.InParallel(threads, func(int) {
		defer taken.Add(int64(len(all))) // which stops the others too, even if a hook panics
		game := g.Clone()
		for {
			i := len(all) - int(taken.Add(1))
			late := work.Expired(ctx) != nil
			if i < 0 || work.Cancelled(ctx) != nil || late && (minimumWork(g) == 0 || overdone.Load() > estimateOvertime || work.Passed(limits.Cutoff)) {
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
					overdone.Add(c.meter.Spent)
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
// It returns false if it was stopped before it could.
func (c *Chooser) assess(m triangles.Move, unit float64) (played, best ratedLine, ok bool) {
	var e *evaluation
	c.meter.Within(0.6, func() { e = c.evaluate() })
	best = e.estimates(1)[0]
	if e.prover.proven() {
		if played, proven := e.prover.value(m); proven && played.exact && best.exact {
			if played.lead == best.lead {
				best = played
			}
			return played, best, true
		}
	}
	b, ok := e.findBlunder(m, unit)
	played = ratedLine{move: m, lead: best.lead - b.loss}
	if b.loss == 0 {
		return played, played, ok
	}
	return played, ratedLine{move: b.rival, lead: best.lead}, ok
}

// tieToNext makes each estimated mistake among the first turns start from the margin that the next
// turn has, as a proven one does. So an evaluation bar moves by what the mistake is said to cost.
func tieToNext(g *triangles.Game, all []Assessment, first int) {
	others := float64(g.Rules().PlayerCount() - 1)
	for g = g.Clone(); g.Len() > 0; {
		i, next, over := g.Len()-1, g.ToMove(), g.Over()
		after := g.Scores()
		turn, _ := g.Undo()
		a := &all[i]
		var toCome float64
		switch {
		case i >= first || a.Best.Exact || a.Best.Move == a.Played.Move:
			continue
		case over:
		case i+1 == len(all) || !all[i+1].Judged || next != turn.Player && others > 1:
			continue
		case next == turn.Player:
			toCome = all[i+1].Best.Margin
		default:
			toCome = -all[i+1].Best.Margin
		}
		gain := func(p triangles.Player) float64 { return float64(after[p-1]) - float64(g.Score(p)) }
		margin := toCome
		for p := range triangles.Player(len(after)) {
			margin += (gain(turn.Player) - gain(p+1)) / others
		}
		a.Played.Margin, a.Best.Margin = margin, margin+(a.Best.Margin-a.Played.Margin)
	}
}
