package search

// A position is some coins, and the regions from a place on the stack to its top.
type position struct {
	key       key   // of the regions
	swing     int64 // of the regions
	lastMover int64 // 1 if the player to move also moves last, else -1; for forms only
	from      int
	coins     purse
	again     moveFlags // the flag that keeps the move for the player who has it
}

// gain returns what a followed move brings the player to move.
func (p *position) gain(m *move) int64 { return m.gain + p.lastMover*int64(m.form.bonus) }

// tableKey adds to the key of a position's regions all else that its value depends on.
func tableKey(k key, coins purse, again moveFlags) key {
	return key{k.a + (uint64(coins)+uint64(again)*purses)*saltA, k.b}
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
	return tableKey(p.key.plus(key{m.changeA, m.changeB}), p.coins^m.form.coins, w.next(p, m))
}

// known returns the bounds on a followed move that need no search.
func (w *worker) known(p *position, m *move) bounds {
	swing := p.swing - int64(m.drop) + (p.coins ^ m.form.coins).triangles()
	b, gain := w.table.narrow(w.keyAfter(p, m), bounds{-swing, swing}), p.gain(m)
	if m.flags&p.again != 0 {
		return bounds{gain + b.low, gain + b.high}
	}
	return bounds{gain - b.high, gain - b.low}
}
