package search

import (
	"iter"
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

	standIns []standsFor // per region of the root
	pass     shapeID     // see forms.go

	nodes      int64
	reported   struct{ nodes, effort int64 }
	halted     bool
	prefetched uint64 // keeps the loads that fill the cache from being optimised away
}

// A try is a move of one of a position's regions, or its best coin. It holds no
// pointers, since shapes move when the store is emptied.
type try struct {
	rank   int16
	region uint16
	move   uint8
}

const coinRegion = MaxRegions * 3 / 2 // past any position's

// search decides whether a position is worth at least beta to the player to move.
// If so it returns a lower bound that is beta or more, and if not an upper bound
// below beta. Once the worker has halted, the result means nothing.
func (w *worker) search(p *position, beta int64) int64 {
	w.nodes++
	if !w.goesOn() {
		return 0
	}
	if w.pools[0].full() {
		w.makeRoom()
	}
	lines, gifts, sure := w.prepare(p)
	if sure.reaches(beta - w.parity) {
		return max(sure.value(), beta)
	}
	start, base := w.nodes, len(w.tries)
	value := w.lookUpMoves(p, beta, gifts)
	if value < beta {
		w.prioritise(p, w.tries[base:], lines, beta)
		value = max(value, w.descend(p, beta, base, lines))
	}
	w.tries = w.tries[:base]
	if value < beta && w.chains && gifts == 0 && !w.halted {
		value = max(value, w.lookUpGiveaways(p, beta))
		value = max(value, w.descend(p, beta, base, lines))
		w.tries = w.tries[:base]
	}
	if !w.halted {
		learnt := bounds{-w.swing, value}
		if value >= beta {
			learnt = bounds{value, w.swing}
		}
		w.table.put(entry{tableKey(p.key, p.coins, p.again), learnt, p.coins, uint8(bits.Len64(uint64(w.nodes-start))) + 1})
	}
	return value
}

// prepare gives a position's shapes their moves. It counts their lines and those of
// them that have a gift, and returns their highest floor.
func (w *worker) prepare(p *position) (lines, gifts int, sure floor) {
	for _, id := range w.regions[p.from:] {
		sh := w.shape(id)
		if sh.moves == nil {
			sh.side = w.side(p)
			w.expand(sh)
		}
		lines += int(sh.lines)
		gifts += one(sh.hasGift)
		sure = max(sure, sh.floor)
		w.effort += int64(len(sh.moves))
		if len(w.table.buckets) > cachedBuckets {
			w.prefetch(p, sh)
		}
	}
	return lines, gifts, sure
}

// cachedBuckets is about as much of the table as stays in a processor's cache.
const cachedBuckets = 1 << 20 / bucketBytes

// prefetch fetches the table's entries for a shape's moves. These loads do not wait
// for each other, so their cache misses overlap.
func (w *worker) prefetch(p *position, sh *shape) {
	var sum uint64
	for i := range sh.moves {
		if m := &sh.moves[i]; m.flags&followed != 0 && (!w.chains || m.floor() == 0) {
			sum += w.table.bucket(w.keyAfter(p, m).a)[0].Load()
		}
	}
	w.prefetched = sum
}

// lookUpMoves judges every move by what is already known, before any is searched. It
// returns the best value among those that this settles, and stacks the others.
func (w *worker) lookUpMoves(p *position, beta int64, gifts int) int64 {
	value := int64(math.MinInt64)
	if p.coins != 0 && gifts == 0 {
		v, settled := w.settle(p, w.best(p.coins), beta)
		switch {
		case !settled:
			w.tries = append(w.tries, try{region: coinRegion})
		case v >= beta:
			return v
		default:
			value = v
		}
	}
	for r, sh := range w.worthTrying(p, gifts) {
		// A gift in another region outdoes all quiet moves in this one.
		capturesOnly := gifts > 1 || gifts == 1 && !sh.hasGift
		for i := range sh.moves {
			m := &sh.moves[i]
			if m.flags&shortcut != 0 || capturesOnly && m.flags&captures == 0 {
				continue
			}
			v, settled := w.lookUp(p, sh, i, beta)
			if !settled {
				w.tries = append(w.tries, try{0, uint16(r), uint8(i)})
				continue
			}
			if v >= beta {
				return v
			}
			value = max(value, v)
		}
	}
	return value
}

