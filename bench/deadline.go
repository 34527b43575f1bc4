package main

import (
	"context"
	"fmt"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/variant"
)

// timeDeadlines finds the slowest move over the levels, some rules and the stages of a
// game: with 10 ms to a deadline or a cancel, and with neither.
func timeDeadlines() {
	const limit = 10 * time.Millisecond
	for _, stars := range []int{13, 16, 30, 60, 100, 1000} {
		var timed, cancelled, free slowest
		for _, words := range []string{"standard", "extra-move", "star-inside, players 8", "max-length", "own-sides, connected, dice 1", "first-to 1000"} {
			for _, fans := range []bool{false, true} {
				stages(stars, words, fans, func(name string, position func() *triangles.Game) {
					for _, s := range []ai.Strategy{ai.Easy(1), ai.Medium(1), ai.Hard(1)} {
						timed.note(name, s, position(), func() (context.Context, func()) {
							return context.WithTimeout(context.Background(), limit)
						})
						cancelled.note(name, s, position(), func() (context.Context, func()) {
							ctx, cancel := context.WithCancel(context.Background())
							time.AfterFunc(limit, cancel)
							return ctx, cancel
						})
					}
					free.note(name, ai.Hard(1), position(), func() (context.Context, func()) { return context.Background(), func() {} })
				})
			}
		}
		fmt.Printf("%d stars, at most:\n  deadline %v\n  cancel %v\n  neither %v\n", stars, timed, cancelled, free)
	}
}

type slowest struct {
	took     time.Duration
	position string
}

func (s slowest) String() string {
	return fmt.Sprintf("%v (%s)", s.took.Round(time.Millisecond), s.position)
}

func (s *slowest) note(name string, player ai.Strategy, g *triangles.Game, limit func() (context.Context, func())) {
	took := timeOf(1, func() {
		ctx, cancel := limit()
		defer cancel()
		if m, err := player.Choose(ctx, g); ctx.Err() == nil {
			must(m, err)
		}
	})
	if took > s.took {
		*s = slowest{took, name}
	}
}

// stages visits positions of one game, whose lines are drawn at random or, with fans,
// star by star. Each position is made on a new board, so that little is cached.
func stages(stars int, words string, fans bool, visit func(name string, position func() *triangles.Game)) {
	if words == "max-length" {
		words = fmt.Sprint(words, " ", max(1000, stars*stars)/2)
	}
	rules, board := must(variant.Parse(words)), randomBoard(stars, 1)
	turns := finish(must(triangles.NewGame(board, rules)), fans).History()
	for _, percent := range []int{0, 10, 50, 90, 99} {
		visit(fmt.Sprintf("%s, fans %t, %d%% drawn", words, fans, percent), func() *triangles.Game {
			g := must(triangles.NewGame(must(triangles.NewBoard(board.Points()...)), rules))
			for _, turn := range turns[:len(turns)*percent/100] {
				must(g.Play(turn.Move))
			}
			return g
		})
	}
}
