package player

import (
	"errors"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/internal/plane"
)

// Where there is no proof, only a blunder is blamed. Whose turn it is can be worth as much as a
// triangle, so a line that gives one away is as good as a harmless one about half the time.
// Playouts cannot tell which half.

// A blunder is how a line plainly falls short of a rival. Its loss is 0 if it does not.
type blunder struct {
	rival triangles.Move
	loss  float64
}

// findBlunder judges a line. The unit is what a triangle is worth. It returns false if it was
// stopped before it could tell.
func (e *evaluation) findBlunder(m triangles.Move, unit float64) (blunder, bool) {
	if len(e.shortlist) == 0 {
		return blunder{}, false
	}
	if plane.CountsGroups(e.game.Rules()) {
		return e.blunderByCount(m)
	}
	// Medium's line is a rival too, as it shows up a plain gift. The exchanges come first, since
	// playouts use up all the time that they are given.
	played, complete := e.exchangeLead(m)
	var suspects []blunder
	for _, rival := range slices.Compact([]triangles.Move{e.best, e.shortlist[0].Move}) {
		lead, seen := e.exchangeLead(rival)
		complete = complete && seen
		if lead > played && e.isPlain(m, rival, played, lead, unit) {
			suspects = append(suspects, blunder{rival, float64(lead - played)})
		}
	}
	if !complete {
		return blunder{}, false
	}
	for i, b := range suspects {
		e.meter.Within(1/float64(len(suspects)-i), func() { b.loss = e.confirm(m, b) })
		if b.loss > 0 {
			return b, true
		}
	}
	return blunder{}, true
}

// blunderByCount is for the standard game. A line is a blunder there if both of the bounds that the
// count of groups gives it are below a rival's. They then are by 2 or more.
func (e *evaluation) blunderByCount(m triangles.Move) (worst blunder, ok bool) {
	defer e.allowMinimum()()
	bounds, err := solver.BoundsByCount(e.game, e.meter)
	if err != nil {
		return worst, false
	}
	rivals := []triangles.Move{e.best}
	for _, line := range e.shortlist {
		rivals = append(rivals, line.Move)
	}
	low, high := bounds(m)
	for _, rival := range append(rivals, e.closers...) {
		rivalLow, rivalHigh := bounds(rival)
		if loss := float64(min(rivalLow-low, rivalHigh-high)); loss > worst.loss {
			worst = blunder{rival, loss}
		}
	}
	return worst, true
}

// isPlain reports whether a line that gains less in its exchange than a rival is a blunder.
func (e *evaluation) isPlain(m, rival triangles.Move, lead, rivalLead int64, unit float64) bool {
	forgone, handed := float64(max(rivalLead, 0)-max(lead, 0)), float64(min(rivalLead, 0)-min(lead, 0))
	switch {
	case len(e.start) > 2: // no one player decides whose turn it will be
		return true
	case !e.inChains():
		return max(forgone, handed) > unit
	case e.gain(rival) > 0 && e.gain(m) <= 0:
		return !e.declines(m, rival) || e.hasTimeToWait()
	}
	return handed > unit && e.hasTimeToWait()
}

// declines reports whether a line gives up the end of a chain as a good player does: in place
// of a single triangle, it leaves only lines that close two.
func (e *evaluation) declines(m, taken triangles.Move) bool {
	defer e.allowMinimum()()
	single := func(closer triangles.Move) bool {
		turn, _ := e.game.Preview(closer)
		return len(turn.Closed) == 1
	}
	if !single(taken) || !e.play(m) {
		return false
	}
	defer e.game.Undo()
	return !slices.ContainsFunc(e.closersAfter(m, e.closers), single)
}

// hasTimeToWait reports whether so many lines are open that nobody has to give a short chain for a long one yet.
func (e *evaluation) hasTimeToWait() bool {
	defer e.allowMinimum()()
	_, err := solver.OpenLines(e.game, max(60, 3*e.game.Board().Len()), e.meter)
	return errors.Is(err, solver.ErrTooLarge)
}

// confirm returns the loss of a blunder, or 0 if playouts deny it. A race's winner is partly
// just the luckiest, so these playouts are new ones. They leave chains to chance, and so have no say there.
func (e *evaluation) confirm(m triangles.Move, b blunder) float64 {
	if e.workers == nil || !e.plan.whole || e.inChains() {
		return b.loss
	}
	mean, stdErr := playout.Compare(e.workers.play, b.rival, m, e.rng.Uint64())
	if mean+2*stdErr <= b.loss/2 {
		return 0
	}
	return max(b.loss, mean-2*stdErr)
}
