package triangles

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync"
)

// The number of stars that a [Board] may have.
const (
	MinStars = 3
	MaxStars = 1000
)

// The reasons why a board cannot be made. Match them with [errors.Is].
var (
	// ErrTooFewStars means fewer than [MinStars] stars.
	ErrTooFewStars = errors.New("triangles: too few stars")
	// ErrTooManyStars means more than [MaxStars] stars.
	ErrTooManyStars = errors.New("triangles: too many stars")
	// ErrDuplicateStar means two stars at the same point.
	ErrDuplicateStar = errors.New("triangles: two stars at one point")
)

// A Board is a set of stars, and all that follows from the stars alone. It never
// changes, and serves any number of games and goroutines at once.
//
// Like an index out of range, a [Star] that the board does not have makes its
// methods panic. [Board.Has] tells beforehand.
type Board struct {
	points []Point
	order  []Star // the stars by x, then y
	ranks  []rank // per star
	along  []Star // per star: the next one on the boundary of the convex hull, or -1 if it is not on it
	lines  int    // in any triangulation
	faces  int    // triangles in any triangulation
	fans   []fan  // per star, on a large board; each is built on first use

	tables func() *tables // on a small board; builds them on first use

	probe // used only in the starless board of [Rules.madeFromName]
}

// A rank is a star's place in the order by x, then y, and in the order by y,
// then x. Ranks bound shapes as coordinates do, in a quarter of the room.
type rank struct{ x, y uint16 }

// NewBoard returns a board with a star at each point, named from A in the order
// given. It wants [MinStars] to [MaxStars] different points, and copies them.
func NewBoard(points ...Point) (*Board, error) {
	b := new(Board)
	if err := b.place(points); err != nil {
		return nil, err
	}
	return b, nil
}

func checkStarCount(n int) error {
	switch {
	case n < MinStars:
		return fmt.Errorf("%w: %d, and a board needs at least %d", ErrTooFewStars, n, MinStars)
	case n > MaxStars:
		return fmt.Errorf("%w: %d, and a board holds at most %d", ErrTooManyStars, n, MaxStars)
	}
	return nil
}

// place fills an empty board, or leaves it empty and returns an error.
func (b *Board) place(points []Point) error {
	n := len(points)
	if err := checkStarCount(n); err != nil {
		return err
	}
	order := make([]Star, n)
	for i := range order {
		order[i] = Star(i)
	}
	slices.SortFunc(order, func(s, t Star) int {
		return cmp.Or(comparePoints(points[s], points[t]), cmp.Compare(s, t))
	})
	for i := 1; i < n; i++ {
		if s, t := order[i-1], order[i]; points[s] == points[t] {
			return fmt.Errorf("%w: %v and %v are both at %v", ErrDuplicateStar, s, t, points[s])
		}
	}
	b.points = slices.Clone(points)
	b.order = order
	b.ranks = make([]rank, n)
	byY := slices.Clone(order)
	slices.SortFunc(byY, func(s, t Star) int {
		return comparePoints(Point{points[s].Y, points[s].X}, Point{points[t].Y, points[t].X})
	})
	for i := range n {
		b.ranks[order[i]].x, b.ranks[byY[i]].y = uint16(i), uint16(i)
	}
	b.findHull()
	if n > smallBoard {
		b.fans = make([]fan, n)
	} else {
		b.tables = sync.OnceValue(func() *tables { return newTables(b) })
	}
	return nil
}

// findHull links the stars on the hull's boundary by Andrew's monotone chain,
// keeping collinear ones, and counts a triangulation's parts by Euler's formula.
func (b *Board) findHull() {
	n := b.Len()
	b.along = slices.Repeat([]Star{-1}, n)
	chain, sides := make([]Star, 0, n), 0
	for range 2 {
		chain = chain[:0]
		for _, s := range b.order {
			for len(chain) >= 2 && b.orient(chain[len(chain)-2], chain[len(chain)-1], s) == Counterclockwise {
				chain = chain[:len(chain)-1]
			}
			chain = append(chain, s)
		}
		for i, s := range chain[1:] {
			b.along[chain[i]] = s
		}
		sides += len(chain) - 1
		slices.Reverse(b.order) // for the way back, and then to restore it
	}
	// If all stars are in a row, both chains hold them all and this gives no faces.
	b.lines, b.faces = 3*n-3-sides, 2*n-2-sides
}

func (b *Board) hullSide(m Move) bool { return b.along[m.A] == m.B || b.along[m.B] == m.A }

// Len returns the number of stars.
func (b *Board) Len() int { return len(b.points) }

// Has reports whether s is one of the board's stars.
func (b *Board) Has(s Star) bool { return uint(s) < uint(len(b.points)) }

