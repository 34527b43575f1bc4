package variant_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/variant"
)

func boardOf(xy ...int64) *triangles.Board {
	var points []triangles.Point
	for i := 0; i < len(xy); i += 2 {
		points = append(points, triangles.Pt(xy[i], xy[i+1]))
	}
	return must(triangles.NewBoard(points...))
}

// story tries lines, and tells who drew each and for how many points, or why not.
func story(b *triangles.Board, text string, setup triangles.Setup, lines string) string {
	g := must(triangles.NewGameFrom(b, must(variant.Parse(text)), setup))
	var parts []string
	for _, line := range strings.Fields(lines) {
		switch turn, err := g.Play(must(triangles.ParseMove(line))); {
		case errors.Is(err, triangles.ErrScoreOverflow):
			parts = append(parts, "overflow")
		case err != nil:
			parts = append(parts, triangles.ReasonWords(err))
		case turn.Closed != nil:
			parts = append(parts, fmt.Sprintf("%d%+d", turn.Player, turn.Points))
		default:
			parts = append(parts, fmt.Sprintf("%d", turn.Player))
		}
	}
	return strings.Join(parts, ",")
}

func TestEachWordMeansWhatItSays(t *testing.T) {
	const far = math.MaxInt64
	box, nest, ring := boardOf(0, 0, 3, 0, 3, 4, 0, 4), boardOf(0, 0, 9, 0, 0, 9, 2, 2), must(triangles.Ring(9))
	huge := boardOf(-far-1, 0, far, 0, far, 1, far-1, 1)
	none, drawn := triangles.Setup{}, triangles.Setup{Lines: []triangles.Move{{A: 0, B: 1}}, ToMove: 2}
	for _, c := range []struct {
		board       *triangles.Board
		text        string
		setup       triangles.Setup
		lines, want string
	}{
		{box, "max-length 5", none, "AC", "1"},
		{boardOf(0, 0, 3, 0, 3, 4, 0, 1), "max-length 4", none, "AC BC", "not allowed,1"},
		{huge, "max-length 18446744073709551615", none, "AB AC AD", "1,not allowed,2"},
		{nest, "neighbours", none, "AB AD", "not allowed,the game is over"},
		{boardOf(0, 0, 4, 0, 2, 3, 9, 0), "neighbours", none, "CD BD", "not allowed,1"},
		{boardOf(0, 0, 4, 0, 2, 3, 9, 0), "neighbours, max-length 4", none, "CD BD AB", "not allowed,not allowed,1"},
		{nest, "star-inside", none, "AB BC AC AD BD", "1,2,1+1,2,1+1"},
		{box, "area", none, "AB BC AC", "1,2,1+12"},
		{huge, "area", none, "BC CD BD AB AD", "1,2,1+1,2,overflow"},
		{box, "own-sides", none, "AB CD BC AD AC", "1,2,1,2,1+1"},
		{box, "own-sides, area", none, "AB CD BC AD AC", "1,2,1,2,1+12"},
		{box, "own-sides, extra-move", none, "AB BC AC CD", "1,2,1+0,1"},
		{box, "own-sides, lines 3", drawn, "BC AC", "2,2+0"},
		{ring, "connected", none, "AB CD BC CD", "1,not allowed,2,1"},
		{ring, "connected", drawn, "CD BC", "not allowed,2"},
		{ring, "lines 2", none, "AB CD EF GH AI", "1,1,2,2,1"},
		{ring, "lines 3 1, players 3", none, "AB BC CD DE EF FG GH HI AI", "1,1,1,2,3,3,3,1,2"},
		{ring, "lines 2", drawn, "CD EF GH", "2,2,1"},
		{ring, "lines 2, extra-move", none, "AB BC AC DE CD CE AE FG HI", "1,1,2+1,2,2,1+1,1+1,1,1"},
		{ring, "first-to 2", none, "AB BC AC CD AD DE", "1,2,1+1,2,1+1,the game is over"},
		{ring, "first-to 2", triangles.Setup{Scores: []int{0, 3}}, "AB", "the game is over"},
	} {
		if got := story(c.board, c.text, c.setup, c.lines); got != c.want {
			t.Errorf("%s, %s: %s, want %s", c.text, c.lines, got, c.want)
		}
	}
}

// The rolls were worked out apart, with Python's hashlib.
func TestDice(t *testing.T) {
	g := must(triangles.NewGame(must(triangles.Ring(30)), must(variant.Parse("dice 1"))))
	for k, roll := range []int{2, 2, 6, 6, 4, 3, 5, 6} {
		for left := roll; left > 0; left-- {
			if got, ok := variant.LinesLeft(g); !ok || got != left || g.ToMove() != triangles.Player(k%2+1) {
				t.Fatalf("roll %d: %v has %d left, want %d", k+1, g.ToMove(), got, left)
			}
			must(g.Play(g.LegalMoves()[0]))
		}
	}
	if _, ok := variant.LinesLeft(must(triangles.NewGame(g.Board(), must(variant.Parse("area"))))); ok {
		t.Error("lines are left without a word for them")
	}
}

func TestLongestGameHasASchedule(t *testing.T) {
	g := must(triangles.NewGame(must(triangles.Scatter(triangles.MaxStars, 1)), must(variant.Parse("lines 2147483647"))))
	for m, ok := g.AnyMove(); ok; m, ok = g.AnyMove() {
		must(g.Play(m))
	}
	if _, faces := g.Board().Triangulation(); g.Score(1) != faces {
		t.Errorf("scores %v, want all %d to Player 1", g.Scores(), faces)
	}
}

func BenchmarkWholeGameOn200Stars(b *testing.B) {
	for _, text := range []string{"standard", "own-sides, connected, dice 1", "neighbours", "covering", "extra-move, covering, area"} {
		b.Run(text, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				for g := must(triangles.NewGame(must(triangles.Scatter(200, 1)), must(variant.Parse(text)))); !g.Over(); {
					moves := g.LegalMoves()
					must(g.Play(moves[rng.IntN(len(moves))]))
				}
			}
		})
	}
}
