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
	roots   int       // how many regions the puzzle has

	only int // at the root, the one line to try, or anyLine
	best int // the root's line that reached the threshold

	nodes    int64
	reported struct{ nodes, effort int64 }
	halted   bool
	warmth   uint64 // keeps the loads that warm the cache from being optimised away
}

const anyLine = -1

// A try is a move of one of a position's regions. It holds no pointers, since
// shapes move when the store is emptied.
type try struct {
	rank         int16
	region, move uint8
}

// A position is the regions from a place on the stack to its top.
type position struct {
	key   key
	swing int64
	from  int
	again moveFlags // the flag that keeps the move for the player who has it
}

// pollEvery is the work, in nodes, between two looks at the outside world.
const pollEvery = 256

// effortPerNode is how many lines can be handled in the time of one node.
const effortPerNode = 16

func (w *worker) unreported() int64 {
	return w.nodes - w.reported.nodes + (w.effort-w.reported.effort)/effortPerNode
}

// root returns the puzzle as a position.
func (w *worker) root() position {
	p := position{again: againFirst}
	for _, id := range w.regions[:w.roots] {
		p.key, p.swing = p.key.plus(w.shape(id).key), min(p.swing+w.shape(id).swing, w.Swing)
	}
	return p
}

// search decides whether a position is worth at least beta to the player to move.
// If so it returns a lower bound that is beta or more, and if not an upper bound
// below beta. Once the worker has halted, the result means nothing.
func (w *worker) search(p position, beta int64) int64 {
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
	value, lines := w.glance(p, beta)
	if value < beta {
		value = max(value, w.descend(p, beta, base, w.shared && lines >= P[14]))
	}
	w.tries = w.tries[:base]
	if w.halted || p.from == 0 { // the root's value may be that of one line only
		return value
	}
	e := entry{p.key, bounds{-p.swing, value}, uint8(bits.Len64(uint64(w.nodes-start))) + 1}
	if value >= beta {
		e.bounds = bounds{value, p.swing}
	}
	w.table.put(e)
	return value
}

// glance judges every move by what is already known, before any is searched. It
// returns the best value among those that this settles, and stacks the others.
func (w *worker) glance(p position, beta int64) (value int64, lines int) {
	regions := w.regions[p.from:]
	gifts := 0
	for _, id := range regions {
		sh := w.shape(id)
		if sh.moves == nil {
			w.expand(sh)
		}
		if sh.freeGift {
			gifts++
		}
		lines += int(sh.lines)
		// These loads do not wait for each other, so their cache misses overlap.
		for i := range sh.moves {
			w.warmth += w.table.bucket(p.key.a + sh.moves[i].changeA)[0].Load()
		}
	}
	value = math.MinInt64
	root := p.from == 0
	for r, id := range regions {
		if slices.Contains(regions[:r], id) {
			continue // the same shape has the same moves
		}
		sh := w.shape(id)
		// A gift in another region outdoes all quiet moves in this one; see expand.
		capturesOnly := !root && (gifts > 1 || gifts == 1 && !sh.freeGift)
		for i := range sh.moves {
			m := &sh.moves[i]
			if capturesOnly && m.flags&captures == 0 || root && w.only != anyLine && m.line() != w.only {
				continue
			}
			if P[1] == 1 && m.flags&followed == 0 {
				w.follow(sh, m)
			}
			if m.flags&followed != 0 {
				known := w.known(p, m)
				if known.low >= beta {
					w.best = m.line()
					return known.low, lines
				}
				if known.high < beta {
					value = max(value, known.high)
					continue
				}
			}
			w.tries = append(w.tries, try{m.rank, uint8(r), uint8(i)})
		}
	}
	return value, lines
}

// secondToMove marks the key of a position where it matters who is to move.
const secondToMove = 0x2545f4914f6cdd1d

// after returns the position that a followed move leads to, but for its regions.
func (w *worker) after(p position, m *move) position {
	p.key, p.swing = p.key.plus(m.change()), p.swing-int64(m.drop)
	if !w.anonymous && m.flags&p.again == 0 {
		if p.again ^= againFirst | againSecond; p.again == againSecond {
			p.key.a += secondToMove
		} else {
			p.key.a -= secondToMove
		}
	}
	return p
}

