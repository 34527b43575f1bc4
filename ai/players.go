package ai

import (
	"cmp"
	"context"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/player"
)

// Easy returns a player that a child can beat. If it can close a triangle, it does
// so two times in three. Otherwise it draws any line. It does not look ahead.
func Easy(seed uint64) Strategy { return strategy(seed, nil, player.Easy) }

// Medium returns a careful player. It closes triangles and avoids giving them away, but
// will give one to get two. It looks ahead only as far as the players go on closing triangles.
func Medium(seed uint64) Strategy { return strategy(seed, nil, player.Medium) }

// Hard returns the strongest player. It plays many quick games to the end from each
// promising line, and picks the line whose games go best. It plays perfectly as soon as it
// can solve the rest of a two-player game within its [Budget]. With the default budget, a
// move takes under a second.
func Hard(seed uint64, options ...Option) Strategy { return strategy(seed, options, player.Hard) }

// Level returns one of ten players, in about even steps from 1, which overlooks most
// triangles, to 10. Level 3 is [Easy], 7 is [Medium], and 10 is [Hard] with the default
// options. Any other n is an error from Choose.
func Level(n int, seed uint64) Strategy {
	// The numbers make each step about two points on 20 stars.
	switch n {
	case 1:
		return strategy(seed, nil, player.Casual(1, 4))
	case 2:
		return strategy(seed, nil, player.Casual(4, 9))
	case 3:
		return Easy(seed)
	case 4:
		return strategy(seed, nil, player.Lapsing(70))
	case 5:
		return strategy(seed, nil, player.Lapsing(44))
	case 6:
		return strategy(seed, nil, player.Lapsing(20))
	case 7:
		return Medium(seed)
	case 8:
		return Hard(seed, Budget(7000))
	case 9:
		return Hard(seed, Budget(25_000))
	case 10:
		return Hard(seed)
	}
	return StrategyFunc(func(context.Context, *triangles.Game) (triangles.Move, error) {
		return triangles.Move{}, fmt.Errorf("ai: a level is from 1 to 10, not %d", n)
	})
}

// strategy makes a [Strategy] of a way to choose a move.
func strategy(seed uint64, options []Option, method player.Method) Strategy {
	s, badOption := newSettings(options)
	return StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
		if err := cmp.Or(badOption, checkGame(g)); err != nil {
			return triangles.Move{}, err
		}
		return player.Choose(ctx, g, seed, s.Limits, method)
	})
}
