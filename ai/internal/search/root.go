package search

import (
	"math"
	"slices"
)

// A root is the puzzle itself. No other shape stands in for one of its regions
// when a line is drawn there, so its moves are the puzzle's own lines, and none is
// left out.
type root struct {
	regions   []region
	moves     []rootMove
	bounds    bounds
	guess     int64
	lastMover int64

	// Where groups are counted:
	census Census
	inside Census // its part in the regions
}

type rootMove struct {
	move
	region  int // or -1 for a settled line
	settled SettledLine
	number  int // among the puzzle's lines
}

func newRoot(s *shapes, graphs []*graph, census *Census) *root {
	r := &root{}
	var swing, joins int64
	for _, g := range graphs {
		whole := region{g, firstLines(len(g.cross)), make([]uint16, len(g.triangles))}
		for i := range whole.alive {
			whole.alive[i] = uint16(i)
		}
		r.regions, swing = append(r.regions, whole), min(swing+whole.swing(s.even, s.swing), s.swing)
		r.inside.Lines += whole.finish().count()
		if census != nil {
			t := whole.tally()
			r.inside.Rooms += int(t.room)
			joins += int64(t.joins)
		}
	}
	r.census, r.bounds = r.inside, bounds{-swing, swing}
	if census != nil {
		r.census = *census
	}
	r.lastMover = int64((r.census.Lines&1*2 - 1) * one(s.simplifies))
	if census != nil {
		r.bounds = census.bounds(joins)
		r.guess = likelyMargin(r.bounds, r.lastMover)
	}
	for i, whole := range r.regions {
		first, sh := len(r.moves), shape{region: whole, lines: uint8(len(whole.cross)), side: s.side(&position{lastMover: r.lastMover})}
		for _, m := range s.list(&sh, false, false) {
			m.form, m.drop = form{}, 0 // as nothing is foreseen here
			r.moves = append(r.moves, rootMove{move: m, region: i, number: first + int(m.line)})
		}
	}
	slices.SortStableFunc(r.moves, func(m, n rootMove) int { return int(n.rank) - int(m.rank) })
	return r
}

// settledPart returns what the regions with no join left act like: so many points for
// the player who moves last, and some coins.
func (r *root) settledPart(c Census) (bonus int64, coins coinSet) {
	coins = quadCoin*coinSet(c.Quads&1) | captureCoin*coinSet((c.Lines-r.inside.Lines-c.Quads)&1)
	return int64(c.Rooms - r.inside.Rooms - c.Quads), coins
}

// searchRoot is search for some of the root's moves. It also returns the index of
// the one that reaches beta.
func (w *worker) searchRoot(r *root, moves []rootMove, beta int64) (value int64, best int) {
	w.nodes++
	// What stands for each region lies at the bottom of the stack, where it outlasts makeRoom.
	w.regions, w.standIns = w.regions[:0], w.standIns[:0]
	for i := range r.regions {
		var like standsFor
		if len(r.moves) > len(r.regions[i].cross) { // or else every line is drawn there
			like = w.reduceWhole(&r.regions[i])
		}
		w.regions, w.standIns = append(w.regions, like.rest), append(w.standIns, like)
	}
	value = math.MinInt64
	for i := 0; i < len(moves) && w.goesOn(); i++ {
		value = max(value, w.playFirst(r, &moves[i], beta))
		if value >= beta {
			return value, i
		}
	}
	return value, 0
}

// reduceWhole is reduce for a region that may need room made for it.
func (w *worker) reduceWhole(r *region) standsFor {
	if w.pools[0].full() {
		w.makeRoom()
	}
	return w.reduce(w.intern(r))
}

// playFirst is play for a move of the root, which may leave any number of regions.
func (w *worker) playFirst(r *root, first *rootMove, beta int64) int64 {
	if w.pools[0].full() {
		w.makeRoom()
	}
	from, m := len(r.regions), first.move
	p := position{again: againFirst, lastMover: r.lastMover}
	defer func() { w.regions = w.regions[:from] }()
	add := func(like standsFor, id shapeID) {
		if id != 0 {
			w.regions, p.key = append(w.regions, id), p.key.plus(w.shape(id).key())
		}
		if m.flags&captures == 0 {
			like.gain = -like.gain
		}
		// The bonuses go into the gain, as so many could overflow a form.
		m.gain, p.coins = m.gain+like.gain+p.lastMover*int64(like.form.bonus), p.coins^like.form.coins
	}
	for i, like := range w.standIns {
		if i != first.region {
			add(like, w.regions[i])
		}
	}
	w.effort += int64(len(w.standIns))
	var parts []shapeID
	var left, rest region
	census := r.census
	if first.region < 0 {
		census = census.after(first.settled)
	} else {
		w.draw(&left, &r.regions[first.region], int(m.line))
	}
	bonus, coins := r.settledPart(census)
	m.gain, p.coins = m.gain+p.lastMover*bonus, p.coins^coins
	for more := !left.open.empty(); more; left = rest {
		more = left.split(&rest)
		parts = append(parts, w.intern(&left))
	}
	for _, id := range parts { // only now, as it needs the scratch space
		like := w.reduce(id)
		add(like, like.rest)
	}
	return w.enter(&p, &m, from, beta)
}
