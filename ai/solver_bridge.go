package ai

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
)

// A solver takes positions of one game to the search, and its answers back. It
// keeps one table for them all. Its values are gains: more is better, also under
// LowestWins.
type solver struct {
	// One of these is set.
	fast  *search.Solver
	plain *search.Plain

	housed bool   // the plain search needs no referee
	goesOn []bool // see schedule

	sign     int64
	meter    *meter
	progress func(Progress)
	lines    []triangles.Move // of the position at hand, as the search numbers them
	lineCost int64
	metered  int64 // the search's work so far
	due      int64 // the work at which to report progress
}

// progressEvery is the work, in nodes, between two reports of progress.
const progressEvery = 1 << 15

// openSolver checks the arguments of an exported function, and returns a solver
// with no budget.
func openSolver(ctx context.Context, g *triangles.Game, options []Option) (*solver, error) {
	config, err := newSettings(options)
	meter := &meter{ctx: ctx, budget: math.MaxInt64}
	if err = cmp.Or(err, checkGame(g), meter.err()); err != nil {
		return nil, err
	}
	return newSolver(g, config, meter)
}

// newSolver returns a solver that stops when the meter runs out.
func newSolver(g *triangles.Game, config settings, meter *meter) (*solver, error) {
	rules := g.Rules()
	if n := rules.PlayerCount(); n > 2 {
		return nil, fmt.Errorf("%w, and this one has %d", ErrTooManyPlayers, n)
	}
	s := &solver{sign: sign(rules), meter: meter, progress: config.progress, lineCost: 1}
	limits := search.Config{Threads: config.threads, Memory: config.memory, Poll: s.poll}
	if modelled(rules) {
		s.fast = search.New(limits)
	} else {
		s.plain, s.housed = search.NewPlain(limits), housed(rules)
		if !s.housed {
			s.lineCost = int64(lineCost(g))
		}
	}
	return s, nil
}

func (s *solver) poll(status search.Status) error {
	if status.Work >= s.due {
		s.due = status.Work + progressEvery
		s.report(status)
	}
	s.meter.spend(int((status.Work - s.metered) * s.lineCost))
	s.metered = status.Work
	return s.meter.err()
}

func (s *solver) report(status search.Status) {
	if s.progress != nil {
		fit := func(gain int64) int { return int(min(max(s.sign*gain, -math.MaxInt), math.MaxInt)) }
		a, b := fit(status.Low), fit(status.High)
		s.progress(Progress{Nodes: status.Nodes, Low: min(a, b), High: max(a, b)})
	}
}

// findRegions returns a position's open lines as the solver takes them.
func findRegions(g *triangles.Game, meter *meter) ([]region, error) {
	if modelled(g.Rules()) {
		lines, err := openLines(g, mostLines, meter)
		if err != nil {
			return nil, err
		}
		return splitRegions(g, lines, meter)
	}
	// A hook that sees the position links all lines.
	lines, err := openLines(g, MaxOpenLines, meter)
	if err != nil {
		return nil, err
	}
	closable, err := closable(g, lines, meter)
	return []region{{lines, closable}}, err
}

// load sets the position to solve, which must not be over.
func (s *solver) load(g *triangles.Game) error {
	if g.Over() {
		return triangles.ErrGameOver
	}
	regions, err := findRegions(g, s.meter)
	if err != nil {
		return err
	}
	return s.loadRegions(g, regions)
}

func (s *solver) loadRegions(g *triangles.Game, regions []region) error {
	puzzle, err := newPuzzle(g, regions)
	if err != nil {
		return err
	}
	var lines []triangles.Move
	for _, r := range regions {
		lines = append(lines, r.lines...)
	}
	switch {
	case s.fast != nil:
		s.fast.Load(puzzle)
	case s.housed:
		house, err := s.house(g, regions[0])
		if err != nil {
			return err
		}
		s.plain.Load(puzzle.Regions[0], house, nil)
	default:
		s.plain.Load(puzzle.Regions[0], search.House{}, newReferee(g, lines))
	}
	s.lines = lines
	return nil
}

// number returns an open line's number in the search.
func (s *solver) number(m triangles.Move) int { return slices.Index(s.lines, m) }

// answer puts a question to the search. With an error, the status is as far as it got.
func (s *solver) answer(q search.Question) (status search.Status, err error) {
	if s.fast != nil {
		status, err = s.fast.Answer(q)
	} else {
		status, err = s.plain.Answer(q)
	}
	if err == nil && magnitude(status.Low) > math.MaxInt {
		err = errOverflow
	}
	return status, err
}

// settle is answer for a caller who has no use for half an answer.
func (s *solver) settle(q search.Question) (search.Status, error) {
	s.meter.spend(lookEvery) // so that many quick answers do not outlast the context
	if err := s.meter.err(); err != nil {
		return search.Status{}, err
	}
	status, err := s.answer(q)
	if err == nil {
		s.report(status)
	}
	return status, err
}

// solve is load and then settle.
func (s *solver) solve(g *triangles.Game, q search.Question) (search.Status, error) {
	if err := s.load(g); err != nil {
		return search.Status{}, err
	}
	return s.settle(q)
}

func (s *solver) solution(status search.Status) Solution {
	return Solution{Margin: int(s.sign * status.Low), Move: s.lines[status.Line], Nodes: status.Nodes}
}
