package variant_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/variant"
)

func TestNeighboursOnTheLayouts(t *testing.T) {
	for _, c := range []struct {
		board *triangles.Board
		lines int
	}{
		{must(triangles.Pyramid(4)), 18},             // Triangle War
		{must(triangles.Grid(3, 3)), 12 + 2*4},       // the sides and diagonals of each square
		{must(triangles.Grid(7, 9)), 7*8 + 6*9 + 96}, // and on a large board
	} {
		if got := must(triangles.NewGame(c.board, must(variant.Parse("neighbours")))).LegalMoves(); len(got) != c.lines {
			t.Errorf("%d stars: %d lines, want %d", c.board.Len(), len(got), c.lines)
		}
	}
}

// A star is inside the circle if twice its distance from the centre is less than the diameter.
func TestNeighboursIsExact(t *testing.T) {
	square := func(terms ...int64) *big.Int { // of the first half's sum less the second's
		sum := new(big.Int)
		for i, term := range terms {
			if i < len(terms)/2 {
				sum.Add(sum, big.NewInt(term))
			} else {
				sum.Sub(sum, big.NewInt(term))
			}
		}
		return sum.Mul(sum, sum)
	}
	coordinate := rapid.OneOf(rapid.Int64(), rapid.Int64Range(-2, 2),
		rapid.SampledFrom([]int64{math.MinInt64, math.MinInt64 + 1, math.MaxInt64 - 1, math.MaxInt64}))
	point := rapid.Custom(func(t *rapid.T) triangles.Point {
		return triangles.Pt(coordinate.Draw(t, "x"), coordinate.Draw(t, "y"))
	})
	allow, seen := must(variant.Parse("neighbours")).Allow, map[int]bool{}
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.SliceOfNDistinct(point, 3, 3, rapid.ID).Draw(t, "stars")
		if p, q := points[0], points[1]; p.X != q.X && p.Y != q.Y && rapid.Bool().Draw(t, "right angle") {
			points[2] = triangles.Pt(p.X, q.Y)
		}
		for turn := range 3 {
			p, q, s := points[turn], points[(turn+1)%3], points[(turn+2)%3]
			out := new(big.Int).Add(square(s.X, s.X, p.X, q.X), square(s.Y, s.Y, p.Y, q.Y))
			sign := out.Cmp(new(big.Int).Add(square(p.X, q.X), square(p.Y, q.Y)))
			seen[sign] = true
			if got := allow(must(triangles.NewBoard(p, q, s)), triangles.Join(0, 1)); got != (sign >= 0) {
				t.Fatalf("%v to %v beside %v: allowed is %v", p, q, s, got)
			}
		}
	})
	if len(seen) != 3 {
		t.Errorf("of inside, on and outside the circle, only %v came up", seen)
	}
}

// On this board, each word bars lines that the other allows.
func TestMaxLengthWithNeighboursKeepsBoth(t *testing.T) {
	board := must(triangles.NewBoard(triangles.Pt(0, 0), triangles.Pt(4, 0), triangles.Pt(2, 1), triangles.Pt(2, 20), triangles.Pt(0, 3)))
	for text, want := range map[string]string{
		"max-length 5":             "[A-B A-C A-E B-C B-E C-E]",
		"neighbours":               "[A-C A-E B-C C-E D-E]",
		"max-length 5, neighbours": "[A-C A-E B-C C-E]",
	} {
		if got := fmt.Sprint(must(triangles.NewGame(board, must(variant.Parse(text)))).LegalMoves()); got != want {
			t.Errorf("%s: the lines are %s, want %s", text, got, want)
		}
	}
}
