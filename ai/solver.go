package ai

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
)

// MaxOpenLines is the most open lines that one region of a position may have for
// the solver. Drawn lines cut a position into regions that share no crossing and no
// triangle, and all of them together may have 4,096. Under a hook that sees the
// position, all lines are one region. The number of stars does not matter.
const MaxOpenLines = search.MaxLines

// The reasons why a position cannot be solved. Match them with [errors.Is].
var (
	// ErrTooManyPlayers means more than two players, for whom best play is not defined.
	ErrTooManyPlayers = errors.New("ai: only a two-player game can be solved")
	// ErrTooLarge means more lines than [MaxOpenLines] allows, or points so many
	// that a margin could pass 2^60 or a score could overflow an int.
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
// ctx a deadline. Under a hook that sees the position the search is a plain one, on
// one thread. It reaches about 10 stars under the words of package variant, and a dozen
// or two open lines under covering or hooks of your own.
func Solve(ctx context.Context, g *triangles.Game, options ...Option) (Solution, error) {
	s, err := openSolver(ctx, g, options)
	if err != nil {
		return Solution{}, err
	}
	status, err := s.solve(g, search.Unknown())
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
	if err := s.load(g); err != nil {
		return nil, err
	}
	var solutions []Solution
	var last search.Status
	for _, m := range g.LegalMoves() {
		q := search.Unknown()
		q.Only, q.Guess = s.number(m), last.Low
		status, err := s.settle(q)
		if err != nil {
			return nil, err
		}
		solution := s.solution(status)
		solution.Nodes -= last.Nodes
		solutions, last = append(solutions, solution), status
	}
	slices.SortStableFunc(solutions, func(a, b Solution) int { return int(s.sign) * cmp.Compare(b.Margin, a.Margin) })
	return solutions, nil
}
