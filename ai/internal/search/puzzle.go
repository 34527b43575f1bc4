// Package search solves two-player positions exactly. It knows no geometry: a
// position is its open lines, which of them cross, and the triangles that they
// can still close.
//
// Drawn lines cut a position into regions that share no line, crossing or
// triangle. Regions of the same shape play the same, so each shape is stored
// once, with its moves and the shapes that they lead to, and a position is a
// multiset of shapes. The search is null-window alpha-beta over such multisets.
package search

// Limits of a [Puzzle].
const (
	MaxLines     = 128
	MaxTriangles = 1 << 16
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

// A Puzzle is a position with its open lines numbered from 0.
type Puzzle struct {
	Lines     int
	Crosses   func(a, b int) bool
	Triangles []Triangle
	// Swing is no less than the sum of |Worth| over the triangles of any one game.
	Swing int64
	// Triangulates promises that every way to finish a region draws equally
	// many lines and closes equally many triangles.
	Triangulates bool
	ExtraMove    bool
	// Again, if set, says whether a line that closes these triangles earns the
	// extra move for the player who moves first in the puzzle, or for the other.
	Again func(first bool, line int, closed []uint16) bool
}

// A graph is a Puzzle as bit sets, with the reductions that its rules permit.
// It never changes, and all workers share it.
type graph struct {
	Puzzle
	cross     [MaxLines]set
	triangles []triangle
	uniform   bool // all triangles are worth the same
	// anonymous says that only a region's structure matters, not which lines make
	// it up or who moves. Every reduction needs that, and an Again hook spoils it.
	anonymous bool
	// chains says that every capture earns the extra move; see chains.go.
	chains bool
	// simplifies says that regions can be reduced to forms; see simple.go.
	simplifies bool
	coinMoves  [purses]move
	coinsAlone [purses]appraisal
	// unit is a factor of every worth. The search counts in these, which keeps its
	// numbers small.
	unit int64
}

type triangle struct {
	lines set
	worth int64
	tint  uint64 // a hash of worth
	sides [3]uint8
}

func newGraph(p Puzzle) *graph {
	g := &graph{Puzzle: p, uniform: true, anonymous: !p.ExtraMove || p.Again == nil}
	for a := range p.Lines {
		for b := range a {
			if p.Crosses(a, b) {
				g.cross[a], g.cross[b] = g.cross[a].or(only(b)), g.cross[b].or(only(a))
			}
		}
	}
	for _, t := range p.Triangles {
		for rest := max(t.Worth, -t.Worth); rest != 0; {
			g.unit, rest = rest, g.unit%rest
		}
		g.uniform = g.uniform && t.Worth == p.Triangles[0].Worth
	}
	g.unit = max(g.unit, 1)
	g.Swing /= g.unit
	g.chains = p.ExtraMove && g.anonymous
	g.simplifies = g.uniform && p.Triangulates && !p.ExtraMove
	g.triangles = make([]triangle, len(p.Triangles))
	for i, t := range p.Triangles {
		g.triangles[i] = triangle{worth: t.Worth / g.unit, tint: mix(uint64(t.Worth) + saltA), sides: t.Sides}
		for _, side := range t.Sides {
			if side != Drawn {
				g.triangles[i].lines = g.triangles[i].lines.or(only(int(side)))
			}
		}
	}
	if g.simplifies {
		g.appraisePurses()
		g.Swing += purse(purses - 1).triangles() // a form may have coins that its region lacks
	}
	return g
}

// finish returns the lines that one way to finish a region draws.
func (g *graph) finish(open set) (drawn set) {
	for !open.empty() {
		line := open.first()
		drawn, open = drawn.or(only(line)), open.withoutFirst().minus(g.cross[line])
	}
	return drawn
}

// swing bounds the points that can change hands in a region.
func (g *graph) swing(open set, triangles []uint16) (total int64) {
	var unused set
	if g.Triangulates && g.uniform {
		// Every finish closes equally many, so count those of one.
		unused = open.minus(g.finish(open))
	}
	for _, i := range triangles {
		if t := &g.triangles[i]; !t.lines.meets(unused) {
			total = min(total+max(t.worth, -t.worth), g.Swing)
		}
	}
	return total
}
