package player

import (
	"cmp"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/plane"
)

// hasModel reports whether the quick model knows the game under these rules.
func hasModel(r triangles.Rules) bool {
	r.Allow, r.Worth = nil, nil
	return !r.HasHooks()
}

// partStars is how many stars playouts see where they cannot see all. With more they
// would be fewer and noisier, and still not see the whole.
const partStars = 28

// mostStars returns how many stars playouts may see if those are all. Past 64 they are
// too few and too noisy, but for a game that turns on chains, which need the whole. A
// guess never sees more, since it must finish two playouts even when the time is up.
func (c *Chooser) mostStars() int {
	if c.inChains() && hasModel(c.game.Rules()) && playout.Bytes(playout.MaxStars) <= c.limits.Memory/2 {
		return playout.MaxStars
	}
	return 64
}

// planOnModel plans playouts on the quick model. It shows the stars that still matter or, on
// a large board, those round the best line so far. There are no playouts if that line is
// too long for such a part, or if the rules have hooks that take the game far from the model.
func (c *Chooser) planOnModel() *playoutPlan {
	stars, open, whole := c.starsThatMatter(c.mostStars())
	within := len(stars)
	if !whole {
		// A line near the rim could put a triangle on offer that the part does not show.
		stars, within = stars[:partStars], partStars/2
	}
	if c.meter.Out() || !slices.Contains(stars[:within], c.best.A) || !slices.Contains(stars[:within], c.best.B) {
		return nil
	}

	board, rules := c.game.Board(), c.game.Rules()
	p := &playout.Position{Board: board, Stars: stars, Open: open, Players: rules.PlayerCount(), ExtraMove: rules.ExtraMove, Sign: c.sign}
	for _, s := range stars {
		for other := range c.game.Neighbours(s) {
			if s < other {
				p.Drawn = append(p.Drawn, triangles.Move{A: s, B: other})
			}
		}
	}
	if rules.Worth != nil {
		p.Worth = func(tri triangles.Triangle) int64 {
			points, _ := solver.Worth(c.game, tri) // nobody can take those that do not fit
			return points
		}
	}
	sampler := playout.NewSampler(p, c.meter.GoesOn)
	if sampler == nil {
		return nil
	}
	mayRefuse := !hasModel(rules) || rules.Worth != nil || slices.Max(c.start) > math.MaxInt/2
	candidates := slices.DeleteFunc(sampler.Candidates(within, c.rng.Uint64()), func(line playout.Candidate) bool {
		return mayRefuse && (!c.meter.GoesOn(work.LineCost(c.game)) || c.game.Check(line.Move) != nil)
	})
	if !whole {
		candidates = c.withoutSacrifices(candidates)
	}
	plan := &playoutPlan{
		candidates: candidates, whole: whole, bytes: playout.Bytes(len(stars)), game: sampler,
		fork: func(m *work.Meter) playout.Game { return sampler.Fork(m.GoesOn) },
	}
	if hasModel(rules) {
		return plan
	}
	plan.guess = &guess{Chooser: c, sampler: sampler}
	if !plan.guess.holds(candidates) {
		return nil
	}
	if whole && !plan.guess.maySacrifice() {
		plan.candidates = c.withoutSacrifices(candidates)
	}
	return plan
}

// withoutSacrifices returns some of the candidates that do as well in the exchange as the best line so
// far. A part of the board shows neither what is on offer outside it nor who will run out of safe
// lines, so its playouts cannot justify a sacrifice. Nor can those of a rough guess.
func (c *Chooser) withoutSacrifices(candidates []playout.Candidate) (kept []playout.Candidate) {
	const enough = 24
	slices.SortStableFunc(candidates, func(a, b playout.Candidate) int { return cmp.Compare(b.Lead, a.Lead) })
	standard, _ := c.tryExchange(c.best, c.closers)
	for _, line := range candidates {
		if len(kept) == enough || c.meter.Out() {
			break
		}
		if result, ok := c.tryExchange(line.Move, c.closers); ok && result.lead >= standard.lead {
			kept = append(kept, playout.Candidate{Move: line.Move, Lead: result.lead})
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
func (c *Chooser) starsThatMatter(most int) (stars []triangles.Star, lines []triangles.Move, whole bool) {
	board := c.game.Board()
	a, b := board.Point(c.best.A), board.Point(c.best.B)
	centre := triangles.Pt(a.X/2+b.X/2, a.Y/2+b.Y/2)
	all, distances := make([]triangles.Star, board.Len()), make([]uint64, board.Len())
	for s := range triangles.Star(board.Len()) {
		all[s], distances[s] = s, max(plane.Gap(board.Point(s).X, centre.X), plane.Gap(board.Point(s).Y, centre.Y))
	}
	slices.SortStableFunc(all, func(s, u triangles.Star) int { return cmp.Compare(distances[s], distances[u]) })

	corners := make([]bool, board.Len())
	for _, m := range c.closers {
		for corner := range c.game.Neighbours(m.A) {
			_, drawn := c.game.DrawnBy(triangles.Join(corner, m.B))
			corners[corner] = corners[corner] || drawn
		}
	}
	for _, s := range all {
		from := c.game.OpenMovesFrom(s)
		if !c.meter.GoesOn(work.StarCost(c.game, from)) {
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
