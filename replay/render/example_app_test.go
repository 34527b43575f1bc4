package render_test

import (
	"context"
	"fmt"
	"log"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// An app shows an evaluation bar, hints, the turning point and why a line is refused.
func Example_app() {
	ctx := context.Background()
	played, err := replay.Run(replay.Walkthroughs()[6])
	if err != nil {
		log.Fatal(err)
	}
	game := played.Game

	// The bar has a value for every position, the last one too.
	turns, err := ai.Assess(ctx, game)
	if err != nil {
		log.Fatal(err)
	}
	bar := ai.Course(game, turns, 1)
	fmt.Printf("Player 1's lead: %+v at the start, %+v at the end\n", bar[0], bar[game.Len()])

	turn, turned := ai.TurningPoint(bar)
	if !turned || turns[turn].Best == turns[turn].Played { // no mistake decided it
		return
	}
	fmt.Println("The game turned with", turns[turn].Played.Move)
	for game.Len() > turn {
		game.Undo()
	}
	hints, err := ai.Rate(ctx, game)
	if err != nil {
		log.Fatal(err)
	}
	for _, hint := range hints[:min(len(hints), 3)] {
		fmt.Printf("Hint: %v gains %+g\n", hint.Move, hint.Margin)
	}

	drawn := game.History()[0].Move
	fmt.Println(render.English.Explain(game, drawn))
	fmt.Println(render.Chinese.Explain(game, drawn))
	// Output:
	// Player 1's lead: {Lead:1 Exact:true} at the start, {Lead:3 Exact:true} at the end
	// The game turned with B-H
	// Hint: F-H gains +1
	// Hint: C-F gains +1
	// Hint: E-G gains -1
	// A-B rejected: already drawn
	// A-B 被拒绝：这条线已经画过
}
