package replay_test

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// These are the kinds of input that are easily taken for something else.

// refusedAt checks that each text is refused at a line, for the cause that it maps to.
func refusedAt(t *testing.T, line int, before, after string, causes map[string]string) {
	t.Helper()
	for text, cause := range causes {
		_, err := replay.Parse(strings.NewReader(before + text + after))
		if syntax, ok := errors.AsType[*replay.SyntaxError](err); !ok || syntax.Line != line || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want line %d and %q", text, err, line, cause)
		}
	}
}

func TestAMistypedKeyIsNoHeading(t *testing.T) {
	typos := map[string]string{
		"extra-mvoe on":      `write "extra-move: on"`,
		"Extar Mov YES":      `write "extra-move: yes"`,
		"extramvoe":          `write "extra-move: on"`,
		"extra-mvoe: on":     `the nearest is "extra-move:"`,
		"lowset-wins true":   `write "lowest-wins: true"`,
		"palyers 3":          `write "players: 3"`,
		"variant area":       `write "variant: area"`,
		"varient first to 5": `write "variant: first to 5"`,
		"to move Player 2":   `write "to-move: player 2"`,
		"drawn A-B":          `write "drawn: a-b"`,
		"scores 1-0":         `write "scores: 1-0"`,
		"plyer 1: Ann":       `start it with "player 1:"`,
		"**Palyer 2:** Bo":   `start it with "player 2:"`,
	}
	refusedAt(t, 1, "", "\n"+square+"moves: AB BC AC CD AD", typos)
	refusedAt(t, 2, "title: x\n", "\n"+square, typos)
	refusedAt(t, 2, square, "\nmoves: AB", typos)
}

func TestSourceTellsOfTheHeading(t *testing.T) {
	for _, heading := range []string{"A nice game", "Game on", "Variant one", "Drawn game", "Score 3-2", "Extra moves", "2 players only", "Play 2: a rematch"} {
		record, source, err := replay.Read(strings.NewReader("\ufeff\n  " + heading + " \nextra-move: on\n" + square))
		if text, line := source.Heading(); err != nil || text != heading || line != 2 || source.FirstLine() != 2 || record.Title != "" {
			t.Errorf("%q: got %q on line %d, %v", heading, text, line, err)
		}
	}
	record, source, err := replay.Read(strings.NewReader("player 1: North\n" + square))
	if text, line := source.Heading(); err != nil || text != "" || line != 0 || fmt.Sprintf("%q", record.Names) != `["North" ""]` {
		t.Errorf("a name reads as %v, with the heading %q: %v", record, text, err)
	}
}

func TestSourceTellsWhatSavingWouldLose(t *testing.T) {
	for text, want := range map[string]int{
		clean: 0,
		full:  0,
		square + "moves: AB {#1} BC?\n---\nresult: unfinished": 0,

		"\n# mine\n" + square:                           2,
		"extra-move: on ＃ why\n" + square:               1,
		"variant: area # why\n" + square:                1,
		square + "moves:\nAB {x} # why":                 3,
		square + "moves: AB\n\n# the end":               4,
		"My game\n" + square:                            1,
		"```\n" + square + "```":                        1,
		"stars:\nname,x,y\n0,0\n0,1\n1,0":               2,
		square + "moves:\nPlayer | Line\nP1 AB":         3,
		square + "moves: AC\nBD rejected: crosses A-C":  3,
		square + "moves: AB\nPlayer 2 to move.\n# more": 3,
	} {
		if _, source, err := replay.Read(strings.NewReader(text)); err != nil || source.DroppedLine() != want {
			t.Errorf("%q: got line %d, %v; want line %d", text, source.DroppedLine(), err, want)
		}
	}
}

