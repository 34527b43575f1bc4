package render

import (
	"math"
	"math/bits"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
)

// A vec is a place in a picture. Pictures are worked out in integers, as
// floating point would break ties differently from one platform to the next.
// Coordinates stay below 2^19, so a product of three fits.
type vec struct{ x, y int64 }

func (a vec) add(b vec) vec     { return vec{a.x + b.x, a.y + b.y} }
func (a vec) sub(b vec) vec     { return vec{a.x - b.x, a.y - b.y} }
func (a vec) dot(b vec) int64   { return a.x*b.x + a.y*b.y }
func (a vec) cross(b vec) int64 { return a.x*b.y - a.y*b.x }
func (a vec) length() int64     { return sqrt(a.dot(a)) }

// scale returns a times n/d, or zero if d is.
func (a vec) scale(n, d int64) vec {
	if d == 0 {
		return vec{}
	}
	return vec{a.x * n / d, a.y * n / d}
}

// sqrt is the same everywhere, as IEEE 754 fixes how math.Sqrt rounds.
func sqrt(n int64) int64 { return int64(math.Sqrt(float64(n))) }

func abs(n int64) int64 { return max(n, -n) }

type segment struct{ a, b vec }

func between(stars []vec, m triangles.Move) segment { return segment{stars[m.A], stars[m.B]} }

func (s segment) along(n, d int64) vec { return s.a.add(s.b.sub(s.a).scale(n, d)) }

// within is a quick test that is true if p is nearer than reach, and may be so otherwise.
func (s segment) within(reach int64, p vec) bool {
	return min(s.a.x, s.b.x)-reach < p.x && p.x < max(s.a.x, s.b.x)+reach &&
		min(s.a.y, s.b.y)-reach < p.y && p.y < max(s.a.y, s.b.y)+reach
}

func (s segment) nearest(p vec) vec {
	d := s.b.sub(s.a)
	return s.along(min(max(p.sub(s.a).dot(d), 0), d.dot(d)), d.dot(d))
}

func (s segment) distance(p vec) int64 {
	d, q := s.b.sub(s.a), p.sub(s.a)
	switch t := q.dot(d); {
	case t <= 0:
		return q.length()
	case t >= d.dot(d):
		return p.sub(s.b).length()
	}
	return abs(d.cross(q)) / d.length()
}

// meeting returns where t crosses s. Rounding can make lines that cross on the
// board miss each other in the picture; the place is then still one on s.
func (s segment) meeting(t segment) vec {
	d := t.b.sub(t.a)
	before, after := abs(d.cross(s.a.sub(t.a))), abs(d.cross(s.b.sub(t.a)))
	if before+after == 0 {
		return s.along(1, 2)
	}
	return s.along(before, before+after)
}

// spots returns places for a mark inside a triangle, the best first: its
// centroid, the point furthest from its sides, and points from there towards its corners.
func spots(a, b, c vec) []vec {
	la, lb, lc := b.sub(c).length(), a.sub(c).length(), a.sub(b).length()
	incenter := a.add(b.sub(a).scale(lb, 1).add(c.sub(a).scale(lc, 1)).scale(1, la+lb+lc))
	found := []vec{a.add(b).add(c).scale(1, 3), incenter}
	for eighths := range int64(4) {
		for _, corner := range []vec{a, b, c} {
			found = append(found, segment{incenter, corner}.along(eighths+1, 8))
		}
	}
	return found
}

// fit places a board's stars in the rectangle from the origin to room, touching
// its top and left, and returns them with the far corner of what they cover.
func fit(board *triangles.Board, room vec) (stars []vec, extent vec) {
	points := board.Points()
	low, high := points[0], points[0]
	for _, p := range points {
		low.X, low.Y = min(low.X, p.X), min(low.Y, p.Y)
		high.X, high.Y = max(high.X, p.X), max(high.Y, p.Y)
	}
	width, height := plane.Gap(low.X, high.X), plane.Gap(low.Y, high.Y)

	const unit = 6 << 10
	longest := max(width, height)
	shape := vec{share(width, longest, unit), share(height, longest, unit)}
	if width > 0 {
		shape.x = max(shape.x, unit/2)
	}
	if height > 0 {
		shape.y = max(shape.y, unit/3)
	}
	extent = shape.scale(room.y, shape.y)
	if shape.x*room.y > shape.y*room.x {
		extent = shape.scale(room.x, shape.x)
	}

	stars = make([]vec, len(points))
	for i, p := range points {
		stars[i] = vec{share(plane.Gap(low.X, p.X), width, extent.x), share(plane.Gap(low.Y, p.Y), height, extent.y)}
	}
	return stars, extent
}

// share returns n times part/whole, rounded, for a part no more than the whole.
func share(part, whole uint64, n int64) int64 {
	if whole == 0 {
		return 0
	}
	high, low := bits.Mul64(part, uint64(n))
	low, carry := bits.Add64(low, whole/2, 0)
	quotient, _ := bits.Div64(high+carry, low, whole)
	return int64(quotient)
}
