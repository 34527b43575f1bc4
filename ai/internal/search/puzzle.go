package search

// Limits of a [Puzzle].
const (
	MaxLines     = 128     // in a region
	MaxTriangles = 1 << 16 // in a region
	MaxRegions   = 1 << 15
	// MaxSwing bounds the points that can change hands, so that no sum of a
	// margin, a gain and a threshold overflows.
	MaxSwing = 1 << 60
)

// Drawn stands for a side of a [Triangle] that is no longer open.
const Drawn = MaxLines

// A Triangle is one that counts and can still be closed.
type Triangle struct {
	Sides [3]uint8 // open lines, or Drawn
	Worth int64    // to whoever closes it; both players want more
}

// A Region is some open lines, numbered from 0, that share no crossing or triangle
// with any others.
type Region struct {
	// Names has a number for each line that is the same in every puzzle of a game, and
	// is no other line's.
	Names     []uint64
	Crosses   func(a, b int) bool
	Triangles []Triangle
	// Again, if set, says whether a line that closes these triangles earns the
	// extra move for the player who moves first in the puzzle, or for the other.
	// Either all regions of a puzzle have it or none.
	Again func(first bool, line int, closed []uint16) bool
	// Groups is for a puzzle with a Census. It has, for each line, a number for the group at each end.
	Groups [][2]int
}

// A Puzzle is a position. Its lines are numbered from 0, region after region.
type Puzzle struct {
	Regions []Region
	// Swing is no less than the sum of |Worth| over the triangles of any one game.
	Swing int64
	// Triangulates promises that every way to finish a region draws equally
	// many lines and closes equally many triangles.
	Triangulates bool
	ExtraMove    bool
	// Census is set for the standard game alone; see groups.go. Regions then has just those with
	// a join left, and none of them falls into parts. For the others, see [Solver.AddLine].
	Census *Census
}

// A mode is what a puzzle's rules permit. Puzzles of one mode can share a table.
type mode struct {
	extraMove bool
	// anonymous says that only a region's structure matters, not which lines make
	// it up or who moves. Every reduction needs that, and an Again hook spoils it.
	anonymous bool
	// chains says that every capture earns the extra move; see chains.go.
	chains bool
	// simplifies says that regions can be reduced to forms; see simple.go.
	simplifies bool
	// countsGroups says that the theorem of groups.go holds.
	countsGroups bool
	// even says that every way to finish a region is worth the same in all.
	even bool
	// unit is a factor of every worth. The search counts in these, which keeps its
	// numbers small.
	unit int64
	// worth is that of every triangle, in units, or 0 if they differ.
	worth int64
	// wide says that margins may need more than 16 bits.
	wide bool
}

func modeOf(p Puzzle) mode {
	if p.Census != nil {
		return mode{anonymous: true, simplifies: true, countsGroups: true, even: true, unit: 1, worth: 1}
	}
	m := mode{extraMove: p.ExtraMove, anonymous: !p.ExtraMove || p.Regions[0].Again == nil}
	seen := false
	for _, r := range p.Regions {
		for _, t := range r.Triangles {
			for rest := max(t.Worth, -t.Worth); rest != 0; {
				m.unit, rest = rest, m.unit%rest
			}
			if !seen {
				m.worth, seen = t.Worth, true
			} else if t.Worth != m.worth {
				m.worth = 0
			}
		}
	}
	m.unit = max(m.unit, 1)
	m.worth /= m.unit
	m.even = p.Triangulates && m.worth != 0
	m.chains, m.simplifies = p.ExtraMove && m.anonymous, m.even && !p.ExtraMove
	m.wide = p.Swing/m.unit > mostNarrowSwing
	return m
}

// A graph is a Region as bit sets. It never changes, and all workers share it.
type graph struct {
	// Per triangle. The search mostly needs only the first.
	sides     []set
	tags      []digest
	triangles []triangle

	// Per line.
	cross []set
	names []uint64
	grouping

	again func(first bool, line int, closed []uint16) bool
	salt  uint64 // tells it from every other graph
}

type triangle struct {
	worth int64
	hash  uint64 // a hash of worth
	sides [3]uint8
}

func newGraph(r Region, unit int64, salt uint64) *graph {
	lines, triangles := len(r.Names), len(r.Triangles)
	g := &graph{
		sides: make([]set, triangles), tags: make([]digest, triangles), triangles: make([]triangle, triangles),
		cross: make([]set, lines), names: make([]uint64, lines), again: r.Again, salt: salt, grouping: newGrouping(r.Groups),
	}
	for a, name := range r.Names {
		g.names[a] = mix(mix(name) + saltB)
		for b := range a {
			if r.Crosses(a, b) {
				g.cross[a], g.cross[b] = g.cross[a].or(only(b)), g.cross[b].or(only(a))
			}
		}
	}
	for i, t := range r.Triangles {
		g.triangles[i] = triangle{worth: t.Worth / unit, hash: mix(uint64(t.Worth) + saltA), sides: t.Sides}
		g.tags[i] = digest{mix(salt + uint64(i)*saltA), mix(^salt + uint64(i)*saltB)}
		for _, side := range t.Sides {
			if side != Drawn {
				g.sides[i] = g.sides[i].or(only(int(side)))
			}
		}
	}
	return g
}

// A region is what is left of some of a graph.
type region struct {
	*graph
	open  set
	alive []uint16 // the triangles that can still be closed
}

// finish returns the lines that one way to finish a region draws.
func (r *region) finish() (drawn set) {
	for open := r.open; !open.empty(); {
		line := open.first()
		drawn, open = drawn.or(only(line)), open.withoutFirst().minus(r.cross[line])
	}
	return drawn
}

// swing bounds the points that can change hands in a region, up to most.
func (r *region) swing(even bool, most int64) (total int64) {
	var unused set
	if even { // then one finish will do
		unused = r.open.minus(r.finish())
	}
	for _, i := range r.alive {
		worth := r.triangles[i].worth
		total = min(total+max(worth, -worth)&int64(one(r.sides[i].meets(unused))-1), most)
	}
	return total
}
