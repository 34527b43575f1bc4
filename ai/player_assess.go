package ai

import (
	"cmp"
	"context"
	"math"
	"sync/atomic"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/parallel"
	"github.com/triangles/triangles/ai/internal/playout"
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
	config, err := newSettings(options)
	if err = cmp.Or(err, checkGame(g), cancelled(ctx)); err != nil {
		return nil, err
	}
	all := make([]Assessment, g.Len())
	if len(all) == 0 {
		return all, nil
	}
	pool := min(config.budget, math.MaxInt64/int64(len(all))) * int64(len(all))
	left, spent := proveTurns(ctx, g, config, pool/2, all)
	if left > 0 {
		config.budget = min(config.budget, max((pool-spent)/int64(left), 1))
		estimateTurns(ctx, g, config, all[:left])
	}
	if err := cancelled(ctx); err != nil {
		return nil, err
	}
	return all, nil
}

// proveTurns assesses the last turns exactly. It returns how many are left before those,
// and the work that it took.
func proveTurns(ctx context.Context, g *triangles.Game, config settings, budget int64, all []Assessment) (left int, spent int64) {
	ctx, cancel := shareOf(ctx, 0.7)
	defer cancel()
	left, turns, meter := len(all), g.History(), &meter{ctx: ctx, budget: budget}
	s, err := newSolver(g, config, meter)
	if err != nil {
		return left, 0
	}
	// Whatever ends the review, the turns before are estimated.
	_ = s.review(g.Clone(), func(j Judgement, played int64) bool {
		left = j.Index
		all[left] = Assessment{
			Played: Rating{turns[left].Move, float64(s.sign * played), true},
			Best:   Rating{j.Best, float64(s.sign * (played + int64(j.Loss))), true},
		}
		return true
	})
	return left, meter.spent
}

// estimateTurns assesses the first turns of a game, several at a time.
func estimateTurns(ctx context.Context, g *triangles.Game, config settings, all []Assessment) {
	ctx, cancel := shareOf(ctx, 0.97) // as every turn runs a little over
	defer cancel()
	threads, unit := min(config.threads, len(all)), typicalWorth(g)
	config.threads, config.memory, config.progress = config.threads/threads, max(config.memory/int64(threads), 1), nil
	var taken atomic.Int64
	parallel.Do(threads, func(int) {
		defer taken.Add(int64(len(all))) // which stops the others if a hook panics
		game := g.Clone()
		for i := len(all) - int(taken.Add(1)); i >= 0; i = len(all) - int(taken.Add(1)) {
			for game.Len() > i+1 {
				game.Undo()
			}
			turn, _ := game.Undo()
			ctx, cancel := shareOf(ctx, float64(threads)/float64(i+threads))
			all[i] = estimateTurn(ctx, game, config, turn, unit)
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
func estimateTurn(ctx context.Context, g *triangles.Game, config settings, turn triangles.Turn, unit float64) Assessment {
	played := Rating{Move: turn.Move, Margin: float64(turn.Points)}
	a := Assessment{played, played}
	if expired(ctx) == nil {
		// The only error left is a cancel, which Assess reports.
		_ = think(ctx, g, 0, config, func(t *thinker) {
			played, best := t.assess(turn.Move, unit)
			a = Assessment{t.rating(played), t.rating(best)}
		})
	}
	return a
}

// assess studies a position, and then gives the line that was played a duel with the
// best. A race's winner is partly just the luckiest, so the duel has playouts of its own.
func (t *thinker) assess(m triangles.Move, unit float64) (played, best valued) {
	var s *study
	t.meter.within(0.6, func() { s = t.study(1) })
	best = s.estimates(1)[0]
	if s.prover.solved {
		played, proven := s.prover.value(m)
		if proven && played.lead == best.lead {
			return played, played
		} else if proven {
			return played, best
		}
	}
	best.exact = false
	rivals := []triangles.Move{best.move}
	if len(t.glances) > 0 && t.glances[0].Move != best.move {
		rivals = append(rivals, t.glances[0].Move) // Medium's line shows up a plain gift
	}
	for i, rival := range rivals {
		var loss float64
		t.meter.within(1/float64(len(rivals)-i), func() { loss = s.loss(m, rival, unit) })
		if loss > 0 {
			return valued{move: m, lead: best.lead - loss}, valued{move: rival, lead: best.lead}
		}
	}
	best.move = m
	return best, best
}

// loss returns how much worse a line is than its rival, or 0 unless that is plain. It is
// plain if the line loses at a glance and playouts do not deny that, or if they alone
// show beyond doubt that it loses as much as a triangle is worth.
func (s *study) loss(m, rival triangles.Move, unit float64) float64 {
	if m == rival {
		return 0
	}
	own, _ := s.glance(m)
	theirs, _ := s.glance(rival)
	seen := float64(theirs - own)
	if s.crew == nil || !s.stage.whole {
		return max(seen, 0)
	}
	mean, stdErr := playout.Duel(s.crew.play, rival, m, s.rng.Uint64())
	if seen > 0 && mean+2*stdErr > seen/2 {
		return max(seen, mean-2*stdErr)
	}
	if sure := mean - 4*stdErr; sure >= unit*float64(len(s.start)-1) {
		return mean
	}
	return 0
}
