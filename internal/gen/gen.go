// Package gen draws the random boards and rules for property tests.
package gen

import (
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
)

// Seed makes rapid's runs repeatable, and sets how many cases each tries. Call it
// first in TestMain; -rapid.seed and -rapid.checks on the command line still win.
func Seed(checks int) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", strconv.Itoa(checks))); err != nil {
		panic(err)
	}
}

// Board draws a board of least to most stars, of a kind that is hard on geometry:
// a crowded grid, a grid blown up to the ends of int64, nearly collinear stars,
// or any points at all.
func Board(t *rapid.T, least, most int) *triangles.Board {
	n := rapid.IntRange(least, most).Draw(t, "stars")
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "layout"), 0))
	side := int64(math.Sqrt(float64(n))) + 1 + rng.Int64N(2)
	kinds := []func() triangles.Point{
		func() triangles.Point { return triangles.Pt(rng.Int64N(side), rng.Int64N(side)) },
		func() triangles.Point { return triangles.Pt(rng.Int64N(1000), rng.Int64N(1000)) },
		func() triangles.Point {
			step := math.MaxUint64 / uint64(side-1)
			spread := func() int64 { return math.MinInt64 + int64(rng.Uint64N(uint64(side))*step) }
			return triangles.Pt(spread(), spread())
		},
		func() triangles.Point {
			k := rng.Int64N(2*side) - side
			return triangles.Pt(k*(1<<58+1)+rng.Int64N(2), k*(1<<57-3)+rng.Int64N(3))
		},
		func() triangles.Point { return triangles.Pt(Coordinate(rng), Coordinate(rng)) },
	}
	next := kinds[rapid.IntRange(0, len(kinds)-1).Draw(t, "kind")]
	var points []triangles.Point
	for len(points) < n {
		if p := next(); !slices.Contains(points, p) {
			points = append(points, p)
		}
	}
	b, err := triangles.NewBoard(points...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Coordinate returns any int64, most often one near a limit where arithmetic
// changes: 0, ±2^30, ±2^31, ±2^32, ±2^53, ±2^62 or the ends of the range.
func Coordinate(rng *rand.Rand) int64 {
	shifts := [...]int{0, 30, 31, 32, 53, 62, 63}
	i := rng.IntN(len(shifts) + 2)
	if i >= len(shifts) {
		return int64(rng.Uint64())
	}
	return int64(1)<<shifts[i]*(rng.Int64N(2)*2-1) + rng.Int64N(5) - 2
}

// Rules draws rules for two players up to most, with each hook set or not. The
// hooks are arbitrary but pure, and panic on an argument that a hook must never see.
func Rules(t *rapid.T, most int) triangles.Rules {
	r := triangles.Rules{
		ExtraMove:  rapid.Bool().Draw(t, "extra move"),
		LowestWins: rapid.Bool().Draw(t, "lowest wins"),
		Players:    rapid.IntRange(2, most).Draw(t, "players"),
	}
	salt := rapid.Uint64().Draw(t, "salt")
	roll := func(hook, sides int, a, b, c triangles.Star) int {
		return int(rand.NewPCG(salt+uint64(hook), uint64(a)<<20|uint64(b)<<10|uint64(c)).Uint64() % uint64(sides))
	}
	if rapid.Bool().Draw(t, "allow") {
		share := rapid.IntRange(2, 7).Draw(t, "eighths allowed")
		r.Allow = func(b *triangles.Board, m triangles.Move) bool {
			mustBeLine(b, m)
			return roll(1, 8, m.A, m.B, 0) < share
		}
	}
	if rapid.Bool().Draw(t, "counts") {
		share := rapid.IntRange(1, 8).Draw(t, "eighths counting")
		r.Counts = func(b *triangles.Board, t triangles.Triangle) bool {
			mustBeTriangle(b, t)
			return roll(2, 8, t.A, t.B, t.C) < share
		}
	}
	if rapid.Bool().Draw(t, "worth") {
		low := rapid.IntRange(-3, 1).Draw(t, "least worth")
		kinds := rapid.SampledFrom([]int{1, 2, 5, 100000}).Draw(t, "worths")
		r.Worth = func(b *triangles.Board, t triangles.Triangle) int {
			mustBeTriangle(b, t)
			return low + roll(3, kinds, t.A, t.B, t.C)
		}
	}
	if rapid.Bool().Draw(t, "again") {
		r.Again = func(_ *triangles.Board, turn triangles.Turn) bool {
			last := turn.Closed[len(turn.Closed)-1]
			return roll(4+int(turn.Player)+turn.Points*16, 2, turn.Move.A, last.B, last.C) == 0
		}
	}
	return named(r)
}

// named gives rules a name just if they have hooks, as valid ones must.
func named(r triangles.Rules) triangles.Rules {
	r.Name = ""
	if r.HasHooks() {
		r.Name = "changed"
	}
	return r
}

func mustBeLine(b *triangles.Board, m triangles.Move) {
	if m.A >= m.B || len(b.Between(m)) > 0 {
		panic("a hook was asked about " + m.String())
	}
}

func mustBeTriangle(b *triangles.Board, t triangles.Triangle) {
	if t.A >= t.B || t.B >= t.C {
		panic("a hook was asked about " + t.String())
	}
	for _, side := range t.Sides() {
		mustBeLine(b, side)
	}
}
