package ai

import (
	"cmp"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/internal/coord"
)

// sampled reports whether the quick model knows the game under these rules.
func sampled(r triangles.Rules) bool {
	r.Allow, r.Worth = nil, nil
	return !r.HasHooks()
}

// windowStars is how many stars playouts see where they cannot see all. With more they
// would be fewer and noisier, and still not see the whole.
const windowStars = 28

// mostStars returns how many stars playouts may see if those are all. Past 64 they are
// too few and too noisy, but for a game that turns on chains, which need the whole.
func (t *thinker) mostStars() int {
	if t.inChains() && playout.Bytes(playout.MaxStars) <= t.settings.memory/2 {
		return playout.MaxStars
	}
	return 64
}

// window returns playouts on the quick model. It shows the stars that still matter or, on
// a large board, those round the best line so far. There are no playouts if that line is
// too long for a window.
func (t *thinker) window() *stage {
	stars, open, whole := t.starsThatMatter(t.mostStars())
	within := len(stars)
	if !whole {
		// A line near the rim could put a triangle on offer that the window does not show.
		stars, within = stars[:windowStars], windowStars/2
	}
	if t.meter.out() || !slices.Contains(stars[:within], t.best.A) || !slices.Contains(stars[:within], t.best.B) {
		return nil
	}

	board, rules := t.game.Board(), t.game.Rules()
	p := &playout.Position{Board: board, Stars: stars, Open: open, Players: rules.PlayerCount(), ExtraMove: rules.ExtraMove, Sign: t.sign}
	for _, s := range stars {
		for other := range t.game.Neighbours(s) {
			if s < other {
				p.Drawn = append(p.Drawn, triangles.Move{A: s, B: other})
			}
		}
	}
	if rules.Worth != nil {
		p.Worth = func(tri triangles.Triangle) int64 {
			points, _ := worth(t.game, tri) // nobody can take those that do not fit
			return points
		}
	}
	sampler := playout.NewSampler(p, t.meter.goesOn)
	if sampler == nil {
		return nil
	}
	mayOverflow := rules.Worth != nil || slices.Max(t.start) > math.MaxInt/2
	candidates := slices.DeleteFunc(sampler.Candidates(within, t.rng.Uint64()), func(c playout.Candidate) bool {
		return mayOverflow && t.game.Check(c.Move) != nil
	})
	if !whole {
		candidates = t.sound(candidates)
	}
	return &stage{candidates, whole, playout.Bytes(len(stars)), sampler, func(m *meter) playout.Game { return sampler.Fork(m.goesOn) }}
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
// at, nearest to the best line first, with their open lines. It gives at most so many, and
// reports whether they are all.
//
// It measures distance along an axis, so that they fill a square, and no star that it
// leaves out is inside a triangle of theirs that can still be closed.
func (t *thinker) starsThatMatter(most int) (stars []triangles.Star, lines []triangles.Move, whole bool) {
	board := t.game.Board()
	a, b := board.Point(t.best.A), board.Point(t.best.B)
	centre := triangles.Pt(a.X/2+b.X/2, a.Y/2+b.Y/2)
	all, distances := make([]triangles.Star, board.Len()), make([]uint64, board.Len())
	for s := range triangles.Star(board.Len()) {
		all[s], distances[s] = s, max(coord.Gap(board.Point(s).X, centre.X), coord.Gap(board.Point(s).Y, centre.Y))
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
			if len(stars) == most {
				return stars, lines, false
			}
			stars = append(stars, s)
			for _, m := range from {
				if m.A == s {
					lines = append(lines, m)
				}
			}
		}
	}
	return stars, lines, true
}
