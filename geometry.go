package triangles

import (
	"cmp"
	"fmt"
	"math/big"
	"math/bits"

	"golang.org/x/exp/constraints"
)

// A Point is a place on the plane. Y grows downwards, as on a screen.
// Every predicate in this package is exact over the whole range of int64.
type Point struct {
	X int64 `json:"x"`
	Y int64 `json:"y"`
}

// Pt is shorthand for a [Point] from integers of any signed type.
func Pt[T constraints.Signed](x, y T) Point { return Point{int64(x), int64(y)} }

// String returns the point like "(3, -4)".
func (p Point) String() string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// An Orientation is the way that a path through three points turns, as seen on
// a screen, where y grows downwards.
type Orientation int

// The three orientations. Each is the sign of the cross product (b-a) × (c-a).
const (
	Counterclockwise Orientation = -1
	Collinear        Orientation = 0
	Clockwise        Orientation = 1
)

// String returns the orientation's name, like "clockwise".
func (o Orientation) String() string {
	switch o {
	case Counterclockwise:
		return "counterclockwise"
	case Collinear:
		return "collinear"
	case Clockwise:
		return "clockwise"
	}
	return fmt.Sprintf("Orientation(%d)", int(o))
}

// Orient returns the way that the path from a through b to c turns.
// It is exact for all points, so these laws hold:
//
//   - Rotating the points keeps the result: Orient(a, b, c) == Orient(b, c, a).
//   - Swapping two negates it: Orient(a, b, c) == -Orient(b, a, c).
//   - It is Collinear exactly when one straight line holds all three,
//     which includes two of them being equal.
func Orient(a, b, c Point) Orientation {
	// With every coordinate in [-2^30, 2^30), a difference is below 2^31 in size
	// and a product below 2^62, so the cross product fits an int64.
	const half = 1 << 30
	if uint64((a.X+half)|(a.Y+half)|(b.X+half)|(b.Y+half)|(c.X+half)|(c.Y+half)) >= 2*half {
		return orientWide(a, b, c)
	}
	cross := (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X)
	return Orientation(cross>>63 | int64(uint64(-cross)>>63)) // its sign, without a branch to mispredict
}

// orientWide is Orient for any points. A difference of two int64s needs 65
// bits, but that is a sign and a uint64, so a product is a sign and 128 bits.
// The two products are compared, never subtracted, and nothing can overflow.
func orientWide(a, b, c Point) Orientation {
	left := cmp.Compare(b.X, a.X) * cmp.Compare(c.Y, a.Y)
	right := cmp.Compare(b.Y, a.Y) * cmp.Compare(c.X, a.X)
	if left != right {
		return Orientation(cmp.Compare(left, right))
	}
	leftHi, leftLo := bits.Mul64(gap(a.X, b.X), gap(a.Y, c.Y))
	rightHi, rightLo := bits.Mul64(gap(a.Y, b.Y), gap(a.X, c.X))
	if leftHi != rightHi {
		return Orientation(left * cmp.Compare(leftHi, rightHi))
	}
	return Orientation(left * cmp.Compare(leftLo, rightLo))
}

// comparePoints orders points by x, then y. Along any straight line, that is
// the order in which they lie, which settles "between" without arithmetic.
func comparePoints(p, q Point) int {
	if p.X != q.X {
		return cmp.Compare(p.X, q.X)
	}
	return cmp.Compare(p.Y, q.Y)
}

// segmentsCross reports whether ab and cd meet in a single point that is an end
// of neither. Segments that share an end, touch or overlap do not cross.
func segmentsCross(a, b, c, d Point) bool {
	return Orient(a, b, c)*Orient(a, b, d) < 0 && Orient(c, d, a)*Orient(c, d, b) < 0
}

// doubleArea returns twice the area of abc, which is always an integer.
func doubleArea(a, b, c Point) *big.Int {
	minus := func(x, y int64) *big.Int { return new(big.Int).Sub(big.NewInt(x), big.NewInt(y)) }
	left := new(big.Int).Mul(minus(b.X, a.X), minus(c.Y, a.Y))
	right := new(big.Int).Mul(minus(b.Y, a.Y), minus(c.X, a.X))
	return left.Abs(left.Sub(left, right))
}

// gap returns |a-b|, which always fits a uint64.
func gap(a, b int64) uint64 { return uint64(max(a, b)) - uint64(min(a, b)) }
