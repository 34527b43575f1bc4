package replay_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

const (
	square = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"

	// The parts of a record that uses all of format 2.
	fullHeader = "extra-move: on\nplayers: 3\nvariant: area, first-to 100\nplayer 1: Ann\nplayer 3: Al #2\n"
	fullStars  = "\nstars:\nA 0 0\nB 8 0\nC 8 8\nD 0 8\n"
	fullSetup  = "\ndrawn: A-B C-B\nscores: 1:0:-2\nto-move: Player 2\n"
	fullMoves  = `
moves:
1. Player 2: A-C, closes 1 triangle (1:64:-2) {too early}
2. Player 2: B-D, rejected: crosses a line (1:64:-2) {"a } b"}

result: Player 2 resigns
`
	full = fullHeader + fullStars + fullSetup + fullMoves
)

// The files in testdata/release1 were written by release 1, and never change.
func TestWhatRelease1WroteIsWrittenBack(t *testing.T) {
	names := must(filepath.Glob("testdata/release1/*.txt"))
	if len(names) != 8 {
		t.Fatalf("found %d files", len(names))
	}
	for _, name := range names {
		text := readFile(t, name)
		record := mustParse(t, text)
		if diff := cmp.Diff(text, mustWrite(t, record)); diff != "" {
			t.Errorf("%s (-file +written):\n%s", name, diff)
		}
		hooks := triangles.Rules{Name: record.Rules.Name}
		if hooks.Name == "area" {
			hooks.Worth = area
		}
		if hooks.Name == "variant one" { // only a label, so this is the changelog's upgrade step
			if _, err := replay.RunWith(record, record.Rules); !errors.Is(err, triangles.ErrInvalidRules) {
				t.Errorf("%s is played under a name without hooks: %v", name, err)
			}
			record.Rules.Name, hooks.Name = "", ""
		}
		if _, err := replay.RunWith(record, hooks); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFormat2(t *testing.T) {
	record := mustParse(t, full)
	mustEqual(t, &replay.Record{
		Names: []string{"Ann", "", "Al #2"},
		Rules: triangles.Rules{ExtraMove: true, Players: 3, Name: "variant area, first-to 100"},
		Stars: []triangles.Point{{}, {X: 8}, {X: 8, Y: 8}, {Y: 8}},
		Setup: triangles.Setup{Lines: []triangles.Move{{A: 0, B: 1}, {A: 2, B: 1}}, Scores: []int{1, 0, -2}, ToMove: 2},
		Steps: []replay.Step{
			{Move: triangles.Join(0, 2), Player: 2, Outcome: &replay.Outcome{Triangles: 1}, Scores: []int{1, 64, -2}, Comment: "too early"},
			{Move: triangles.Join(1, 3), Player: 2, Outcome: &replay.Outcome{Rejected: true, Reason: triangles.ErrCrosses}, Scores: []int{1, 64, -2}, Comment: "a } b"},
		},
		Result: &replay.Result{Resigned: 2},
	}, record)
	if start := mustRun(t, record).At(0); start.Len() != 0 || start.ToMove() != 2 || !cmp.Equal(start.Scores(), []int{1, 0, -2}) {
		t.Errorf("the start has %d turns, %v to move and the scores %v", start.Len(), start.ToMove(), start.Scores())
	}
}

func TestFormsOfFormat2(t *testing.T) {
	readLike(t, full, map[string]string{
		"clean":                  full,
		"options among words":    replace(full, "extra-move: on\nplayers: 3\n", "", "area, first-to 100", "First to 100; players=3; AREA, extra move # ours"),
		"options in both places": replace(full, "area,", "extra-move, players 3, area,"),
		"heading and variant":    "With extra moves\n" + replace(full, "extra-move: on\n", "", "area,", "extra-move, area,"),
		"other keys for names":   replace(full, "player 1:", "**Player One:**", "player 3:", "P3 ="),
		"Chinese":                replace(full, "player 1:", "玩家1：", "Player 2 resigns", "玩家2认输"),
		"name first":             "player_1: Ann\n" + replace(full, "player 1: Ann\n", ""),
		"name after the stars":   replace(full, "player 1: Ann\n", "", "drawn:", "player 1: Ann\ndrawn:"),
		"name at the end":        replace(full, "player 1: Ann\n", "") + "player 1: Ann",
		"setup before the stars": fullSetup + fullHeader + fullStars + fullMoves,
		"setup as people type":   replace(full, fullSetup, "To move = 2\nDrawn:\n- ab\n- c b\nScores: 1 to 0 to -2\n"),
		"resigned":               replace(full, "Player 2 resigns", "p2 resigned (1:64:-2)"),
		"full-width braces":      replace(full, "{too early}", "｛ too early ｝ # really"),
	})
	mustRun(t, mustParse(t, square+"drawn: AC\nscores: 2:1\nresult: unfinished 2:1"))
	mustRun(t, mustParse(t, square+"drawn: AC\nmoves: BD rejected: crosses A-C"))
}

func TestBracesAreCommentsOrBrackets(t *testing.T) {
	for moves, want := range map[string]string{
		"AB {too early} BC {ok}":          "A-B {too early}; B-C {ok}",
		"1. AB {game #2} 2. BC {2 or 3}":  "A-B {game #2}; B-C {2 or 3}",
		"AB {B-C}":                        "A-B {B-C}",
		"AB {1:0 next}":                   "A-B {1:0 next}",
		"AB {closes 1}":                   "A-B {closes 1}",
		"AB {...}":                        "A-B {...}",
		"AB {a {b} c}":                    `A-B {"a {b} c"}`,
		`AB {"1:0"}`:                      `A-B {"1:0"}`,
		"AB {1:0} {1:0}":                  "A-B (1:0) {1:0}",
		"AB {} # {not one}":               "A-B",
		"AB rejected: crosses {bad}":      "A-B, rejected: crosses a line {bad}",
		"AB {no triangle} {0:0} {at all}": "A-B, no triangle (0:0) {at all}",

		"AB {0:0}":                         "A-B (0:0)",
		"AB {no}":                          "A-B, no triangle",
		"AB closes {1} triangle {1}:{0}":   "A-B, closes 1 triangle (1:0)",
		"{A,B} {B,C}":                      "A-B; B-C",
		"{{A,B}, {B,C}}":                   "A-B; B-C",
		"{\nAB\n}":                         "A-B",
		`{A,B} {"quoted"}`:                 "A-B {quoted}",
		"AC\nBD {rejected: crosses} {A-C}": "A-C; B-D, rejected: crosses a line",
	} {
		if got := stepsOf(mustParse(t, square+"moves: "+moves)); got != want {
			t.Errorf("%q reads as %q, want %q", moves, got, want)
		}
	}
}

func stepsOf(record *replay.Record) string {
	var steps []string
	for _, step := range record.Steps {
		steps = append(steps, step.String())
	}
	return strings.Join(steps, "; ")
}

func TestOnlyAVariantsExactNameIsWrittenAsOne(t *testing.T) {
	for name, want := range map[string]string{
		"variant area":             "variant: area",
		"variant one":              "rules: variant one",
		"variant Area":             "rules: variant Area",
		"variant extra-move":       "rules: variant extra-move",
		"variant first-to 5, area": "rules: variant first-to 5, area",
		"area":                     "rules: area",
	} {
		record := mustParse(t, square)
		record.Rules.Name = name
		if got := strings.Split(mustWrite(t, record), "\n")[1]; got != want {
			t.Errorf("%q is written as %q, want %q", name, got, want)
		}
		if _, err := replay.Run(record); errors.Is(err, replay.ErrOtherRules) != strings.HasPrefix(want, "rules") {
			t.Errorf("%q: Run = %v", name, err)
		}
	}
}

func TestRunWithAVariant(t *testing.T) {
	record := mustParse(t, "variant: area\n"+square+"moves: AB BC\nAC (64:0)")
	for _, rules := range []triangles.Rules{{}, record.Rules, must(variant.Parse("area"))} {
		if _, err := replay.RunWith(record, rules); err != nil {
			t.Errorf("with %q: %v", rules.Name, err)
		}
	}
	if _, err := replay.RunWith(record, must(variant.Parse("connected"))); !errors.Is(err, replay.ErrOtherRules) {
		t.Errorf("with another variant: %v", err)
	}
	if _, err := replay.Run(mustParse(t, "variant: max-length 9\n"+square+"drawn: AC")); !errors.Is(err, triangles.ErrNotAllowed) {
		t.Errorf("with a setup that the variant forbids: %v", err)
	}
}

// anyGame draws a game, finished or not, from any setup and under a variant or any hooks.
func anyGame(t *rapid.T) (game *triangles.Game, positions []*triangles.Game) {
	rules := must(variant.Parse(gen.Variant(t, 4)))
	if rapid.Bool().Draw(t, "own hooks") {
		rules = gen.PositionHooks(t).On(gen.Rules(t, 4))
	}
	board := must(triangles.Scatter(rapid.IntRange(3, 8).Draw(t, "stars"), rapid.Uint64().Draw(t, "board")))
	game = must(triangles.NewGameFrom(board, rules, gen.Setup(t, board, rules)))
	positions = append(positions, game.Clone())
	for left := rapid.IntRange(0, 30).Draw(t, "lines"); left > 0 && !game.Over(); left-- {
		must(game.Play(rapid.SampledFrom(game.LegalMoves()).Draw(t, "line")))
		positions = append(positions, game.Clone())
	}
	return game, positions
}

// ownHooks returns what RunWith needs for a game's record: nothing for a variant's.
func ownHooks(g *triangles.Game) triangles.Rules {
	if _, err := variant.Format(g.Rules()); err == nil {
		return triangles.Rules{}
	}
	return g.Rules()
}

func TestAnyGameSurvivesARecord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, positions := anyGame(t)
		record := mustParse(t, mustWrite(t, replay.FromGame(game)))
		mustEqual(t, replay.FromGame(game), record)
		played, err := replay.RunWith(record, ownHooks(game))
		if err != nil {
			t.Fatalf("%v, in:\n%s", err, mustWrite(t, record))
		}
		for step, want := range positions {
			got := played.At(step)
			if got.Key() != want.Key() || got.ToMove() != want.ToMove() || got.Over() != want.Over() || !cmp.Equal(got.Scores(), want.Scores()) {
				t.Fatalf("the position after step %d differs, in:\n%s", step, mustWrite(t, record))
			}
		}
	})
}

