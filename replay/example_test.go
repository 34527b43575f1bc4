package replay_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

func Example() {
	record, err := replay.Parse(strings.NewReader(`
		stars: A(0,8) B(5,0) C(10,8)
		moves: AB BC AC`))
	if err != nil {
		log.Fatal(err)
	}
	played, err := replay.Run(record)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := replay.FromGame(played.Game).WriteTo(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// extra-move: off
	//
	// stars:
	// A 0 8
	// B 5 0
	// C 10 8
	//
	// moves:
	// 1. Player 1: A-B, no triangle (0:0)
	// 2. Player 2: B-C, no triangle (0:0)
	// 3. Player 1: A-C, closes 1 triangle (1:0)
	//
	// result: Player 1 wins
}

func ExampleRead() {
	record, source, err := replay.Read(strings.NewReader(`stars: A(0,8) B(5,0) C(10,8)
		moves: AB BC
		AC (0:1)`))
	if err != nil {
		log.Fatal(err)
	}
	_, err = replay.Run(record)
	if report, ok := errors.AsType[*replay.Report](err); ok {
		for _, d := range report.Differences {
			fmt.Printf("game.txt:%d: %v\n", source.Line(d.Step), d)
		}
	}
	// Output:
	// game.txt:3: step 3, scores: the record says 0:1, but the engine says 1:0
}

func ExampleParseAll() {
	file := strings.NewReader(`title: One
		stars: A(0,8) B(5,0) C(10,8)
		===
		title: Two
		stars: A(0,8) B(5,0)
		===
		title: Three
		stars: A(0,8) B(5,0) C(10,8)`)
	for record, err := range replay.ParseAll(file) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(record.Title)
	}
	// Output:
	// One
	// replay: line 5: too few stars: a board has at least 3, not 2
	// Three
}

func ExampleRecord_WithGame() {
	record, err := replay.Parse(strings.NewReader(`player 1: Ann
		stars: A(0,8) B(5,0) C(10,8)
		moves: AB {a quiet start} BC?`))
	if err != nil {
		log.Fatal(err)
	}
	played, err := replay.Run(record)
	if err != nil {
		log.Fatal(err)
	}
	played.Game.Undo()
	if _, err := played.Game.Play(triangles.Join(0, 2)); err != nil {
		log.Fatal(err)
	}
	saved := record.WithGame(played.Game)
	fmt.Println(saved.Names[0], saved.Steps)
	// Output:
	// Ann [Player 1: A-B, no triangle (0:0) {a quiet start} Player 2: A-C, no triangle (0:0)]
}

func ExampleReplay_At() {
	played, err := replay.Run(replay.Walkthroughs()[5])
	if err != nil {
		log.Fatal(err)
	}
	game := played.At(14)
	fmt.Println(game.ToMove(), game.Scores(), game.LegalMoves())
	// Output:
	// Player 1 [2 4] [C-E E-H]
}

var areaScoring = triangles.Rules{
	Name: "area",
	Worth: func(b *triangles.Board, t triangles.Triangle) int {
		return int(b.DoubleArea(t).Int64())
	},
}

func ExampleRunWith() {
	record, err := replay.Parse(strings.NewReader(`
		rules: area
		stars: A(0,0) B(4,0) C(0,3)
		moves: AB BC AC`))
	if err != nil {
		log.Fatal(err)
	}
	_, err = replay.Run(record)
	fmt.Println(err)

	played, err := replay.RunWith(record, areaScoring)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(played.Game.Scores())
	// Output:
	// replay: the record needs other rules: "area"; a game without hooks has no "rules:" line, and the variant of that name is "variant: area"; one with hooks is played by replay.RunWith
	// [12 0]
}

func ExampleCheck() {
	onlyDoubles := triangles.Rules{
		Name:  "go again after a double",
		Again: func(_ *triangles.Board, t triangles.Turn) bool { return len(t.Closed) == 2 },
	}
	fmt.Println(replay.Check(onlyDoubles, replay.Games(0))) // the walkthroughs alone
	// Output:
	// replay: 4 differences
	// "The extra move" differs
	//   step 4, turn order: the record says Player 1, but the engine says Player 2
	// "A full game with the extra move" differs
	//   step 10, turn order: the record says Player 1, but the engine says Player 2
	//   step 10, scores: the record says 3:0, but the engine says 1:2
	//   result, winner: the record says Player 1 wins, but the engine says Player 2 wins
	// "The first triangle" agrees
	// "Two triangles with one line" agrees
	// "A star inside" agrees
	// "A star in the way, and a draw" agrees
	// "A full game without the extra move" agrees
}

