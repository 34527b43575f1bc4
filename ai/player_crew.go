package ai

import (
	"sync/atomic"

	"github.com/triangles/triangles/ai/internal/parallel"
	"github.com/triangles/triangles/ai/internal/playout"
)

// A stage is a way to play a thinker's position out.
type stage struct {
	candidates []playout.Candidate
	whole      bool  // its playouts go on to the end of the game
	bytes      int64 // that each thread takes
	game       playout.Game
	fork       func(*meter) playout.Game // for a further thread
}

// A crew plays out on all of a thinker's threads, which share its budget.
type crew struct {
	meter *meter
	hands []hand // the first has the thinker's own meter
}

type hand struct {
	game  playout.Game
	meter *meter
}

func (t *thinker) newCrew(s *stage) *crew {
	c := &crew{meter: t.meter, hands: []hand{{s.game, t.meter}}}
	// Playouts keep to half of the memory, and to one thread if that is too little.
	for range min(int64(t.settings.threads), t.settings.memory/2/s.bytes) - 1 {
		own := &meter{ctx: t.meter.ctx}
		c.hands = append(c.hands, hand{s.fork(own), own})
	}
	return c
}

// play is a [playout.Crew].
func (c *crew) play(trials []playout.Trial) bool {
	left, ok := c.playFor(c.meter.budget, trials)
	return ok && len(left) == 0
}

// playFor plays trials out for about so many nodes, and returns those that are left.
// It reports whether there is time for more.
func (c *crew) playFor(nodes int64, trials []playout.Trial) (left []playout.Trial, ok bool) {
	budget := c.meter.budget - c.meter.spent
	share := min(nodes, budget)/int64(len(c.hands)) + 1
	for _, h := range c.hands[1:] {
		*h.meter = meter{ctx: c.meter.ctx, budget: budget}
	}
	var taken atomic.Int64
	var stopped atomic.Bool
	parallel.Do(len(c.hands), func(n int) {
		h := c.hands[n]
		for start := h.meter.spent; h.meter.spent-start < share; {
			i := int(taken.Add(1)) - 1
			if i >= len(trials) {
				return
			}
			lead, ok := h.game.PlayOut(trials[i].Move, trials[i].Seed)
			if !ok {
				stopped.Store(true)
				return
			}
			trials[i].Lead = lead
		}
	})
	for _, h := range c.hands[1:] {
		c.meter.spent += h.meter.spent
	}
	return trials[min(int(taken.Load()), len(trials)):], !stopped.Load() && !c.meter.out()
}
