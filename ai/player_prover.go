package ai

import (
	"errors"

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
}

func newProver(t *thinker) *prover {
	const fastReach, plainReach = 72, 24
	reach := plainReach
	if modelled(t.game.Rules()) {
		reach = fastReach
	}
	_, err := openLines(t.game, reach, &t.meter)
	return &prover{thinker: t, start: t.meter.spent, promising: err == nil}
}

// others returns the work that has gone into playouts.
func (p *prover) others() int64 { return p.meter.spent - p.start - p.spent }

func (p *prover) due() bool { return p.others() >= p.next }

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
		if p.solver, err = newSolver(p.game, config, &p.meter); err != nil {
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
	if p.solver.report(status); status.Line >= 0 {
		p.best = p.solver.lines[status.Line]
	}
	return err
}
