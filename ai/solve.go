package ai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
		if err = cmp.Or(err, ctx.Err()); err != nil {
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
	progress func(Progress)
}

func openSolver(ctx context.Context, g *triangles.Game, options []Option) (*solver, error) {
	config, err := newSettings(options)
	if err = cmp.Or(err, checkGame(g), ctx.Err()); err != nil {
		return nil, err
	}
	if n := g.Rules().PlayerCount(); n > 2 {
		return nil, fmt.Errorf("%w, and this one has %d", ErrTooManyPlayers, n)
	}
	p := newPosition(g)
	lines, ok := p.openLines(MaxOpenLines, func() bool { return ctx.Err() != nil })
	if !ok {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%w: more than %d lines are open, as on an empty board of 17 stars", ErrTooLarge, MaxOpenLines))
	}
	return newSolver(p, lines, config, func(int64) error { return ctx.Err() })
}

// progressEvery is the work, in nodes, between two reports of progress.
const progressEvery = 1 << 15

// newSolver returns a solver that stops when halt, given the work so far, returns an error.
func newSolver(p *position, lines []triangles.Move, config settings, halt func(work int64) error) (*solver, error) {
	puzzle, err := p.puzzle(lines)
	if err != nil {
		return nil, err
	}
	s := &solver{lines: lines, sign: p.sign(), progress: config.progress}
	var due int64
	s.Solver = search.New(puzzle, search.Config{
		Threads: config.threads,
		Memory:  config.memory,
		Poll: func(status search.Status) error {
			if status.Work >= due {
				due = status.Work + progressEvery
				s.report(status)
			}
			return halt(status.Work)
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
