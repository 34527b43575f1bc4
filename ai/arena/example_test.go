package arena_test

import (
	"context"
	"fmt"
	"log"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
)

func ExampleMatch_Play() {
	firstLine := ai.StrategyFunc(func(_ context.Context, g *triangles.Game) (triangles.Move, error) {
		return g.LegalMoves()[0], nil
	})
	result, err := arena.Match{
		Players: []ai.Strategy{ai.Medium(1), firstLine},
		Boards:  50,
		Board:   func(i int) (*triangles.Board, error) { return triangles.Scatter(9, uint64(i)) },
	}.Play(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	margin := result.Players[0].Margin
	fmt.Println(result.Games, "games; Medium is stronger:", margin.HasInterval && margin.Low > 0)
	// Output: 100 games; Medium is stronger: true
}