func TestStepsNumberedWithAHash(t *testing.T) {
	const cause = `"#" starts a comment`
	refusedAt(t, 3, square+"moves:\n", "", map[string]string{
		"#1 AB\n#2 BC": cause, "#1. A-B #2. B-C": cause, "# 1 AB": cause, "＃1: P1 A-B (0:0)": cause,
		"#1 AB\nBC": cause, "Move #1: AB": cause, "Player #1: AB": cause,
	})
	refusedAt(t, 3, square, "", map[string]string{"moves: AB\n#2 BC": cause, "\nmoves: #1 AB": cause})
	for moves, want := range map[string]string{
		"1. AB\n# 2. BC":        "A-B",
		"1. AB\n#2. BC":         "A-B",
		"#1. AB\n1. BC":         "B-C",
		"#1 of my games\nAB":    "A-B",
		"AB #2 BC\n# CD\n#7 AD": "A-B",
	} {
		if got := stepsOf(mustParse(t, square+"moves:\n"+moves)); got != want {
			t.Errorf("%q reads as %q, want %q", moves, got, want)
		}
	}
}

func TestWholeNumbersWithAPoint(t *testing.T) {
	const others = "stars:\nA 0.0 -0.0\nB 0.00 1.0\nC 1.0 "
	for text, want := range map[string]int64{
		"80.0": 80, "-80.000": -80, "8.000000000000000000e+01": 80, "8.5E1": 85, "8e+01": 80, "800e-1": 80, "0.0e+999999999999": 0,
		"9007199254740993.0": 1<<53 + 1, "-9.223372036854775808e+18": math.MinInt64,
	} {
		if got := mustParse(t, others+text).Stars[2].Y; got != want {
			t.Errorf("%s reads as %d, want %d", text, got, want)
		}
	}
	refusedAt(t, 4, others, "", map[string]string{
		"10.5": "whole number", "1.0000000000000000000001": "whole number", "1.05e+1": "whole number", "1e-999999999999": "whole number",
		"9223372036854775808.0": "int64", "1e+999999999999": "int64", "2.000\nD 500 500": "thousands",
	})
	readLike(t, mustWrite(t, mustParse(t, "players: 3\n"+square+"moves: P1 AB 0:0:0")), map[string]string{
		"counts": "players: 3.0\n" + square + "moves:\n1.0,1.0,A,B,0.0:0.0:0.0",
	})
}

func TestTheStandardGameByName(t *testing.T) {
	for _, name := range []string{"standard", "Standard"} {
		record := mustParse(t, "rules: "+name+"\n"+square+"moves: AB BC AC")
		if got := replay.FromGame(mustRun(t, record).Game); got.Rules.Name != name {
			t.Errorf("%q is played as %q", name, got.Rules.Name)
		}
		if _, err := replay.RunWith(record, triangles.Rules{Name: name, Worth: area}); !errors.Is(err, triangles.ErrInvalidRules) {
			t.Errorf("with hooks named %q: %v", name, err)
		}
	}
}

// verdictOn returns the error of reading a text or else of running it.
func verdictOn(text string) error {
	record, err := replay.Parse(strings.NewReader(text))
	if err == nil {
		_, err = replay.Run(record)
	}
	return err
}

