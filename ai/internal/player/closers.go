package player

import (
	"errors"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/plane"
)

// A closer is an open line that is the third side of a triangle. Closers are only
// where to look for points: the game says what each of them brings.

// findClosers returns those of the position, or as many as the meter allows finding.
func (c *Chooser) findClosers() (closers []triangles.Move) {
	for corner := range triangles.Star(c.game.Board().Len()) {
		sides := 0
		for m := range plane.ThirdSides(c.game, corner) {
			if c.meter.Out() {
				break
			}
			sides++
			if c.closes(m) {
				closers = append(closers, m)
			}
		}
		if !c.meter.GoesOn(1 + sides/4) {
			break
		}
	}
	slices.SortFunc(closers, solver.CompareMoves)
	return slices.Compact(closers)
}

// closersAfter returns the closers once m is drawn, given those before.
func (c *Chooser) closersAfter(m triangles.Move, before []triangles.Move) (after []triangles.Move) {
	c.meter.Spend(1 + len(before)/8)
	for _, closer := range before {
		if closer != m && !c.game.Board().Crosses(closer, m) {
			after = append(after, closer)
		}
	}
	for _, ends := range [2]triangles.Move{m, {A: m.B, B: m.A}} {
		for apex := range c.game.Neighbours(ends.A) {
			third := triangles.Join(ends.B, apex)
			if apex != ends.B && !c.meter.Out() && !slices.Contains(after, third) && c.closes(third) {
				after = append(after, third)
			}
		}
	}
	return after
}

func (c *Chooser) closes(m triangles.Move) bool {
	if _, drawn := c.game.DrawnBy(m); drawn {
		return false
	}
	c.meter.Spend(work.LineCost(c.game))
	turn, err := c.game.Preview(m)
	return turn.Closed != nil || c.looksFar && errors.Is(err, triangles.ErrNotAllowed)
}
