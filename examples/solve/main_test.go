package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/replay"
)

const square = "stars:\n0 0\n8 0\n8 8\n0 8\nmoves:\n"

// starsOf returns the stars of a scattered board, as a record has them.
func starsOf(n int) string {
	board, _ := triangles.Scatter(n, 2)
	text := "stars:\n"
	for _, p := range board.Points() {
		text += fmt.Sprintln(p.X, p.Y)
	}
	return text
}

func TestRun(t *testing.T) {
	const points = "points.csv"
	t.Chdir(t.TempDir())
	if err := os.WriteFile(points, []byte("x,y\n0,0\n8,0\n4,6\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args, stdin string
		status      int
		want        []string
	}{
		{"-ring 6", "", 0, []string{"With best play: Player 1 wins by 2.", "(3:1)\n"}},
		{"-ring 6 -extra", "", 0, []string{"With best play: a draw.", "(2:2)\n"}},
		{"-board ring -stars 6", "", 0, []string{"With best play: Player 1 wins by 2."}},
		{"-board " + points + " -variant area -variant lowest-wins", "", 0, []string{"Player 2 wins by 48."}},
		{"-board ring -seed 2", "", 2, []string{"-seed picks"}},
		{"-board ring -ring 5", "", 2, []string{"choose one"}},
		{"-board rnig", "", 2, []string{"ring, grid or pyramid, or the name of a file"}},
		{"-", "player 1: Computer (7)\n" + square + "AB BC CD", 0, []string{
			"3. Player 1 (the computer): C-D costs 2 points.", "Player 1 made 2 mistakes. Player 2 made 1 mistake.",
		}},
		{"-", "stars: A(0,0) B(8,0) C(8,8)\nmoves: AB BC AC", 0, []string{"No mistakes were found.", "For Player 2 the game was lost from the start"}},
		{"-lang zh -", square + "AB BC CD", 0, []string{"3. 玩家1：C-D 损失了2分。A-C 更好。A-C 封闭1个三角形", "最后一条线归玩家1"}},
		{"-time 200ms -", "scores: 30:0\n" + starsOf(16), 0, []string{"Not solved in full. With best play: Player 1 wins by at least "}},
		{"-grid 3x1", "", 0, []string{"Game over: a draw"}},
		{"-points 0,0\t4,0\t0,3", "", 0, []string{"Player 1 wins by 1."}},
		{"-", square + "AB BC CD", 0, []string{
			"With best play: a draw.",
			"3. Player 1: C-D costs 2 points. A-C was better.",
			"  2. Player 2: B-C. With best play: Player 1 wins by 2.\n  3. Player 1: C-D. With best play: a draw.\n",
			"The game turned at step 3: from there on, neither side stood to win.",
			"From the start. With best play: Player 1 wins by 2.",
		}},
		{"-", square + "AC\nBD, rejected\nAB BC CD AD", 0, []string{"No mistakes were found.", "From the start. With best play: Player 1 wins by 2."}},
		{"-", square + "AB\nAB, rejected\nBC CD", 0, []string{"4. Player 1: C-D costs 2 points.", "turned at step 4"}},
		{"-time 1us -", square + "AC AB CD BC AD", 0, []string{"3. Player 1: C-D costs 2 points"}},
		{"-", "lowest-wins: on\nstars:\n0 0\n8 0\n8 8\n", 0, []string{"Player 2 wins by 1."}},
		{"-", "lowest-wins: on\n" + square + "AB BC AC", 0, []string{"3. Player 1: A-C costs 2 points.", "B-C. With best play: a draw.", "A-C. With best play: Player 2 wins by 2."}},
		{"-points 0,0\t4,0\t0,3 -variant area", "", 0, []string{"Player 1 wins by 12."}},
		{"-ring 6 -variant standard -extra", "", 0, []string{"With best play: a draw."}},
		{"-ring 4 -variant first-to=1", "", 0, []string{"Player 1 wins by 1."}},
		{"-ring 4 -variant covering", "", 0, []string{"Player 1 wins by 2."}},
		{"-variant help", "", 0, []string{"own-sides"}},
		{"-variant area -", square + "AB", 2, []string{"its own board"}},
		{"-variant area -", "extra-move: off\n" + square, 2, []string{"its own board"}},
		{"-variant area -", "0,0\n8,0\n4,6\n===\n0,0\n1,0\n0,3", 0, []string{"Player 1 wins by 48.", "Player 1 wins by 3."}},
		{"-", "Our game\nplayer 1: Ann\n" + square + "AB BC\nCD {\"\\aoh\"}\nresult: Player 2 resigns", 0, []string{
			`-:1: the heading "Our game"`, "Player 1 is Ann.\nPlayer 2 resigns here.\n", "3. Player 1 (Ann): C-D costs 2 points.", `. {\aoh}`,
		}},
		{"-", "stars: A(0,0) B(8,0) C(8,8) D(0,8)\ndrawn: AB BC\nscores: 5:0\nto-move: 2\nmoves: CD", 0, []string{
			"1. Player 2: C-D costs 2 points. A-C was better.", "C-D. With best play: Player 1 wins by 5.", "From the start. With best play: Player 1 wins by 3.", "Player 2: A-C (5:1)",
		}},
		{"-", fmt.Sprintf("stars: A(0,0) B(8,0) C(8,8)\nscores: %d:%d\nmoves: AB", math.MaxInt/4*3, -math.MaxInt/4*3), 0, []string{
			fmt.Sprintf("Player 1 wins by %d.", uint64(math.MaxInt/4*6+1)),
		}},
		{"-", "players: 3\n" + square + "===\nstars: 1.5 2\n===\ntitle: Last\n" + square + "AB", 2, []string{
			"-:1: ai: only a two-player", "-:9: ", "-:11: Last\n", "wins by 2.", "1 of 3 games are solved in full.\n",
		}},
		{"-time 1ns -", square + "===\n" + square, 1, []string{"-:1: Out of time", "-:8: Out of time", "0 of 2 games"}},
		{"- -time 1ns", square, 1, []string{"Out of time"}},
		{"-", "", 2, []string{"-: the file is empty"}},
		{"-stars 16 -time 1ns", "", 1, []string{"Out of time", "Not solved. By estimate: "}},
		{"-stars 30 -time 1s", "", 1, []string{"too large", "By estimate: "}},
		{"-", "players: 3\n" + square, 1, []string{"two-player"}},
		{"-", square + "AC BD", 2, []string{"-:7: "}},
		{"missing.txt", "", 2, []string{"missing.txt: "}},
		{"-ring 5 game.txt", "", 2, []string{"its own board"}},
		{"-ring 5 -stars 5", "", 2, []string{"choose one"}},
		{"-grid 3", "", 2, []string{"like 3x3"}},
		{"-points 1.5,2", "", 2, []string{"not two integers"}},
		{"-threads 0", "", 2, []string{"-threads must"}},
	} {
		var out strings.Builder
		status := run(t.Context(), strings.Split(c.args, " "), strings.NewReader(c.stdin), &out, &out)
		for _, want := range c.want {
			if status != c.status || !strings.Contains(out.String(), want) {
				t.Errorf("solve %s: status %d, want %d and %q in:\n%s", c.args, status, c.status, want, &out)
			}
		}
	}
}

func TestInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	if status := run(ctx, []string{"-stars", "16"}, nil, &out, &out); status != 130 || !strings.HasSuffix(out.String(), "Interrupted.\n") {
		t.Errorf("status %d after:\n%s", status, &out)
	}
}