func TestAResultAsAScoreOrACaption(t *testing.T) {
	const two = square + "moves: AB BC CD AD AC\n"
	// Players 1, 2 and 3 end with 1, 0 and 2.
	const three = "players: 3\nstars: A(0,10) B(6,0) C(12,10) D(6,6)\nmoves: AB AD AC BD BC CD\n"
	const ranked = "players: 3\nstars: A(0,10) B(6,0) C(12,10) D(6,6)\nmoves: AB AD BC AC BD CD\n" // 0, 1 and 2
	const tied = "players: 3\nlowest-wins: on\n" + square + "moves: AB BC CD AD AC\n"
	for text, want := range map[string]string{
		two + "result: 2-0":                       "",
		two + "result:\n(2 : 0)":                  "",
		"lowest-wins: on\n" + two + "result: 2:0": "",
		three + "result: 1-0-2":                   "",
		two + "result: 0-2":                       "the engine says 2:0",
		two + "result: 1-0":                       "the engine says 2:0",
		square + "moves: AB BC AC\nresult: 1-0":   "the game goes on",
		two + "Game over: 2-0":                    "the result must be",

		three + "Game over: Player 3 wins, 2 to 1 to 0.":  "",
		ranked + "Game over: Player 3 wins, 2 to 1 to 0.": "",
		ranked + "Game over: Player 3 wins, 0 to 1 to 2.": "",
		ranked + "result: Player 3 wins 2-1-0":            "",
		ranked + "Game over: Player 3 wins, 3 to 0 to 0.": "the engine says 0:1:2",
		ranked + "Game over: Player 2 wins, 2 to 1 to 0.": "the engine says Player 3 wins",

		tied + "Game over: a draw between players 1 and 3, 0 to 0 to 2.": "",
		tied + "游戏结束：玩家1、3并列第一，0比0比2。":                                   "",
		tied + "Game over: a draw between players 1 and 2, 0 to 0 to 2.": "not those with the best score",

		square + "moves: AB\nUnfinished at 0:0. Player 2 to move.": "",
		square + "moves: AB\n对局未完，比分0比0。轮到玩家2。":                    "",
		square + "moves: AB\nPlayer 1 to move.":                    "Player 2 is to move here",
		square + "moves: AB\nUnfinished at 1:0. Player 2 to move.": "the engine says 0:0",
		square + "Player 2 to move.\nmoves: AB":                    `write "to-move: Player 2"`,
		two + "Player 2 to move.":                                  "the game is over",
	} {
		if err := verdictOn(text); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestMarksAndWordsInAStep(t *testing.T) {
	for moves, want := range map[string]string{
		"1. A-B\n2. B-C?":               "A-B; B-C {?}",
		"AB!! BC ?! CD？":                "A-B {!!}; B-C {?!}; C-D {?}",
		"**A-B**? no (0:0) {too early}": "A-B, no triangle (0:0) {? too early}",
		"A-B, no triangle (0:0)?":       "A-B, no triangle (0:0) {?}",
		"A-B, no triangle!":             "A-B, no triangle",
		"A to B, c TO d":                "A-B; C-D",
		"P1 AB 1 point 1:0":             "Player 1: A-B (1:0)",
		"AB {2 points}":                 "A-B {2 points}",
		"P1 AB no for 0 points, -2 points for Player 2 (0:-2)": "Player 1: A-B, no triangle (0:-2)",
		"玩家1 AB 无三角形，得3分，玩家2得-2分 3比-2":                         "Player 1: A-B, no triangle (3:-2)",
	} {
		if got := stepsOf(mustParse(t, square+"moves: "+moves)); got != want {
			t.Errorf("%q reads as %q, want %q", moves, got, want)
		}
	}
	refusedAt(t, 3, square+"moves:\n", "", map[string]string{
		"AC 1 point":         `a step's points need`,
		"P1 AC 1 point 2:0":  "gives Player 1 1, but that score goes from 0 to 2",
		"AC 1 pt":            `unexpected "1 pt" after step 1`,
		"1. AC 2 pts":        `unexpected "2 pts" after step 1`,
		"A and B":            `a line is written "A-B"`,
		"A/B":                `a line is written "A-B"`,
		"AB {too early":      `between "{" and "}"`,
		"Player 1: Jonathan": `name goes before "stars:"`,
	})
	refusedAt(t, 603, row(600), "", map[string]string{"A to B": `"to" is a star on this board`})
}

func TestOneBadByteSpoilsNoOtherLine(t *testing.T) {
	for _, c := range []struct{ title, comment string }{
		{"Café", "\xff"}, {"Café", "\xe9t\xe9 \xe0 No\xebl"}, {"Café", "\xe9t"}, {"第一个三角形", "\xe4\xb8"}, {"Игра", "\xff"},
	} {
		if got := mustParse(t, "title: "+c.title+"\n"+square+"# "+c.comment).Title; got != c.title {
			t.Errorf("with %q in a comment, %q reads as %q", c.comment, c.title, got)
		}
		refusedAt(t, 3, "title: "+c.title+"\n"+square, "", map[string]string{"note: " + c.comment: "UTF-8"})
	}
}

func TestAScorePast32Bits(t *testing.T) {
	for _, text := range []string{"moves: AB (10000000000:0)", "scores: 0:-10000000000", "moves: AB\nresult: 10000000000-0"} {
		_, err := replay.Parse(strings.NewReader(square + text))
		if strconv.IntSize == 64 && err != nil ||
			strconv.IntSize == 32 && (!errors.Is(err, triangles.ErrScoreOverflow) || !strings.Contains(err.Error(), "does not fit this platform")) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
