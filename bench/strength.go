package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/bench/baseline"
	"github.com/triangles/triangles/bench/workload"
)

// printMargin plays a match on random boards, and prints its first player's margin.
func printMargin(name string, stars int, m arena.Match) {
	m.Board = func(seed int) (*triangles.Board, error) { return workload.RandomBoard(stars, seed), nil }
	m.OnGame = func(g arena.Game) error { return g.Forfeit } // it would spoil the figure
	fmt.Printf("%s: %v over %d boards\n", name, must(m.Play(context.Background())).Players[0].Margin, m.Boards)
}

// A baselinePlayer keeps its engine, and so its table, for the length of a game.
type baselinePlayer struct {
	limit  time.Duration
	engine *baseline.Engine
	board  *triangles.Board
	known  int // the turns that the engine has played
}

func (p *baselinePlayer) Choose(_ context.Context, g *triangles.Game) (triangles.Move, error) {
	if g.Board() != p.board || g.Len() < p.known {
		p.engine = newBaseline(g.Board(), g.Rules().ExtraMove, 18) // a table that it can fill in the time
		p.board, p.known = g.Board(), 0
	}
	for _, turn := range g.History()[p.known:] {
		p.engine.Play(p.engine.Line(int(turn.Move.A), int(turn.Move.B)))
	}
	p.known = g.Len()
	ends := p.engine.Lines[p.engine.Best(p.limit)]
	return triangles.Join(triangles.Star(ends[0]), triangles.Star(ends[1])), nil
}

// compareStrength plays Hard against the baseline on 14 stars, at 20 ms a move.
func compareStrength() {
	const limit = 20 * time.Millisecond
	opponent := arena.Factory(func(context.Context) (ai.Strategy, error) { return &baselinePlayer{limit: limit}, nil })
	for _, extra := range []bool{false, true} {
		printMargin(fmt.Sprint("extra move ", extra), 14, arena.Match{
			Players: []ai.Strategy{ai.Hard(1), opponent}, Rules: triangles.Rules{ExtraMove: extra},
			Boards: cmp.Or(*boards, 50), MoveTime: limit, Parallel: 1,
		})
	}
}

// compareLevels plays each level against the one below on 20 stars. The slow ones play
// fewer boards.
func compareLevels() {
	for _, extra := range []bool{false, true} {
		for n := 2; n <= 10; n++ {
			printMargin(fmt.Sprintf("level %d against %d, extra move %t", n, n-1, extra), 20, arena.Match{
				Players: []ai.Strategy{ai.Level(n, 1), ai.Level(n-1, 2)}, Rules: triangles.Rules{ExtraMove: extra},
				Boards: cmp.Or(*boards, map[int]int{8: 40, 9: 20, 10: 12}[n], 100),
			})
		}
	}
}

// comparePlayouts times one budget on one thread and on two, in openings where all of it
// goes into playouts.
func comparePlayouts() {
	for _, extra := range []bool{false, true} {
		var ratios []float64
		for i := range cmp.Or(*boards, 8) {
			g := newGame(untuned(24+16*(i%2), i), extra)
			took := func(threads int) float64 {
				return workload.Time(1, func() { must(ai.Hard(1, ai.Threads(threads)).Choose(context.Background(), g)) }).Seconds()
			}
			ratios = append(ratios, took(1)/took(2))
		}
		fmt.Printf("extra move %t: %.2f times as fast, from %.2f\n", extra, geometricMean(ratios), ratios)
	}
}
