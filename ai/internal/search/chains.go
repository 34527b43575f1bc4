package search

import "slices"

// This file has the reductions for games in which every capture earns the extra
// move. They hold for any worths and any lines allowed, but not under an Again hook.

// gifts returns those of the closing lines that gain g ≥ 0.
//
// Let c be a gift, and q a quiet line that neither crosses c nor shares with it the
// last two sides of a triangle. Either can follow the other with the same effect.
// After q the opponent can take c, so q is worth at most -g - v, where v is the
// value with both drawn. Taking c and then drawing q is worth g - v. So q need not
// be tried; in particular, no quiet line in another region need be.
func (s *shapes) gifts(closing set) (gifts set) {
	for rest := closing; s.chains && !rest.empty(); rest = rest.withoutFirst() {
		if line := rest.first(); s.facts[line].gain >= 0 {
			gifts = gifts.or(only(line))
		}
	}
	return gifts
}

// grab closes triangles for as long as that gains something, and returns what is
// left and the loss to the other player.
//
// Most lines that give a triangle away fail to just this. It is one way for the
// opponent to go on, so it bounds the line's value from above, and the shapes in
// between need not be made. Where the bound is not enough, the search drops the
// shortcut and tries the line itself.
func (s *shapes) grab(open set, triangles []uint16) (_ set, _ []uint16, loss int64) {
	for {
		var taken set
		var gain int64
		for _, i := range triangles {
			t := &s.graph.triangles[i]
			if sides := t.lines.and(open); sides == taken || taken.empty() && sides.count() == 1 {
				taken, gain = sides, gain+t.worth
			}
		}
		if gain <= 0 {
			return open, triangles, loss
		}
		loss -= gain
		open, triangles = s.draw(open, triangles, taken.first())
	}
}

// An option is all that matters about a move.
type option struct {
	leaves   key
	captures bool
	gain     int64
	move     uint8
}

// summarise keys a small shape by its options instead of its structure, and finds
// out whether its next move is forced.
//
// A position's value depends only on each move's gain, whether it keeps the turn,
// and what it leaves. So shapes with the same options play the same, and of moves
// that differ only in gain, the largest is enough.
//
// If the one option is a capture that gains c ≥ 0, it may as well be taken at once.
// That gives c + v, where v is the value of what is left. By induction, a capture
// elsewhere gives at most c + v too, and a quiet move at most v - c.
func (s *shapes) summarise(sh *shape) {
	s.expand(sh)
	options := make([]option, 0, smallShape)
	for i := range sh.moves {
		m := &sh.moves[i]
		s.follow(sh, m)
		o := option{sh.key.plus(key{m.changeA, m.changeB}), m.flags&captures != 0, m.gain, uint8(i)}
		like := slices.IndexFunc(options, func(other option) bool { return other.leaves == o.leaves && other.captures == o.captures })
		if like < 0 {
			options = append(options, o)
		} else if o.gain > options[like].gain {
			options[like] = o
		}
	}
	if o := options[0]; len(options) == 1 && o.captures && o.gain >= 0 {
		into := sh.moves[o.move].into
		sh.forced, sh.best = into[0] == 0 || into[1] == 0, o.move // absorb can return one part only
	}

	var d digest
	for _, o := range options {
		x := o.leaves.a + mix(uint64(o.leaves.b)+saltB) + mix(uint64(o.gain)+saltA)*saltA
		if o.captures {
			x = ^x
		}
		d.add(x)
	}
	shift := sh.key.minus(d.key())
	for i := range sh.moves {
		sh.moves[i].changeA += shift.a
		sh.moves[i].changeB += shift.b
	}
	sh.key = d.key()
}
