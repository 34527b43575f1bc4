package ai_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
)

type (
	Game  = triangles.Game
	Move  = triangles.Move
	Rules = triangles.Rules
)

func TestMain(m *testing.M) {
	gen.Seed(200)
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func boardOf(stars ...[2]int64) *triangles.Board {
	var points []triangles.Point
	for _, s := range stars {
		points = append(points, triangles.Pt(s[0], s[1]))
	}
	return must(triangles.NewBoard(points...))
}

func scattered(n int, seed uint64, r Rules) *Game {
	return must(triangles.NewGame(must(triangles.Scatter(n, seed)), r))
}

// played returns a game after moves like "AB BC".
func played(b *triangles.Board, r Rules, moves string) *Game {
	g := must(triangles.NewGame(b, r))
	for _, m := range strings.Fields(moves) {
		must(g.Play(must(triangles.ParseMove(m))))
	}
	return g
}

// A middleGame is a position on a scattered board, with the exact margins of some lines.
type middleGame struct {
	Stars   int
	Seed    uint64
	Extra   bool
	Lines   []Move
	Margins map[Move]int
}

func middleGames(name string) (all []middleGame) {
	for text := range bytes.Lines(must(os.ReadFile("testdata/" + name + ".jsonl"))) {
		var row middleGame
		must(0, json.Unmarshal(text, &row))
		all = append(all, row)
	}
	return all
}

func (m middleGame) game() *Game {
	g := scattered(m.Stars, m.Seed, Rules{ExtraMove: m.Extra})
	for _, line := range m.Lines {
		must(g.Play(line))
	}
	return g
}

// playDownTo draws random lines until at most so many are open, but does not end the game.
func playDownTo(g *Game, open int, seed uint64) *Game {
	rng := rand.New(rand.NewPCG(seed, 0))
	for moves := g.LegalMoves(); len(moves) > open; moves = g.LegalMoves() {
		if must(g.Play(moves[rng.IntN(len(moves))])); g.Over() {
			g.Undo()
			break
		}
	}
	return g
}

// nearlyFinished returns a game on a large board with its last few lines missing.
func nearlyFinished(b *triangles.Board, r Rules, missing int) *Game {
	g := must(triangles.NewGame(b, r))
	for s := range triangles.Star(b.Len()) {
		for _, m := range g.LegalMovesFrom(s) {
			must(g.Play(m))
		}
	}
	for range missing {
		g.Undo()
	}
	return g
}

// A minimax is the definition of best play, with nothing left out but repeats.
type minimax map[string]int

func (known minimax) value(g *Game) int {
	key := g.Key() + g.ToMove().String()
	best, ok := known[key]
	if ok {
		return best
	}
	for i, m := range g.LegalMoves() {
		if v := known.valueOf(g, m); i == 0 || v != best && (v < best) == g.Rules().LowestWins {
			best = v
		}
	}
	known[key] = best
	return best
}

func (known minimax) valueOf(g *Game, m Move) int {
	turn := must(g.Play(m))
	defer g.Undo()
	if g.ToMove() == turn.Player {
		return turn.Points + known.value(g)
	}
	return turn.Points - known.value(g)
}
