package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/bench/workload"
)

// measureRate holds Rate to the solver, in middle games of 16 to 24 stars that take
// the solver from 100,000 to 600,000 nodes.
func measureRate() {
	ctx, positions := context.Background(), cmp.Or(*boards, 40)
	for _, extra := range []bool{false, true} {
		var off, size, lost, exact float64
		for i, found := 0, 0; found < positions; i++ {
			g := newGame(untuned(16+i%9, i), extra)
			for len(g.LegalMoves()) > 54+i%22 {
				must(g.Play(must(ai.Medium(1).Choose(ctx, g))))
			}
			best, ok := solveWithin(g, 600_000)
			if !ok || best.Nodes < 100_000 {
				continue
			}
			found++
			first := must(ai.Rate(ctx, g))[0]
			off, size = off+math.Abs(first.Margin-float64(best.Margin)), size+math.Abs(float64(best.Margin))
			if first.Exact {
				exact++
			}
			if first.Move != best.Move {
				lost += float64(best.Margin - marginOf(g, first.Move))
			}
		}
		n := float64(positions)
		fmt.Printf("extra move %t, %d positions: error %.2f (%.2f for always 0), loss %.2f, %.0f exact\n", extra, positions, off/n, size/n, lost/n, exact)
	}
}

func solveWithin(g *triangles.Game, nodes int64) (ai.Solution, bool) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s, err := ai.Solve(ctx, g, ai.OnProgress(func(p ai.Progress) {
		if p.Nodes > nodes {
			cancel()
		}
	}))
	return s, err == nil
}

// marginOf solves one line, which does not end the game.
func marginOf(g *triangles.Game, m triangles.Move) int {
	turn := must(g.Play(m))
	defer g.Undo()
	rest := must(ai.Solve(context.Background(), g)).Margin
	if g.ToMove() != turn.Player {
		rest = -rest
	}
	return turn.Points + rest
}

// measureAssess gives 30-star games 4 s on two threads, beside Review with half of that.
func measureAssess() {
	const limit = 4 * time.Second
	for _, extra := range []bool{false, true} {
		for i := range cmp.Or(*boards, 4) {
			g := newGame(untuned(30, i), extra)
			for !g.Over() {
				must(g.Play(must(ai.Level(5+i%4, 1).Choose(context.Background(), g))))
			}
			var all []ai.Assessment
			took := workload.Time(1, func() {
				ctx, cancel := context.WithTimeout(context.Background(), limit)
				defer cancel()
				all = must(ai.Assess(ctx, g, ai.Threads(2)))
			})
			ctx, cancel := context.WithTimeout(context.Background(), limit/2)
			reviewed := 0
			for _, err := range ai.Review(ctx, g, ai.Threads(2)) {
				if err == nil {
					reviewed++
				}
			}
			cancel()
			exact := len(all) - slices.IndexFunc(all, func(a ai.Assessment) bool { return a.Best.Exact })
			fmt.Printf("extra move %t, %d turns: %v, %d exact; Review has %d\n", extra, len(all), took.Round(time.Millisecond), exact, reviewed)
		}
	}
}
