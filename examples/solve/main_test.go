package main

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"
)

const square = "stars:\n0 0\n8 0\n8 8\n0 8\nmoves:\n"

func TestRun(t *testing.T) {
	for _, c := range []struct {
		args, stdin string
		status      int
		want        []string
	}{
		{"-ring 6", "", 0, []string{"With best play: Player 1 wins by 2.", "(3:1)\n"}},
		{"-ring 6 -extra", "", 0, []string{"With best play: a draw.", "(2:2)\n"}},
		{"-grid 3x1", "", 0, []string{"Game over: a draw"}},
		{"-points 0,0\t4,0\t0,3", "", 0, []string{"Player 1 wins by 1."}},
		{"-", square + "AB BC CD", 0, []string{
			"With best play: a draw.",
			"3. Player 1: C-D costs 2. Better is A-C (Player 1 wins by 2; as played, a draw).",
			"With best play from the start: Player 1 wins by 2.",
		}},
		{"-", square + "AC\nBD, rejected\nAB BC CD AD", 0, []string{"None.", "from the start: Player 1 wins by 2."}},
		{"-", square + "AB\nAB, rejected\nBC CD", 0, []string{"4. Player 1: C-D costs 2."}},
		{"-", "lowest-wins: on\nstars:\n0 0\n8 0\n8 8\n", 0, []string{"Player 2 wins by 1."}},
		{"-", "lowest-wins: on\n" + square + "AB BC AC", 0, []string{"3. Player 1: A-C costs 2.", "(a draw; as played, Player 2 wins by 2)"}},
		{"-points 0,0\t4,0\t0,3 -variant area", "", 0, []string{"Player 1 wins by 12."}},
		{"-ring 6 -variant standard -extra", "", 0, []string{"With best play: a draw."}},
		{"-ring 4 -variant first-to=1", "", 0, []string{"Player 1 wins by 1."}},
		{"-ring 4 -variant covering", "", 0, []string{"Player 1 wins by 2."}},
		{"-variant help", "", 0, []string{"own-sides"}},
		{"-variant area -", square, 2, []string{"its own board"}},
		{"-", "Our game\nplayer 1: Ann\n" + square + "AB BC\nCD {\"\\aoh\"}\nresult: Player 2 resigns", 0, []string{
			`-:1: the heading "Our game"`, "Player 1 is Ann.\nPlayer 2 resigns here.\n", "3. Player 1 (Ann): C-D costs 2.", `a draw). {\aoh}`,
		}},
		{"-", "stars: A(0,0) B(8,0) C(8,8) D(0,8)\ndrawn: AB BC\nscores: 5:0\nto-move: 2\nmoves: CD", 0, []string{
			"1. Player 2: C-D costs 2. Better is A-C (Player 1 wins by 3; as played, Player 1 wins by 5).", "Player 2: A-C (5:1)",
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
		{"-stars 16 -time 1ns", "", 1, []string{"Out of time"}},
		{"-stars 30", "", 1, []string{"too large"}},
		{"-", "players: 3\n" + square, 1, []string{"two-player"}},
		{"-", square + "AC BD", 2, []string{"-:7: "}},
		{"missing.txt", "", 2, []string{"missing.txt: "}},
		{"-extra game.txt", "", 2, []string{"its own board"}},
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
