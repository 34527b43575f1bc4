package triangles

import (
	"fmt"
	"math/rand/v2"
)

// Layouts use integers only, so each is the same on every platform, and their
// results are pinned by tests, so each is the same in every release.

const (
	scatterSide  = 1000 // Scatter's coordinates run from 0 to this
	scatterClear = 30   // the most stars that Scatter keeps clear of each other's lines
)

// Scatter returns n stars strewn over the square from (0, 0) to (1000, 1000).
// The same n and seed always give the same board.
//
// The stars are at least 600/√n apart. On boards of up to 30 stars, every line between two
// stars also keeps clear of all other stars. So no three are in a row, or seem to be in a
// picture.
func Scatter(n int, seed uint64) (*Board, error) {
	if err := checkStarCount(n); err != nil {
		return nil, err
	}
	// PCG's output is fixed by its definition; the methods of rand.Rand are not.
	source := rand.NewPCG(seed, uint64(n))
	coordinate := func() int64 { return int64(source.Uint64() % (scatterSide + 1)) }
	points := make([]Point, 0, n)
	for misses := 0; len(points) < n; {
		p := Point{coordinate(), coordinate()}
		if spaced(points, p, int64(n)) && (n > scatterClear || clearOfLines(points, p, int64(n))) {
			points, misses = append(points, p), 0
			continue
		}
		misses++
		if misses == 20000 {
			points, misses = points[:0], 0 // the stars so far leave next to no room
		}
	}
	return NewBoard(points...)
}

func spaced(points []Point, p Point, n int64) bool {
	for _, q := range points {
		if dx, dy := p.X-q.X, p.Y-q.Y; (dx*dx+dy*dy)*n < 600*600 {
			return false
		}
	}
	return true
}

func clearOfLines(points []Point, p Point, n int64) bool {
	margin := min(4500/(n*n), 40)
	for i, a := range points {
		for _, b := range points[:i] {
			// A triangle's least height is the one onto its longest side.
			cross := (a.X-p.X)*(b.Y-p.Y) - (a.Y-p.Y)*(b.X-p.X)
			if cross*cross < margin*margin*max(squaredLength(a, b), squaredLength(a, p), squaredLength(b, p)) {
				return false
			}
		}
	}
	return true
}

// squaredLength is for Scatter's small coordinates only.
func squaredLength(p, q Point) int64 { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }

// Ring returns n stars evenly around a circle, clockwise from the top. They are
// in strictly convex position: no three are collinear, and none is inside a triangle.
func Ring(n int) (*Board, error) {
	if err := checkStarCount(n); err != nil {
		return nil, err
	}
	// A star stands out from its neighbours' chord by about 2π²r/n², which is
	// 4.9 or more at this radius. Rounding takes less than 1.5 from that.
	radius := int64(max(500, n*n/4))
	scaled := func(v int64) int64 { return (v*radius + fixedOne/2) >> fixedBits }
	points := make([]Point, n)
	for i := range int64(n) {
		sin, cos := sinCos(i, int64(n))
		points[i] = Point{radius + scaled(sin), radius - scaled(cos)}
	}
	return NewBoard(points...)
}

// Fixed-point numbers for sinCos. With 28 bits, the product of two that are
// below 8 fits an int64.
const (
	fixedBits = 28
	fixedOne  = 1 << fixedBits
	fixedPi   = 843314857
)

// sinCos returns the sine and cosine of i/n of a turn, by their Taylor series.
func sinCos(i, n int64) (sin, cos int64) {
	if 2*i > n {
		i -= n // the series is best near 0
	}
	angle := 2 * fixedPi * i / n
	for k, term := int64(0), int64(fixedOne); term != 0; k += 2 {
		cos += term
		term = term * angle / fixedOne / (k + 1)
		sin += term
		term = -term * angle / fixedOne / (k + 2)
	}
	return sin, cos
}

// Grid returns columns × rows stars, row by row, at (column, row), counting from 0.
func Grid(columns, rows int) (*Board, error) {
	switch {
	case columns < 1 || rows < 1:
		return nil, fmt.Errorf("%w: a grid of %d by %d has none", ErrTooFewStars, columns, rows)
	case columns > MaxStars/rows:
		return nil, fmt.Errorf("%w: a grid of %d by %d has more than %d", ErrTooManyStars, columns, rows, MaxStars)
	}
	points := make([]Point, 0, columns*rows)
	for r := range rows {
		for c := range columns {
			points = append(points, Pt(c, r))
		}
	}
	return NewBoard(points...)
}

// Pyramid returns rows of 1, 2, 3... stars, like bowling pins. Counting from 0,
// star c of row r is at (2c-r, 2r), so neighbours are at most √5 apart.
func Pyramid(rows int) (*Board, error) {
	switch {
	case rows < 2:
		return nil, fmt.Errorf("%w: a pyramid needs at least 2 rows, not %d", ErrTooFewStars, rows)
	case rows > MaxStars || rows*(rows+1)/2 > MaxStars:
		return nil, fmt.Errorf("%w: a pyramid of %d rows has more than %d", ErrTooManyStars, rows, MaxStars)
	}
	var points []Point
	for r := range rows {
		for c := range r + 1 {
			points = append(points, Pt(2*c-r, 2*r))
		}
	}
	return NewBoard(points...)
}
