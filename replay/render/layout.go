package render

import (
	"math"
	"slices"

	"github.com/triangles/triangles"
)

// Lengths in an SVG picture, in tenths of a pixel.
const (
	smallSide = 5000 // what the stars of a small board span
	boldLine  = 48   // the width of a line on a board with room for it
	spacing   = 850  // wanted between neighbours, to leave room for names
	fontSize  = 240
	letter    = 88 // half the width, and half the height, of a capital
	nameRoom  = 95 // from a name to all else; more gains nothing
	ringGap   = 60 // from a star's ring to a name
)

// A layout says where things stand in an SVG picture.
type layout struct {
	size   vec
	stars  []vec
	stroke int64 // the width of a line that has room; other marks are sized from it
}

// layOut gives a crowded board a larger picture, not smaller letters, and finer
// lines and stars as far as they could come near each other.
func layOut(board *triangles.Board) layout {
	stars, _ := fit(board, vec{smallSide, smallSide})
	side := smallSide * spacing / max(typicalGap(stars), 1)
	// No picture helps a tight cluster, so a few stars never get a huge one.
	side = max(smallSide, min(side, 280*int64(len(stars))))

	stars, extent := fit(board, vec{side, side})
	// Lines thicken with the picture, so that they show when it is scaled down.
	l := layout{stars: stars, stroke: max(min(clearance(board, stars)/4, boldLine), 28, side/1000)}
	margin := l.nameGap() + 4*letter + 2*overhang(triangles.Star(len(stars)-1))
	l.size = vec{side + 2*margin, max(extent.y, side/5) + 2*margin}
	offset := l.size.sub(extent).scale(1, 2)
	for i := range stars {
		stars[i] = stars[i].add(offset)
	}
	return l
}

// ray is the radius of a star that has room.
func (l layout) ray() int64 { return 3*l.stroke/2 + 60 }

// nameGap is the distance from the middle of a star to its name, which leaves room for a ring.
func (l layout) nameGap() int64 { return l.ray() + 24 + ringGap }

// ring returns the radius of a circle round a star that keeps clear of every name.
func (l layout) ring(star vec, names []vec) int64 {
	radius := l.nameGap() - ringGap
	for i, name := range names {
		if o := nameAt(triangles.Star(i), name); o.within(l.nameGap()+letter, star) {
			radius = min(radius, o.distance(star)-o.radius-ringGap)
		}
	}
	return max(radius, l.stroke)
}

// typicalGap returns a distance to the nearest star that three stars in four enjoy.
func typicalGap(stars []vec) int64 {
	nearest := make([]int64, len(stars))
	for i, a := range stars {
		nearest[i] = math.MaxInt64
		for j, b := range stars {
			if d := a.sub(b); i != j {
				nearest[i] = min(nearest[i], d.dot(d))
			}
		}
	}
	slices.Sort(nearest)
	return sqrt(nearest[len(nearest)/4])
}

// names returns the middle of each star's name. A name goes where it has most
// room, and of the places with enough, to the one that faces most outwards. So
// it stays put as a game goes on, unless a line comes too near.
func (l layout) names(lines []triangles.Move) []vec {
	var middle vec
	for _, star := range l.stars {
		middle = middle.add(star)
	}
	middle = middle.scale(1, int64(len(l.stars)))

	// A star or a name is an obstacle as a line is: a segment with a thickness.
	obstacles := make([]obstacle, 0, len(lines)+2*len(l.stars))
	for _, m := range lines {
		obstacles = append(obstacles, obstacle{between(l.stars, m), l.stroke / 2})
	}
	for _, star := range l.stars {
		obstacles = append(obstacles, obstacle{segment{star, star}, l.ray()})
	}

	names := make([]vec, len(l.stars))
	for i, star := range l.stars {
		names[i] = l.placeName(star, star.sub(middle), overhang(triangles.Star(i)), near(star, obstacles))
		obstacles = append(obstacles, nameAt(triangles.Star(i), names[i]))
	}
	return names
}

// badge returns where the owner's mark goes in a triangle, and its radius:
// clear of the sides, of its stars, of names, and of lines tried across it.
func (l layout) badge(t triangles.Triangle, names []vec, tried []triangles.Move) (at vec, radius int64) {
	var obstacles []obstacle
	sides := t.Sides()
	for _, m := range append(sides[:], tried...) {
		obstacles = append(obstacles, obstacle{between(l.stars, m), 0})
	}
	for _, star := range []triangles.Star{t.A, t.B, t.C} {
		obstacles = append(obstacles, obstacle{segment{l.stars[star], l.stars[star]}, l.ray()})
	}
	for i, name := range names {
		if slices.ContainsFunc(obstacles[:len(sides)], func(side obstacle) bool { return side.within(2*letter, name) }) {
			obstacles = append(obstacles, nameAt(triangles.Star(i), name))
		}
	}
	best := int64(math.MinInt64)
	for _, spot := range spots(l.stars[t.A], l.stars[t.B], l.stars[t.C]) {
		room := 2 * l.ray()
		for _, o := range obstacles {
			room = min(room, o.distance(spot)-o.radius)
		}
		if room > best {
			at, best = spot, room
		}
	}
	return at, max(best/2, thinnestLine)
}

// overhang returns how much further a star's name reaches to each side than one letter would.
func overhang(star triangles.Star) int64 { return letter * int64(len(star.String())-1) }

type obstacle struct {
	segment
	radius int64
}

func nameAt(star triangles.Star, middle vec) obstacle {
	half := vec{overhang(star), 0}
	return obstacle{segment{middle.sub(half), middle.add(half)}, letter}
}

// near returns the obstacles that a name of the star could touch.
func near(star vec, obstacles []obstacle) []obstacle {
	const reach = 1500
	var found []obstacle
	for _, o := range obstacles {
		if o.within(reach, star) && o.distance(star) < reach {
			found = append(found, o)
		}
	}
	// In a cluster so dense, no place is clear and the search would only take long.
	return found[:min(len(found), 150)]
}

// placeName tries 32 directions at two distances; extra is the name's overhang.
func (l layout) placeName(star, outwards vec, extra int64, obstacles []obstacle) vec {
	nameGap := l.nameGap()
	var best vec
	bestRoom, bestFacing := int64(math.MinInt64), int64(0)
	for _, gap := range []int64{nameGap, nameGap + letter} {
		direction := vec{0, -1000}
		for range 32 {
			place := star.add(direction.scale(gap+letter, 1000)).add(vec{direction.x * extra / 1000, 0})
			room := int64(nameRoom)
			for x := -extra; x <= extra; x += 2 * letter {
				for _, o := range obstacles {
					room = min(room, o.distance(place.add(vec{x, 0}))-o.radius-letter)
				}
			}
			room -= (gap - nameGap) / 3 // going further out must be worth it
			if facing := direction.dot(outwards); room > bestRoom || room == bestRoom && facing > bestFacing {
				best, bestRoom, bestFacing = place, room, facing
			}
			// 9808 and 1951 are the cosine and sine of a 32nd of a turn.
			direction = vec{direction.dot(vec{9808, -1951}), direction.dot(vec{1951, 9808})}.scale(1, 9995)
		}
	}
	return best
}
