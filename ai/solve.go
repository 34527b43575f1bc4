package ai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
)

// MaxOpenLines is the most legal moves that a position may have for [Solve] and
// [Analyze]. The number of stars does not matter.
const MaxOpenLines = search.MaxLines

// The reasons why a position cannot be solved. Match them with [errors.Is].
var (
	// ErrTooManyPlayers means more than two players, for whom best play is not defined.
	ErrTooManyPlayers = errors.New("ai: only a two-player game can be solved")
	// ErrTooLarge means more than [MaxOpenLines] legal moves, or triangles worth so
	// much that a margin could pass 2^60 or a score could overflow an int.
	ErrTooLarge = errors.New("ai: the position is too large to solve")
)

// A Solution is the outcome of a move when both players then play their best.
type Solution struct {
	// Margin is the points that the player to move gains on the other from here on.
	// Points already scored are not in it. Under LowestWins, the lowest is the best.
	Margin int
	// Move is a move that reaches Margin.
	Move triangles.Move
	// Nodes is the number of positions searched.
	Nodes int64
}

// Solve returns the margin under best play, and a best move.
//
// The result is exact, or else there is an error: the context's,
// [ErrTooManyPlayers], [ErrTooLarge], or [triangles.ErrGameOver] for a finished
// game. Each further star takes several times as long, so past a dozen stars give
// ctx a deadline.
func Solve(ctx context.Context, g *triangles.Game, options ...Option) (Solution, error) {
	s, err := openSolver(ctx, g, options)
	if err != nil {
		return Solution{}, err
	}
	status, err := s.Solve()
	if err != nil {
		return Solution{}, err
	}
	return s.solution(status), nil
}

// Analyze solves every legal move, and returns them best first, with equally good
// ones in sorted order. The Nodes of each are those that it added to the search.
// The errors are those of [Solve].
func Analyze(ctx context.Context, g *triangles.Game, options ...Option) ([]Solution, error) {
	s, err := openSolver(ctx, g, options)
	if err != nil {
		return nil, err
	}
	solutions := make([]Solution, len(s.lines))
	var last search.Status
	for line := range s.lines {
		status, err := s.SolveLine(line, last.Low)
		if err = cmp.Or(err, s.meter.err()); err != nil {
			return nil, err
		}
		solutions[line] = s.solution(status)
		solutions[line].Nodes -= last.Nodes
		last = status
	}
	slices.SortStableFunc(solutions, func(a, b Solution) int { return int(s.sign) * cmp.Compare(b.Margin, a.Margin) })
	return solutions, nil
}

// A solver is the search for one position, with the way back to the game's terms.
type solver struct {
	*search.Solver
	lines    []triangles.Move
	sign     int64
	meter    *meter
	progress func(Progress)
}

func openSolver(ctx context.Context, g *triangles.Game, options []Option) (*solver, error) {
	config, err := newSettings(options)
	meter := &meter{ctx: ctx, budget: math.MaxInt64}
	if err = cmp.Or(err, checkGame(g), meter.err()); err != nil {
		return nil, err
	}
	return newSolver(g, config, meter)
}

// progressEvery is the work, in nodes, between two reports of progress.
const progressEvery = 1 << 15

// newSolver returns a solver that stops when the meter runs out.
func newSolver(g *triangles.Game, config settings, meter *meter) (*solver, error) {
	if n := g.Rules().PlayerCount(); n > 2 {
		return nil, fmt.Errorf("%w, and this one has %d", ErrTooManyPlayers, n)
	}
	if !modelled(g.Rules()) {
		return nil, errors.ErrUnsupported
	}
	lines, err := openLines(g, MaxOpenLines, meter)
	if err != nil {
		return nil, err
	}
	puzzle, err := newPuzzle(g, lines)
	if err != nil {
		return nil, err
	}
	s := &solver{lines: lines, sign: sign(g.Rules()), meter: meter, progress: config.progress}
	var metered, due int64
	s.Solver = search.New(puzzle, search.Config{
		Threads: config.threads,
		Memory:  config.memory,
		Poll: func(status search.Status) error {
			if status.Work >= due {
				due = status.Work + progressEvery
				s.report(status)
			}
			meter.spend(int(status.Work - metered))
			metered = status.Work
			return meter.err()
		},
	})
	return s, nil
}

func (s *solver) report(status search.Status) {
	if s.progress != nil {
		a, b := int(s.sign*status.Low), int(s.sign*status.High)
		s.progress(Progress{Nodes: status.Nodes, Low: min(a, b), High: max(a, b)})
	}
}

// solution reports a finished search and puts it in the game's terms.
func (s *solver) solution(status search.Status) Solution {
	s.report(status)
	return Solution{Margin: int(s.sign * status.Low), Move: s.lines[status.Line], Nodes: status.Nodes}
}
