package grammar

import (
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
)

// An obstacle is what a step names as being in the way of its line, as in
// "rejected: crosses A-C". A Record keeps the reason alone, so the parser checks it.
type obstacle struct {
	step, at int            // its index, and where it stands in the text
	reason   error          // ErrCrosses or ErrThroughStar
	line     triangles.Move // both ends are the same for a star
}

// obstacle reads what is in the way of a rejected line, or returns nil if the
// step does not name it.
func (s *stepScanner) obstacle(outcome *Outcome) *triangles.Move {
	switch {
	case outcome == nil || !isName(s.ahead[0]):
	case s.atGroup() && len(s.ahead[0].text) > 1 && !s.atDashedLine(): // a comment such as {bad}
	case errors.Is(outcome.Reason, triangles.ErrCrosses):
		return new(s.line())
	case errors.Is(outcome.Reason, triangles.ErrThroughStar):
		star := starOf(s.next())
		return &triangles.Move{A: star, B: star}
	}
	return nil
}

func (p *parser) checkObstacles() error {
	if len(p.obstacles) == 0 {
		return nil
	}
	board, err := triangles.NewBoard(p.record.Stars...)
	if err != nil {
		return err
	}
	drawnAt := map[triangles.Move]int{}
	for i := p.count - 1; i >= 0; i-- {
		if line, drawn := p.steps.Move(i); drawn {
			drawnAt[triangles.Join(line.A, line.B)] = i
		}
	}
	for _, line := range p.record.Setup.Lines {
		drawnAt[triangles.Join(line.A, line.B)] = -1
	}
	for _, o := range p.obstacles {
		tried, _ := p.steps.Move(o.step)
		p.line = o.at
		onBoard := board.Has(max(tried.A, tried.B))
		if errors.Is(o.reason, triangles.ErrThroughStar) {
			if !onBoard || !slices.Contains(board.Between(tried), o.line.A) {
				return fmt.Errorf("step %d says that %v passes through %v, but it does not", o.step+1, tried, o.line.A)
			}
		} else if i, drawn := drawnAt[triangles.Join(o.line.A, o.line.B)]; !drawn || i > o.step {
			return fmt.Errorf("step %d says that %v crosses %v, but that line has not been drawn", o.step+1, tried, o.line)
		} else if !onBoard || !board.Crosses(tried, o.line) {
			return fmt.Errorf("step %d says that %v crosses %v, but it does not", o.step+1, tried, o.line)
		}
	}
	return nil
}
