package arena_test

import (
	"flag"
	"math"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
)

var simulate = flag.Bool("simulate", false, "count the misses of intervals on more sizes of board and match")

// Each match has its own boards and seeds, and the true mean is taken from all together.
func TestIntervalsHoldInRealMatches(t *testing.T) {
	type size struct{ stars, boards, matches int }
	sizes := []size{{6, 100, 40}}
	if *simulate {
		sizes = []size{{6, 20, 1000}, {6, 100, 400}, {6, 400, 200}, {8, 20, 1000}, {8, 400, 100}, {10, 20, 1000}, {10, 400, 100}}
	}
	for _, s := range sizes {
		var margins []arena.Estimate
		var mean float64
		for n := range uint64(s.matches) {
			m := scattered(s.boards, ai.Easy(2*n), ai.Medium(2*n+1))
			m.Board = func(i int) (*triangles.Board, error) { return triangles.Scatter(s.stars, n<<32+uint64(i)) }
			margin := must(m.Play(t.Context())).Players[0].Margin
			margins = append(margins, margin)
			mean += margin.Mean / float64(s.matches)
		}
		missed := 0
		for _, e := range margins {
			if !e.HasInterval || mean < e.Low || mean > e.High {
				missed++
			}
		}
		t.Logf("%d stars, %d boards: %d of %d intervals miss", s.stars, s.boards, missed, s.matches)
		if expected := float64(s.matches) / 20; float64(missed) > expected+2.5*math.Sqrt(expected) {
			t.Error("that is more than chance explains")
		}
	}
}

func TestRepeatedGamesMakeAnIntervalNoSurer(t *testing.T) {
	margin := func(distinct, rounds int) arena.Estimate {
		m := scattered(distinct*rounds, first, ai.Medium(1))
		m.Board = func(i int) (*triangles.Board, error) { return triangles.Scatter(7, uint64(i%distinct)) }
		return must(m.Play(t.Context())).Players[0].Margin
	}
	if e := margin(3, 20); e.HasInterval || e.Boards != 60 {
		t.Errorf("three boards, twenty times over: %+v", e)
	}
	once, often := margin(15, 1), margin(15, 8)
	if !once.HasInterval || math.Abs(once.Low-often.Low) > 1e-9 || math.Abs(once.High-often.High) > 1e-9 {
		t.Errorf("one round gives %v, and eight of the same %v", once, often)
	}
}
