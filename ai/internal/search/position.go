package search

// A position is some coins, and the regions from a place on the stack to its top.
type position struct {
	key   key   // of the regions
	swing int64 // of the regions
	// lastMover is 1 if the player to move also moves last, and -1 if the other does.
	// Where the rules do not fix that, there are no bonuses, and it is 0.
	lastMover int64
	from      int
	coins     coinSet
	again     moveFlags // the flag that keeps the move for the player who has it
}

// gain returns what a followed move brings the player to move.
func (p *position) gain(m *move) int64 { return m.gain + p.lastMover*int64(m.form.bonus) }

// tableKey adds to the key of a position's regions who is to move, and whether the
// number of coins is odd. An entry holds the coins themselves.
func tableKey(k key, coins coinSet, again moveFlags) key {
	return key{k.a + (uint64(coins.odd())+uint64(again)<<1)*saltA, k.b}
}

// next returns the position's again after a move. Only an Again hook can tell the
// players apart; without one, both count as the first and share the table.
func (w *worker) next(p *position, m *move) moveFlags {
	if w.anonymous || m.flags&p.again != 0 {
		return p.again
	}
	return p.again ^ (againFirst | againSecond)
}

// keyAfter returns the table's key for the position after a followed move.
func (w *worker) keyAfter(p *position, m *move) key {
	return tableKey(p.key.plus(m.change()), p.coins^m.form.coins, w.next(p, m))
}

// settle returns a bound on a move as search does, if that takes no search. The move
// is followed, or else its floor or the count of groups is all that can settle it.
func (w *worker) settle(p *position, m *move, beta int64) (value int64, settled bool) {
	gain, passes := p.gain(m), m.flags&p.again == 0
	if w.chains && passes {
		before := gain
		if m.flags&shortcut != 0 {
			before = 0 // its gain is the opponent's greedyReply, which comes after the floor
		}
		if m.floor().reaches(before + 1 - beta) {
			return w.decide(bounds{-unbounded, before - m.floor().value()}, beta)
		}
	}
	coins, b := p.coins^m.form.coins, bounds{-w.swing, w.swing}
	if m.drop != noDrop {
		b = w.boundsOf(p.swing-int64(m.drop), coins, -p.lastMover)
	}
	if w.countsGroups {
		if value, settled = w.decide(bounds{gain - b.high, gain - b.low}, beta); settled || m.flags&followed == 0 {
			return value, settled
		}
	}
	b = w.table.narrow(w.keyAfter(p, m), coins, b)
	if passes {
		b = bounds{-b.high, -b.low}
	}
	return w.decide(bounds{gain + b.low, gain + b.high}, beta)
}

// boundsOf returns those of a position that take no search, given the swing of its regions.
func (r *rules) boundsOf(swing int64, coins coinSet, lastMover int64) bounds {
	if r.countsGroups {
		return boundsByGroups(swing, coins, lastMover)
	}
	swing += coins.swing()
	return bounds{-swing, swing}
}

const unbounded = 4 * MaxSwing

// decide returns a bound on a value as search does, if these bounds settle it.
//
// Where every way to finish is worth the same in all, a value is odd or even as that
// total is. The search then keeps beta so too, and a bound of the other parity is as
// good as the next one.
func (r *rules) decide(b bounds, beta int64) (value int64, settled bool) {
	if b.low+r.parity >= beta {
		return b.low + (b.low-beta)&r.parity, true
	}
	return b.high - (b.high-beta)&r.parity, b.high < beta
}
