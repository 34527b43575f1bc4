package ai

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/rand/v2"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
)

// A thinker looks at one position. It learns what is legal, what scores and who is
// next by playing on its own draft of the game.
type thinker struct {
	game     *triangles.Game
	start    []int // the scores before it looked ahead
	sign     int64
	settings settings
	meter    *meter
	rng      *rand.Rand
	closers  []triangles.Move    // of the position, once Medium has looked
	glances  []playout.Candidate // the few lines that Medium likes most, best first
	best     triangles.Move      // so far; always legal
}

// strategy makes a player of a way to think, which leaves its move in best.
func strategy(seed uint64, options []Option, choose func(*thinker)) Strategy {
	config, badOption := newSettings(options)
	return StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
		var move triangles.Move
		if badOption != nil {
			return move, badOption
		}
		err := think(ctx, g, seed, config, func(t *thinker) {
			choose(t)
			move = t.best
		})
		if err != nil {
			return triangles.Move{}, err
		}
		return move, nil
	})
}

// think sets a thinker to work on a position. Its errors are those of [Strategy.Choose].
func think(ctx context.Context, g *triangles.Game, seed uint64, config settings, work func(*thinker)) (err error) {
	if err := cmp.Or(checkGame(g), cancelled(ctx)); err != nil {
		return err
	}
	if g.Over() {
		return triangles.ErrGameOver
	}
	// Seeding by the position, not drawing from a stream, keeps a strategy stateless.
	key := fnv.New64a()
	_, _ = key.Write([]byte(g.Key())) // a hash never fails
	t := &thinker{
		game: g.Draft(), start: g.Scores(), sign: sign(g.Rules()), settings: config,
		meter: &meter{ctx: ctx, budget: config.budget}, rng: rand.New(rand.NewPCG(seed, key.Sum64())),
	}
	t.allowAGlance()
	if t.best, err = firstMove(g); err != nil {
		return err
	}
	work(t)
	return cancelled(ctx)
}

// allowAGlance lets the thinker see what is on offer, and find a harmless line, even if
// its budget or its time is spent. That takes about a millisecond at most. On a very large
// board it would take too long.
func (t *thinker) allowAGlance() {
	const mostStars, nodesPerStar = 128, 16
	if stars := t.game.Board().Len(); stars <= mostStars {
		t.meter.grace = t.meter.spent + int64(nodesPerStar*max(stars, 16)*lineCost(t.game))
	}
}

// sign turns points into what a player wants more of, and back.
func sign(r triangles.Rules) int64 {
	if r.LowestWins {
		return -1
	}
	return 1
}

// firstMove returns a move to fall back on. It fails only if every line would
// overflow a score.
func firstMove(g *triangles.Game) (m triangles.Move, err error) {
	m, _ = g.AnyMove()
	if err = g.Check(m); err == nil {
		return m, nil
	}
	for _, other := range g.LegalMoves() {
		if g.Check(other) == nil {
			return other, nil
		}
	}
	return m, err
}

// shuffled yields the legal moves in random order until the meter runs out. It
// goes star by star, so on a large board the first few come cheaply.
func (t *thinker) shuffled(yield func(triangles.Move) bool) {
	stars := t.game.Board().Len()
	done := make([]bool, stars)
	for _, s := range t.rng.Perm(stars) {
		if t.meter.out() {
			return
		}
		moves := t.game.LegalMovesFrom(triangles.Star(s))
		t.meter.spend(starCost(t.game, moves))
		for _, m := range t.shuffle(moves) {
			if done[m.A] || done[m.B] {
				continue // it came with its other end
			}
			if !yield(m) {
				return
			}
		}
		done[s] = true
	}
}

func (t *thinker) shuffle(moves []triangles.Move) []triangles.Move {
	t.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}
