package search

import "math/bits"

// This file and kinds.go have the reductions for games in which every capture earns
// the extra move. They hold for any worths and any lines allowed, but not under an
// Again hook.

// gifts returns those of the closing lines that gain g ≥ 0.
//
// Let c be a gift, and q a quiet line that neither crosses c nor shares with it the
// last two sides of a triangle. Either can follow the other with the same effect.
// After q the opponent can take c, so q is worth at most -g - v, where v is the
// value with both drawn. Taking c and then drawing q is worth g - v. So q need not
// be tried; in particular, no quiet line in another region need be.
//
// So a best turn captures in every region that has a gift, but perhaps the one in
// which it ends. Captures in different regions can be made in any order, so where
// two regions have gifts, it is enough to try the captures in those two.
func (s *shapes) gifts(closing set) (gifts set) {
	for rest := closing; s.chains && !rest.empty(); rest = rest.withoutFirst() {
		if line := rest.first(); s.facts[line].gain >= 0 {
			gifts = gifts.or(only(line))
		}
	}
	return gifts
}

// A floor is a value that the player to move is sure of in any company, or none.
//
// Say that they can reach a position Z either way: with a gain of a and still to
// move, or with a gain of b and the opponent to move. If Z is worth v, one way gives
// a + v and the other b - v, so the better gives at least (a+b)/2, whatever v is.
type floor int8

const floorZero = 64 // stands for the value 0, as the floor 0 is none

func floorAt(value int64) floor {
	if value <= -floorZero {
		return 0
	}
	return floor(min(value, floorZero-1) + floorZero)
}

func (f floor) value() int64             { return int64(f) - floorZero }
func (f floor) reaches(value int64) bool { return f != 0 && f.value() >= value }

// A greedyReply is what the opponent makes of a line by taking all that is on offer.
type greedyReply struct {
	open, crossed set // afterwards
	taken         int64
	sure          floor // of the opponent, just after the line
}

// mostGreedyTriangles is the most triangles in a region that replyGreedily can handle.
const mostGreedyTriangles = 64

// indexSides makes a region the one for replyGreedily.
func (s *shapes) indexSides(r *region) {
	clear(s.sideOf[:len(r.cross)])
	for at, i := range r.alive {
		for _, side := range r.triangles[i].sides {
			s.sideOf[side] |= 1 << (at % mostGreedyTriangles)
		}
	}
}

// replyGreedily draws a line in a region with nothing on offer, and then closes triangles for
// as long as that gains something. It stops short once the floor is enough.
//
// Most lines that give a triangle away fail to just this. It is one way for the
// opponent to go on, so it bounds the line's value from above, and the shapes in
// between need not be made. Where the bound is not enough, the search drops the
// shortcut and tries the line itself.
func (s *shapes) replyGreedily(r *region, line int, enough int64) greedyReply {
	reply := greedyReply{open: r.open}
	closing, live := only(line), uint64(1)<<len(r.alive)-1
	for c := line; !closing.empty(); c = closing.first() {
		s.effort += greedyEffort
		crossed := r.cross[c].and(reply.open)
		after := reply.open.minus(crossed).minus(only(c))
		var gain, least int64
		var offered, others set // the open sides of c's triangles: where each is the last, and all
		for rest := live & s.sideOf[c]; rest != 0; rest &= rest - 1 {
			i := r.alive[bits.TrailingZeros64(rest)]
			sides, worth := r.sides[i].and(after), r.triangles[i].worth
			if sides.empty() {
				gain += worth
				continue
			}
			others, least = others.or(sides), min(least, worth)
			if sides.single() {
				offered = offered.or(sides)
			}
		}
		if c != line && gain <= 0 {
			break
		}
		if c != line && least == 0 && r.canDecline(crossed.or(others), offered.minus(closing)) {
			reply.sure = floorAt(reply.taken)
			if reply.sure.reaches(enough) {
				break
			}
		}
		for rest := crossed; !rest.empty(); rest = rest.withoutFirst() {
			live &^= s.sideOf[rest.first()]
		}
		reply.open, reply.crossed = after, reply.crossed.or(crossed)
		reply.taken += gain
		closing = closing.or(offered).and(after)
	}
	return reply
}

// canDecline is for a gift c, given the lines that it crosses or shares a triangle
// with, and the quiet lines that it would put on offer. It reports whether one of
// those, q, crosses all the others, and so leaves c alone in its region.
//
// The player to move can then take c and q for some g ≥ 0 and go on. Or they can draw
// q, after which the opponent may as well take c for g. That is a floor of 0.
func (r *region) canDecline(linked, quiet set) bool {
	for ; !quiet.empty(); quiet = quiet.withoutFirst() {
		if q := quiet.first(); linked.minus(r.cross[q]) == only(q) {
			return true
		}
	}
	return false
}
