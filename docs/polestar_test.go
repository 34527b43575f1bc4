package docs_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"net/http"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/replay/replaytest"
	"github.com/triangles/triangles/variant"
	"github.com/triangles/triangles/web"
)

// This file has the code of custom-rules.md.

func poleStar() triangles.Rules {
	rules, err := variant.Parse("area")
	if err != nil {
		panic(err)
	}
	area := rules.Worth
	rules.Worth = func(b *triangles.Board, t triangles.Triangle) int {
		if t.A == 0 { // the corners are in order, so star A can only be the first
			return 2 * area(b, t)
		}
		return area(b, t)
	}
	rules.Name = "pole star"
	return rules
}

func TestPoleStar(t *testing.T) {
	replaytest.Run(t, poleStar(), replay.Ignore(replay.Scores, replay.Winner))
	replaytest.Golden(t, poleStar(), "testdata/polestar.txt")
}

func Example_save() {
	board, _ := triangles.NewBoard(triangles.Pt(0, 0), triangles.Pt(4, 0), triangles.Pt(0, 3))
	game, _ := triangles.NewGame(board, poleStar())
	for !game.Over() {
		_, _ = game.Play(game.LegalMoves()[0])
	}

	var file bytes.Buffer
	if _, err := replay.FromGame(game).WriteTo(&file); err != nil {
		log.Fatal(err)
	}
	record, err := replay.Parse(&file)
	if err != nil {
		log.Fatal(err)
	}
	opened, err := replay.RunWith(record, poleStar())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(record.Rules.Name, opened.Game.Scores())
	// Output: pole star [24 0]
}

func Example_fairness() {
	result, err := arena.Match{
		Players: []ai.Strategy{ai.Medium(1), ai.Medium(2)},
		Rules:   poleStar(),
		Boards:  100,
		Board:   func(i int) (*triangles.Board, error) { return triangles.Scatter(8, uint64(i)) },
	}.Play(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	first := result.Seats[0]
	fmt.Println("Player 1 leads by", first.Margin)
	fmt.Println("with an odd number of lines:", first.OnOdd)
	fmt.Println("with an even number of lines:", first.OnEven)
	// Output:
	// Player 1 leads by +14515.99 (-55837.25 to +86670.73)
	// with an odd number of lines: +221150.67 (+126739.80 to +319046.96)
	// with an even number of lines: -168726.08 (-239390.29 to -101269.33)
}

func Example_publish() {
	handler, err := web.Handler(web.Config{
		Rules: poleStar(),
		Description: map[render.Language]string{
			render.English: "A triangle scores by its area, and double if star A is a corner.",
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", handler))
}
