package ai

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/points"
)

// MaxOpenLines is the most open lines, those that can still be drawn, that the solver takes
// in one region. The drawn lines cut a position into regions that do not affect each other,
// and all regions together may have 4,096 open lines. Under a hook that sees the position,
// the whole board is one region. The number of stars does not matter.
//
// In the standard game, a region does not count at all if drawn lines connect all its stars.
const MaxOpenLines = search.MaxLines

// The reasons why a position cannot be solved. Match them with [errors.Is].
var (
	// ErrTooManyPlayers means more than two players, for whom best play is not defined.
	ErrTooManyPlayers = solver.ErrTooManyPlayers
	// ErrTooLarge means more lines than [MaxOpenLines] allows, or points so many
	// that a margin could pass 2^60 or a score could overflow an int.
	ErrTooLarge = solver.ErrTooLarge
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
// game. Each further star takes several times as long, so give ctx a deadline. From an
// empty board, the solver manages about 12 stars. Once drawn lines connect all the stars of a
// standard game, it takes no search, and the size of the board does not matter.
//
// Under a hook that sees the position, it uses one thread and manages 7 to 10 stars. It
// treats two positions as one if they agree in all that the hooks have read of them. So it
// is quickest if they read only the scores, and slowest if they read every turn.
func Solve(ctx context.Context, g *triangles.Game, options ...Option) (Solution, error) {
	s, err := newSolver(ctx, g, options)
	if err != nil {
		return Solution{}, err
	}
	status, err := s.Solve(g, search.Unknown())
	if err != nil {
		return Solution{}, err
	}
	return Solution{int(points.Sign(g.Rules()) * status.Low), s.Lines[status.Line], status.Nodes}, nil
}

// Analyze solves every legal move, and returns them best first, with equally good
// ones in sorted order. The Nodes of each are those that it added to the search.
// The errors are those of [Solve].
func Analyze(ctx context.Context, g *triangles.Game, options ...Option) ([]Solution, error) {
	s, err := newSolver(ctx, g, options)
	if err != nil {
		return nil, err
	}
	if err := s.Load(g); err != nil {
		return nil, err
	}
	sign := points.Sign(g.Rules())
	var solutions []Solution
	var last search.Status
	for _, m := range g.LegalMoves() {
		q := search.Unknown()
		q.Only, q.Guess = s.Number(m), last.Low
		status, err := s.Settle(q)
		if err != nil {
			return nil, err
		}
		solutions = append(solutions, Solution{int(sign * status.Low), m, status.Nodes - last.Nodes})
		last = status
	}
	slices.SortStableFunc(solutions, func(a, b Solution) int { return int(sign) * cmp.Compare(b.Margin, a.Margin) })
	return solutions, nil
}

// BestLine returns best play from here to the end of the game, for both players.
// It is exact, and its errors are those of [Solve].
func BestLine(ctx context.Context, g *triangles.Game, options ...Option) ([]triangles.Move, error) {
	s, err := newSolver(ctx, g, options)
	if err != nil {
		return nil, err
	}
	return s.BestLine(g)
}

// A Judgement compares one turn of a game with best play.
type Judgement struct {
	// Index is the turn's place in the game's History.
	Index int
	// Loss is the margin that the turn gave up. It is 0 if the turn was among the
	// best, and never negative.
	Loss int
	// Best is a best line in that position: the turn's own, if that lost nothing.
	Best triangles.Move
}

// Review judges the turns of a game, finished or not, from the last back to the
// first. Earlier turns take ever longer, so give ctx a deadline, or stop when you
// have seen enough.
//
// It never estimates. It can fail for the same reasons as [Solve], and stops at the first
// error. It judges g as it stands when Review is called.
func Review(ctx context.Context, g *triangles.Game, options ...Option) iter.Seq2[Judgement, error] {
	if checkGame(g) == nil {
		g = g.Clone()
	}
	return func(yield func(Judgement, error) bool) {
		s, err := newSolver(ctx, g, options)
		if err == nil {
			err = s.Review(g, func(t solver.Turn) bool { return t.Unfinished || yield(Judgement{t.Index, t.Loss, t.Best}, nil) })
		}
		if err != nil {
			yield(Judgement{}, err)
		}
	}
}

// newSolver checks the arguments of an exported function, and returns a solver with no budget.
func newSolver(ctx context.Context, g *triangles.Game, options []Option) (*solver.Solver, error) {
	s, err := newSettings(options)
	err = cmp.Or(err, checkGame(g), work.Expired(ctx))
	if err != nil {
		return nil, err
	}
	return solver.New(g.Rules(), s.Limits, &work.Meter{Context: ctx, Budget: math.MaxInt64})
}
