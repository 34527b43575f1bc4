package house

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// A-B-C holds A-B-D, which holds A-B-E, which holds F. G is outside them all.
const nest = "rules: covering\nstars: A(0,0) B(20,0) C(10,30) D(9,20) E(11,10) F(10,3) G(30,30)\n"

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
			_, err = Run(record)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// The rule is stated again here on the whole board, where the hooks work turn by turn.
func TestCoveringScoresWhatShows(t *testing.T) {
	refused := 0
	for seed := range uint64(100) {
		board, _ := triangles.Scatter(10, seed)
		game, err := triangles.NewGame(board, covering)
		var closed []triangles.Triangle
		hidden := func(stars ...triangles.Star) bool {
			return slices.ContainsFunc(closed, func(outer triangles.Triangle) bool {
				return slices.ContainsFunc(board.Inside(outer), func(s triangles.Star) bool { return slices.Contains(stars, s) })
			})
		}
		for rng := rand.New(rand.NewPCG(seed, 0)); err == nil && !game.Over(); {
			m := triangles.Join(triangles.Star(rng.IntN(10)), triangles.Star(rng.IntN(10)))
			turn, fault := game.Play(m)
			if barred := errors.Is(fault, triangles.ErrNotAllowed); (barred || fault == nil) && barred != hidden(m.A, m.B) {
				t.Fatalf("seed %d, %v: %v", seed, m, fault)
			} else if barred {
				refused++
			}
			closed = append(closed, turn.Closed...)
			want := make([]int, 2)
			for _, c := range closed {
				if owner, _ := game.ClosedBy(c); !hidden(c.A, c.B, c.C) {
					want[owner-1]++
				}
			}
			if !slices.Equal(game.Scores(), want) {
				t.Fatalf("seed %d, %v: the scores are %v, want %v", seed, m, game.Scores(), want)
			}
		}
	}
	if refused == 0 {
		t.Error("no line was ever shut out")
	}
}
