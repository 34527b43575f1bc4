package triangles_test

import (
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
)

type (
	Point    = triangles.Point
	Star     = triangles.Star
	Move     = triangles.Move
	Triangle = triangles.Triangle
	Player   = triangles.Player
	Turn     = triangles.Turn
	Rules    = triangles.Rules
)

func TestMain(m *testing.M) {
	gen.Seed(400)
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// boardOf makes a board from x, y, x, y...
func boardOf(xy ...int64) *triangles.Board {
	var points []Point
	for i := 0; i < len(xy); i += 2 {
		points = append(points, triangles.Pt(xy[i], xy[i+1]))
	}
	return must(triangles.NewBoard(points...))
}

func square() *triangles.Board { return boardOf(0, 0, 8, 0, 8, 8, 0, 8) }

// played returns a game after moves like "AB BC".
func played(b *triangles.Board, r Rules, moves string) *triangles.Game {
	g := must(triangles.NewGame(b, r))
	for _, m := range strings.Fields(moves) {
		must(g.Play(must(triangles.ParseMove(m))))
	}
	return g
}
