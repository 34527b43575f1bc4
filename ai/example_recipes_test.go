package ai_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/replay"
)

// A good puzzle has one winning line, which closes nothing and which a careful player
// misses. Later turns may have several, so judge each by whether it keeps the win.
// replay.FromGame(puzzle) is a puzzle's record, and render.SVG its picture.
func Example_puzzles() {
	ctx := context.Background()
	winning := func(g *triangles.Game) (lines []triangles.Move) {
		solutions, err := ai.Analyze(ctx, g)
		if err != nil {
			log.Fatal(err)
		}
		lead := g.Score(g.ToMove()) - g.Score(3-g.ToMove()) // a margin is only what is to come
		for _, s := range solutions {
			if lead+s.Margin > 0 {
				lines = append(lines, s.Move)
			}
		}
		return lines
	}
	isPuzzle := func(g *triangles.Game) bool {
		lines := winning(g)
		if len(lines) != 1 {
			return false
		}
		for seed := range uint64(20) { // Medium picks among equal lines by chance
			if m, _ := ai.Medium(seed).Choose(ctx, g); m == lines[0] {
				return false
			}
		}
		turn, _ := g.Preview(lines[0])
		return turn.Closed == nil
	}

	rules := triangles.Rules{ExtraMove: true} // which has far more such positions
	var puzzle *triangles.Game
	for seed, found := uint64(1), 0; found < 3; seed++ {
		board, _ := triangles.Scatter(8, seed)
		game, _ := triangles.NewGame(board, rules)
		var setup triangles.Setup
		for range 8 {
			m, _ := ai.Easy(seed).Choose(ctx, game)
			_, _ = game.Play(m)
			setup.Lines = append(setup.Lines, m)
		}
		puzzle, _ = triangles.NewGameFrom(board, rules, setup) // at 0:0
		if isPuzzle(puzzle) {
			fmt.Println("board", seed, "with", setup.Lines, "is won only by", winning(puzzle)[0])
			found++
		}
	}

	// Play the last one through, against the best defence.
	for !puzzle.Over() {
		best, err := ai.Solve(ctx, puzzle)
		if err != nil {
			log.Fatal(err)
		}
		if puzzle.ToMove() == 1 {
			fmt.Println("to keep the win:", winning(puzzle)) // accept any of these
		}
		_, _ = puzzle.Play(best.Move)
	}
	// Output:
	// board 225 with [F-H C-D A-H A-E B-C B-D A-F E-G] is won only by G-H
	// board 290 with [F-H A-B C-F A-E C-G F-G C-H B-D] is won only by D-E
	// board 554 with [G-H A-F F-G C-H A-G E-F B-D A-E] is won only by A-C
	// to keep the win: [A-C]
	// to keep the win: [B-F D-G]
	// to keep the win: [D-G]
	// to keep the win: [D-H]
	// to keep the win: [B-H]
}

// Boards that are a draw under best play are rare, as the player of the last line
// mostly wins.
func Example_drawnBoard() {
	ctx := context.Background()
	for seed := uint64(1); ; seed++ {
		board, _ := triangles.Scatter(8, seed)
		if _, count := board.Triangulation(); count%2 == 1 {
			continue // an odd number of points cannot be shared
		}
		game, _ := triangles.NewGame(board, triangles.Rules{})
		best, err := ai.Solve(ctx, game)
		if err != nil {
			log.Fatal(err)
		}
		if best.Margin == 0 {
			fmt.Println("board", seed, "is a draw")
			break
		}
	}
	// Output: board 474 is a draw
}

// Review goes from the last turn back, and each earlier turn takes longer, so give it
// a deadline.
func Example_reviewARecord() {
	played, err := replay.Run(replay.Walkthroughs()[5])
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	turns := played.Game.History()
	for j, err := range ai.Review(ctx, played.Game) {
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
