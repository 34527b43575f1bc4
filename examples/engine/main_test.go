package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay"
)

// The test binary is the program itself, when it is run with this variable set.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_ENGINE") != "" {
		main()
		return
	}
	m.Run()
}

func TestRun(t *testing.T) {
	const in = "stars 0,0 8,0 4,6\nsetup 2 0:0 A-B B-C\nchoose 100\nundo\nplay A-C\nstate\n"
	for args, want := range map[string]string{
		"": "= A-C\n? unknown command", "-level hard": "= A-B-C\n= 1 0:1 Player 2 wins\nstatus 0",
		"-level best": "easy, medium, hard, or 1 to 10\nstatus 2", "-level 11": "1 to 10\nstatus 2", "hard": "\nstatus 2",
	} {
		cmd := exec.CommandContext(t.Context(), os.Args[0], strings.Fields(args)...)
		cmd.Env = append(os.Environ(), "RUN_ENGINE=1")
		cmd.Stdin = strings.NewReader(in)
		out, _ := cmd.CombinedOutput()
		if got := fmt.Sprint(string(out), "status ", cmd.ProcessState.ExitCode()); !strings.Contains(got, want) {
			t.Errorf("%q: %s", args, got)
		}
	}
}

var python = flag.String("python", "", "the `program` to test engine.py with")

func TestPython(t *testing.T) {
	if *python == "" {
		t.Skip("needs -python python3")
	}
	c, err := protocol.Start(t.Context(), []string{*python, "engine.py"})
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.CheckEngine(c.NewGame, replay.Games(300)); err != nil {
		t.Error(err)
	}
	board, _ := triangles.Ring(30)
	if _, err := c.NewGame(board, triangles.Rules{LowestWins: true}); !errors.Is(err, protocol.ErrRefused) {
		t.Errorf("other rules: %v", err)
	}
	setup := triangles.Setup{Lines: []triangles.Move{{A: 0, B: 27}, {A: 27, B: 29}}, Scores: []int{-3, 2}, ToMove: 2}
	g, _ := triangles.NewGameFrom(board, triangles.Rules{}, setup)
	if m, err := c.Choose(t.Context(), g); m.String() != "A-AD" {
		t.Errorf("it chose %v, %v", m, err)
	}
	e, err := c.NewGameFrom(board, triangles.Rules{}, setup)
	if err == nil {
		_, err = e.Play(triangles.Move{B: 29})
	}
	if err != nil || e.Score(1) != -3 || e.Score(2) != 3 || e.ToMove() != 1 {
		t.Errorf("after a setup: %v", err)
	}
}
