package ai_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

// A review ends at the empty board, so it is timed beside an analysis of that. Each
// operation covers three boards.
func BenchmarkReviewBesideAnalyze(b *testing.B) {
	for _, extraMove := range []bool{false, true} {
		var starts, games []*Game
		for seed := range uint64(3) {
			g := scattered(11, seed+1, Rules{ExtraMove: extraMove})
			starts = append(starts, g.Clone())
			for !g.Over() {
				must(g.Play(must(ai.Medium(seed).Choose(b.Context(), g))))
			}
			games = append(games, g)
		}
		b.Run(fmt.Sprintf("extra=%v/Analyze", extraMove), func(b *testing.B) {
			for b.Loop() {
				for _, g := range starts {
					must(ai.Analyze(b.Context(), g))
				}
			}
		})
		b.Run(fmt.Sprintf("extra=%v/Review", extraMove), func(b *testing.B) {
			for b.Loop() {
				for _, g := range games {
					must(collect(ai.Review(b.Context(), g)))
				}
			}
		})
	}
}

// tenLines returns the worst kind of position for the plain solver: ten open lines
// of which none crosses another, so that all 10! orders are games. The board is a
// strip of triangles, and only their sides are allowed.
func tenLines(r Rules) *Game {
	var stars [][2]int64
	for i := range int64(7) {
		stars = append(stars, [2]int64{i, i % 2})
	}
	r.Name, r.Allow = "strip", func(_ *triangles.Board, m Move) bool { return m.B-m.A <= 2 }
	return played(boardOf(stars...), r, "CD")
}

// noise is an arbitrary number that depends on all the turns so far, in order.
func noise(p triangles.Position, m Move) uint64 {
	hash := uint64(m.A<<8 | m.B)
	for i := range p.Len() {
		m := p.Turn(i).Move
		hash = hash*0x100000001b3 + uint64(m.A<<8|m.B)
	}
	return rand.NewPCG(hash, 0).Uint64()
}

func BenchmarkPlainTenLines(b *testing.B) {
	award := func(p triangles.Position, turn triangles.Turn, to triangles.Player) int {
		if to != turn.Player {
			return 0
		}
		return int(noise(p, turn.Move) % 1000)
	}
	next := func(p triangles.Position, _ triangles.Player) triangles.Player {
		return triangles.Player(noise(p, Move{}) % 2)
	}
	for _, c := range []struct {
		name  string
		rules Rules
	}{
		{"idle hook", Rules{ExtraMove: true, Ends: func(triangles.Position) bool { return false }}},
		{"random awards", Rules{Award: award}},
		{"random awards and turns", Rules{Award: award, Next: next}},
		// With no opponent, alpha-beta cuts nothing off.
		{"one player moves", Rules{Award: award, Next: func(p triangles.Position, _ triangles.Player) triangles.Player { return p.ToMove() }}},
	} {
		g := tenLines(c.rules)
		b.Run(c.name, func(b *testing.B) {
			var nodes int64
			for b.Loop() {
				nodes = must(ai.Solve(b.Context(), g)).Nodes
			}
			b.ReportMetric(float64(nodes), "nodes/op")
		})
	}
}
