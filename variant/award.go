package variant

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
)

// These are the Award hooks. No sum here overflows: what a turn brings, and what lies
// under its triangles, are each no more than the turn's Points, which fit.

// A gain is what a triangle brings the player of the turn that closes it.
type gain func(triangles.Position, triangles.Turn, triangles.Triangle) int

func worth(p triangles.Position, _ triangles.Turn, t triangles.Triangle) int {
	if hook := p.Rules().Worth; hook != nil {
		return hook(p.Board(), t)
	}
	return 1
}

func worthIfOwn(p triangles.Position, turn triangles.Turn, t triangles.Triangle) int {
	for _, side := range t.Sides() {
		if drawer, _ := p.DrawnBy(side); side != turn.Move && drawer != turn.Player {
			return 0
		}
	}
	return worth(p, turn, t)
}

func ownSides(p triangles.Position, turn triangles.Turn, player triangles.Player) (points int) {
	if player != turn.Player {
		return 0
	}
	for _, t := range turn.Closed {
		points += worthIfOwn(p, turn, t)
	}
	return points
}

func covering(p triangles.Position, turn triangles.Turn, player triangles.Player) int {
	return cover(p, turn, player, worth)
}

func coveringOwnSides(p triangles.Position, turn triangles.Turn, player triangles.Player) int {
	return cover(p, turn, player, worthIfOwn)
}

// cover returns what a player's triangles that come into view bring, less what those
// that go out of view brought. A setup's brought nothing, so only turns are looked at.
func cover(p triangles.Position, turn triangles.Turn, player triangles.Player, brings gain) (points int) {
	b := p.Board()
	for _, t := range turn.Closed {
		if _, covered := plane.Cover(b, turn.Closed, t); player == turn.Player && !covered {
			points += brings(p, turn, t)
		}
	}
	if !slices.ContainsFunc(turn.Closed, func(t triangles.Triangle) bool { return !b.Empty(t) }) {
		return points
	}
	for i := range p.Len() {
		earlier := p.Turn(i)
		for _, t := range earlier.Closed {
			if earlier.Player != player || p.Enclosed(t.A) || p.Enclosed(t.B) || p.Enclosed(t.C) {
				continue
			}
			if _, covered := plane.Cover(b, turn.Closed, t); covered {
				points -= brings(p, earlier, t)
			}
		}
	}
	return points
}