func TestJSON(t *testing.T) {
	// Player 2 is far ahead on a board that is too large to solve, with either sign.
	board, _ := triangles.Scatter(30, 1)
	var large strings.Builder
	for _, rules := range []triangles.Rules{{}, {LowestWins: true}} {
		scores := map[bool][]int{false: {0, 100}, true: {100, 0}}[rules.LowestWins]
		g, _ := triangles.NewGameFrom(board, rules, triangles.Setup{Scores: scores})
		for range 3 {
			_, _ = g.Play(g.LegalMoves()[0])
		}
		_, _ = replay.FromGame(g).WriteTo(&large)
	}
	var out strings.Builder
	status := run(t.Context(), strings.Fields("-json -time 1s -"), strings.NewReader(square+"AB BC CD\n===\nbad\n===\n"+large.String()), &out, io.Discard)
	var got struct {
		Games  []game
		Solved int
	}
	if err := json.Unmarshal([]byte(out.String()), &got); err != nil || status != 2 || len(got.Games) != 4 || got.Solved != 1 {
		t.Fatalf("status %d, %v:\n%s", status, err, &out)
	}
	want := turn{Step: 3, Player: 1, Move: triangles.Join(2, 3), Best: triangles.Join(0, 2), Judged: true, Mistake: true,
		Cost: "2", CostText: "2", Before: outlook{1, "2", "2", true}, After: outlook{0, "0", "0", true}}
	if g := got.Games[0]; !g.Solved || g.TurnedAt != 3 || g.Turns[2] != want || len(g.Line) != 2 || len(g.Opening) != 5 || got.Games[1].Error == "" {
		t.Errorf("got %+v", g)
	}
	for _, g := range got.Games[2:] {
		if g.Solved || g.Error == "" || g.End.Exact || g.End.Winner != 2 || len(g.Ratings) != 3 || len(g.Turns) != 3 || g.Start.Exact || g.Start.Winner != 2 || g.LostFromStart != 0 {
			t.Errorf("got %+v", g)
		}
	}
}

func TestAnEstimateHasTheSignOfAProof(t *testing.T) {
	board, _ := triangles.Ring(5)
	for _, rules := range []triangles.Rules{{}, {LowestWins: true}} {
		for g, _ := triangles.NewGame(board, rules); !g.Over(); _, _ = g.Play(g.LegalMoves()[0]) {
			solution, _ := ai.Solve(t.Context(), g)
			_, final, _ := new(report).bestPlay(t.Context(), g)
			got := outlookOf(review.After(g, 1, ai.Rating{Move: solution.Move, Margin: float64(solution.Margin)}))
			if want := outlookOf(review.Final(final, 1)); got.Winner != want.Winner || got.By != want.By {
				t.Errorf("after %d lines: %v, but %v", g.Len(), got, want)
			}
		}
	}
}

func TestJSONHasTheTextOfANumberThatJavaScriptRounds(t *testing.T) {
	if strconv.IntSize < 64 {
		t.Skip("the area does not fit")
	}
	var out strings.Builder
	run(t.Context(), []string{"-json", "-"}, strings.NewReader("variant: area\nstars: (0,0) (100000001,0) (0,100000001)\nmoves: AB"), &out, io.Discard)
	const want = `{"Winner":1,"By":10000000200000001,"ByText":"10000000200000001","Exact":true}`
	if !strings.Contains(out.String(), `"End":`+want) || !strings.Contains(out.String(), `"Start":`+want) {
		t.Error(&out)
	}
}
