package main

import (
	"fmt"
	"testing"

	"github.com/triangles/triangles/ai/arena"
)

// pairingOf returns a pairing in which each player won once, and the first had this margin.
func pairingOf(first, second *player, margin arena.Estimate) pairing {
	opposite := margin
	opposite.Mean = -margin.Mean
	opposite.Low, opposite.High = -margin.High, -margin.Low
	p := pairing{Result: arena.Result{Players: []arena.Standing{
		{Won: 1, Lost: 1, Margin: margin},
		{Won: 1, Lost: 1, Margin: opposite},
	}, Lead: margin}}
	p.findLeader([]*player{first, second})
	return p
}

func TestEqualPointsAreRankedByMargin(t *testing.T) {
	a, b := &player{label: "a"}, &player{label: "b"}
	for mean, want := range map[float64]string{2: "1 a, 2 b", -2: "1 b, 2 a", 0: "1 a, 1 b"} {
		all := rank([]*player{a, b}, []pairing{pairingOf(a, b, arena.Estimate{Mean: mean, Boards: 1})})
		if got := fmt.Sprintf("%d %s, %d %s", all[0].Rank, all[0].Name, all[1].Rank, all[1].Name); got != want {
			t.Errorf("with a margin of %v for a: %s, want %s", mean, got, want)
		}
	}
}

func TestALeadIsClearOnlyIfItsIntervalIsAboveZero(t *testing.T) {
	a, b := &player{label: "a"}, &player{label: "b"}
	for low, want := range map[float64]bool{0.5: true, 0: false, -1: false} {
		p := pairingOf(a, b, arena.Estimate{Mean: 2, Low: low, High: 4 - low, HasInterval: true, Boards: 10})
		if p.Ahead != "a" || p.Clear != want {
			t.Errorf("an interval from %v: %q is ahead, and Clear is %v", low, p.Ahead, p.Clear)
		}
	}
}
