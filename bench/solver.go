package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/bench/workload"
	"github.com/triangles/triangles/variant"
)

// solve gives up after -patience, and that time then counts.
func solve(g *triangles.Game, options ...ai.Option) (s ai.Solution, took time.Duration, done bool) {
	ctx, cancel := context.WithTimeout(context.Background(), *patience)
	defer cancel()
	var err error
	took = workload.Time(1, func() { s, err = ai.Solve(ctx, g, options...) })
	if errors.Is(err, context.DeadlineExceeded) {
		fmt.Printf("  a solve is unfinished after %v, and counts as that\n", *patience)
		return s, took, false
	}
	return must(s, err), took, true
}

// compareSolvers solves empty 10-star boards. Where the baseline runs out of time,
// the ratio is a lower bound.
func compareSolvers() {
	for _, extra := range []bool{false, true} {
		var ratios, times []float64
		for seed := range cmp.Or(*boards, 8) {
			board := workload.RandomBoard(10, seed)
			ours, took, solved := solve(newGame(board, extra))
			var margin int
			var done bool
			e := newBaseline(board, extra, *tableBits)
			theirs := workload.Time(1, func() { margin, done = e.Solve(*patience) })
			if solved && done && margin != ours.Margin {
				log.Fatalf("board %d: margin %d, but the baseline has %d", seed, ours.Margin, margin)
			}
			ratios, times = append(ratios, theirs.Seconds()/took.Seconds()), append(times, took.Seconds()*1000)
			fmt.Printf("  board %d: %v and %d nodes; baseline %v and %d nodes, finished: %t\n",
				seed, took.Round(time.Millisecond), ours.Nodes, theirs.Round(time.Millisecond), e.Nodes, done)
		}
		fmt.Printf("extra move %t: %.0f ms, %.0f times as fast\n", extra, geometricMean(times), geometricMean(ratios))
	}
	tiny := newGame(workload.RandomBoard(5, 1), false)
	result := benchmark(func() { must(ai.Solve(context.Background(), tiny)) })
	fmt.Printf("5 stars: %d µs, %d KiB\n", result.NsPerOp()/1000, result.AllocedBytesPerOp()>>10)
}

// solveTwelve times empty 12-star boards on one thread.
func solveTwelve() {
	for _, extra := range []bool{false, true} {
		var times []float64
		for seed := range cmp.Or(*boards, 8) {
			_, took, _ := solve(newGame(workload.RandomBoard(12, seed), extra))
			times = append(times, took.Seconds())
		}
		slices.Sort(times)
		fmt.Printf("extra move %t: %.1f s, from %.1f\n", extra, geometricMean(times), times)
	}
}

// compareThreads times two threads against one, on 12-star solves that take a second or more.
func compareThreads() {
	for _, extra := range []bool{false, true} {
		var ratios []float64
		for seed := 0; len(ratios) < cmp.Or(*boards, 6); seed++ {
			g := newGame(workload.RandomBoard(12, seed), extra)
			if _, one, done := solve(g); one >= time.Second || !done {
				_, two, _ := solve(g, ai.Threads(2))
				ratios = append(ratios, one.Seconds()/two.Seconds())
			}
		}
		fmt.Printf("extra move %t: %.2f times as fast, from %.2f\n", extra, geometricMean(ratios), ratios)
	}
}

// solveUnderWords times empty 9-star boards under the words that need the plain search.
func solveUnderWords() {
	for _, words := range []string{"first-to 3", "lines 2", "dice 1", "connected", "own-sides"} {
		var times []float64
		for i := range cmp.Or(*boards, 3) {
			_, took, _ := solve(must(triangles.NewGame(untuned(9, i), must(variant.Parse(words)))))
			times = append(times, took.Seconds())
		}
		fmt.Printf("%s: %.2f s, from %.2f\n", words, geometricMean(times), times)
	}
}
