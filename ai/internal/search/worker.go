package search

import (
	"math"
	"math/bits"
	"slices"
)

// A worker searches on one goroutine. Workers share the table, and nothing else
// that changes but the marks that keep them out of each other's way.
type worker struct {
	shapes
	solver *Solver
	table  *table
	shared bool // others are at work too

	regions []shapeID // a stack: the shapes of each position on the current path
	tries   []try     // a stack: the moves that each has yet to try

	nodes    int64
	reported struct{ nodes, effort int64 }
	halted   bool
	warmth   uint64 // keeps the loads that warm the cache from being optimised away
}

// A try is a move of one of a position's regions, or its best coin. It holds no
// pointers, since shapes move when the store is emptied.
type try struct {
	rank         int16
	region, move uint8
}

const coinRegion = math.MaxUint8

// search decides whether a position is worth at least beta to the player to move.
// If so it returns a lower bound that is beta or more, and if not an upper bound
// below beta. Once the worker has halted, the result means nothing.
func (w *worker) search(p *position, beta int64) int64 {
	if w.nodes++; w.unreported() >= pollEvery {
		w.poll()
	}
	if w.halted {
		return 0
	}
	if w.used > w.limit {
		w.makeRoom()
	}
	start, base := w.nodes, len(w.tries)
	lines, gifts := w.prepare(p)
	value := w.glance(p, beta, gifts)
	if value < beta {
		value = max(value, w.descend(p, beta, base, w.shared && lines >= minSharedLines))
	}
	w.tries = w.tries[:base]
	if !w.halted {
		learnt := bounds{-w.Swing, value}
		if value >= beta {
			learnt = bounds{value, w.Swing}
		}
		w.table.put(entry{tableKey(p.key, p.coins, p.again), learnt, uint8(bits.Len64(uint64(w.nodes-start))) + 1})
	}
	return value
}

// prepare gives a position's shapes their moves. It counts their lines, and those
// of them that have a gift.
func (w *worker) prepare(p *position) (lines, gifts int) {
	for _, id := range w.regions[p.from:] {
		sh := w.shape(id)
		if sh.moves == nil {
			w.expand(sh)
		}
		if lines += int(sh.lines); sh.hasGift {
			gifts++
		}
		w.warm(p, sh)
	}
	return lines, gifts
}

// warm fetches the table's entries for a shape's moves. These loads do not wait
// for each other, so their cache misses overlap.
func (w *worker) warm(p *position, sh *shape) {
	var sum uint64
	for i := range sh.moves {
		if m := &sh.moves[i]; m.flags&followed != 0 {
			sum += w.table.bucket(w.keyAfter(p, m).a)[0].Load()
		}
	}
	w.warmth = sum
}

// glance judges every move by what is already known, before any is searched. It
// returns the best value among those that this settles, and stacks the others.
func (w *worker) glance(p *position, beta int64, gifts int) int64 {
	if p.coins != 0 {
		w.tries = append(w.tries, try{int16(w.coinMoves[p.coins].gain * rankCapture), coinRegion, 0})
	}
	regions, value := w.regions[p.from:], int64(math.MinInt64)
	for r, id := range regions {
		if slices.Contains(regions[:r], id) {
			continue // the same shape has the same moves
		}
		sh := w.shape(id)
		// A gift in another region outdoes all quiet moves in this one; see gifts.
		capturesOnly := gifts > 1 || gifts == 1 && !sh.hasGift
		for i := range sh.moves {
			m := &sh.moves[i]
			if capturesOnly && m.flags&captures == 0 {
				continue
			}
			v, settled := w.lookUp(p, sh, m, beta)
			if !settled {
				w.tries = append(w.tries, try{w.priority(p, sh, m), uint8(r), uint8(i)})
			} else if value = max(value, v); value >= beta {
				return value
			}
		}
	}
	return value
}

// lookUp returns a bound on a move as search does, if that takes no search.
func (w *worker) lookUp(p *position, sh *shape, m *move, beta int64) (value int64, settled bool) {
	if m.flags&followed == 0 {
		if m.flags&shortcut != 0 {
			return 0, false // it can wait, as a shortcut never reaches beta
		}
		w.follow(sh, m) // cheaper than searching another move in vain
	}
	known := w.known(p, m)
	if known.low >= beta && m.flags&shortcut == 0 {
		return known.low, true
	}
	return known.high, known.high < beta
}

