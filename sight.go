package triangles

import (
	"math/bits"
	"slices"
	"sync"
)

// A fan is the view from one star of a large board: the directions in which other
// stars lie, clockwise. It takes the place of a crossing table, in linear room.
type fan struct {
	once      sync.Once
	nearest   []uint16 // per direction: the first star in it, the only one a line can reach
	direction []uint16 // per star: the direction it lies in

	sweep      sync.Once
	halfPlanes []uint64 // see [Board.halfPlanesFrom]
}

func (b *Board) fanFrom(s Star) *fan {
	f := &b.fans[s]
	f.once.Do(func() {
		// The stars before and after s in the board's order each fill less than a
		// full half turn, so within each half Orient orders them. Each half is listed
		// outwards from s, and ties keep that order.
		at := int(b.ranks[s].x)
		before, after := slices.Clone(b.order[:at]), slices.Clone(b.order[at+1:])
		f.nearest, f.direction = make([]uint16, 0, b.Len()), make([]uint16, b.Len())
		for _, half := range [2][]Star{after, before} {
			slices.SortFunc(half, func(t, u Star) int {
				if turn := b.orient(s, u, t); turn != Collinear {
					return int(turn)
				}
				return int(gap(int64(b.ranks[t].x), int64(at))) - int(gap(int64(b.ranks[u].x), int64(at)))
			})
			for i, t := range half {
				if i == 0 || b.orient(s, half[i-1], t) != Collinear {
					f.nearest = append(f.nearest, uint16(t))
				}
				f.direction[t] = uint16(len(f.nearest) - 1)
			}
		}
	})
	return f
}

// starSet has room for a set of stars, or of directions, on any board.
type starSet [(MaxStars + 63) / 64]uint64

// aims are the directions of a star's fan in which the Allow hook lets a line go. A hook
// is pure, so it is asked once, and the lines that it forbids cost nothing after that.
type aims struct {
	once       sync.Once
	directions starSet
}

func (g *Game) aimsFrom(s Star, f *fan) bitset {
	a := &g.allowed[s]
	a.once.Do(func() {
		for d, end := range f.nearest {
			if g.allows(Join(s, Star(end))) {
				bitset(a.directions[:]).add(d)
			}
		}
	})
	return a.directions[:]
}

// reach returns the stars, from first on, to which a line from s can be drawn,
// leaving aside Permit and whether the game is over.
func (g *Game) reach(s, first Star) (ends starSet) {
	if g.tables != nil {
		open := g.openLines()
		for t := first; t < Star(g.stars); t++ {
			if t != s && open.has(pairIndex(g.stars, Join(s, t))) {
				bitset(ends[:]).add(int(t))
			}
		}
		return ends
	}
	if g.walledIn(s) {
		return ends
	}
	f := g.board.fanFrom(s)
	var directions starSet
	free, joined := bitset(directions[:wordsFor(len(f.nearest))]), g.neighbours(s)
	for d, end := range f.nearest {
		if t := Star(end); t >= first && !joined.has(int(t)) && !g.walledIn(t) {
			free.add(d)
		}
	}
	if g.allowed != nil {
		for w, allowed := range g.aimsFrom(s, f)[:len(free)] {
			free[w] &= allowed
		}
	}
	// The first lines hide most of the far stars, and then few others are in the way.
	done := min(len(g.plies), 32)
	for i := range done {
		g.shade(s, f, free, g.plies[i].move())
	}
	for done < len(g.plies) && free.next(0) >= 0 {
		bounds := g.board.boxAroundFan(s, f, free)
		for end := min(2*done, len(g.plies)); done < end; done++ {
			if bounds.overlaps(g.boxes[done]) {
				g.shade(s, f, free, g.plies[done].move())
			}
		}
	}
	for d := free.next(0); d >= 0; d = free.next(d + 1) {
		bitset(ends[:]).add(int(f.nearest[d]))
	}
	return ends
}

// boxAroundFan returns the box around the lines from s in some directions.
func (b *Board) boxAroundFan(s Star, f *fan, directions bitset) box {
	low, high := b.ranks[s], b.ranks[s]
	for d := directions.next(0); d >= 0; d = directions.next(d + 1) {
		r := b.ranks[f.nearest[d]]
		low, high = rank{min(low.x, r.x), min(low.y, r.y)}, rank{max(high.x, r.x), max(high.y, r.y)}
	}
	return box{low, high}
}

// shade takes out of free the directions whose star is hidden from s by a line.
func (g *Game) shade(s Star, f *fan, free bitset, line Move) {
	a, b := line.A, line.B
	switch g.board.orient(s, a, b) {
	case Collinear:
		return // seen edge-on, it hides nothing
	case Counterclockwise:
		a, b = b, a
	case Clockwise:
	}
	points := g.board.points
	p, q := points[a], points[b]
	sweep := func(from, to int) {
		for w := from >> 6; w<<6 < to; w++ {
			rest, hidden := free.between(w, from, to), uint64(0)
			for ; rest != 0; rest &= rest - 1 {
				if Orient(p, q, points[f.nearest[w<<6+bits.TrailingZeros64(rest)]]) == Counterclockwise {
					hidden |= rest & -rest
				}
			}
			free[w] &^= hidden
		}
	}
	if from, to := int(f.direction[a]), int(f.direction[b]); from < to {
		sweep(from+1, to)
	} else {
		sweep(from+1, len(f.nearest))
		sweep(0, to)
	}
}

// walledIn reports whether every angle at a star of a large board is the corner
// of a finished empty triangle, or outside the hull, so that no new line can
// leave it. This makes the end of a large game cheap.
func (g *Game) walledIn(s Star) bool {
	c := g.corners[s]
	if g.board.along[s] >= 0 {
		return c.faces > 0 && c.faces == c.lines-1 && c.hullLines == 2
	}
	return c.faces > 0 && c.faces == c.lines
}

// lidOver returns an open line between the far ends of two neighbouring lines at a
// star. Without Allow, a star that no line can leave and that is not walled in has one.
func (g *Game) lidOver(s Star) (Move, bool) {
	var around []Star
	for _, t := range g.board.fanFrom(s).nearest {
		if g.neighbours(s).has(int(t)) {
			around = append(around, Star(t))
		}
	}
	for i, t := range around {
		if m := Join(t, around[(i+1)%len(around)]); !g.neighbours(m.A).has(int(m.B)) && g.isOpen(m) {
			return m, true
		}
	}
	return Move{}, false
}

// A corner counts what meets at one star.
type corner struct{ lines, faces, hullLines int16 }

// countCorners adds a ply's line and faces to the corners, or with -1 takes them away.
func (g *Game) countCorners(p *ply, change int16) {
	a, b := &g.corners[p.a], &g.corners[p.b]
	a.lines += change
	b.lines += change
	if g.board.hullSide(p.move()) {
		a.hullLines += change
		b.hullLines += change
	}
	for _, apex := range p.apexes[:p.faces] {
		a.faces += change
		b.faces += change
		g.corners[apex].faces += change
	}
}
