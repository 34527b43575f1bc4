package player

import (
	"math"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/work"
)

// fixedLeads is a playout.Game in which each line has one lead for even seeds and one for odd.
type fixedLeads map[triangles.Move][2]int64

func (f fixedLeads) PlayOut(m triangles.Move, seed uint64) (int64, bool) { return f[m][seed%2], true }

// onEmptyRing calls check with an evaluation that has found out nothing yet, on a board
// where no line starts an exchange.
func onEmptyRing(t *testing.T, check func(*evaluation)) {
	t.Helper()
	board, err := triangles.Ring(6)
	if err != nil {
		t.Fatal(err)
	}
	g, err := triangles.NewGame(board, triangles.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	limits := work.Limits{Threads: 1, Memory: 1 << 20, Budget: 400_000}
	_, _ = Choose(t.Context(), g, 0, limits, func(c *Chooser) { check(&evaluation{Chooser: c, prover: newProver(c, false)}) })
}

func TestEstimatesKeepWithinProvenBounds(t *testing.T) {
	for _, c := range []struct{ low, high, want int64 }{{-4, 4, 0}, {2, 4, 2}, {-4, -1, -1}} {
		onEmptyRing(t, func(e *evaluation) {
			e.prover.known.Low, e.prover.known.High = c.low, c.high
			for _, line := range e.estimates(leastRatings) {
				if line.lead != float64(c.want) || line.exact {
					t.Errorf("from %d to %d: %+v, want an estimate of %d", c.low, c.high, line, c.want)
				}
			}
		})
	}
}

func TestPlayoutsCanDenyABlunderOrRaiseItsCost(t *testing.T) {
	played, rival := triangles.Join(0, 1), triangles.Join(2, 3)
	for name, c := range map[string]struct {
		leads [2]int64 // of the line played, where its rival has 0
		want  float64
	}{
		"a greater loss": {[2]int64{-5, -5}, 5},
		"the same loss":  {[2]int64{-1, -3}, 2},
		"within chance":  {[2]int64{-100, 100}, 2},
		"no loss":        {[2]int64{1, -1}, 0},
	} {
		onEmptyRing(t, func(e *evaluation) {
			e.plan = &playoutPlan{whole: true, bytes: playout.Bytes(0), game: fixedLeads{played: c.leads}}
			e.workers = e.newWorkers(e.plan)
			if got := e.confirm(played, blunder{rival, 2}); math.Abs(got-c.want) > 1e-9 {
				t.Errorf("%s: the loss is %v, want %v", name, got, c.want)
			}
		})
	}
}
