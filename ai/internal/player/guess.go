package player

import (
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
)

// A guess plays a game out on the quick model, as if it had no hooks that see the position.
// Many such hooks change the game only a little, and the model and the fast search then
// find better lines than playouts on the game do. The game itself says whether that is so.
type guess struct {
	*Chooser
	sampler *playout.Sampler
	// rough is set if the game gives other points than the model. The guess then has no margins,
	// and only chooses among the lines that do best in the game's own exchange.
	rough bool
}

func withoutPositionHooks(r triangles.Rules) triangles.Rules {
	r.Permit, r.Award = nil, nil
	r.Next, r.Ends = nil, nil
	return r
}

// holds reports whether the game agrees with a few playouts, the first of which starts
// with the best line so far. It must take all their lines with the same players to move,
// and give the same points. To choose a line, points that are off by up to half will do.
func (g *guess) holds(candidates []playout.Candidate) bool {
	const samples = 6
	var off, size int64
	m := g.best
	for range samples {
		expected, actual, agrees := g.replay(m, math.MaxInt)
		if !agrees || len(candidates) == 0 {
			return false
		}
		for p := range expected {
			off += max(actual[p]-expected[p], expected[p]-actual[p])
			size += max(expected[p], -expected[p])
		}
		m = candidates[g.rng.IntN(len(candidates))].Move
	}
	g.rough = off > 0
	return !g.rough || g.onlyChooses && off <= size/2
}

// maySacrifice reports whether the guess is good enough to give points away for. Nobody wins
// the chains without that.
func (g *guess) maySacrifice() bool { return !g.rough || g.inChains() }

// accepts reports whether the game lets a line that the model likes replace Medium's.
func (g *guess) accepts(m, mediums triangles.Move, slack float64) bool {
	if g.maySacrifice() {
		return !g.misleads(m, mediums, slack)
	}
	lead, seen := g.exchangeLead(m)
	standard, seenToo := g.exchangeLead(mediums)
	return seen && seenToo && lead >= standard
}

// misleads reports whether the game shows at once that a line is not as good beside a rival
// as the model thinks, by more than some slack.
func (g *guess) misleads(m, rival triangles.Move, slack float64) bool {
	g.meter.Minimum = math.MaxInt64 // so few lines take no time
	defer func() { g.meter.Minimum = 0 }()
	var surprises [2]int64
	for i, line := range [2]triangles.Move{m, rival} {
		expected, actual, agrees := g.replay(line, longestExchange)
		if !agrees {
			return true
		}
		surprises[i] = g.lead(actual, g.game.ToMove()) - g.lead(expected, g.game.ToMove())
	}
	return float64(surprises[1]-surprises[0]) > slack
}

// replay plays a line out on the model, and draws up to so many of those lines on the game.
// It returns what each player gains by them in the model and in the game.
func (g *guess) replay(first triangles.Move, most int) (expected, actual gains, agrees bool) {
	defer g.undoTo(g.game.Len())
	rules, lines := g.game.Rules(), g.sampler.Lines(first, g.rng.Uint64())
	for _, m := range lines[:min(most, len(lines))] {
		turn, err := g.game.Play(m)
		next := turn.Player%triangles.Player(rules.PlayerCount()) + 1
		if turn.Closed != nil && rules.ExtraMove {
			next = turn.Player
		}
		if !g.meter.GoesOn(work.LineCost(g.game)) || err != nil || g.game.ToMove() != next {
			return expected, actual, false
		}
		for _, t := range turn.Closed {
			worth, _ := solver.Worth(g.game, t)
			expected[turn.Player] += g.sign * min(max(worth, -playout.MaxWorth), playout.MaxWorth)
		}
	}
	return expected, g.gains(), true
}
