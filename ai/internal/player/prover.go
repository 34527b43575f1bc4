package player

import (
	"errors"
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/points"
)

// A prover solves the chooser's position bit by bit. The solver's table lets it go
// on from where it was stopped.
type prover struct {
	*Chooser
	solver       *solver.Solver
	start, spent int64 // the meter when it was made, and its own part since
	reserved     int64 // the bytes that are not for it
	next         int64 // the others' work at which its next turn is due
	// A proof is worth more than any playouts. So once they have had the work to wait for,
	// which is less the sooner a proof is within reach, it gets a multiple of theirs.
	wait, share int64

	known search.Question // the bounds so far, the line that reaches the lower, and where to start
	// leads is set where the game turns on who runs out of harmless lines, of which
	// playouts can tell little.
	leads            bool
	solved, hopeless bool

	// guesses is set if it leaves out the hooks that see the position. Then it proves nothing.
	guesses bool
	rules   triangles.Rules
}

func newProver(c *Chooser, guesses bool) *prover {
	const plainReach, middleReach, fastReach, longReach = 24, 45, 72, 100 // in open lines
	const patience = 16_000                                               // more work than fits into a quick move of 20 ms
	rules := c.game.Rules()
	if guesses {
		rules = withoutPositionHooks(rules)
	}
	p := &prover{Chooser: c, known: search.Unknown(), share: 3, guesses: guesses, rules: rules}
	near, far := plainReach, plainReach
	switch {
	case solver.IsFast(rules) && rules.Worth != nil && !rules.ExtraMove:
		far = middleReach // as no reduction holds
	case solver.IsFast(rules) && (rules.ExtraMove || rules.LowestWins):
		near, far = fastReach, longReach
		p.share, p.leads = 8, true
	case plane.CountsGroups(rules):
		near, far = longReach, longReach
	case solver.IsFast(rules):
		near, far = fastReach, fastReach
	case solver.FollowsWords(rules):
		near, far = middleReach, middleReach
	}
	lines, err := solver.OpenLines(c.game, far, c.meter)
	if err != nil {
		p.wait = math.MaxInt64 // only small regions could still bring a proof
	} else if len(lines) > near {
		p.wait = patience
	}
	p.start = c.meter.Spent
	return p
}

// proven reports whether it has solved the game itself.
func (p *prover) proven() bool { return p.solved && !p.guesses }

// others returns the work that has gone into playouts.
func (p *prover) others() int64 { return p.meter.Spent - p.start - p.spent }

// dueIn returns how much more of that may come before its next turn.
func (p *prover) dueIn() int64 {
	if p.hopeless {
		return math.MaxInt64
	}
	return max(p.next-p.others(), 0)
}

// catchUp works until the prover has had its share.
func (p *prover) catchUp() {
	const (
		leastTurn = 256
		headStart = 1024 // enough to load a promising position, which cannot be done by halves
	)
	others := p.others()
	// Each turn starts again from the root, so they get ever longer.
	p.next = others + max(others/2, leastTurn)
	if others >= p.wait {
		p.run(headStart + p.share*others - p.spent)
	} else {
		p.run(max(others/8-p.spent, leastTurn))
	}
}

// run goes on for up to some nodes.
func (p *prover) run(nodes int64) {
	if p.solved || p.hopeless || nodes <= 0 || p.meter.Out() {
		return
	}
	start, budget := p.meter.Spent, p.meter.Budget
	p.meter.Budget = start + min(nodes, budget-start)
	err := p.solve()
	p.meter.Budget = budget
	p.spent += p.meter.Spent - start
	p.solved, p.hopeless = err == nil, err != nil && !errors.Is(err, work.ErrOverBudget)
}

// solve climbs from a margin that the position is likely to reach. It takes one line to
// show that a margin is reached, and all to show that it is not. So if it is stopped, it
// has mostly found the best line, and lacks only the proof that there is no better.
//
// It tries the best line so far before the others, unless it leads: then the solver's
// own order gets further.
func (p *prover) solve() (err error) {
	if p.solver == nil {
		limits := p.limits
		if p.guesses {
			limits.Progress = nil
		}
		limits.Memory = max(limits.Memory-p.reserved, 1)
		p.solver, err = solver.New(p.rules, limits, p.meter)
		if err != nil {
			return err
		}
	}
	if p.solver.Lines == nil {
		if err := p.solver.Load(p.game); err != nil {
			return err
		}
	}
	q := p.known
	if !p.leads {
		q.First = []int{p.solver.Number(p.best)}
	} else if q.Line >= 0 {
		q.First = []int{q.Line}
	}
	status, err := p.solver.Answer(q)
	p.solver.Report(status)
	p.known.Low, p.known.High = status.Low, status.High
	p.known.Line = status.Line
	return err
}

// ties reports whether a line of a solved position is proven to be among the best.
func (p *prover) ties(m triangles.Move) bool {
	q := p.known
	q.Only, q.Low = p.solver.Number(m), q.High-1
	status, err := p.solver.Answer(q)
	return err == nil && status.Low == p.known.High
}

// line returns the line that is proven to reach the most, if there is one.
func (p *prover) line() (triangles.Move, bool) {
	if p.known.Line < 0 {
		return triangles.Move{}, false
	}
	return p.solver.Lines[p.known.Line], true
}

// clamp brings an estimate of the position's value within what is proven.
func (p *prover) clamp(lead float64) float64 {
	return min(max(lead, float64(p.known.Low)), float64(p.known.High))
}

// value solves one line of a solved position, if the meter allows.
func (p *prover) value(m triangles.Move) (ratedLine, bool) {
	if m == p.best {
		return provenLine(m, p.known.Low), true
	}
	q := search.Unknown()
	q.Only = p.solver.Number(m)
	q.Guess, q.High = p.known.High, p.known.High
	status, err := p.solver.Settle(q)
	return provenLine(m, status.Low), err == nil
}

func provenLine(m triangles.Move, value int64) ratedLine {
	return ratedLine{m, float64(value), points.Unrounded(float64(value))}
}
