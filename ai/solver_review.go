package ai

import (
	"context"
	"iter"
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
)

// BestLine returns best play from here to the end of the game, for both players.
// It is exact, and its errors are those of [Solve].
func BestLine(ctx context.Context, g *triangles.Game, options ...Option) ([]triangles.Move, error) {
	s, err := openSolver(ctx, g, options)
	if err != nil {
		return nil, err
	}
	var line []triangles.Move
	for g, q := g.Clone(), search.Unknown(); line == nil || !g.Over(); {
		status, err := s.solve(g, q)
		if err != nil {
			return nil, err
		}
		line = append(line, s.lines[status.Line])
		mover, before := g.ToMove(), g.Scores()
		if _, err := g.Play(s.lines[status.Line]); err != nil {
			return nil, err
		}
		// The value of the next position follows, and only a line to reach it is wanted.
		q.Low = status.Low - s.gained(mover, before, g.Scores())
		if g.ToMove() != mover {
			q.Low = -q.Low
		}
		q.High = q.Low
	}
	return line, nil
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
// It is exact, with the errors of [Solve], and it ends after the first of them.
// It judges g as it stands when Review is called.
func Review(ctx context.Context, g *triangles.Game, options ...Option) iter.Seq2[Judgement, error] {
	if checkGame(g) == nil {
		g = g.Clone()
	}
	return func(yield func(Judgement, error) bool) {
		s, err := openSolver(ctx, g, options)
		if err == nil {
			err = s.review(g.Clone(), func(j Judgement, _ int64) bool { return yield(j, nil) })
		}
		if err != nil {
			yield(Judgement{}, err)
		}
	}
}

// review takes back turn after turn. The value after a turn gives that of its line,
// so it is only left to find whether another line was better.
func (s *solver) review(g *triangles.Game, yield func(j Judgement, played int64) bool) (err error) {
	var after search.Status
	if !g.Over() && g.Len() > 0 {
		if after, err = s.solve(g, search.Unknown()); err != nil {
			return err
		}
	}
	for g.Len() > 0 {
		played, next, scores := after.Low, g.ToMove(), g.Scores()
		turn, _ := g.Undo()
		if next != turn.Player {
			played = -played
		}
		played += s.gained(turn.Player, g.Scores(), scores)
		if err := s.load(g); err != nil {
			return err
		}
		q := search.Unknown()
		q.Low, q.Guess, q.Line = played, played, s.number(turn.Move)
		if after, err = s.settle(q); err != nil {
			return err
		}
		if after.Low-played > math.MaxInt {
			return errOverflow
		}
		if !yield(Judgement{Index: g.Len(), Loss: int(after.Low - played), Best: s.lines[after.Line]}, played) {
			break
		}
	}
	return nil
}

// gained returns what one turn gained a player on the other, given the scores round it.
func (s *solver) gained(p triangles.Player, before, after []int) int64 {
	return s.sign * (int64(after[p-1]-before[p-1]) - int64(after[2-p]-before[2-p]))
}
