package variant

import (
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/words"
)

// hooksFor returns the name and hooks for some words. Each hook is a function or a
// method, never a closure, and each mix of words that share one has its own, so that
// sameHooks knows it.
func hooksFor(set words.Set) triangles.Rules {
	r := triangles.Rules{Name: set.Name()}
	switch limit := set[words.MaxLength]; {
	case limit != nil && set.Has(words.Neighbours):
		r.Allow = maxLength(limit[0]).allowsNeighbours
	case limit != nil:
		r.Allow = maxLength(limit[0]).allows
	case set.Has(words.Neighbours):
		r.Allow = neighbours
	}
	if set.Has(words.StarInside) || set.Has(words.Covering) {
		r.Counts = everyTriangle
	}
	if set.Has(words.Area) {
		r.Worth = area
	}
	switch {
	case set.Has(words.Covering) && set.Has(words.Connected):
		r.Permit = connectedAndUncovered
	case set.Has(words.Covering):
		r.Permit = uncovered
	case set.Has(words.Connected):
		r.Permit = connected
	}
	switch {
	case set.Has(words.Covering) && set.Has(words.OwnSides):
		r.Award = coveringOwnSides
	case set.Has(words.Covering):
		r.Award = covering
	case set.Has(words.OwnSides):
		r.Award = ownSides
	}
	if set.Has(words.Lines) || set.Has(words.Dice) {
		r.Next = newSchedule(set).next
	}
	if goal := set[words.FirstTo]; goal != nil {
		r.Ends = firstTo(goal[0]).reached
	}
	return r
}

type maxLength uint64

func (limit maxLength) allows(b *triangles.Board, m triangles.Move) bool {
	return !plane.Longer(b, m, uint64(limit))
}

func (limit maxLength) allowsNeighbours(b *triangles.Board, m triangles.Move) bool {
	return limit.allows(b, m) && neighbours(b, m)
}

func neighbours(b *triangles.Board, m triangles.Move) bool {
	_, barred := plane.InCircle(b, m)
	return !barred
}

func everyTriangle(*triangles.Board, triangles.Triangle) bool { return true }

func area(b *triangles.Board, t triangles.Triangle) int {
	double := b.DoubleArea(t)
	if !double.IsInt64() || double.Int64() > math.MaxInt {
		panic(triangles.ErrScoreOverflow) // the game makes an error of it
	}
	return int(double.Int64())
}

func connected(p triangles.Position, m triangles.Move) bool {
	return p.Drawn() == 0 || p.Degree(m.A) > 0 || p.Degree(m.B) > 0
}

// An open line crosses no side, so it is inside a triangle just if an end is.
func uncovered(p triangles.Position, m triangles.Move) bool {
	return !p.Enclosed(m.A) && !p.Enclosed(m.B)
}

func connectedAndUncovered(p triangles.Position, m triangles.Move) bool {
	return connected(p, m) && uncovered(p, m)
}

type firstTo int

func (goal firstTo) reached(p triangles.Position) bool {
	for player := triangles.Player(1); player <= triangles.MaxPlayers; player++ {
		if p.Score(player) >= int(goal) { // an empty seat has 0, and the goal is more
			return true
		}
	}
	return false
}
