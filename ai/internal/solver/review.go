package solver

import (
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
)

// BestLine returns best play from a position to the end of the game.
func (s *Solver) BestLine(g *triangles.Game) ([]triangles.Move, error) {
	g = g.Clone()
	var line []triangles.Move
	for q := search.Unknown(); line == nil || !g.Over(); {
		status, err := s.Solve(g, q)
		if err != nil {
			return nil, err
		}
		line = append(line, s.Lines[status.Line])
		mover, before := g.ToMove(), g.Scores()
		if _, err := g.Play(s.Lines[status.Line]); err != nil {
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

// A Turn is what is proven of one turn of a game.
type Turn struct {
	Index        int
	Played, Best triangles.Move
	Value        int64 // of the line played
	Loss         int   // how much more the best line is worth
	// Unfinished is set if the search was stopped. Best is then proven better than the line played,
	// by Loss at least, but need not be the best.
	Unfinished bool
}

// Review takes back turn after turn of g, and yields each. The value after a turn gives
// that of its line, so it is only left to find whether another line was better.
func (s *Solver) Review(g *triangles.Game, yield func(Turn) bool) (err error) {
	g = g.Clone()
	var after search.Status
	if !g.Over() && g.Len() > 0 {
		after, err = s.Solve(g, search.Unknown())
		if err != nil {
			return err
		}
	}
	for g.Len() > 0 {
		next, scores := g.ToMove(), g.Scores()
		turn, _ := g.Undo()
		value := after.Low
		if next != turn.Player {
			value = -value
		}
		value += s.gained(turn.Player, g.Scores(), scores)
		if err := s.Load(g); err != nil {
			return err
		}
		q := search.Unknown()
		q.Low, q.Guess = value, value
		q.Line = s.Number(turn.Move)
		after, err = s.Settle(q)
		if err != nil && (after.Nodes == 0 || after.Line < 0 || after.Low <= value) {
			return err
		}
		if after.Low-value > math.MaxInt {
			return errOverflow
		}
		if !yield(Turn{g.Len(), turn.Move, s.Lines[after.Line], value, int(after.Low - value), err != nil}) || err != nil {
			return err
		}
	}
	return nil
}

// gained returns what one turn gained a player on the other, given the scores round it.
func (s *Solver) gained(p triangles.Player, before, after []int) int64 {
	return s.sign * (int64(after[p-1]-before[p-1]) - int64(after[2-p]-before[2-p]))
}