// Point returns where a star is. It panics if the board has no such star.
func (b *Board) Point(s Star) Point {
	b.mustHave(s)
	return b.points[s]
}

// Points returns a copy of the stars' points, indexed by [Star].
func (b *Board) Points() []Point { return slices.Clone(b.points) }

// Triangulation returns the number of lines and of triangles in every finished
// standard game on this board: 3n-3-h and 2n-2-h for n stars, of which h lie on
// the boundary of the convex hull. Both are 0 if all stars are in one row.
func (b *Board) Triangulation() (lines, triangles int) {
	if b.faces == 0 {
		return 0, 0
	}
	return b.lines, b.faces
}

// Crosses reports whether two lines cross, at a point that is an end of
// neither. Lines that share an end, touch or run along each other do not.
// It panics if the board lacks one of the stars.
func (b *Board) Crosses(m, n Move) bool {
	b.mustHave(m.A, m.B, n.A, n.B)
	return segmentsCross(b.points[m.A], b.points[m.B], b.points[n.A], b.points[n.B])
}

// Between returns the stars that a line passes through, ascending and without
// its ends. It panics if the board lacks an end.
func (b *Board) Between(m Move) []Star {
	b.mustHave(m.A, m.B)
	var between []Star
	for _, s := range b.within(b.boxAround(m.A, m.B, m.B)) {
		if b.orient(m.A, m.B, s) == Collinear {
			between = append(between, s)
		}
	}
	slices.Sort(between)
	return between
}

// Inside returns the stars strictly inside a triangle, ascending. A star on a
// side is not inside. It panics if the board lacks a corner.
func (b *Board) Inside(t Triangle) []Star {
	b.mustHave(t.A, t.B, t.C)
	var inside []Star
	b.eachInside(t, func(s Star) bool {
		inside = append(inside, s)
		return true
	})
	slices.Sort(inside)
	return inside
}

// Empty reports whether no star is strictly inside a triangle. It is quicker
// than [Board.Inside] and allocates nothing. It panics if the board lacks a corner.
func (b *Board) Empty(t Triangle) bool {
	b.mustHave(t.A, t.B, t.C)
	return b.eachInside(t, func(Star) bool { return false })
}

// DoubleArea returns twice a triangle's area, which is an integer and never
// negative. It panics if the board lacks a corner.
func (b *Board) DoubleArea(t Triangle) *big.Int {
	return doubleArea(b.Point(t.A), b.Point(t.B), b.Point(t.C))
}

// eachInside visits the stars inside t until visit returns false, and reports
// whether it never did.
func (b *Board) eachInside(t Triangle, visit func(Star) bool) bool {
	turn := b.orient(t.A, t.B, t.C)
	if turn == Collinear {
		return true
	}
	bounds := b.boxAround(t.A, t.B, t.C)
	for _, s := range b.within(bounds) {
		if y := b.ranks[s].y; y-bounds.low.y > bounds.high.y-bounds.low.y { // wraps if y is below the box
			continue
		}
		if b.orient(t.A, t.B, s) == turn && b.orient(t.B, t.C, s) == turn && b.orient(t.C, t.A, s) == turn && !visit(s) {
			return false
		}
	}
	return true
}

func (b *Board) orient(s, t, u Star) Orientation {
	return Orient(b.points[s], b.points[t], b.points[u])
}

func (b *Board) mustHave(stars ...Star) {
	for _, s := range stars {
		if !b.Has(s) {
			panic(fmt.Sprintf("triangles: no star %v on a board of %d stars", s, b.Len()))
		}
	}
}

// A box bounds a line or triangle by the ranks of its stars. The two orders rank
// every point of the plane, and each point of the shape ranks within the box.
type box struct{ low, high rank }

func (b *Board) boxAround(s, t, u Star) box {
	p, q, r := b.ranks[s], b.ranks[t], b.ranks[u]
	return box{rank{min(p.x, q.x, r.x), min(p.y, q.y, r.y)}, rank{max(p.x, q.x, r.x), max(p.y, q.y, r.y)}}
}

// overlaps reports whether two boxes share more than an edge. Lines that cross
// do so strictly between their ends, so their boxes overlap.
func (p box) overlaps(q box) bool {
	// The sign bits are combined so that a scan of many boxes has one branch.
	return (int(p.low.x)-int(q.high.x))&(int(q.low.x)-int(p.high.x))&
		(int(p.low.y)-int(q.high.y))&(int(q.low.y)-int(p.high.y)) < 0
}

// within returns the stars that rank strictly between a box's left and right.
func (b *Board) within(bounds box) []Star {
	return b.order[min(bounds.low.x+1, bounds.high.x):bounds.high.x]
}
