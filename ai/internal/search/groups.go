package search

// This file holds for the standard game: two players, no extra move and no hooks.
//
// Stars that drawn lines connect form a group, and a lone star is a group too. A room is an
// area that lines enclose and that is not yet a closed triangle. A quad is a room that one line
// finishes, for 2 points. Last is the player who will draw the last line, and First is the
// other. There are four kinds of line:
//
//   - A join, between two groups, scores nothing and leaves one group fewer.
//   - A fence, within a group, scores nothing and leaves one room more.
//   - A capture scores 1.
//   - A double scores 2 and leaves one room fewer.
//
// Let c be the number of joins to come, which is that of the groups less one. Let q be the
// number of quads, and k that of the other rooms.
//
// Theorem. Last's margin is within c of 1 + k + q%2 if Last is to move, and within c of
// k - q%2 if First is. So once all the stars are connected, the margin is known.
//
// Proof. Take any way to finish a region. Its triangles, and the outside if a line of the hull
// is open, are the nodes of a graph whose edges are the lines to draw. If that graph has a
// cycle, each line on the cycle is a join. If not, it has a leaf that is a triangle, and the
// line to it is a capture or a double. So a region that is no quad always has a join or a capture.
//
// Count the points scored into both bounds. This is how each line then moves them. Only a fence
// or a capture makes a quad, and "odd" is q%2 before the line:
//
//	                    by Last                 by First
//	                    lower       upper       lower       upper
//	double              0           0           0           0
//	capture             -2·odd      -2·odd      2·odd       2·odd
//	  that makes a quad -2          -2          0           0
//	join                -2·odd      -2-2·odd    2+2·odd     2·odd
//	fence               -2·odd      -2·odd      2+2·odd     2+2·odd
//	  that makes one    -2          -2          2           2
//	  that makes two    -2-2·odd    -2-2·odd    2·odd       2·odd
//
// So no line of Last's raises a bound, and no line of First's lowers one. First can always keep
// the upper bound as it is, by a double if there is a quad, and else by a capture or a join.
// Last can always keep the lower one, by a double if there is a quad. Else some region has an odd
// number of lines to go, and a capture or a join there makes no quad. At the end of the game
// both bounds are the margin.
//
// # In the search
//
// The search has a room's point paid as a bonus as soon as the room exists, and takes it back
// with each line that is drawn there. So k drops out of the bounds. A shape's swing is its share of c.
// Coin 0 is a join, and coin 2 is a quad.
//
// A region with no join left is simple at any size. In the test of simple.go, First answers each
// line with a point or more, and only a fence adds a room, so U = V. Such a region is coin 2 if
// it is a quad. Any other is its room's point, with coin 1 if it has an odd number of lines to go.
// The forms of other regions are in onejoin.go and forms.go.

// A Census counts what the theorem needs of a whole position.
type Census struct {
	Lines int // still to be drawn
	Rooms int // quads included
	Quads int
}

// A SettledLine is one in a region with no join left.
type SettledLine struct {
	Closes    int // triangles
	MakesQuad int // on so many of its sides
}

// after returns the census once a line is drawn.
func (c Census) after(line SettledLine) Census {
	return Census{c.Lines - 1, c.Rooms + 1 - line.Closes, c.Quads + line.MakesQuad - line.Closes/2}
}

// Bounds is the theorem for a line's player, with so many joins to come before it.
func (c Census) Bounds(joins int, line SettledLine, isJoin bool) (low, high int64) {
	c = c.after(line)
	c.Rooms -= one(isJoin)
	next := c.bounds(int64(joins - one(isJoin)))
	return int64(line.Closes) - next.high, int64(line.Closes) - next.low
}

// bounds is the theorem for the player to move, with the rooms counted in.
func (c Census) bounds(joins int64) bounds {
	lastMover := int64(c.Lines&1*2 - 1)
	b, rooms := boundsByGroups(joins, quadCoin*coinSet(c.Quads&1), lastMover), lastMover*int64(c.Rooms-c.Quads)
	return bounds{b.low + rooms, b.high + rooms}
}

