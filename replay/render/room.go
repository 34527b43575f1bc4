package render

import (
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
)

// What does not touch on the board must not touch in its picture. So where a star is
// some distance from a line, the star takes at most half of that, and the line with its
// mark and glow a third. A side takes at most an eighth of its triangle's height. The
// one exception is that a line keeps the width it needs to be seen.
const thinnestLine = 10

// A room holds what limits each star and line of one picture.
type room struct {
	passing [][]vec                  // from a star to the nearest point of each line that passes it
	ofLine  map[triangles.Move]int64 // to the nearest star that it passes, or across a thin triangle
}

// measure looks only at the lines that are shown: most of a crowded board has room.
func (l layout) measure(board *triangles.Board, lines []triangles.Move, closed []triangles.Triangle) room {
	plenty := 7*l.stroke + l.ray()
	r := room{make([][]vec, len(l.stars)), make(map[triangles.Move]int64, len(lines))}
	for _, m := range lines {
		line, least := between(l.stars, m), plenty
		for i, star := range l.stars {
			// A rejected line may really touch a star, and must be seen to.
			if line.within(plenty, star) && line.distance(star) < plenty && !plane.InLine(board, m, triangles.Star(i)) {
				way := line.nearest(star).sub(star)
				least = min(least, way.length())
				if len(r.passing[i]) < 50 { // more pass only in a cluster that no picture helps
					r.passing[i] = append(r.passing[i], way)
				}
			}
		}
		r.ofLine[triangles.Join(m.A, m.B)] = least
	}
	for _, t := range closed {
		height := leastHeight(l.stars[t.A], l.stars[t.B], l.stars[t.C])
		for _, side := range t.Sides() {
			if least, shown := r.ofLine[side]; shown {
				r.ofLine[side] = min(least, height)
			}
		}
	}
	return r
}

// width returns the width wanted for a line, or as many twelfths of its room if that is less.
func (r room) width(m triangles.Move, wanted, twelfths int64) int64 {
	if least, measured := r.ofLine[triangles.Join(m.A, m.B)]; measured {
		return min(wanted, max(least, 4*thinnestLine)*twelfths/12)
	}
	return wanted
}

// radius returns the radius wanted for a disc round a star, or what its room allows.
func (r room) radius(star triangles.Star, wanted int64) int64 {
	for _, way := range r.passing[star] {
		wanted = min(wanted, way.length()/2)
	}
	return wanted
}

// reach cuts short a step from a star where it is half way to a line. So a star
// gives way only on the side of the line, and stays large enough to be seen.
func (r room) reach(star triangles.Star, step vec) vec {
	for _, way := range r.passing[star] {
		if 2*step.dot(way) > way.dot(way) {
			step = step.scale(way.dot(way), 2*step.dot(way))
		}
	}
	return step
}

// leastHeight is the one onto the longest side.
func leastHeight(a, b, c vec) int64 {
	return abs(b.sub(a).cross(c.sub(a))) / max(a.sub(b).length(), b.sub(c).length(), c.sub(a).length(), 1)
}

// clearance returns how near any line could pass a star. Past 64 stars some line
// is all but sure to graze one, so it does not look.
func clearance(board *triangles.Board, stars []vec) int64 {
	if len(stars) > 64 {
		return 0
	}
	least := int64(math.MaxInt64)
	for a := range triangles.Star(len(stars)) {
		for b := range a {
			for c := range b {
				if !plane.InLine(board, triangles.Join(a, b), c) {
					least = min(least, leastHeight(stars[a], stars[b], stars[c]))
				}
			}
		}
	}
	return least
}
