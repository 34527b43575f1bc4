package player

import (
	"sync/atomic"

	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/work"
)

// A playoutPlan is a way to play a chooser's position out.
type playoutPlan struct {
	candidates []playout.Candidate
	whole      bool   // its playouts go on to the end of the game
	guess      *guess // nil unless they leave out the hooks that see the position
	bytes      int64  // that each thread takes
	game       playout.Game
	fork       func(*work.Meter) playout.Game // for a further thread
}

// The workers play out on all of a chooser's threads, which share its budget.
type workers struct {
	meter *work.Meter
	each  []worker // the first has the chooser's own meter
}

type worker struct {
	game  playout.Game
	meter *work.Meter
}

func (c *Chooser) newWorkers(plan *playoutPlan) *workers {
	w := &workers{meter: c.meter, each: []worker{{plan.game, c.meter}}}
	// Playouts keep to half of the memory, and to one thread if that is too little.
	for range min(int64(c.limits.Threads), c.limits.Memory/2/plan.bytes) - 1 {
		own := &work.Meter{Context: c.meter.Context}
		w.each = append(w.each, worker{plan.fork(own), own})
	}
	return w
}

// play is a [playout.PlayFunc].
func (w *workers) play(trials []playout.Trial) bool {
	left, ok := w.playFor(w.meter.Budget, trials)
	return ok && len(left) == 0
}

// playFor plays trials out for about so many nodes, and returns those that are left.
// It reports whether there is time for more.
func (w *workers) playFor(nodes int64, trials []playout.Trial) (left []playout.Trial, ok bool) {
	budget := w.meter.Budget - w.meter.Spent
	share := min(nodes, budget)/int64(len(w.each)) + 1
	for _, one := range w.each[1:] {
		*one.meter = work.Meter{Context: w.meter.Context, Budget: budget}
	}
	var taken atomic.Int64
	var stopped atomic.Bool
	work.InParallel(len(w.each), func(n int) {
		one := w.each[n]
		for start := one.meter.Spent; one.meter.Spent-start < share; {
			i := int(taken.Add(1)) - 1
			if i >= len(trials) {
				return
			}
			lead, ok := one.game.PlayOut(trials[i].Move, trials[i].Seed)
			if !ok {
				stopped.Store(true)
				return
			}
			trials[i].Lead = lead
		}
	})
	for _, one := range w.each[1:] {
		w.meter.Spent += one.meter.Spent
	}
	return trials[min(int(taken.Load()), len(trials)):], !stopped.Load() && !w.meter.Out()
}
