package variant_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

// A-B-C holds A-B-D, which holds A-B-E, which holds F. G is outside them all.
const nest = "variant: covering\nstars: A(0,0) B(20,0) C(10,30) D(9,20) E(11,10) F(10,3) G(30,30)\n"

// The outcomes were worked out from the rule, not copied from the program.
func TestCovering(t *testing.T) {
	for name, game := range map[string]string{
		"a triangle with stars inside counts, and shuts them out": `moves:
			AB
			BC
			AC, closes 1 triangle (1:0)
			AD, rejected: not allowed
			EF, rejected: not allowed
			CG (1:0)
			BG, closes 1 triangle (2:0)
			result: Player 1 wins`,
		"each covering takes the last one's point, and none twice": `moves:
			AB AF
			BF (1:0)
			AE (1:0)
			CG (1:0)
			BE, closes 1 triangle (0:1)
			EF, rejected: not allowed
			AD (0:1)
			BD, closes 1 triangle (0:1)
			AC (0:1)
			BG (0:1)
			BC, closes 2 triangles (2:0)
			result: Player 1 wins`,
		"one covering takes from both players": `moves:
			AB AF
			BF (1:0)
			AE (1:0)
			CG (1:0)
			EF (1:1)
			AC (1:1)
			BC, closes 1 triangle (0:1)
			result: unfinished`,
		"one line closes a triangle and those that cover it": `moves:
			AF BF AE BE AD BD
			AB, closes 3 triangles (1:0)`,
		"a setup's triangle shuts lines out, and has no point to lose": `drawn: AB AE BE
			scores: 5:5
			to-move: Player 2
			moves:
			AF, rejected: not allowed
			AD (5:5)
			BD, closes 1 triangle (6:5)
			AC (6:5)
			CG (6:5)
			BC, closes 1 triangle (5:6)`,
		"a setup may have lines under its triangles": "drawn: AB BC AC AF BF AD CG BG\nresult: draw",
		"with the extra move and three players": `extra-move: on
			players: 3
			moves:
			AB AF
			Player 3: BF (0:0:1)
			Player 3: AE (0:0:1)
			Player 1: BE (1:0:0)
			Player 1: AD (1:0:0)`,
	} {
		record, err := replay.Parse(strings.NewReader(nest + game))
		if err == nil {
			_, err = replay.Run(record)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// The rule is stated again here on the whole board, where the hooks work turn by turn.
func TestCoveringScoresWhatShowsInEveryMix(t *testing.T) {
	refused, lost := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		text := gen.Variant(t, 3)
		if !strings.Contains(text, "covering") {
			text += ", covering"
		}
		stars := rapid.SampledFrom([]int{7, 10, 12, 40}).Draw(t, "stars")
		board := must(triangles.Scatter(stars, rapid.Uint64().Draw(t, "board")))
		game := must(triangles.NewGame(board, must(variant.Parse(text))))
		for !game.Over() && game.Len() < 40 {
			before := game.Scores()
			must(game.Play(rapid.SampledFrom(game.LegalMoves()).Draw(t, "line")))
			if rapid.IntRange(0, 9).Draw(t, "undo") == 0 {
				game.Undo()
				game = game.Clone()
			}
			want, hidden := whatShows(game, text)
			if !slices.Equal(game.Scores(), want) {
				t.Fatalf("%s: the scores are %v, want %v", text, game.Scores(), want)
			}
			if want[0] < before[0] {
				lost++
			}
			for s := range triangles.Star(stars) {
				for _, m := range game.OpenMovesFrom(s) {
					barred, inside := errors.Is(game.Check(m), triangles.ErrNotAllowed), hidden[m.A] || hidden[m.B]
					if !game.Over() && barred != inside && (inside || !strings.Contains(text, "connected")) {
						t.Fatalf("%s: %v is barred: %v", text, m, barred)
					} else if barred && inside {
						refused++
					}
				}
			}
		}
	})
	if refused == 0 || lost == 0 {
		t.Errorf("%d lines were shut out, and points lost %d times", refused, lost)
	}
}

// whatShows returns the points of the triangles in view, and the stars that are not.
func whatShows(game *triangles.Game, text string) (scores []int, hidden map[triangles.Star]bool) {
	scores, hidden = make([]int, game.Rules().PlayerCount()), map[triangles.Star]bool{}
	for _, turn := range game.History() {
		for _, t := range turn.Closed {
			for _, s := range game.Board().Inside(t) {
				hidden[s] = true
			}
		}
	}
	for _, turn := range game.History() {
		for _, t := range turn.Closed {
			points := 1
			if strings.Contains(text, "area") {
				points = int(game.Board().DoubleArea(t).Int64())
			}
			for _, side := range t.Sides() {
				if drawer, _ := game.DrawnBy(side); drawer != turn.Player && strings.Contains(text, "own-sides") {
					points = 0
				}
			}
			if !hidden[t.A] && !hidden[t.B] && !hidden[t.C] {
				scores[turn.Player-1] += points
			}
		}
	}
	return scores, hidden
}
