package ai

import (
	"errors"
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/search"
)

// A prover solves the thinker's position bit by bit. The solver's table lets it go
// on from where it was stopped.
type prover struct {
	*thinker
	solver       *solver
	start, spent int64 // the meter when it was made, and its own part since
	next         int64 // the others' work at which its next turn is due
	// promising is set if a proof, which is worth more than any playouts, may be within
	// reach. With more lines open it is so only where they fall into small regions.
	promising        bool
	solved, hopeless bool
	known            search.Question // the bounds on the position's value so far
}

func newProver(t *thinker) *prover {
	const fastReach, plainReach = 72, 24
	reach := plainReach
	if modelled(t.game.Rules()) {
		reach = fastReach
	}
	_, err := openLines(t.game, reach, t.meter)
	return &prover{thinker: t, start: t.meter.spent, promising: err == nil, known: search.Unknown()}
}

// others returns the work that has gone into playouts.
func (p *prover) others() int64 { return p.meter.spent - p.start - p.spent }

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
	if p.promising {
		p.work(headStart + 3*others - p.spent)
	} else {
		p.work(max(others/8-p.spent, leastTurn))
	}
}

// work goes on for up to some nodes.
func (p *prover) work(nodes int64) {
	if p.solved || p.hopeless || nodes <= 0 || p.meter.out() {
		return
	}
	start, budget := p.meter.spent, p.meter.budget
	p.meter.budget = start + min(nodes, budget-start)
	err := p.solve()
	p.meter.budget, p.spent = budget, p.spent+p.meter.spent-start
	p.solved, p.hopeless = err == nil, err != nil && !errors.Is(err, errOverBudget)
}

// solve tries the best line so far first. So of equally good lines it keeps the one
// that does best against mistakes, and even if it is stopped, it changes that only for
// one that is proven to be better.
func (p *prover) solve() (err error) {
	if p.solver == nil {
		config := p.settings
		config.memory = max(config.memory-playout.Bytes, 1)
		if p.solver, err = newSolver(p.game, config, p.meter); err != nil {
			return err
		}
	}
	if p.solver.lines == nil {
		if err = p.solver.load(p.game); err != nil {
			return err
		}
	}
	q := search.Unknown()
	q.First = []int{p.solver.number(p.best)}
	status, err := p.solver.answer(q)
	p.solver.report(status)
	p.known.Low, p.known.High = max(p.known.Low, status.Low), min(p.known.High, status.High)
	if status.Line >= 0 {
		p.best = p.solver.lines[status.Line]
	}
	return err
}

// clamp brings an estimate of the position's value within what is proven.
func (p *prover) clamp(lead float64) float64 {
	return min(max(lead, float64(p.known.Low)), float64(p.known.High))
}

// value solves one line of a solved position, if the meter allows.
func (p *prover) value(m triangles.Move) (valued, bool) {
	if m == p.best {
		return valued{m, float64(p.known.Low), true}, true
	}
	q := search.Unknown()
	q.Only, q.Guess, q.High = p.solver.number(m), p.known.High, p.known.High
	status, err := p.solver.settle(q)
	return valued{m, float64(status.Low), true}, err == nil
}
