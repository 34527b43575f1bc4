package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/bench/workload"
)

// printMargin prints the mean of play over boards and both seats, with about a
// 95% interval. Each board is one sample.
func printMargin(name string, count int, play func(seed int, seat triangles.Player) int) {
	var sum, squares float64
	for seed := range count {
		margin := float64(play(seed, 1)+play(seed, 2)) / 2
		sum, squares = sum+margin, squares+margin*margin
	}
	n := float64(count)
	fmt.Printf("%s: %+.2f ± %.2f over %d boards\n", name, sum/n, 2*math.Sqrt((squares-sum*sum/n)/(n-1)/n), count)
}

func choose(s ai.Strategy, g *triangles.Game, limit time.Duration) triangles.Move {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return must(s.Choose(ctx, g))
}

// compareStrength plays Hard against the baseline on 14 stars, at 20 ms a move.
func compareStrength() {
	const limit = 20 * time.Millisecond
	for _, extra := range []bool{false, true} {
		printMargin(fmt.Sprint("extra move ", extra), cmp.Or(*boards, 50), func(seed int, seat triangles.Player) int {
			board := workload.RandomBoard(14, seed)
			g, e := newGame(board, extra), newBaseline(board, extra, 18) // a table that it can fill in the time
			for !g.Over() {
				var m triangles.Move
				if g.ToMove() == seat {
					m = choose(ai.Hard(uint64(seed)), g, limit)
				} else {
					ends := e.Lines[e.Best(limit)]
					m = triangles.Join(triangles.Star(ends[0]), triangles.Star(ends[1]))
				}
				must(g.Play(m))
				e.Play(e.Line(int(m.A), int(m.B)))
			}
			return g.Score(seat) - g.Score(3-seat)
		})
	}
}

// compareLevels plays each level against the one below on 12 stars.
func compareLevels() {
	names, levels := []string{"easy", "medium", "hard"}, []ai.Strategy{ai.Easy(1), ai.Medium(2), ai.Hard(3)}
	for _, extra := range []bool{false, true} {
		for i := 1; i < len(levels); i++ {
			name := fmt.Sprintf("%s against %s, extra move %t", names[i], names[i-1], extra)
			printMargin(name, cmp.Or(*boards, 30), func(seed int, seat triangles.Player) int {
				g := newGame(workload.RandomBoard(12, seed), extra)
				for !g.Over() {
					mover := levels[i-1]
					if g.ToMove() == seat {
						mover = levels[i]
					}
					must(g.Play(must(mover.Choose(context.Background(), g))))
				}
				return g.Score(seat) - g.Score(3-seat)
			})
		}
	}
}

// timeDeadlines finds the slowest move, over the levels and the stages of a game:
// with a 100 ms deadline on 1,000 stars, and with none on boards of every size.
func timeDeadlines() {
	all := triangles.Rules{Name: "all count", Players: 8, Counts: func(*triangles.Board, triangles.Triangle) bool { return true }}
	for _, c := range []struct {
		stars int
		limit time.Duration
	}{{1000, 100 * time.Millisecond}, {1000, time.Hour}, {100, time.Hour}, {30, time.Hour}, {16, time.Hour}, {13, time.Hour}} {
		var slowest time.Duration
		for i, rules := range []triangles.Rules{{}, {ExtraMove: true}, all} {
			points := workload.RandomBoard(c.stars, i).Points()
			turns := workload.WholeGame(must(triangles.NewBoard(points...)), i == 1).History()
			for _, percent := range []int{0, 10, 50, 90, 99} {
				for _, s := range []ai.Strategy{ai.Easy(1), ai.Medium(1), ai.Hard(1)} {
					// A new board, so that nothing is cached.
					g := must(triangles.NewGame(must(triangles.NewBoard(points...)), rules))
					for _, turn := range turns[:len(turns)*percent/100] {
						must(g.Play(turn.Move))
					}
					slowest = max(slowest, workload.Time(1, func() { choose(s, g, c.limit) }))
				}
			}
		}
		fmt.Printf("%d stars, deadline %v: at most %v\n", c.stars, c.limit, slowest.Round(time.Millisecond))
	}
}
