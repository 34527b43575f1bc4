package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

// measureAssess gives 30-star games 4 s on two threads.
func measureAssess() {
	const limit = 4 * time.Second
	for _, extra := range []bool{false, true} {
		for i := range cmp.Or(*boards, 4) {
			g := newGame(must(triangles.Scatter(30, 600_000+uint64(i))), extra)
			for !g.Over() {
				must(g.Play(must(ai.Level(5+i%4, 1).Choose(context.Background(), g))))
			}
			var all []ai.Assessment
			took := timeOf(1, func() {
				ctx, cancel := context.WithTimeout(context.Background(), limit)
				defer cancel()
				all = must(ai.Assess(ctx, g, ai.Threads(2)))
			})
			exact := len(all) - slices.IndexFunc(all, func(a ai.Assessment) bool { return a.Best.Exact })
			fmt.Printf("extra move %t, %d turns: %v, %d exact\n", extra, len(all), took.Round(time.Millisecond), exact)
		}
	}
}
