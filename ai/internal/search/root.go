package search

import (
	"math"
	"slices"
)

// A root is the puzzle as one shape. No other shape stands in for it, so its moves
// are the puzzle's own lines, and none is left out.
type root struct {
	shape
	lastMover int64
}

func newRoot(s *shapes) *root {
	r := &root{shape: shape{lines: uint8(s.Lines), triangles: make([]uint16, len(s.Triangles))}}
	for line := range s.Lines {
		r.open = r.open.or(only(line))
	}
	for i := range r.triangles {
		r.triangles[i] = uint16(i)
	}
	r.swing = s.swing(r.open, r.triangles)
	r.moves = slices.Clone(s.list(&r.shape, false))
	r.lastMover = int64(s.finish(r.open).count()&1)*2 - 1
	return r
}

// searchRoot is search for some of the root's moves. It also returns the index of
// the one that reaches beta.
func (w *worker) searchRoot(r *root, moves []move, beta int64) (value int64, best int) {
	w.nodes++
	value = math.MinInt64
	for i := 0; i < len(moves) && !w.halted; i++ {
		if value = max(value, w.playFirst(r, moves[i], beta)); value >= beta {
			return value, i
		}
	}
	return value, 0
}

// playFirst is play for a move of the root, which may leave any number of regions.
func (w *worker) playFirst(r *root, m move, beta int64) int64 {
	var parts []shapeID
	for open, triangles := w.draw(r.open, r.triangles, int(m.line)); !open.empty(); {
		region, n := w.firstRegion(open, triangles)
		parts = append(parts, w.intern(region, triangles[:n]))
		open, triangles = open.minus(region), triangles[n:]
	}
	p := position{again: againFirst, lastMover: r.lastMover}
	w.regions = w.regions[:0]
	for _, id := range parts {
		if id = w.absorb(&m, id); id != 0 {
			w.regions = append(w.regions, id)
			p.key = p.key.plus(w.shape(id).key)
		}
		// So many bonuses could overflow a form.
		m.gain, m.form.bonus = p.gain(&m), 0
	}
	return w.enter(&p, &m, 0, beta)
}
