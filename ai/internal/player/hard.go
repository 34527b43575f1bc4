package player

import (
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/internal/plane"
)

// Hard takes the best line of an evaluation.
func Hard(c *Chooser) {
	c.onlyChooses = true
	c.evaluate()
}

// An evaluation is all that Hard finds out about a position.
type evaluation struct {
	*Chooser
	prover  *prover
	plan    *playoutPlan // nil if the position cannot be played out
	workers *workers
	race    *playout.Race // nil if there was none
}

// evaluate starts from Medium's move, so that it has a fair one whenever it is stopped. It
// cannot know when that will be, so it takes turns at playing out and at solving.
func (c *Chooser) evaluate() *evaluation {
	if e := c.evaluateByCount(); e != nil {
		return e
	}
	Medium(c)
	fallback := c.best
	e := &evaluation{Chooser: c, plan: c.planPlayouts()}
	budget, guesses := c.meter.Budget, e.plan != nil && e.plan.guess != nil
	if guesses {
		// A node of the model takes longer than one of the game under a simple hook, most of all
		// with the extra move. This keeps the time for a budget the same whether or not the guess holds.
		slower := int64(3)
		if c.game.Rules().ExtraMove {
			slower = 5
		}
		c.meter.Budget = c.meter.Spent + (budget-c.meter.Spent)/slower
	}
	e.prover = newProver(c, guesses && e.plan.whole)
	if len(c.shortlist) > 0 {
		e.expect(playout.Result{Candidate: c.shortlist[0], Mean: float64(c.shortlist[0].Lead)})
	}
	if e.plan != nil && (len(e.plan.candidates) > 1 || len(e.plan.candidates) == 1 && !c.onlyChooses) {
		e.workers = c.newWorkers(e.plan)
		e.prover.reserved = e.plan.bytes * int64(len(e.workers.each))
		e.race = playout.NewRace(e.playAndProve, e.plan.candidates, c.rng.Uint64())
		for m, ok := e.race.Round(); ok; m, ok = e.race.Round() {
			c.best = m
			e.expect(e.race.Results()[0])
			e.prover.catchUp()
		}
	}
	e.prover.run(c.meter.Budget)
	raced := c.best
	e.takeProvenLine()
	if guesses {
		c.meter.Budget = budget
		e.checkGuess(raced, fallback)
	}
	return e
}

// evaluateByCount returns nil unless the count of groups solves the position. That takes so
// little work that no budget is too small for it.
func (c *Chooser) evaluateByCount() *evaluation {
	if !plane.CountsGroups(c.game.Rules()) || plane.GroupsOf(c.game).Count > 1 {
		return nil
	}
	e := &evaluation{Chooser: c, prover: &prover{Chooser: c, known: search.Unknown(), rules: c.game.Rules()}}
	budget := c.meter.Budget
	c.meter.Budget = math.MaxInt64
	e.prover.run(math.MaxInt64)
	c.meter.Budget = budget
	if !e.prover.solved {
		return nil // the time is up
	}
	Medium(c)
	e.takeProvenLine()
	return e
}

// checkGuess lets the game have the last word on the lines that were found without its hooks:
// the best so far, and the winner of the race.
func (e *evaluation) checkGuess(raced, fallback triangles.Move) {
	for _, m := range slices.Compact([]triangles.Move{e.best, raced, fallback}) {
		e.best = m
		if m == fallback || e.plan.guess.accepts(m, fallback, e.slack()) {
			break
		}
	}
	if !e.prover.guesses || !e.prover.solved {
		return
	}
	// What is left of the budget may be enough for a proof, which needs the memory too.
	e.prover.solver = nil
	proof := newProver(e.Chooser, false)
	proof.known.Guess, proof.reserved = e.prover.known.Low, e.prover.reserved
	if proof.wait == 0 {
		proof.run(e.meter.Budget)
	} else {
		proof.run(e.meter.Budget / 8)
	}
	if proof.solved {
		e.prover = proof
		e.takeProvenLine()
	}
}

// takeProvenLine replaces the best line so far by one that is proven to reach about as
// much. Of two that are equally good, it keeps the one that does best against mistakes.
func (e *evaluation) takeProvenLine() {
	m, found := e.prover.line()
	switch {
	case !found || m == e.best:
	case e.prover.solved:
		if !e.prover.ties(e.best) {
			e.best = m
		}
	case float64(e.prover.known.Low) >= e.prover.clamp(e.estimate(e.results(1)[0]))-e.slack():
		e.best = m
	}
}

// slack returns how far below the estimate a proof may be, and still be worth more.
func (e *evaluation) slack() float64 {
	if e.inChains() {
		return 4
	}
	return 1
}

// expect tells the prover what the best line so far is likely to reach at least.
func (e *evaluation) expect(best playout.Result) {
	switch {
	case e.inChains():
		e.prover.known.Guess = best.Lead - 2 // see estimate
	case e.sign < 0:
		e.prover.known.Guess = int64(math.Ceil(best.Mean)) // as margins hardly vary, any less is sure
	default:
		e.prover.known.Guess = int64(math.Ceil(best.Mean - 1))
	}
}

// inChains reports whether the game turns on who gets the long chains of triangles.
func (c *Chooser) inChains() bool { return c.game.Rules().ExtraMove && c.sign > 0 }

// planPlayouts returns the quickest way to play the position out, or nil if there is none.
func (c *Chooser) planPlayouts() *playoutPlan {
	rules := c.game.Rules()
	if hasModel(withoutPositionHooks(rules)) {
		if plan := c.planOnModel(); plan != nil || hasModel(rules) {
			return plan
		}
	}
	return c.planOnGame()
}

// playAndProve is a [playout.PlayFunc] that gives the prover its turns, and stops once that
// is done.
func (e *evaluation) playAndProve(trials []playout.Trial) bool {
	for len(trials) > 0 && !e.prover.solved {
		left, ok := e.workers.playFor(e.prover.dueIn(), trials)
		if !ok {
			return false
		}
		if e.prover.dueIn() == 0 {
			e.prover.catchUp()
		}
		trials = left
	}
	return !e.prover.solved
}
