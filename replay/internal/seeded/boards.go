package seeded

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/triangles/triangles"
)

// boardKinds come in turn, plain ones first, so that a fault of the rules is
// shown with small numbers. Each is a source of at least 16 different points.
var boardKinds = [...]func(*rand.Rand) func() triangles.Point{
	scattered, onGrid, anywhere, onThinGrid, farOff, atTheEnds, onSkewedGrid, onOneLine, nearOneLine,
}

// EveryKind is how many games it takes to meet each kind of board twice; see [Generate].
const EveryKind = 2 * len(boardKinds)

// mostStars is the most on a board that is made up at random.
const mostStars = 14

func randomStars(rng *rand.Rand, index int, within int64) []triangles.Point {
	var next func() triangles.Point
	most := mostStars
	if within == 0 {
		next = boardKinds[index%len(boardKinds)](rng)
	} else {
		next, most = smallBoard(rng, index, within)
	}
	// From 12 stars on, the lines no longer fit the bits of one word.
	count := min(most, pick(rng, []int{4, 5, 6, 7, 7, 8, 8, 9, 9, 10, 12, 14}))
	var stars []triangles.Point
	for len(stars) < count {
		if p := next(); !slices.Contains(stars, p) {
			stars = append(stars, p)
		}
	}
	return stars
}

// smallBoard has the kinds of board that fit a size: on a grid of some of its columns
// and rows. It also returns how many points the source has, at least.
func smallBoard(rng *rand.Rand, index int, size int64) (next func() triangles.Point, points int) {
	some := func(n int64) (values []int64) {
		for int64(len(values)) < min(n, size) {
			if v := rng.Int64N(size); !slices.Contains(values, v) {
				values = append(values, v)
			}
		}
		return values
	}
	near := func(n int64) (values []int64) {
		start := rng.Int64N(max(size-n, 0) + 1)
		for i := range min(n, size) {
			values = append(values, start+i)
		}
		return values
	}
	ends := slices.Compact([]int64{0, 1, size / 2, size - 2, size - 1})
	kinds := [][2][]int64{
		{some(100), some(100)}, {near(gridSide), near(gridSide)}, {ends, ends}, {near(7), near(7)}, {some(20), some(2)}, {some(1), some(20)},
	}
	xs, ys := kinds[index%len(kinds)][0], kinds[index%len(kinds)][1]
	return func() triangles.Point { return triangles.Pt(pick(rng, xs), pick(rng, ys)) }, len(xs) * len(ys)
}

func scattered(rng *rand.Rand) func() triangles.Point {
	return func() triangles.Point { return triangles.Pt(rng.IntN(100)-20, rng.IntN(100)-20) }
}

// gridSide is small, so that many stars are collinear.
const gridSide = 4

func onGrid(rng *rand.Rand) func() triangles.Point {
	return func() triangles.Point { return triangles.Pt(rng.IntN(gridSide), rng.IntN(gridSide)) }
}

// anywhere overflows any product of 64 bits, and half of the differences.
func anywhere(rng *rand.Rand) func() triangles.Point {
	return func() triangles.Point { return triangles.Pt(int64(rng.Uint64()), int64(rng.Uint64())) }
}

// onThinGrid is a grid under a map with huge entries and determinant 1. A cross
// product is then a small difference of two numbers near 2^116, which floats
// lose however the coordinates are subtracted first.
func onThinGrid(rng *rand.Rand) func() triangles.Point {
	k := 1<<57 + rng.Int64N(1<<58)
	return mapped(onGrid(rng), k, k+1, k-1, k)
}

// farOff is a grid so far out that float64 cannot tell its stars apart.
func farOff(rng *rand.Rand) func() triangles.Point {
	corners := []int64{math.MinInt64, -1 << 62, 1 << 62, math.MaxInt64 - gridSide + 1}
	grid := onGrid(rng)
	x, y := pick(rng, corners), pick(rng, corners)
	return func() triangles.Point {
		p := grid()
		return triangles.Pt(x+p.X, y+p.Y)
	}
}

// atTheEnds has differences of 65 bits, and stars very near a diagonal.
func atTheEnds(rng *rand.Rand) func() triangles.Point {
	values := []int64{math.MinInt64, math.MinInt64 + 1, -1, 0, math.MaxInt64 - 1, math.MaxInt64}
	return func() triangles.Point { return triangles.Pt(pick(rng, values), pick(rng, values)) }
}

// onSkewedGrid has stars that are exactly collinear along awkward slopes, at
// any scale, where rounding makes them seem not to be.
func onSkewedGrid(rng *rand.Rand) func() triangles.Point {
	limit := int64(1) << (8 + rng.IntN(52))
	entry := func() int64 { return 1 + rng.Int64N(limit) }
	// The signs keep the determinant positive, so the grid does not collapse.
	return mapped(onGrid(rng), entry(), -entry(), entry(), entry())
}

// onOneLine gives a game that is over from the start.
func onOneLine(rng *rand.Rand) func() triangles.Point {
	direction := pick(rng, []triangles.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 3, Y: -2}})
	return mapped(func() triangles.Point { return triangles.Pt(rng.IntN(20), 0) }, direction.X, 0, direction.Y, 0)
}

// nearOneLine has one star in five off the line, so its triangles are all thin.
func nearOneLine(rng *rand.Rand) func() triangles.Point {
	return func() triangles.Point { return triangles.Pt(rng.IntN(20), rng.IntN(5)/4) }
}

// mapped sends (x, y) to (ax+by, cx+dy).
func mapped(next func() triangles.Point, a, b, c, d int64) func() triangles.Point {
	return func() triangles.Point {
		p := next()
		return triangles.Pt(a*p.X+b*p.Y, c*p.X+d*p.Y)
	}
}
