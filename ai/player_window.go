package ai

import (
	"cmp"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
)

// sampled reports whether playouts know the game under these rules.
func sampled(r triangles.Rules) bool {
	r.Allow = nil
	return !r.HasHooks() && !r.LowestWins
}

// windowStars is how many stars playouts see where the model cannot hold all. With
// more they would be fewer and noisier, and still not see the whole.
const windowStars = 28

// window returns playouts on the quick model, and the lines to try. It shows the stars
// that still matter or, on a large board, those round the best line so far. There are
// no playouts if that line is too long for a window.
func (t *thinker) window() *stage {
	stars, lines, whole := t.starsThatMatter()
	within := uint64(math.MaxUint64)
	if !whole {
		// A line near the rim could put a triangle on offer that the window does not show.
		stars, within = stars[:windowStars], 1<<(windowStars/2)-1
	}
	board, rules := t.game.Board(), t.game.Rules()
	place := slices.Repeat([]int{playout.MaxStars}, board.Len()) // a shift by which gives 0
	for i, s := range stars {
		place[s] = i
	}
	if t.meter.out() || within>>place[t.best.A]&(within>>place[t.best.B])&1 == 0 {
		return nil
	}

	p := &playout.Position{Stars: stars, Players: rules.PlayerCount(), ExtraMove: rules.ExtraMove}
	for i, s := range stars {
		p.Points = append(p.Points, board.Point(s))
		for other := range t.game.Neighbours(s) {
			p.Drawn[i] |= 1 << place[other]
		}
		for _, m := range lines[i] {
			p.Open[i] |= 1 << place[m.A+m.B-s]
		}
	}
	sampler := playout.NewSampler(p, t.meter.goesOn)
	candidates := sampler.Candidates(within, t.rng.Uint64())
	if !whole {
		candidates = t.sound(candidates)
	}
	return &stage{candidates, whole, sampler, func(m *meter) playout.Game { return sampler.Fork(m.goesOn) }}
}

// sound returns some of the candidates that do as well at a glance as the best line so
// far. A window shows neither what is on offer outside it nor who will run out of safe
// lines, so its playouts cannot justify a sacrifice.
func (t *thinker) sound(candidates []playout.Candidate) (kept []playout.Candidate) {
	const enough = 24
	slices.SortStableFunc(candidates, func(a, b playout.Candidate) int { return cmp.Compare(b.Lead, a.Lead) })
	standard, _ := t.judge(t.best, t.closers)
	for _, c := range candidates {
		if len(kept) == enough || t.meter.out() {
			break
		}
		if j, ok := t.judge(c.Move, t.closers); ok && j.lead >= standard.lead {
			kept = append(kept, playout.Candidate{Move: c.Move, Lead: j.lead})
		}
	}
	return kept
}

// starsThatMatter returns those that an open line ends at or would close a triangle
// at, nearest to the best line first, with the open lines from each. It also reports
// whether they are all.
//
// It measures distance along an axis, so that they fill a square, and no star that it
// leaves out is inside a triangle of theirs that can still be closed.
func (t *thinker) starsThatMatter() (stars []triangles.Star, lines [][]triangles.Move, whole bool) {
	board := t.game.Board()
	a, b := board.Point(t.best.A), board.Point(t.best.B)
	centre := triangles.Pt(a.X/2+b.X/2, a.Y/2+b.Y/2)
	all, distances := make([]triangles.Star, board.Len()), make([]uint64, board.Len())
	for s := range triangles.Star(board.Len()) {
		all[s], distances[s] = s, max(gap(board.Point(s).X, centre.X), gap(board.Point(s).Y, centre.Y))
	}
	slices.SortStableFunc(all, func(s, u triangles.Star) int { return cmp.Compare(distances[s], distances[u]) })

	corners := make([]bool, board.Len())
	for _, m := range t.closers {
		for corner := range t.game.Neighbours(m.A) {
			_, drawn := t.game.DrawnBy(triangles.Join(corner, m.B))
			corners[corner] = corners[corner] || drawn
		}
	}
	for _, s := range all {
		from := t.game.OpenMovesFrom(s)
		if t.meter.spend(starCost(t.game, from)); t.meter.out() {
			break
		}
		if from != nil || corners[s] {
			if len(stars) == playout.MaxStars {
				return stars, lines, false
			}
			stars, lines = append(stars, s), append(lines, from)
		}
	}
	return stars, lines, true
}

// gap returns |a-b|, which always fits a uint64.
func gap(a, b int64) uint64 { return uint64(max(a, b)) - uint64(min(a, b)) }