// ownArea is what the writer of testdata/release1/variants-name/area.txt meant by the name.
var ownArea = triangles.Rules{Name: "variant area", Worth: func(*triangles.Board, triangles.Triangle) int { return 7 }}

func TestOwnHooksOfRelease1ThatHaveAVariantsName(t *testing.T) {
	text := readFile(t, "testdata/release1/variants-name/area.txt")
	record := mustParse(t, text)
	if diff := cmp.Diff(replace(text, "rules: variant area", "variant: area"), mustWrite(t, record)); diff != "" {
		t.Errorf("(-want +written):\n%s", diff)
	}
	for _, r := range []*replay.Record{record, mustParse(t, mustWrite(t, record))} {
		if _, err := replay.Run(r); !strings.Contains(mustReport(t, err).Error(), "14:0, but the engine says 128:0") {
			t.Errorf("with the word's: %v", err)
		}
		if _, err := replay.RunWith(r, ownArea); !errors.Is(err, triangles.ErrInvalidRules) {
			t.Errorf("with its own hooks under the word's name: %v", err)
		}

		// This is the changelog's upgrade step.
		renamed := ownArea
		renamed.Name, r.Rules.Name = "my area", "my area"
		if played, err := replay.RunWith(r, renamed); err != nil || played.Game.Score(1) != 14 {
			t.Errorf("with its own hooks: %v", err)
		}
		if err := replay.Check(renamed, replay.Against(r)); err != nil {
			t.Error(err)
		}
	}
}

func TestAResignationAfterTheEndIsReadAndDiffers(t *testing.T) {
	const text = square + "moves: AB BC CD AD AC\nresult: Player 2 resigns\n"
	played, err := replay.Run(mustParse(t, mustWrite(t, mustParse(t, text))))
	want := "replay: result, ending: the record says Player 2 resigns, but the engine says the game is over"
	if mustReport(t, err).Error() != want || played.Game.Len() != 5 {
		t.Errorf("got %v", err)
	}
}