// descend searches the stacked moves, best first, until one reaches beta.
//
// When sharing, it puts off a move that another worker is in, unless it is the
// first: that one mostly settles the matter, so all workers help with it.
func (w *worker) descend(p *position, beta int64, base int, sharing bool) int64 {
	value := int64(math.MinInt64)
	fresh := len(w.tries)
	for at := base; at < len(w.tries) && value < beta && !w.halted; at++ {
		if at < fresh {
			pickBest(w.tries[at:fresh])
		}
		t := w.tries[at]
		v, settled := w.attempt(p, t, beta, sharing, at > base && at < fresh)
		if settled {
			value = max(value, v)
		} else {
			w.tries = append(w.tries, t)
		}
	}
	return value
}

// attempt returns a bound on one try as search does, unless it may wait and another
// worker is in it.
func (w *worker) attempt(p *position, t try, beta int64, sharing, mayWait bool) (value int64, settled bool) {
	m := w.moveOf(p, t)
	boundOnly := m.flags&shortcut != 0
	switch known := w.known(p, m); {
	case known.low >= beta:
		value = known.low
	case known.high < beta:
		value = known.high
	case sharing:
		a := w.keyAfter(p, m).a
		mark := &w.solver.marks[a%uint64(len(w.solver.marks))]
		if mayWait && mark.Load() == a {
			return 0, false
		}
		mark.Store(a)
		value = w.play(p, int(t.region), m, beta)
		mark.CompareAndSwap(a, 0)
	default:
		value = w.play(p, int(t.region), m, beta)
	}
	if boundOnly && value >= beta && !w.halted {
		// The shortcut does not refute the line, so from now on it is searched in full.
		if m = w.moveOf(p, t); m.flags&shortcut != 0 {
			*m = move{line: m.line, rank: m.rank}
		}
		return w.attempt(p, t, beta, sharing, false)
	}
	return value, true
}

// moveOf returns a try's move, followed.
func (w *worker) moveOf(p *position, t try) *move {
	if t.region == coinRegion {
		return &w.coinMoves[p.coins]
	}
	sh := w.shape(w.regions[p.from+int(t.region)])
	m := &sh.moves[t.move]
	if m.flags&followed == 0 {
		w.follow(sh, m)
	}
	return m
}

// play searches one followed move, and returns a bound on it as search does.
func (w *worker) play(p *position, region int, m *move, beta int64) int64 {
	top := len(w.regions)
	for r, id := range w.regions[p.from:top] {
		if r != region {
			w.regions = append(w.regions, id)
		}
	}
	for _, id := range m.into {
		if id != 0 {
			w.regions = append(w.regions, id)
		}
	}
	value := w.enter(p, m, top, beta)
	w.regions = w.regions[:top]
	return value
}

// enter is play once the regions after the move are on the stack.
func (w *worker) enter(p *position, m *move, from int, beta int64) int64 {
	next := position{
		key: p.key.plus(key{m.changeA, m.changeB}), lastMover: -p.lastMover,
		from: from, coins: p.coins ^ m.form.coins, again: w.next(p, m),
	}
	for _, id := range w.regions[from:] {
		// The cap prevents overflow. Less a move's drop, it is still a true bound.
		next.swing = min(next.swing+w.shape(id).swing, w.Swing+mostDrop)
	}
	gain := p.gain(m) // now, as m may be dropped from the store during the search
	if m.flags&p.again != 0 {
		return gain + w.bounded(&next, beta-gain)
	}
	return gain - w.bounded(&next, gain-beta+1)
}

// bounded is search, unless the points left already settle the matter.
func (w *worker) bounded(p *position, beta int64) int64 {
	switch swing := p.swing + p.coins.triangles(); {
	case -swing >= beta:
		return -swing
	case swing < beta:
		return swing
	}
	return w.search(p, beta)
}

// makeRoom empties the store of all but the shapes on the current path.
func (w *worker) makeRoom() {
	w.empty(w.regions)
	for _, id := range w.regions {
		if sh := w.shape(id); sh.moves == nil {
			w.expand(sh)
		}
	}
	w.limit = max(w.limit, 2*w.used) // the path must fit, whatever the limit
}

// pollEvery is the work, in nodes, between two looks at the outside world.
const pollEvery = 128

// effortPerNode is how many lines or triangles can be handled in the time of one node.
const effortPerNode = 20

func (w *worker) unreported() int64 {
	return w.nodes - w.reported.nodes + (w.effort-w.reported.effort)/effortPerNode
}

// poll reports the work done, and learns whether to halt.
func (w *worker) poll() {
	work, nodes := w.unreported(), w.nodes-w.reported.nodes
	w.reported.nodes, w.reported.effort = w.nodes, w.effort
	w.table.tend(nodes)
	w.halted = w.solver.report(w, nodes, work)
}
