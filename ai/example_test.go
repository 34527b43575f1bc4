package ai_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

func ExampleHard() {
	board, _ := triangles.Ring(8)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	player := ai.Hard(1)
	for !game.Over() {
		move, err := player.Choose(context.Background(), game)
		if err != nil {
			log.Fatal(err)
		}
		if _, err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Scores())
	// Output: [4 2]
}

// An evaluation bar shows how far Player 1 will be ahead at the end.
func ExampleRate() {
	board, _ := triangles.Ring(8)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	_, _ = game.Play(triangles.Join(0, 1))

	ctx := context.Background()
	ratings, err := ai.Rate(ctx, game)
	if err != nil {
		log.Fatal(err)
	}
	bar := ratings[0].Margin
	if game.ToMove() == 2 {
		bar = -bar
	}
	bar += float64(game.Score(1) - game.Score(2))
	fmt.Printf("%+.1f for Player 1; proven: %t\n", bar, ratings[0].Exact)
	// Output: +0.0 for Player 1; proven: true
}

func ExampleAssess() {
	board, _ := triangles.Ring(4)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	for _, text := range []string{"AC", "AB", "CD", "BC", "AD"} {
		move, _ := triangles.ParseMove(text)
		_, _ = game.Play(move)
	}

	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Second)
	defer cancel()
	turns, err := ai.Assess(ctx, game, ai.Threads(2))
	if err != nil {
		fmt.Println(err)
		return
	}
	for i, a := range turns {
		if a.Best != a.Played {
			fmt.Printf("turn %d: %v is worth %v, and %v %v\n", i+1, a.Played.Move, a.Played.Margin, a.Best.Move, a.Best.Margin)
		}
	}
	// Output: turn 3: C-D is worth 0, and B-C 2
}

// An evaluation bar for a whole game, from Player 1's side.
func ExampleCourse() {
	board, _ := triangles.Ring(4)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	for _, text := range []string{"AC", "AB", "CD", "BC", "AD"} {
		move, _ := triangles.ParseMove(text)
		_, _ = game.Play(move)
	}
	turns, err := ai.Assess(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}

	for lines, outlook := range ai.Course(game, turns, 1) {
		fmt.Printf("after %d lines: %+.1f, proven: %t\n", lines, outlook.Lead, outlook.Exact)
	}
	// Output:
	// after 0 lines: +2.0, proven: true
	// after 1 lines: +2.0, proven: true
	// after 2 lines: +2.0, proven: true
	// after 3 lines: +0.0, proven: true
	// after 4 lines: +0.0, proven: true
	// after 5 lines: +0.0, proven: true
}

func ExampleTurningPoint() {
	board, _ := triangles.Ring(4)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	for _, text := range []string{"AC", "AB", "CD", "BC", "AD"} {
		move, _ := triangles.ParseMove(text)
		_, _ = game.Play(move)
	}
	turns, err := ai.Assess(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}

	course := ai.Course(game, turns, 1)
	if i, ok := ai.TurningPoint(course); ok {
		fmt.Printf("turn %d, %v, took the lead from %v to %v\n", i+1, turns[i].Played.Move, course[i].Lead, course[i+1].Lead)
	}
	// Output: turn 3, C-D, took the lead from 2 to 0
}

func ExampleLevel() {
	board, _ := triangles.Ring(8)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	players := []ai.Strategy{ai.Level(6, 1), ai.Level(1, 1)}
	for !game.Over() {
		move, err := players[game.ToMove()-1].Choose(context.Background(), game)
		if err != nil {
			log.Fatal(err)
		}
		_, _ = game.Play(move)
	}
	fmt.Println(game.Winner())
	// Output: Player 1 true
}

func ExampleSolve() {
	board, _ := triangles.Ring(11)
	game, _ := triangles.NewGame(board, triangles.Rules{})

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	best, err := ai.Solve(ctx, game, ai.Threads(2))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("Player 1 wins by", best.Margin)
	// Output: Player 1 wins by 3
}

func ExampleAnalyze() {
	board, _ := triangles.Ring(4)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	_, _ = game.Play(triangles.Join(0, 1))
	_, _ = game.Play(triangles.Join(1, 2))

	solutions, err := ai.Analyze(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range solutions {
		fmt.Printf("%v %+d\n", s.Move, s.Margin)
	}
	// Output:
	// A-C +2
	// A-D +0
	// B-D +0
	// C-D +0
}

func ExampleBestLine() {
	board, _ := triangles.Ring(6)
	game, _ := triangles.NewGame(board, triangles.Rules{})

	line, err := ai.BestLine(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range line {
		_, _ = game.Play(move)
	}
	fmt.Println(len(line), "lines, and the scores are", game.Scores())
	// Output: 9 lines, and the scores are [3 1]
}

func ExampleReview() {
	board, _ := triangles.Ring(4)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	for _, text := range []string{"AC", "AB", "CD", "BC", "AD"} {
		move, _ := triangles.ParseMove(text)
		_, _ = game.Play(move)
	}

	turns := game.History()
	for j, err := range ai.Review(context.Background(), game) {
		if err != nil {
			log.Fatal(err)
		}
		if j.Loss > 0 {
			fmt.Printf("turn %d: %v gave up %d; %v was best\n", j.Index+1, turns[j.Index].Move, j.Loss, j.Best)
		}
	}
	// Output: turn 3: C-D gave up 2; B-C was best
}

func ExampleStrategyFunc() {
	greedy := ai.StrategyFunc(func(_ context.Context, g *triangles.Game) (triangles.Move, error) {
		moves := g.LegalMoves()
		if len(moves) == 0 {
			return triangles.Move{}, triangles.ErrGameOver
		}
		for _, m := range moves {
			if turn, err := g.Preview(m); err == nil && turn.Points > 0 {
				return m, nil
			}
		}
		return moves[0], nil
	})

	board, _ := triangles.Ring(5)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	_, _ = game.Play(triangles.Join(2, 3))
	_, _ = game.Play(triangles.Join(3, 4))
	fmt.Println(greedy.Choose(context.Background(), game))
	// Output: C-E <nil>
}
