package docs_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/replay"
)

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func Example_puzzles() {
	for seed, found := uint64(1), 0; found < 3; seed++ {
		game := must(triangles.NewGame(must(triangles.Scatter(8, seed)), triangles.Rules{}))
		var puzzle triangles.Setup
		for len(puzzle.Lines) < 8 {
			moves := game.LegalMoves()
			turn := must(game.Play(moves[int(seed)*7%len(moves)]))
			puzzle.Lines = append(puzzle.Lines, turn.Move)
		}
		game = must(triangles.NewGameFrom(game.Board(), triangles.Rules{}, puzzle)) // at 0:0
		lines := must(ai.Analyze(context.Background(), game))                       // best first
		if len(lines) > 1 && lines[0].Margin > 0 && lines[1].Margin <= 0 {
			fmt.Println("board", seed, "with", puzzle.Lines, "is won only by", lines[0].Move)
			found++
		}
	}
	// Output:
	// board 9 with [B-C B-F C-D G-H E-G A-F C-F E-H] is won only by A-C
	// board 14 with [C-E D-E E-F A-D A-B B-H A-F G-H] is won only by D-F
	// board 15 with [D-H C-F A-H A-E E-H C-H C-D A-F] is won only by A-C
}

func Example_draw() {
	for seed := uint64(1); ; seed++ {
		board := must(triangles.Scatter(8, seed))
		if _, count := board.Triangulation(); count%2 == 1 {
			continue // an odd number of points cannot be shared
		}
		game := must(triangles.NewGame(board, triangles.Rules{}))
		if must(ai.Solve(context.Background(), game)).Margin == 0 {
			for _, line := range must(ai.BestLine(context.Background(), game)) {
				must(game.Play(line))
			}
			fmt.Println("board", seed, "ends at", game.Scores())
			break
		}
	}
	// Output:
	// board 474 ends at [5 5]
}

func Example_review() {
	record := replay.Walkthroughs()[5]
	game := must(replay.Run(record)).Game
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	turns := game.History()
	for j, err := range ai.Review(ctx, game) {
		if err != nil {
			fmt.Println("earlier turns are not judged:", err)
		} else if turn := turns[j.Index]; j.Loss > 0 {
			fmt.Printf("turn %d: %v gives up %d with %v\n", j.Index+1, turn.Player, j.Loss, turn.Move)
		}
	}
	// Output:
	// turn 7: Player 1 gives up 2 with B-H
	// turn 4: Player 2 gives up 2 with A-D
	// turn 3: Player 1 gives up 2 with B-F
}

func Example_storeAsText() {
	var file bytes.Buffer // or an *os.File, opened to append
	for _, stars := range []int{3, 4} {
		game := must(triangles.NewGame(must(triangles.Ring(stars)), triangles.Rules{}))
		for !game.Over() {
			must(game.Play(game.LegalMoves()[0]))
		}
		record := replay.FromGame(game)
		record.Names = []string{"North", "South"}
		must(record.WriteTo(&file))
	}
	for record, err := range replay.ParseAll(&file) {
		game := must(replay.Run(must(record, err))).Game
		fmt.Println(record.Names, game.Scores())
	}
	// Output:
	// [North South] [1 0]
	// [North South] [1 1]
}

func Example_storeAsJSON() {
	type save struct {
		Level  string
		Record *replay.Record // named, as an embedded one would hide Level
	}
	data := must(json.Marshal(save{"hard", replay.Walkthroughs()[4]}))

	var loaded save
	if err := json.Unmarshal(data, &loaded); err != nil {
		log.Fatal(err)
	}
	game := must(replay.Run(loaded.Record)).Game
	must(game.Play(triangles.Join(2, 3)))
	loaded.Record = loaded.Record.WithGame(game) // keeps the title, names and comments
	fmt.Println(loaded.Level, loaded.Record.Title, loaded.Record.Steps[4])
	// Output:
	// hard The extra move Player 2: C-D, closes 1 triangle (1:1)
}

func Example_triangleKeys() {
	owners := map[triangles.TriangleKey]triangles.Player{}
	for _, turn := range must(replay.Run(replay.Walkthroughs()[2])).Game.History() {
		for _, t := range turn.Closed {
			owners[triangles.TriangleKey(t)] = turn.Player
		}
	}
	fmt.Println(string(must(json.Marshal(owners))))
	// Output:
	// {"A-B-D":1,"A-C-D":2,"B-C-D":2}
}
