// Package plane has the geometry that house rules and their explanations ask about. Like the game's
// own, it is exact over all of int64.
package plane

import (
	"cmp"
	"math/bits"

	"github.com/triangles/triangles"
)

// Gap returns |a-b|, which always fits a uint64.
func Gap(a, b int64) uint64 { return uint64(max(a, b)) - uint64(min(a, b)) }

// Longer reports whether a line is longer than a limit. It compares squares in 128 bits.
func Longer(b *triangles.Board, m triangles.Move, limit uint64) bool {
	p, q := b.Point(m.A), b.Point(m.B)
	high, low := bits.Mul64(limit, limit)
	for _, d := range [2]uint64{Gap(p.X, q.X), Gap(p.Y, q.Y)} {
		squareHigh, squareLow := bits.Mul64(d, d)
		var borrow uint64
		low, borrow = bits.Sub64(low, squareLow, 0)
		high, borrow = bits.Sub64(high, squareHigh, borrow)
		if borrow != 0 {
			return true
		}
	}
	return false
}

// InCircle returns a star that is strictly inside the circle which has a line as
// its diameter, if there is one.
func InCircle(b *triangles.Board, m triangles.Move) (triangles.Star, bool) {
	p, q := b.Point(m.A), b.Point(m.B)
	// Layouts name their stars in order, so one between the ends by name is often so in place.
	s, n := (m.A+m.B)/2, triangles.Star(b.Len())
	for range n {
		if obtuse(p, b.Point(s), q) {
			return s, true
		}
		s++
		if s == n {
			s = 0
		}
	}
	return 0, false
}

// obtuse reports whether the dot product of p-at and q-at is negative, which by
// Thales' theorem puts at inside the circle on pq. Each of its two terms is a sign
// and 128 bits, and they are compared, never added.
func obtuse(p, at, q triangles.Point) bool {
	across := cmp.Compare(p.X, at.X) * cmp.Compare(q.X, at.X)
	down := cmp.Compare(p.Y, at.Y) * cmp.Compare(q.Y, at.Y)
	if across*down >= 0 {
		return across+down < 0
	}
	acrossHigh, acrossLow := bits.Mul64(Gap(p.X, at.X), Gap(q.X, at.X))
	downHigh, downLow := bits.Mul64(Gap(p.Y, at.Y), Gap(q.Y, at.Y))
	return across*cmp.Or(cmp.Compare(acrossHigh, downHigh), cmp.Compare(acrossLow, downLow)) < 0
}

// InLine reports whether a star is on the straight line through a line's ends.
func InLine(b *triangles.Board, m triangles.Move, s triangles.Star) bool {
	return triangles.Orient(b.Point(m.A), b.Point(m.B), b.Point(s)) == triangles.Collinear
}

// Holds reports whether a star is strictly inside a triangle that is not flat.
func Holds(b *triangles.Board, t triangles.Triangle, s triangles.Star) bool {
	p, q, r, star := b.Point(t.A), b.Point(t.B), b.Point(t.C), b.Point(s)
	side := triangles.Orient(p, q, star)
	return side == triangles.Orient(q, r, star) && side == triangles.Orient(r, p, star)
}

// Cover returns the first of some closed triangles that encloses another. Their
// sides never cross, so a corner inside is enough.
func Cover(b *triangles.Board, among []triangles.Triangle, t triangles.Triangle) (triangles.Triangle, bool) {
	for _, outer := range among {
		if outer != t && (Holds(b, outer, t.A) || Holds(b, outer, t.B) || Holds(b, outer, t.C)) {
			return outer, true
		}
	}
	return triangles.Triangle{}, false
}
