package variant

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
)

// award gives what a player's triangles that come into view bring, less what those that
// go out of view brought. No sum here overflows: what a turn brings, and what lies under
// its triangles, are each no more than the turn's Points, which fit.
func (h *hooks) award(p triangles.Position, turn triangles.Turn, player triangles.Player) (points int) {
	b := p.Board()
	if turn.Closed == nil {
		return 0
	}
	for _, t := range turn.Closed {
		if player == turn.Player && !h.covers(b, turn, t) {
			points += h.brings(p, turn, t)
		}
	}
	if !h.covering || !slices.ContainsFunc(turn.Closed, func(t triangles.Triangle) bool { return !b.Empty(t) }) {
		return points
	}
	// A setup's triangles brought nothing, so only turns are looked at.
	for i := range p.Len() {
		earlier := p.Turn(i)
		for _, t := range earlier.Closed {
			if earlier.Player != player || p.Enclosed(t.A) || p.Enclosed(t.B) || p.Enclosed(t.C) {
				continue
			}
			if h.covers(b, turn, t) {
				points -= h.brings(p, earlier, t)
			}
		}
	}
	return points
}

// covers reports whether a turn puts a triangle out of view.
func (h *hooks) covers(b *triangles.Board, turn triangles.Turn, t triangles.Triangle) bool {
	if !h.covering {
		return false
	}
	_, covered := plane.Cover(b, turn.Closed, t)
	return covered
}

// brings returns what a triangle brings the player of the turn that closes it.
func (h *hooks) brings(p triangles.Position, turn triangles.Turn, t triangles.Triangle) int {
	if h.ownSides {
		for _, side := range t.Sides() {
			if drawer, _ := p.DrawnBy(side); side != turn.Move && drawer != turn.Player {
				return 0
			}
		}
	}
	if worth := p.Rules().Worth; worth != nil {
		return worth(p.Board(), t)
	}
	return 1
}
