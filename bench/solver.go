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
	"github.com/triangles/triangles/variant"
)

// solve gives up after -patience, and that time then counts.
func solve(g *triangles.Game, options ...ai.Option) (s ai.Solution, took time.Duration, done bool) {
	ctx, cancel := context.WithTimeout(context.Background(), *patience)
	defer cancel()
	var err error
	took = timeOf(1, func() { s, err = ai.Solve(ctx, g, options...) })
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
			board := randomBoard(10, seed)
			ours, took, solved := solve(newGame(board, extra))
			var margin int
			var done bool
			e := newBaseline(board, extra, 24)
			theirs := timeOf(1, func() { margin, done = e.Solve(*patience) })
			if solved && done && margin != ours.Margin {
				log.Fatalf("board %d: margin %d, but the baseline has %d", seed, ours.Margin, margin)
			}
			ratios, times = append(ratios, theirs.Seconds()/took.Seconds()), append(times, took.Seconds()*1000)
			fmt.Printf("  board %d: %v and %d nodes; baseline %v and %d nodes, finished: %t\n",
				seed, took.Round(time.Millisecond), ours.Nodes, theirs.Round(time.Millisecond), e.Nodes, done)
		}
		fmt.Printf("extra move %t: %.0f ms, %.0f times as fast\n", extra, geometricMean(times), geometricMean(ratios))
	}
}

// measureReach times empty boards under several rules, at about the size where each gets slow.
func measureReach() {
	measure := func(name string, stars int, rules triangles.Rules) {
		var times []float64
		for seed := range cmp.Or(*boards, 8) {
			_, took, _ := solve(must(triangles.NewGame(randomBoard(stars, seed), rules)))
			times = append(times, took.Seconds())
		}
		fmt.Printf("%s, %d stars: %.2f s, and at most %.2f s\n", name, stars, geometricMean(times), slices.Max(times))
	}
	for _, words := range []string{"standard", "extra-move"} {
		measure(words, 12, must(variant.Parse(words)))
	}
	for _, words := range []string{"area", "first-to 3", "lines 2", "dice 1", "connected", "own-sides"} {
		measure(words, 9, must(variant.Parse(words)))
	}
	measure("covering", 7, must(variant.Parse("covering")))
	firstTo3 := func(p triangles.Position) bool { return max(p.Score(1), p.Score(2)) >= 3 }
	measure("first to 3 as a hook", 8, triangles.Rules{Name: "first to 3", Ends: firstTo3})
}

// compareThreads times two threads against one, on 12-star solves that take a second or more.
func compareThreads() {
	for _, extra := range []bool{false, true} {
		var ratios []float64
		for seed := 0; len(ratios) < cmp.Or(*boards, 6); seed++ {
			g := newGame(randomBoard(12, seed), extra)
			if _, one, done := solve(g); one >= time.Second || !done {
				_, two, _ := solve(g, ai.Threads(2))
				ratios = append(ratios, one.Seconds()/two.Seconds())
			}
		}
		fmt.Printf("extra move %t: %.2f times as fast, from %.2f\n", extra, geometricMean(ratios), ratios)
	}
}
