package render

import (
	"math"
	"slices"

	"github.com/triangles/triangles"
)

// Lengths in an SVG picture, in tenths of a pixel.
const (
	smallSide = 5000 // what the stars of a small board span
	margin    = 740  // round the stars; room for a name of three letters
	spacing   = 850  // wanted between neighbours, to leave room for names
	fontSize  = 240
	letter    = 88  // half the width, and half the height, of a capital
	nameGap   = 175 // from the middle of a star to its name
	clearance = 95  // from a name to all else; more gains nothing
)

// A layout says where things stand in an SVG picture.
type layout struct {
	size   vec
	stars  []vec
	stroke int64 // the width of a line; other marks are sized from it
}

// layOut gives a crowded board a larger picture, not smaller letters.
func layOut(board *triangles.Board) layout {
	stars, _ := fit(board, vec{smallSide, smallSide})
	side := smallSide * spacing / max(typicalGap(stars), 1)
	// No picture helps a tight cluster, so a few stars never get a huge one.
	side = max(smallSide, min(side, 280*int64(len(stars))))

	stars, extent := fit(board, vec{side, side})
	// Lines thicken with the picture, so that they show when it is scaled down.
	l := layout{stars: stars, stroke: max(48, side/1000)}
	l.size = vec{side + 2*margin, max(extent.y, side/5) + 2*margin}
	offset := l.size.sub(extent).scale(1, 2)
	for i := range stars {
		stars[i] = stars[i].add(offset)
	}
	return l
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
		obstacles = append(obstacles, obstacle{segment{star, star}, l.stroke})
	}

	names := make([]vec, len(l.stars))
	for i, star := range l.stars {
		extra := overhang(triangles.Star(i))
		names[i] = placeName(star, star.sub(middle), extra, near(star, obstacles))
		half := vec{extra, 0}
		obstacles = append(obstacles, obstacle{segment{names[i].sub(half), names[i].add(half)}, letter})
	}
	return names
}

// badge returns where the owner's number goes in a triangle, and half its height:
// clear of the sides, of its stars and their names, and of lines tried across it.
func (l layout) badge(t triangles.Triangle, names []vec, tried []triangles.Move) (at vec, radius int64) {
	var obstacles []obstacle
	sides := t.Sides()
	for _, m := range append(sides[:], tried...) {
		obstacles = append(obstacles, obstacle{between(l.stars, m), l.stroke})
	}
	for _, star := range []triangles.Star{t.A, t.B, t.C} {
		half := vec{overhang(star), 0}
		obstacles = append(obstacles,
			obstacle{segment{l.stars[star], l.stars[star]}, 5 * l.stroke},
			obstacle{segment{names[star].sub(half), names[star].add(half)}, 3 * letter})
	}
	best := int64(math.MinInt64)
	for _, spot := range spots(l.stars[t.A], l.stars[t.B], l.stars[t.C]) {
		room := 5 * l.stroke / 2
		for _, o := range obstacles {
			room = min(room, o.distance(spot)-o.radius)
		}
		if room > best {
			at, best = spot, room
		}
	}
	return at, min(max(best, l.stroke), 9*l.stroke/4)
}

// overhang returns how much further a star's name reaches to each side than one letter would.
func overhang(star triangles.Star) int64 { return letter * int64(len(star.String())-1) }

type obstacle struct {
	segment
	radius int64
}

// near returns the obstacles that a name of the star could touch.
func near(star vec, obstacles []obstacle) []obstacle {
	const reach = 2 * margin
	var found []obstacle
	for _, o := range obstacles {
		if min(o.a.x, o.b.x)-reach < star.x && star.x < max(o.a.x, o.b.x)+reach &&
			min(o.a.y, o.b.y)-reach < star.y && star.y < max(o.a.y, o.b.y)+reach &&
			o.distance(star) < reach {
			found = append(found, o)
		}
	}
	// In a cluster so dense, no place is clear and the search would only take long.
	return found[:min(len(found), 150)]
}

// placeName tries 32 directions at two distances; extra is the name's overhang.
func placeName(star, outwards vec, extra int64, obstacles []obstacle) vec {
	var best vec
	bestRoom, bestFacing := int64(math.MinInt64), int64(0)
	for _, gap := range []int64{nameGap, nameGap + letter} {
		direction := vec{0, -1000}
		for range 32 {
			place := star.add(direction.scale(gap+letter, 1000)).add(vec{direction.x * extra / 1000, 0})
			room := int64(clearance)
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
