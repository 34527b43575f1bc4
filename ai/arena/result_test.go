package arena_test

import (
	"math"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
)

func TestTheLeadIsOverTheRunnerUp(t *testing.T) {
	m := scattered(40, ai.Medium(1), ai.Medium(2), ai.Easy(3))
	games := collect(&m)
	r := must(m.Play(t.Context()))
	var gap float64
	for _, g := range *games {
		for seat, player := range g.Seats {
			gap += float64(g.Final.Score(triangles.Player(seat+1)) * [...]int{1, -1, 0}[player])
		}
	}
	if want := math.Abs(gap) / float64(r.Games); math.Abs(r.Lead.Mean-want) > 1e-9 {
		t.Errorf("the lead is %v, and the two equal players are %v apart", r.Lead, want)
	}
	if r.Players[0].Margin.Low <= 0 || r.Players[1].Margin.Low <= 0 || !r.Lead.HasInterval || r.Lead.Low > 0 {
		t.Errorf("both should be clearly ahead of the mean, and neither of the other: %+v", r)
	}
}

func TestMarginsByTheNumberOfLines(t *testing.T) {
	for _, setup := range [][]Move{nil, {{A: 0, B: 1}}} {
		m := scattered(60, ai.Medium(1), ai.Medium(2))
		m.Setup.Lines = setup
		games := collect(&m)
		seat := must(m.Play(t.Context())).Seats[0]
		var sums, counts [2]float64
		for _, g := range *games {
			sums[g.Final.Len()%2] += float64(g.Final.Score(1) - g.Final.Score(2))
			counts[g.Final.Len()%2]++
		}
		for parity, got := range []arena.Estimate{seat.OnEven, seat.OnOdd} {
			if want := sums[parity] / counts[parity]; math.Abs(got.Mean-want) > 1e-9 || 2*got.Boards != int(counts[parity]) {
				t.Errorf("parity %d: %+v, want %v in %v games", parity, got, want, counts[parity])
			}
		}
	}
}