// known returns the bounds on a followed move that need no search.
func (w *worker) known(p position, m *move) bounds {
	next := w.after(p, m)
	b := w.table.narrow(next.key, bounds{-next.swing, next.swing})
	if m.flags&p.again != 0 {
		return bounds{m.gain + b.low, m.gain + b.high}
	}
	return bounds{m.gain - b.high, m.gain - b.low}
}

// descend searches the stacked moves, best first, until one reaches beta.
//
// When sharing, it puts off a move that another worker is in, unless it is the
// first: that one mostly settles the matter, so all workers help with it.
func (w *worker) descend(p position, beta int64, base int, sharing bool) int64 {
	value := int64(math.MinInt64)
	fresh := len(w.tries)
	for at := base; at < len(w.tries) && !w.halted; at++ {
		if at < fresh {
			pickBest(w.tries[at:fresh])
		}
		t := w.tries[at]
		sh := w.shape(w.regions[p.from+int(t.region)])
		m := &sh.moves[t.move]
		if m.flags&followed == 0 {
			w.follow(sh, m)
		}
		line, known := m.line(), w.known(p, m)
		switch {
		case known.low >= beta:
			value = known.low
		case known.high < beta:
			value = max(value, known.high)
		case sharing:
			a := w.after(p, m).key.a
			mark := &w.solver.marks[a%uint64(len(w.solver.marks))]
			if at > base && at < fresh && mark.Load() == a {
				w.tries = append(w.tries, t)
				continue
			}
			mark.Store(a)
			value = max(value, w.play(p, int(t.region), m, beta))
			mark.CompareAndSwap(a, 0)
		default:
			value = max(value, w.play(p, int(t.region), m, beta))
		}
		if value >= beta {
			w.best = line
			break
		}
	}
	return value
}

// pickBest brings the try of the highest rank to the front.
func pickBest(tries []try) {
	best := 0
	for i, t := range tries {
		if t.rank > tries[best].rank {
			best = i
		}
	}
	tries[0], tries[best] = tries[best], tries[0]
}

// play searches one followed move, and returns a bound on it as search does.
func (w *worker) play(p position, region int, m *move, beta int64) int64 {
	next := w.after(p, m)
	next.from = len(w.regions)
	for r, id := range w.regions[p.from:next.from] {
		if r != region {
			w.regions = append(w.regions, id)
		}
	}
	for _, id := range m.into {
		if id != 0 {
			w.push(id, next.from)
		}
	}
	next.swing = 0
	for _, id := range w.regions[next.from:] {
		next.swing = min(next.swing+w.shape(id).swing, w.Swing)
	}
	gain := m.gain // m may move during the search
	var value int64
	if m.flags&p.again != 0 {
		value = gain + w.bounded(next, beta-gain)
	} else {
		value = gain - w.bounded(next, gain-beta+1)
	}
	w.regions = w.regions[:next.from]
	return value
}

// bounded is search, unless the points left already settle the matter.
func (w *worker) bounded(p position, beta int64) int64 {
	switch {
	case -p.swing >= beta:
		return -p.swing
	case p.swing < beta:
		return p.swing
	}
	return w.search(p, beta)
}

// push adds a region to the position on top of the stack, or cancels its twin.
func (w *worker) push(id shapeID, from int) {
	if sh := w.shape(id); w.cancels(sh) {
		for i := from; i < len(w.regions); i++ {
			if w.shape(w.regions[i]).key == sh.key {
				w.regions = slices.Delete(w.regions, i, i+1)
				return
			}
		}
	}
	w.regions = append(w.regions, id)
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

// poll reports the work done, and learns whether to halt.
func (w *worker) poll() {
	work, nodes := w.unreported(), w.nodes-w.reported.nodes
	w.reported.nodes, w.reported.effort = w.nodes, w.effort
	w.table.tend(nodes)
	w.halted = w.solver.report(w, nodes, work)
}
