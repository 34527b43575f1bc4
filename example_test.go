package triangles_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/triangles/triangles"
)

func Example() {
	board, err := triangles.NewBoard(
		triangles.Pt(0, 0), triangles.Pt(8, 0), triangles.Pt(8, 8), triangles.Pt(0, 8))
	if err != nil {
		log.Fatal(err)
	}
	game, err := triangles.NewGame(board, triangles.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"A-B", "B-C", "C-D", "A-D", "A-C", "B-D"} {
		move, _ := triangles.ParseMove(text)
		if turn, err := game.Play(move); err != nil {
			fmt.Println(err)
		} else if turn.Points > 0 {
			fmt.Println(turn.Player, "closes", turn.Closed)
		}
	}
	fmt.Println(game.Scores(), game.Over())
	// Output:
	// Player 1 closes [A-B-C A-C-D]
	// triangles: cannot draw B-D: crosses A-C
	// [2 0] true
}

func ExampleNewGame() {
	board, err := triangles.Scatter(6, 1)
	if err != nil {
		log.Fatal(err)
	}
	game, err := triangles.NewGame(board, triangles.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	for !game.Over() {
		if _, err := game.Play(game.LegalMoves()[0]); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Len(), "lines, scores", game.Scores(), "winners", game.Winners())
	// Output: 10 lines, scores [2 3] winners [Player 2]
}

// The player who draws the last line has the better chance.
func ExampleBoard_Triangulation() {
	board, _ := triangles.Scatter(8, 1)
	lines, _ := board.Triangulation()
	person := triangles.Player(2 - lines%2)
	fmt.Println(lines, "lines, so the person is", person)
	// Output: 14 lines, so the person is Player 2
}

func ExampleMoveError() {
	board, _ := triangles.Grid(3, 2)
	game, _ := triangles.NewGame(board, triangles.Rules{})

	_, err := game.Play(triangles.Join(0, 2))
	fmt.Println(errors.Is(err, triangles.ErrThroughStar))
	if rejected, ok := errors.AsType[*triangles.MoveError](err); ok {
		fmt.Println(rejected.Star, "is in the way")
	}
	// Output:
	// true
	// B is in the way
}

// This search counts the ways to triangulate a hexagon.
func ExampleGame_Undo() {
	board, _ := triangles.Ring(6)
	game, _ := triangles.NewGame(board, triangles.Rules{})

	seen, finished := map[string]bool{}, 0
	var visit func()
	visit = func() {
		if seen[game.Key()] {
			return
		}
		seen[game.Key()] = true
		if game.Over() {
			finished++
		}
		for _, move := range game.LegalMoves() {
			_, _ = game.Play(move)
			visit()
			game.Undo()
		}
	}
	visit()
	fmt.Println(len(seen), "positions,", finished, "finished")
	// Output: 2880 positions, 14 finished
}

// Winner alone does not tell a draw from an unfinished game; Over does.
func ExampleGame_Winner() {
	board, _ := triangles.Ring(3)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	for !game.Over() {
		_, _ = game.Play(game.LegalMoves()[0])
	}
	if winner, ok := game.Winner(); ok {
		fmt.Println(winner, "wins")
	} else {
		fmt.Println("a draw")
	}
	// Output: Player 1 wins
}

func ExampleRules() {
	byArea := triangles.Rules{
		Name:  "area",
		Worth: func(b *triangles.Board, t triangles.Triangle) int { return int(b.DoubleArea(t).Int64()) },
	}
	board, _ := triangles.NewBoard(triangles.Pt(0, 0), triangles.Pt(4, 0), triangles.Pt(0, 3))
	game, _ := triangles.NewGame(board, byArea)
	for !game.Over() {
		_, _ = game.Play(game.LegalMoves()[0])
	}
	fmt.Println(game.Scores())
	// Output: [12 0]
}

// A hook that sees the position: nobody may draw from a star of the last line.
func ExamplePosition() {
	moveOn := triangles.Rules{
		Name: "move on",
		Permit: func(p triangles.Position, m triangles.Move) bool {
			if p.Len() == 0 {
				return true
			}
			last := p.Turn(p.Len() - 1).Move
			return m.A != last.A && m.A != last.B && m.B != last.A && m.B != last.B
		},
	}
	board, _ := triangles.Ring(5)
	game, _ := triangles.NewGame(board, moveOn)
	_, _ = game.Play(triangles.Join(0, 1))
	fmt.Println(game.LegalMoves())
	// Output: [C-D C-E D-E]
}

func ExampleNewGameFrom() {
	board, _ := triangles.Ring(4)
	game, err := triangles.NewGameFrom(board, triangles.Rules{}, triangles.Setup{
		Lines:  []triangles.Move{triangles.Join(0, 1), triangles.Join(1, 2)},
		Scores: []int{1, 0},
		ToMove: 2,
	})
	if err != nil {
		log.Fatal(err)
	}
	turn, _ := game.Play(triangles.Join(0, 2))
	fmt.Println(turn.Player, "closes", turn.Closed, game.Scores())
	// Output: Player 2 closes [A-B-C] [1 1]
}

func ExampleTriangleKey() {
	owners := map[triangles.TriangleKey]triangles.Player{triangles.TriangleKey(triangles.Tri(0, 1, 3)): 2}
	data, _ := json.Marshal(owners)
	fmt.Println(string(data))
	// Output: {"A-B-D":2}
}

func ExampleScatter() {
	board, _ := triangles.Scatter(12, 1)
	lines, faces := board.Triangulation()
	fmt.Println("A is at", board.Point(0))
	fmt.Println("a game takes", lines, "lines and makes", faces, "triangles")
	// Output:
	// A is at (604, 135)
	// a game takes 26 lines and makes 15 triangles
}

// A struct of yours can embed Rules. In JSON, its keys stand beside theirs.
func ExampleRules_embedded() {
	type settings struct {
		triangles.Rules
		Level string
	}
	data, _ := json.Marshal(settings{Rules: triangles.Rules{ExtraMove: true}, Level: "hard"})
	fmt.Println(string(data))
	// Output: {"extraMove":true,"Level":"hard"}
}
