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

// compareLevels plays each level against the one below on 12 stars.
func compareLevels() {
	names, levels := []string{"easy", "medium", "hard"}, []ai.Strategy{ai.Easy(1), ai.Medium(2), ai.Hard(3)}
	for _, extra := range []bool{false, true} {
		for i := 1; i < len(levels); i++ {
			printMargin(fmt.Sprintf("%s against %s, extra move %t", names[i], names[i-1], extra), 12, arena.Match{
				Players: []ai.Strategy{levels[i], levels[i-1]}, Rules: triangles.Rules{ExtraMove: extra}, Boards: cmp.Or(*boards, 30),
			})
		}
	}
}
