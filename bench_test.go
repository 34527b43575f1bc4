package triangles_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/triangles/triangles"
)

func BenchmarkRandomGame(b *testing.B) {
	board, rng := must(triangles.Scatter(16, 1)), rand.New(rand.NewPCG(1, 1))
	b.ReportAllocs()
	for b.Loop() {
		for g := must(triangles.NewGame(board, Rules{})); !g.Over(); {
			moves := g.LegalMoves()
			must(g.Play(moves[rng.IntN(len(moves))]))
		}
	}
}

func BenchmarkLineOfRandomGame(b *testing.B) {
	for _, stars := range []int{32, 33, 64, 100} {
		b.Run(fmt.Sprint(stars, " stars"), func(b *testing.B) {
			board, rng := must(triangles.Scatter(stars, 1)), rand.New(rand.NewPCG(1, 1))
			var moves []triangles.Move
			for b.Loop() {
				for g := must(triangles.NewGame(board, Rules{})); !g.Over(); {
					moves = g.AppendLegalMoves(moves[:0])
					must(g.Play(moves[rng.IntN(len(moves))]))
				}
			}
			lines, _ := board.Triangulation()
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*lines), "ns/line")
		})
	}
}

func BenchmarkLegalMovesOnLargeBoard(b *testing.B) {
	g, rng := played(must(triangles.Scatter(1000, 1)), Rules{}, ""), rand.New(rand.NewPCG(1, 1))
	for _, lines := range []int{0, 300, 1500, 2900} {
		for g.Len() < lines {
			if moves := g.LegalMovesFrom(Star(rng.IntN(1000))); moves != nil {
				must(g.Play(moves[rng.IntN(len(moves))]))
			}
		}
		b.Run(fmt.Sprint(lines, " lines"), func(b *testing.B) {
			for b.Loop() {
				g.LegalMoves()
			}
		})
	}
}

func BenchmarkOrient(b *testing.B) {
	huge := []Point{{X: math.MinInt64, Y: math.MinInt64}, {X: 1, Y: 2}, {X: math.MaxInt64, Y: math.MaxInt64}}
	for name, p := range map[string][]Point{"small": square().Points(), "huge": huge} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				triangles.Orient(p[0], p[1], p[2])
			}
		})
	}
	b.Run("huge by math/big", func(b *testing.B) {
		for b.Loop() {
			bigCross(huge[0], huge[1], huge[2]).Sign()
		}
	})
}
