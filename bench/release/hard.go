package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	triangles1 "release1"
	ai1 "release1/ai"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
)

const moveTime = 20 * time.Millisecond

// playMatches plays today's Hard against others, each on one thread.
func playMatches() {
	unbounded := ai.Hard(1, ai.Budget(math.MaxInt64))
	today := within(moveTime, unbounded)
	old, patient := release1(moveTime, math.MaxInt64), release1(10*moveTime, math.MaxInt64)
	for _, c := range []struct {
		name          string
		stars, boards int
		players       []ai.Strategy
	}{
		{"equal time", 24, 100, []ai.Strategy{today, old}},
		{"equal time", 40, 100, []ai.Strategy{today, old}},
		{"equal time", 14, 50, []ai.Strategy{today, old}},
		{"equal time", 100, 30, []ai.Strategy{today, old}},
		{"three players", 24, 20, []ai.Strategy{today, old, old}},
		{"release 1 has ten times the time", 24, 20, []ai.Strategy{today, patient}},
		{"release 1 has ten times the time", 40, 10, []ai.Strategy{today, patient}},
		{"default budgets", 24, 10, []ai.Strategy{ai.Hard(1), release1(time.Hour, ai1.DefaultBudget)}},
		{"today's Hard has a tenth of the budget", 40, 20, []ai.Strategy{ai.Hard(1, ai.Budget(100_000)), ai.Hard(2, ai.Budget(10_000))}},
	} {
		for _, extra := range []bool{false, true} {
			if name := fmt.Sprintf("%d stars, %s, %s", c.stars, c.name, modeName(extra)); chosen(name) {
				m := arena.Match{
					Players: c.players, Rules: triangles.Rules{Players: len(c.players), ExtraMove: extra},
					Boards: cmp.Or(*boards, c.boards), Board: untuned(c.stars),
					OnGame: func(g arena.Game) error { return g.Forfeit }, // it would spoil the figure
				}
				fmt.Printf("%s: %v over %d boards\n", name, must(m.Play(context.Background())).Players[0].Margin, m.Boards)
			}
		}
	}
}

// within gives a strategy so long for each move.
func within(limit time.Duration, s ai.Strategy) ai.Strategy {
	return ai.StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return s.Choose(ctx, g)
	})
}

// release1 returns release 1's Hard. Its clock starts once it has its own copy of the game.
func release1(limit time.Duration, budget int64) ai.Strategy {
	hard := ai1.Hard(2, ai1.Budget(budget))
	return arena.Factory(func(context.Context) (ai.Strategy, error) {
		var board *triangles.Board
		var g1 *triangles1.Game
		return ai.StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
			if g.Board() != board || g.Len() < g1.Len() {
				board, g1 = g.Board(), emptyGame1(g)
			}
			for _, turn := range g.History()[g1.Len():] {
				must(g1.Play(triangles1.Join(triangles1.Star(turn.Move.A), triangles1.Star(turn.Move.B))))
			}
			ctx, cancel := context.WithTimeout(ctx, limit)
			defer cancel()
			m, err := hard.Choose(ctx, g1)
			return triangles.Join(triangles.Star(m.A), triangles.Star(m.B)), err
		}), nil
	})
}