func ExampleIgnore() {
	fmt.Println(replay.Check(areaScoring, replay.Ignore(replay.Scores, replay.Winner)))
	// Output:
	// <nil>
}

func ExampleReport() {
	err := replay.Check(areaScoring, replay.Against(replay.Walkthroughs()[:2]...))
	if report, ok := errors.AsType[*replay.Report](err); ok {
		for _, d := range report.Differences {
			fmt.Println(d.Record, d.Step, d.Aspect, d.Want, d.Got)
		}
	}
	// Output:
	// The first triangle 3 scores 1:0 80:0
	// Two triangles with one line 5 scores 2:0 128:0
}

// noRepeats forbids a line from either star of the last one.
var noRepeats = triangles.Rules{
	Name: "no repeats",
	Permit: func(p triangles.Position, m triangles.Move) bool {
		if p.Len() == 0 {
			return true
		}
		last := p.Turn(p.Len() - 1).Move
		return m.A != last.A && m.A != last.B && m.B != last.A && m.B != last.B
	},
}

func Example_hooksOnAVariant() {
	rules, err := variant.Parse("area, first-to 40")
	if err != nil {
		log.Fatal(err)
	}
	rules.Name, rules.Permit = "area without repeats", noRepeats.Permit

	board, _ := triangles.Grid(2, 2)
	game, _ := triangles.NewGame(board, rules)
	_, _ = game.Play(triangles.Join(0, 1))
	fmt.Println(game.LegalMoves(), replay.FromGame(game).Rules.Name)
	// Output:
	// [C-D] area without repeats
}

func ExampleComparison() {
	rules, err := variant.Parse("max-length 600")
	if err != nil {
		log.Fatal(err)
	}
	summary, err := replay.Comparison{Rules: &rules, Seed: 1}.Run()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Compared, "of", summary.Steps, "steps; seeded games:", summary.Games)
	fmt.Println(summary.Smallest[0].Causes)
	// Output:
	// 57 of 57 steps; seeded games: 1
	// [A-C is 928 long, and the limit is 600.]
}

func ExampleComparison_engine() {
	rules, err := variant.Parse("connected, first-to 5")
	if err != nil {
		log.Fatal(err)
	}
	summary, err := replay.Comparison{Engine: newForgetful, Rules: &rules}.Run()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Agrees, summary.Smallest[0].Record.Rules.Name)
	// Output:
	// false variant connected, first-to 5
}

func ExampleStartFrom() {
	puzzle, err := replay.Parse(strings.NewReader(`stars: A(0,8) B(5,0) C(10,8)
		drawn: AB BC
		moves: AC (1:0)`))
	if err != nil {
		log.Fatal(err)
	}
	from := func(b *triangles.Board, r triangles.Rules, s triangles.Setup) (replay.Engine, error) {
		game, err := triangles.NewGameFrom(b, r, s)
		return forgetful{game}, err
	}
	fmt.Println(replay.CheckEngine(newForgetful, replay.Against(puzzle), replay.StartFrom(from)))
	// Output:
	// <nil>
}

// forgetful lets a line be drawn twice.
type forgetful struct{ *triangles.Game }

func (f forgetful) Play(m triangles.Move) (triangles.Turn, error) {
	if _, drawn := f.DrawnBy(m); drawn {
		return triangles.Turn{}, nil
	}
	return f.Game.Play(m)
}

func newForgetful(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
	game, err := triangles.NewGame(b, r)
	return forgetful{game}, err
}

// No walkthrough draws a line twice, so it takes a seeded game to catch this engine.
func ExampleGames() {
	fmt.Println(replay.CheckEngine(newForgetful, replay.Games(0)))
	err := replay.CheckEngine(newForgetful, replay.Within(7))
	if found, ok := errors.AsType[*replay.Counterexample](err); ok {
		fmt.Println(found.Record.Stars, found.Report.Differences[0])
	}
	// Output:
	// <nil>
	// [(4, 2) (0, 0) (2, 6)] step 2, legality: the record says A-B is rejected (already drawn), but the engine says A-B is drawn
}

// A struct of yours can embed a Record. Its keys and yours are then side by side.
func ExampleRecord_embedded() {
	type save struct {
		replay.Record
		Level string
	}
	var loaded save
	data, err := json.Marshal(save{Record: *replay.Walkthroughs()[0], Level: "hard"})
	if err == nil {
		err = json.Unmarshal(data, &loaded)
	}
	fmt.Printf("%.29s\n", data)
	fmt.Println(loaded.Level, loaded.Steps[2], err)
	// Output:
	// {"Title":"The first triangle"
	// hard Player 1: A-C, closes 1 triangle (1:0) <nil>
}
