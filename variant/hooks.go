package variant

import (
	"math"
	"sync"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/words"
)

// A hooks value holds what some words say. Its methods are their hooks.
type hooks struct {
	neighbours, covering, ownSides, connected bool

	maxLength uint64 // 0 for no limit
	goal      int
	linesLeft func() []int32 // see [words.Set.LinesLeft]
}

func newHooks(set words.Set) *hooks {
	return &hooks{
		neighbours: set.Has(words.Neighbours),
		covering:   set.Has(words.Covering),
		ownSides:   set.Has(words.OwnSides),
		connected:  set.Has(words.Connected),
		maxLength:  set.Number(words.MaxLength),
		goal:       int(set.Number(words.FirstTo)),
		linesLeft:  sync.OnceValue(func() []int32 { return set.LinesLeft(3 * triangles.MaxStars) }),
	}
}

func (h *hooks) allow(b *triangles.Board, m triangles.Move) bool {
	if h.maxLength > 0 && plane.Longer(b, m, h.maxLength) {
		return false
	}
	if !h.neighbours {
		return true
	}
	_, barred := plane.InCircle(b, m)
	return !barred
}

func area(b *triangles.Board, t triangles.Triangle) int {
	double := b.DoubleArea(t)
	if !double.IsInt64() || double.Int64() > math.MaxInt {
		panic(triangles.ErrScoreOverflow) // the game makes an error of it
	}
	return int(double.Int64())
}

func (h *hooks) permit(p triangles.Position, m triangles.Move) bool {
	// An open line crosses no side, so it is inside a triangle just if an end is.
	if h.covering && (p.Enclosed(m.A) || p.Enclosed(m.B)) {
		return false
	}
	return !h.connected || p.Drawn() == 0 || p.Degree(m.A) > 0 || p.Degree(m.B) > 0
}

func (h *hooks) ends(p triangles.Position) bool {
	for player := range triangles.Player(p.Rules().PlayerCount()) {
		if p.Score(player+1) >= h.goal {
			return true
		}
	}
	return false
}
