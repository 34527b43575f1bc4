// Package docs_test holds the manual to the code.
package docs_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// among returns a kind of board whose stars are some of another board's.
func among(places *triangles.Board) func(int, uint64) (*triangles.Board, error) {
	return func(stars int, seed uint64) (*triangles.Board, error) {
		points := places.Points()
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
		return triangles.NewBoard(points[:stars]...)
	}
}

func TestLastLine(t *testing.T) {
	if testing.Short() {
		t.Skip("solves hundreds of boards")
	}
	const boards = 180 // of each kind
	for _, kind := range []struct {
		name  string
		board func(stars int, seed uint64) (*triangles.Board, error)
	}{
		{"scattered", triangles.Scatter},
		{"picked from a 4x4 grid", among(must(triangles.Grid(4, 4)))},
		{"picked from a pyramid of 6 rows", among(must(triangles.Pyramid(6)))},
	} {
		outcomes := map[int]int{}
		for seed := range boards {
			board := must(kind.board(5+seed%6, uint64(seed)))
			margin := must(ai.Solve(t.Context(), must(triangles.NewGame(board, triangles.Rules{})))).Margin
			if lines, _ := board.Triangulation(); lines%2 == 0 {
				margin = -margin // the last is Player 2's
			}
			outcomes[max(min(margin, 1), -1)]++
		}
		row := fmt.Sprintf("| %s | %d | %d | %d | %d |", kind.name, boards, outcomes[1], outcomes[0], outcomes[-1])
		t.Log(row)
		if !strings.Contains(string(must(os.ReadFile("strategy.md"))), row) {
			t.Error("the page lacks that row")
		}
	}
}

var update = flag.Bool("update", false, "draw the manual's pictures again")

// checkPicture holds a picture of the manual to what the library draws.
func checkPicture(t *testing.T, name string, g *triangles.Game, options ...render.Option) {
	t.Helper()
	var svg bytes.Buffer
	must(0, render.SVG(&svg, g, options...))
	file := "pictures/" + name + ".svg"
	if *update {
		must(0, os.WriteFile(file, svg.Bytes(), 0o666))
	}
	if strings.ReplaceAll(read(file), "\r\n", "\n") != svg.String() {
		t.Errorf("%s is not current: run go test ./docs -update", file)
	}
}

func TestThePositionsOfHowToPlayWell(t *testing.T) {
	page := words(read("strategy.md"))
	for _, c := range []struct {
		picture, record string
		mover, last     triangles.Player // 0 if the page does not say
		lines           []string
		best            int    // among those
		text            string // with their margins
	}{
		{
			"rooms", "stars: (0,30) (30,0) (70,4) (86,44) (40,70) (124,22) (130,56)\nmoves: AB BC CD DE AE CF FG", 2, 2, []string{"CG", "AC"}, 0,
			"so the margin is %d, and C-G gets it. A-C also closes a triangle, but it leaves a room of four sides, and the margin falls to %d.",
		},
		{
			"joins", "stars: (0,40) (36,0) (84,6) (80,56) (34,72) (130,30)\nmoves: AB BC DE AE", 1, 1, []string{"CF", "CD"}, 1,
			"C-F has a margin of %d. C-D makes a room and has a margin of %d,",
		},
		{
			"chain", "extra-move: on\nstars: " + strings.Trim(fmt.Sprint(must(triangles.Scatter(7, 8)).Points()), "[]") + "\nmoves: FG AE BC AD CG", 2, 0, []string{"BG", "BF"}, 1,
			"starting with B-G. Player 1 then gets the other five, so the margin is %d. B-F gives up those two and gets the five, for a margin of %d.",
		},
	} {
		g := must(replay.Run(must(replay.Parse(strings.NewReader(c.record))))).Game
		checkPicture(t, c.picture, g)
		lines, faces := g.Board().Triangulation()
		if g.ToMove() != c.mover || c.last != 0 && int(c.last) != 2-lines%2 || c.last == 0 && faces != 2+5 {
			t.Errorf("%s: %v is to move, in a game of %d lines and %d triangles", c.picture, g.ToMove(), lines, faces)
		}
		all := must(ai.Analyze(t.Context(), g))
		var margins [2]int
		for _, s := range all {
			for i, line := range c.lines {
				if s.Move == must(triangles.ParseMove(line)) {
					margins[i] = s.Margin
				}
			}
		}
		if text := fmt.Sprintf(c.text, margins[0], margins[1]); !strings.Contains(page, text) || margins[c.best] != all[0].Margin {
			t.Errorf("the page should say %q, and the margins are %v", text, all)
		}
	}
}

// The page's rule for connected stars, with every count of rooms up to four.
func TestARoomIsWorthAPoint(t *testing.T) {
	for rooms := range 5 {
		for stars := 15; stars <= 16; stars++ {
			var setup triangles.Setup
			for s := range triangles.Star(stars + 3) {
				setup.Lines = append(setup.Lines, triangles.Join(s, s+1))
			}
			for room := range triangles.Star(rooms) {
				setup.Lines = append(setup.Lines, triangles.Join(4*room, 4*room+4))
			}
			g := must(triangles.NewGameFrom(must(triangles.Ring(stars+4)), triangles.Rules{}, setup))
			want := -rooms
			if lines, _ := g.Board().Triangulation(); (lines-len(setup.Lines))%2 == 1 {
				want = rooms + 1
			}
			if got := must(ai.Solve(t.Context(), g)).Margin; got != want {
				t.Errorf("%d rooms on %d stars: the margin is %d, want %d", rooms, stars+4, got, want)
			}
		}
	}
}
