package ai

import (
	"context"
	"fmt"

	"github.com/triangles/triangles"
)

// Level returns one of ten players, in about even steps from 1, which overlooks most
// triangles, to 10. Level 3 is [Easy], 7 is [Medium], and 10 is [Hard] with the default
// options. Any other n is an error from Choose.
func Level(n int, seed uint64) Strategy {
	// The numbers make each step about two points on 20 stars.
	switch n {
	case 1:
		return strategy(seed, nil, func(t *thinker) { t.casual(1, 4) })
	case 2:
		return strategy(seed, nil, func(t *thinker) { t.casual(4, 9) })
	case 3:
		return Easy(seed)
	case 4:
		return lapsing(seed, 70)
	case 5:
		return lapsing(seed, 44)
	case 6:
		return lapsing(seed, 20)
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

// lapsing returns a Medium that plays as Easy in some percent of positions.
func lapsing(seed uint64, percent int) Strategy {
	return strategy(seed, nil, func(t *thinker) {
		if t.rng.IntN(100) < percent {
			t.easy()
		} else {
			t.medium()
		}
	})
}
