package ai

import (
	"cmp"
	"context"
	"errors"
	"hash/fnv"
	"math/rand/v2"

	"github.com/triangles/triangles"
)

// A thinker chooses one move. It learns what is legal, what scores and who is
// next by playing on its own draft of the game.
type thinker struct {
	game     *triangles.Game
	start    []int // the scores before it looked ahead
	sign     int64
	settings settings
	meter    meter
	rng      *rand.Rand
	closers  []triangles.Move // of the position, once Medium has looked
	best     triangles.Move   // so far; always legal
}

func level(seed uint64, options []Option, think func(*thinker)) Strategy {
	config, badOption := newSettings(options)
	return StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
		if err := cmp.Or(badOption, checkGame(g), cancelled(ctx)); err != nil {
			return triangles.Move{}, err
		}
		if g.Over() {
			return triangles.Move{}, triangles.ErrGameOver
		}
		// Seeding by the position, not drawing from a stream, keeps a strategy stateless.
		key := fnv.New64a()
		_, _ = key.Write([]byte(g.Key())) // a hash never fails
		t := &thinker{
			game: g.Draft(), start: g.Scores(), sign: sign(g.Rules()), settings: config,
			meter: meter{ctx: ctx, budget: config.budget}, rng: rand.New(rand.NewPCG(seed, key.Sum64())),
		}
		var err error
		if t.best, err = firstMove(g); err == nil {
			think(t)
		}
		if err = cmp.Or(err, cancelled(ctx)); err != nil {
			return triangles.Move{}, err
		}
		return t.best, nil
	})
}

// cancelled returns the context's error, unless that is only its deadline.
func cancelled(ctx context.Context) error {
	if err := ctx.Err(); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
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
