package ai

import (
	"cmp"
	"context"
	"errors"
	"hash/fnv"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/triangles/triangles"
)

// Easy returns a player that a child can beat. It takes a triangle on offer two
// times in three, and otherwise draws any line. It does not look ahead.
func Easy(seed uint64) Strategy { return level(seed, nil, (*thinker).easy) }

// Medium returns a careful player. It takes what is on offer and avoids giving
// triangles away, but will give one to get two. It looks no further than the
// exchange of triangles that a move starts.
func Medium(seed uint64) Strategy { return level(seed, nil, (*thinker).medium) }

// Hard returns the strongest player. It plays perfectly as soon as the rest of a
// two-player game can be solved within its [Budget], and looks as far ahead as
// that allows otherwise. The default budget takes under a second.
func Hard(seed uint64, options ...Option) Strategy { return level(seed, options, (*thinker).hard) }

// A thinker chooses one move.
type thinker struct {
	sketch
	settings settings
	rng      *rand.Rand
	best     triangles.Move // so far; always legal
}

func level(seed uint64, options []Option, think func(*thinker)) Strategy {
	config, badOption := newSettings(options)
	return StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
		if err := cmp.Or(badOption, checkGame(g), cancelled(ctx)); err != nil {
			return triangles.Move{}, err
		}
		// Seeding by the position, not drawing from a stream, keeps a strategy stateless.
		key := fnv.New64a()
		_, _ = key.Write([]byte(g.Key())) // a hash never fails
		t := &thinker{
			sketch:   newSketch(newPosition(g), &meter{ctx: ctx, budget: config.budget}),
			settings: config,
			rng:      rand.New(rand.NewPCG(seed, key.Sum64())),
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

// firstMove returns a move to fall back on. It fails only if every line would
// overflow a score.
func firstMove(g *triangles.Game) (m triangles.Move, err error) {
	for s := range triangles.Star(g.Board().Len()) {
		for _, m = range g.LegalMovesFrom(s) {
			if err = g.Check(m); err == nil {
				return m, nil
			}
		}
	}
	return m, err
}

// shuffled yields the legal moves in random order until the meter runs out. It
// goes star by star, so on a large board the first few come cheaply.
func (t *thinker) shuffled() iter.Seq[triangles.Move] {
	return func(yield func(triangles.Move) bool) {
		done := make([]bool, t.board.Len())
		for _, s := range t.rng.Perm(t.board.Len()) {
			moves := t.game.LegalMovesFrom(triangles.Star(s))
			t.meter.spend(1 + t.board.Len()/4)
			t.shuffle(moves)
			for _, m := range moves {
				if !done[m.A] && !done[m.B] && t.legal(m) && !yield(m) || t.meter.out() {
					return
				}
			}
			if done[s] = true; t.meter.out() {
				return
			}
		}
	}
}

func (t *thinker) shuffle(moves []triangles.Move) {
	t.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
}

func (t *thinker) easy() {
	if offers := t.offers(); len(offers) > 0 && t.rng.IntN(3) > 0 {
		t.best = offers[t.rng.IntN(len(offers))]
		return
	}
	for t.best = range t.shuffled() {
		return
	}
}

// enoughLines is how many lines Medium looks at on a large board, if one of them
// is harmless. A board of 32 stars has fewer.
const enoughLines = 500

func (t *thinker) medium() {
	offers := t.offers()
	moves := t.shuffled()
	if len(offers) > 0 {
		// The largest first, in case time runs out.
		t.shuffle(offers)
		gain := map[triangles.Move]int64{}
		for _, m := range offers {
			gain[m] = t.try(m, t.game.ToMove()).gain
		}
		slices.SortStableFunc(offers, func(a, b triangles.Move) int { return cmp.Compare(gain[b], gain[a]) })
		t.best, moves = offers[0], slices.Values(offers)
	}
	var best judgement
	seen := 0
	for m := range moves {
		j := t.judge(m, t.game.ToMove(), offers, nil, 0)
		if t.meter.out() {
			return
		}
		if seen == 0 || j.beats(best) {
			t.best, best = m, j
		}
		if seen++; seen >= enoughLines && best.lead >= 0 {
			return
		}
	}
}
