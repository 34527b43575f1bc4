package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math"
	"time"

	triangles1 "release1"
	ai1 "release1/ai"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/bench/workload"
)

// compareSolvers solves empty boards with both, and checks that the margins agree.
func compareSolvers() {
	ctx := context.Background()
	for _, size := range []struct{ stars, boards int }{{11, 60}, {12, 40}} {
		for _, extra := range []bool{false, true} {
			name := fmt.Sprintf("%d stars, %s", size.stars, modeName(extra))
			if !chosen(name) {
				continue
			}
			n := cmp.Or(*boards, size.boards)
			var logs [2]float64
			var slowest [2]time.Duration
			for i := range n {
				g := must(triangles.NewGame(must(untuned(size.stars)(i)), triangles.Rules{ExtraMove: extra}))
				g1 := emptyGame1(g)
				var margins [2]int
				solvers := []func(){
					func() { margins[0] = must(ai.Solve(ctx, g)).Margin },
					func() { margins[1] = must(ai1.Solve(ctx, g1)).Margin },
				}
				for _, side := range []int{i % 2, 1 - i%2} {
					took := workload.Time(1, solvers[side])
					logs[side], slowest[side] = logs[side]+math.Log(took.Seconds())/float64(n), max(slowest[side], took)
				}
				if margins[0] != margins[1] {
					log.Fatalf("%s, board %d: margin %d, but release 1 has %d", name, i, margins[0], margins[1])
				}
			}
			fmt.Printf("%s: %.2f times as fast over %d boards; %.2f s against %.2f s, and at most %.1f s against %.1f s\n", name,
				math.Exp(logs[1]-logs[0]), n, math.Exp(logs[0]), math.Exp(logs[1]), slowest[0].Seconds(), slowest[1].Seconds())
		}
	}
}

// untuned returns boards that nothing in the library was tuned on.
func untuned(stars int) func(int) (*triangles.Board, error) {
	return func(i int) (*triangles.Board, error) { return triangles.Scatter(stars, 500_000+uint64(i)) }
}

// emptyGame1 returns release 1's game on the same board, under the same rules.
func emptyGame1(g *triangles.Game) *triangles1.Game {
	var points []triangles1.Point
	for _, p := range g.Board().Points() {
		points = append(points, triangles1.Point(p))
	}
	rules := triangles1.Rules{Players: g.Rules().Players, ExtraMove: g.Rules().ExtraMove}
	return must(triangles1.NewGame(must(triangles1.NewBoard(points...)), rules))
}
