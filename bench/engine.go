package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

func benchmark(f func()) testing.BenchmarkResult {
	return testing.Benchmark(func(b *testing.B) {
		for b.Loop() {
			f()
		}
	})
}

// compareGames times a random 16-star game. Both engines have their tables built.
// The three take turns, and the median round counts, as a machine's speed drifts.
func compareGames() {
	board, rng := randomBoard(16, 1), rand.New(rand.NewPCG(1, 1))
	empty := newBaseline(board, false, 0)
	games := [...]func(){
		func() {
			var room [128]int
			e := *empty
			for e.Left() > 0 {
				open := e.Open(room[:0])
				e.Play(open[rng.IntN(len(open))])
			}
		},
		randomGames(board, false),
		randomGames(board, true),
	}
	const rounds, repeats = 21, 5000
	var times [len(games)][rounds]time.Duration
	for round := range rounds {
		for i, game := range games {
			times[i][round] = timeOf(repeats, game) / repeats
		}
	}
	for i, name := range []string{"baseline", "LegalMoves", "AppendLegalMoves"} {
		slices.Sort(times[i][:])
		fmt.Printf("%s: %v, %.1f times\n", name, times[i][rounds/2], float64(times[i][rounds/2])/float64(times[0][rounds/2]))
	}
}

// compareSizes times setting up a board and replaying a whole game, at two sizes.
func compareSizes() {
	for _, layout := range []struct {
		name  string
		board func(n int) *triangles.Board
	}{
		{"random", func(n int) *triangles.Board { return randomBoard(n, 1) }},
		{"ring", func(n int) *triangles.Board { return must(triangles.Ring(n)) }},
		{"grid", func(n int) *triangles.Board { return must(triangles.Grid(n/10, 10)) }},
	} {
		for _, fans := range []bool{false, true} {
			var results [2]testing.BenchmarkResult
			for i, n := range []int{100, 1000} {
				record := replay.FromGame(finish(newGame(layout.board(n), false), fans))
				results[i] = benchmark(func() { must(replay.Run(record)) })
			}
			fmt.Printf("%-6s fans=%-5t 100 stars %d µs; 1,000 stars %d µs (%.0f times), %.1f MB\n", layout.name, fans,
				results[0].NsPerOp()/1000, results[1].NsPerOp()/1000,
				float64(results[1].NsPerOp())/float64(results[0].NsPerOp()), float64(results[1].AllocedBytesPerOp())/1e6)
		}
	}
}
