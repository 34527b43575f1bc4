package seeded

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/triangles/triangles"
)

// A random is a source of numbers. PCG's output is fixed by its definition, which
// that of the methods of rand.Rand is not.
type random struct{ *rand.PCG }

func (r random) below(n int64) int64 { return int64(r.Uint64() % uint64(n)) }

func pick[T any](r random, from []T) T { return from[r.below(int64(len(from)))] }

// A layout is a way to place the stars of a board.
type layout int

// The plain layouts come first, so that a fault of the rules is shown with small numbers.
const (
	scattered    layout = iota // by [triangles.Scatter]
	onGrid                     // so that many are collinear
	aroundZero                 // with negative coordinates, and as close as chance has them
	nearOneLine                // so that all triangles are thin
	anywhere                   // which overflows any product of 64 bits, and half of the differences
	onThinGrid                 // which floats get wrong, however the coordinates are subtracted first
	farOff                     // on a grid so far out that float64 cannot tell its stars apart
	atTheEnds                  // with differences of 65 bits, and stars very near a diagonal
	onSkewedGrid               // exactly collinear along awkward slopes
	onOneLine                  // so that the game is over from the start
)

// stars returns n of them. Unless within is 0, all coordinates are from 0 to within-1,
// and there are fewer stars if that leaves no room for n.
func (l layout) stars(r random, n int, within int64) (stars []triangles.Point) {
	var next func() triangles.Point
	switch {
	case within > 0:
		xs, ys := l.columnsAndRows(r, int64(n), within)
		n = min(n, len(xs)*len(ys))
		next = func() triangles.Point { return triangles.Pt(pick(r, xs), pick(r, ys)) }
	case l == scattered:
		board, _ := triangles.Scatter(n, r.Uint64()) // n is within its limits
		return board.Points()
	default:
		next = l.source(r, int64(n))
	}
	for len(stars) < n {
		if p := next(); !slices.Contains(stars, p) {
			stars = append(stars, p)
		}
	}
	return stars
}

// gridSide returns that of a grid which n stars mostly fill.
func gridSide(n int64) (side int64) {
	for side = 4; side*side < n; {
		side++
	}
	return side
}

// source returns a function that yields at least n different points. The layouts with
// huge coordinates take no more than 36. A triangle's area is either small or too large for 64 bits,
// so that rules which score areas have the same fingerprints whatever the size of an int.
func (l layout) source(r random, n int64) func() triangles.Point {
	side := gridSide(n)
	grid := func() triangles.Point { return triangles.Pt(r.below(side), r.below(side)) }
	switch l {
	case aroundZero:
		return func() triangles.Point { return triangles.Pt(r.below(200)-100, r.below(200)-100) }
	case nearOneLine:
		return func() triangles.Point { return triangles.Pt(r.below(n+10), r.below(5)/4) }
	case anywhere:
		return func() triangles.Point { return triangles.Pt(int64(r.Uint64()), int64(r.Uint64())) }
	case onThinGrid:
		// The determinant is 1, so a cross product is a small difference of two numbers near 2^116.
		k := 1<<57 + r.below(1<<58)
		return mapped(grid, k, k+1, k-1, k)
	case farOff:
		corners := []int64{math.MinInt64, -1 << 62, 1 << 62, math.MaxInt64 - side + 1}
		x, y := pick(r, corners), pick(r, corners)
		return func() triangles.Point { return triangles.Pt(x+r.below(side), y+r.below(side)) }
	case atTheEnds:
		values := []int64{math.MinInt64, math.MinInt64 + 2, -2, 0, math.MaxInt64 - 3, math.MaxInt64 - 1}
		return func() triangles.Point { return triangles.Pt(pick(r, values), pick(r, values)) }
	case onSkewedGrid:
		limit := int64(1) << (40 + r.below(20))
		entry := func() int64 { return 1 + r.below(limit) }
		// The signs keep the determinant positive, so the grid does not collapse.
		return mapped(grid, entry(), -entry(), entry(), entry())
	case onOneLine:
		direction := pick(r, []triangles.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 3, Y: -2}})
		return mapped(func() triangles.Point { return triangles.Pt(r.below(n+10), 0) }, direction.X, 0, direction.Y, 0)
	}
	return grid
}

// mapped sends (x, y) to (ax+by, cx+dy).
func mapped(next func() triangles.Point, a, b, c, d int64) func() triangles.Point {
	return func() triangles.Point {
		p := next()
		return triangles.Pt(a*p.X+b*p.Y, c*p.X+d*p.Y)
	}
}

// columnsAndRows returns the coordinates below a size that come nearest to the layout.
func (l layout) columnsAndRows(r random, n, size int64) (xs, ys []int64) {
	some := func(count int64) (values []int64) {
		for int64(len(values)) < min(count, size) {
			if v := r.below(size); !slices.Contains(values, v) {
				values = append(values, v)
			}
		}
		return values
	}
	adjacent := func(count int64) (values []int64) {
		start := r.below(max(size-count, 0) + 1)
		for i := range min(count, size) {
			values = append(values, start+i)
		}
		return values
	}
	switch l {
	case scattered, aroundZero:
		return some(100), some(100)
	case nearOneLine:
		return some(n), some(2)
	case onOneLine:
		return some(1), some(n)
	case anywhere, atTheEnds:
		ends := slices.Compact([]int64{0, 1, size / 2, size - 2, size - 1})
		return ends, ends
	}
	return adjacent(gridSide(n)), adjacent(gridSide(n))
}
