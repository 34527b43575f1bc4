package render_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/variant"
)

func ExampleLanguage_Compare() {
	board, _ := triangles.Ring(4)
	game, _ := triangles.NewGame(board, triangles.Rules{})
	_, _ = game.Play(triangles.Join(0, 1))
	_, _ = game.Play(triangles.Join(1, 2))
	fmt.Println(render.English.Compare(game, triangles.Join(0, 3), triangles.Join(0, 2)))
	// Output: A-C closes 1 triangle and leaves no triangle to close, while A-D joins two groups of stars and lets Player 2 close 1 triangle with B-D.
}

func TestCompare(t *testing.T) {
	const (
		square   = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"
		pentagon = "stars: A(0,0) B(8,0) C(10,6) D(4,10) E(-2,6)\n"
	)
	for _, c := range []struct{ record, played, better, want string }{
		{square + "moves: AB BC CD", "AD", "AC", "A-C closes 1 triangle and lets Player 1 close 1 triangle with A-D, while A-D fences off a room and lets Player 1 close 2 triangles with "},
		{square + "moves: AB", "BC", "CD", "C-D leaves no triangle to close, while B-C lets Player 1 close 1 triangle with A-C."},
		{square, "AB", "AC", "A-C leaves 0 lines that would give no triangle away, while A-B leaves 1."},
		{pentagon + "extra-move: on\nmoves: AB BC CD DE", "AE", "AC", "while A-E closes no triangle and lets Player 2 close a chain of 3 triangles"},
		{"variant: first-to 1\n" + square + "moves: AB BC", "CD", "AC", "A-C closes 1 triangle and wins the game at once, while"},
		{"variant: area\n" + square + "moves: AB BC", "CD", "AC", "A-C closes 1 triangle for 64 points"},
		{square, "AB", "BC", ""},
		{square, "AB", "AB", ""},
		{square + "moves: AC", "BD", "AB", ""},
		{square, "AB", "AZ", ""},
	} {
		g := must(replay.Run(must(replay.Parse(strings.NewReader(c.record))))).Game
		played, better, before := must(triangles.ParseMove(c.played)), must(triangles.ParseMove(c.better)), g.Key()
		english, chinese := render.English.Compare(g, played, better), render.Chinese.Compare(g, played, better)
		if !strings.Contains(english, c.want) || (english == "") != (c.want == "") || (chinese == "") != (c.want == "") || g.Key() != before {
			t.Errorf("%q, %s for %s: %q and %q, want %q", c.record, c.better, c.played, english, chinese, c.want)
		}
	}
	if got := render.English.Compare(nil, triangles.Join(0, 1), triangles.Join(0, 2)); got != "" {
		t.Errorf("no game has %q", got)
	}
}

func TestCompareStatesOnlyFacts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	closes, offers := regexp.MustCompile(`closes (\d)`), regexp.MustCompile(`lets Player (\d) close (\d) .*with (\S+)`)
	for _, words := range []string{"standard", "extra-move", "covering", "own-sides", "connected", "players 3"} {
		for _, board := range []*triangles.Board{must(triangles.Grid(3, 3)), must(triangles.Scatter(9, 1)), must(triangles.Scatter(12, 2))} {
			for g := must(triangles.NewGame(board, must(variant.Parse(words)))); !g.Over(); {
				legal := g.LegalMoves()
				lines := [2]triangles.Move{legal[rng.IntN(len(legal))], legal[rng.IntN(len(legal))]}
				sentence := render.English.Compare(g, lines[1], lines[0])
				for i, clause := range strings.Split(strings.TrimSuffix(sentence, "."), ", while ") {
					turn := must(g.Play(lines[i]))
					closing := func(m triangles.Move) int { return len(must(g.Preview(m)).Closed) }
					wrong := strings.Contains(clause, "leaves no triangle") && slices.ContainsFunc(g.LegalMoves(), func(m triangles.Move) bool { return closing(m) > 0 })
					if said := closes.FindStringSubmatch(clause); said != nil {
						wrong = wrong || said[1] != strconv.Itoa(len(turn.Closed))
					}
					if said := offers.FindStringSubmatch(clause); said != nil && !strings.Contains(clause, "starting") {
						wrong = wrong || said[1] != strconv.Itoa(int(g.ToMove())) || said[2] != strconv.Itoa(closing(must(triangles.ParseMove(said[3]))))
					}
					if wrong {
						t.Errorf("%s, after %v: %s", words, g.History(), sentence)
					}
					g.Undo()
				}
				must(g.Play(lines[0]))
			}
		}
	}
}