// worthTrying yields a position's shapes with their places, each once, as the same
// shape has the same moves. Of several with gifts two are enough; see gifts.
func (w *worker) worthTrying(p *position, gifts int) iter.Seq2[int, *shape] {
	return func(yield func(int, *shape) bool) {
		regions, givers := w.regions[p.from:], 0
		for r, id := range regions {
			sh := w.shape(id)
			if id == w.pass && !p.mayPass() {
				continue
			}
			if gifts > 1 {
				if !sh.hasGift {
					continue
				}
				givers++
				if givers > 2 {
					return
				}
			}
			if !slices.Contains(regions[:r], id) && !yield(r, sh) {
				return
			}
		}
	}
}

// likelyMoves is how many of a shape's moves are followed before any is searched.
// With chains that is all, as few moves have no shortcut. Where groups are counted, following
// a move often shows a form, and so pays more.
const likelyMoves, likelyMovesByGroups = 10, 18

// lookUp is settle for any move of a shape. Following a likely one is cheaper than
// searching another in vain.
func (w *worker) lookUp(p *position, sh *shape, i int, beta int64) (value int64, settled bool) {
	m := &sh.moves[i]
	if m.flags&followed == 0 {
		likely := i < likelyMoves || w.chains
		if w.countsGroups {
			value, settled = w.settle(p, m, beta)
			likely = i < likelyMovesByGroups
		}
		if settled || !likely {
			return value, settled
		}
		w.follow(sh, m)
	}
	return w.settle(p, m, beta)
}

// descend searches the stacked moves, best first, until one reaches beta.
//
// When sharing, it puts off a move that another worker is in, unless it is the
// first: that one mostly settles the matter, so all workers help with it.
func (w *worker) descend(p *position, beta int64, base, lines int) int64 {
	sharing := w.shared && lines >= minSharedLines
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
	value, settled = w.settle(p, m, beta)
	switch {
	case settled:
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
		m = w.moveOf(p, t)
		if m.flags&shortcut != 0 {
			m.dropShortcut()
		}
		return w.attempt(p, t, beta, sharing, false)
	}
	return value, true
}

// moveOf returns a try's move, followed.
func (w *worker) moveOf(p *position, t try) *move {
	if t.region == coinRegion {
		return w.best(p.coins)
	}
	sh := w.shape(w.regions[p.from+int(t.region)])
	m := &sh.moves[t.move]
	if m.flags&followed == 0 {
		if m.flags&shortcut != 0 { // the store was emptied since it was followed
			m.dropShortcut()
		}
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
		key: p.key.plus(m.change()), lastMover: -p.lastMover,
		from: from, coins: p.coins ^ m.form.coins, again: w.next(p, m),
	}
	for _, id := range w.regions[from:] {
		// The cap prevents overflow. Less a move's drop, it is still a true bound.
		next.swing = min(next.swing+w.shape(id).swing, w.swing+mostDrop)
	}
	gain := p.gain(m) // now, as m may be dropped from the store during the search
	if m.flags&p.again != 0 {
		return gain + w.bounded(&next, beta-gain)
	}
	return gain - w.bounded(&next, gain-beta+1+w.parity)
}

// bounded is search, unless the points left already settle the matter.
func (w *worker) bounded(p *position, beta int64) int64 {
	if value, settled := w.decide(w.boundsOf(p.swing, p.coins, p.lastMover), beta); settled {
		return value
	}
	if w.countsGroups {
		return w.simplified(p, beta)
	}
	return w.search(p, beta)
}

// makeRoom empties the store of all but the shapes on the current path.
func (w *worker) makeRoom() {
	w.empty(w.regions)
	for _, id := range w.regions {
		if id != 0 && w.shape(id).moves == nil {
			w.expand(w.shape(id))
		}
	}
	w.pools[0].limit = max(w.pools[0].limit, 2*w.pools[0].used) // the path must fit, whatever the limit
}
