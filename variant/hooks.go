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
	origin words.Origin

	neighbours, covering, ownSides, connected bool

	maxLength uint64 // 0 for no limit
	goal      int
	linesLeft func() []int32 // see [words.Set.LinesLeft]
}

// hooksFor returns the name and hooks for some words.
func hooksFor(set words.Set) triangles.Rules {
	h := &hooks{
		origin:     words.Origin{Name: set.Name()},
		neighbours: set.Has(words.Neighbours),
		covering:   set.Has(words.Covering),
		ownSides:   set.Has(words.OwnSides),
		connected:  set.Has(words.Connected),
		maxLength:  set.Number(words.MaxLength),
		goal:       int(set.Number(words.FirstTo)),
		linesLeft:  sync.OnceValue(func() []int32 { return set.LinesLeft(3 * triangles.MaxStars) }),
	}
	return triangles.Rules{
		Name:   h.origin.Name,
		Allow:  hookIf(h, h.maxLength > 0 || h.neighbours, h.allow),
		Counts: hookIf(h, set.Has(words.StarInside) || h.covering, h.counts),
		Worth:  hookIf(h, set.Has(words.Area), h.area),
		Permit: hookIf(h, h.covering || h.connected, h.permit()),
		Award:  hookIf(h, h.covering || h.ownSides, h.award),
		Next:   hookIf(h, set.CountsLines(), h.next),
		Ends:   hookIf(h, h.goal > 0, h.ends),
	}
}

// hookIf returns a hook and counts it if the words need it, and otherwise returns nil.
func hookIf[Hook any](h *hooks, needed bool, hook Hook) (none Hook) {
	if !needed {
		return none
	}
	h.origin.Hooks++
	return hook
}

// probed starts every hook. It is how [triangles.Rules.Validate] learns what a hook was made
// for; see [words.Probe].
func (h *hooks) probed(b *triangles.Board) bool {
	if b.Len() > 0 {
		return false
	}
	words.Answer(b, h.origin)
	return true
}

func (h *hooks) allow(b *triangles.Board, m triangles.Move) bool {
	if h.probed(b) {
		return false
	}
	if h.maxLength > 0 && plane.Longer(b, m, h.maxLength) {
		return false
	}
	if !h.neighbours {
		return true
	}
	_, barred := plane.InCircle(b, m)
	return !barred
}

func (h *hooks) counts(b *triangles.Board, _ triangles.Triangle) bool {
	return !h.probed(b)
}

func (h *hooks) area(b *triangles.Board, t triangles.Triangle) int {
	if h.probed(b) {
		return 0
	}
	double := b.DoubleArea(t)
	if !double.IsInt64() || double.Int64() > math.MaxInt {
		panic(triangles.ErrScoreOverflow) // the game makes an error of it
	}
	return int(double.Int64())
}

// permit returns a closure, since a game asks it about every open line, and a method
// value costs a second call. Inlining permit would keep the closure's own calls from being inlined.
//
//go:noinline
func (h *hooks) permit() func(triangles.Position, triangles.Move) bool {
	connected, covering := h.connected, h.covering
	return func(p triangles.Position, m triangles.Move) bool {
		// An open line crosses no side, so it is inside a triangle just if an end is.
		if h.probed(p.Board()) || covering && (p.Enclosed(m.A) || p.Enclosed(m.B)) {
			return false
		}
		return !connected || p.Drawn() == 0 || p.Degree(m.A) > 0 || p.Degree(m.B) > 0
	}
}

func (h *hooks) ends(p triangles.Position) bool {
	if h.probed(p.Board()) {
		return false
	}
	for player := range triangles.Player(p.Rules().PlayerCount()) {
		if p.Score(player+1) >= h.goal {
			return true
		}
	}
	return false
}