const (
	joinCoin    coinSet = 1 << 0
	captureCoin coinSet = 1 << 1
	quadCoin    coinSet = 1 << 2
)

// likelyMargin returns a guess at a margin with these bounds. Last mostly gets a little more than the middle.
func likelyMargin(b bounds, lastMover int64) int64 {
	return (b.low+b.high)/2 + lastMover*(b.high-b.low)/8 + 1
}

// mostLost is the most by which one line moves a bound.
const mostLost = 4

// boundsByGroups is the theorem, for the player to move.
func boundsByGroups(joins int64, coins coinSet, lastMover int64) bounds {
	centre := (lastMover+1)/2 + int64(coins&quadCoin/quadCoin)
	joins += int64(coins & joinCoin)
	return bounds{centre - joins, centre + joins}
}

// A tally is a region's part in the theorem.
type tally struct {
	joins, onHull uint8 // of the lines to go
	room          int8  // 1 if it is a room and no quad
	odd           bool  // in its number of lines to go
	quad          bool
}

// tally needs no geometry. Say that one way to finish a region draws m lines and closes t
// triangles. Each of those lines is a side of two of them, unless it is on the hull, and the region
// is a room if none is. By Euler's formula it has m - t joins, and one more if it is a room.
func (r *region) tally() tally {
	drawn := r.finish()
	unused := r.open.minus(drawn)
	lines, faces, sides := drawn.count(), 0, 0
	for _, i := range r.alive {
		closed := 1 - one(r.sides[i].meets(unused))
		faces += closed
		sides += closed * r.sides[i].and(drawn).count()
	}
	onHull := 2*lines - sides
	room, quad := one(onHull == 0), lines == 1 && faces == 2
	return tally{uint8(lines - faces + room), uint8(onHull), int8(room - one(quad)), lines&1 == 1, quad}
}

// A grouping says which groups the lines of a graph are between.
type grouping struct {
	ends    [][2]uint8 // per line
	leaving []set      // per group, the lines with just one end in it
	between set        // the lines that are in one of those
}

func newGrouping(groups [][2]int) (g grouping) {
	numbers := map[int]uint8{}
	for line, pair := range groups {
		var ends [2]uint8
		for i, group := range pair {
			if _, known := numbers[group]; !known {
				numbers[group] = uint8(len(g.leaving))
				g.leaving = append(g.leaving, set{})
			}
			ends[i] = numbers[group]
			if pair[0] != pair[1] {
				g.leaving[ends[i]], g.between = g.leaving[ends[i]].or(only(line)), g.between.or(only(line))
			}
		}
		g.ends = append(g.ends, ends)
	}
	return g
}

// joins returns a region's. Two of its stars are connected just if the lines round the region
// connect them, and those are the drawn sides of its triangles.
func (s *shapes) joins(r *region) set {
	s.effort += int64(10 + len(r.alive)/2)
	var sides set
	for _, i := range r.alive {
		sides = sides.or(r.sides[i])
	}
	joins, leaving := r.between.and(r.open), append(s.leaving[:0], r.leaving...)
	var follows [MaxLines + 1]uint8 // per group that has become part of another: that one, plus 1
	leader := func(group uint8) uint8 {
		for follows[group] != 0 {
			group = follows[group] - 1
		}
		return group
	}
	for drawn := sides.and(r.between).minus(r.open); !drawn.empty(); drawn = drawn.withoutFirst() {
		ends := r.ends[drawn.first()]
		if a, b := leader(ends[0]), leader(ends[1]); a != b {
			joins = joins.minus(leaving[a].and(leaving[b]))
			leaving[a], follows[b] = leaving[a].or(leaving[b]), a+1
		}
	}
	return joins
}

// foresee gives a move that is not yet followed the drop and the form that the theorem counts. Its
// region has a join left, and so a fence there makes one quad at most, and a capture none.
func (m *move) foresee(isJoin, offersDouble bool) {
	switch {
	case m.flags&captures != 0:
	case isJoin:
		m.flags |= joins
		m.drop = 1
	case offersDouble:
		m.form.coins = quadCoin
	default:
		m.form.bonus = 1
	}
}
