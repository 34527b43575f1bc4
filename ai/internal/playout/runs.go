package playout

import (
	"math"

	"github.com/triangles/triangles"
)

// This file plays a game out with the extra move, where no triangle loses points.
//
// Players draw safe lines while there are any, and then each gives away as little as
// possible. Whoever gets a run of triangles must draw the next line, unless they hand
// back its end. Either way the same lines get drawn. So a playout first finds the
// runs, and then works back from the last to see who had better decline which.

// A run is the triangles that one line gives away.
type run struct {
	points  int64
	decline int64 // how many of them it costs to hand back the end; 0 if that cannot be done
}

// playOutInRuns returns the lead that seat 0 gains, with a seat to move.
func (s *Sampler) playOutInRuns(seat int) (lead int64) {
	runs := s.runs[:0]
	runs = append(runs, s.take(math.MaxInt64))
	for least := int64(0); ; {
		for range s.drawSafeLines() {
			runs, least = append(runs, run{}), 0
		}
		l, cost, found := s.cheapest(least)
		if !found {
			break
		}
		s.play(l)
		runs, least = append(runs, s.take(math.MaxInt64)), cost
	}
	s.runs = runs

	// points[i] is what the seat i places after the one to whom a run is given gets,
	// from that run on.
	var points [triangles.MaxPlayers]int64
	n := s.players
	for i := len(runs) - 1; i >= 0; i-- {
		r, later := runs[i], points
		// Who takes all gives the next run to the next seat, and who declines, to the one after.
		shift, back := 1, int64(0)
		if r.decline > 0 && later[(2*n-2)%n]-r.decline > later[n-1] {
			shift, back = 2, r.decline
		}
		for place, p := range later[:n] {
			points[(place+shift)%n] = p
		}
		points[0] += r.points - back
		points[1] += back
	}
	for place, p := range points[:n] {
		lead += p * s.weight((seat+place)%n, 0)
	}
	return lead
}

// take captures all that there is, or stops once that is more than most.
//
// Its end can be handed back from a line that closes one triangle with the line just
// before: drawn first, it closes nothing, and leaves both to the next player.
func (s *Sampler) take(most int64) (r run) {
	var last line
	start := s.ply
	before, kept := int64(0), int64(-1) // the points before the last line, and before the end that can be handed back
	for offers := s.onOffer(); len(offers) > 0 && r.points <= most; offers = s.onOffer() {
		o := offers[len(offers)-1] // the newest, so as to follow one chain to its end
		if s.ply > start && o.hasSide(last) && s.closes(o.line) == 1 {
			kept = before
		}
		last, before = o.line, r.points
		r.points += s.gain(o.line)
		s.play(o.line)
	}
	if kept >= 0 {
		r.decline = r.points - kept
	}
	return r
}

func (o offer) hasSide(l line) bool {
	far := l.A + l.B - o.corner
	return l.touches(o.corner) && o.touches(far)
}

// drawSafeLines draws them until none is left, and returns how many they were.
func (s *Sampler) drawSafeLines() int {
	start := s.ply
	// A line that was passed over is safe once another blocks what it would offer.
	for before := -1; before != s.ply; {
		before = s.ply
		for c := range s.openInOrder() {
			if s.safe(c.line) {
				s.play(c.line)
				s.reopen()
			}
		}
	}
	return s.ply - start
}

// cheapest returns the line that gives away least. A cost is twice the points, and three
// triangles more if the run can be declined. Costs mostly rise as a game goes on. So the
// first line that costs no more than the last did will do, and one that cost more than
// that when it was last looked at needs no further look.
func (s *Sampler) cheapest(last int64) (best line, cost int64, found bool) {
	for start, limit := s.ply, max(last, 2*s.typical); ; {
		least := int64(math.MaxInt64)
		for c := range s.openInOrder() {
			if c.cost <= limit {
				s.play(c.line)
				r := s.take(limit)
				s.rewind(start)
				c.cost = 2*r.points + min(r.decline, 1)*3*s.typical
			}
			if c.cost <= limit {
				return c.line, c.cost, true
			}
			least = min(least, c.cost)
		}
		if least == math.MaxInt64 {
			return best, 0, false
		}
		limit = least
	}
}

// touchesEveryOffer reports whether a quiet line crosses each line on offer, or
// shares a triangle with it. If not, it is no worse to take that offer first.
func (m *model) touchesEveryOffer(l line) bool {
	before := m.onOffer()
	m.play(l)
	defer m.undo()
	for _, o := range before {
		if m.stands(o) && !m.closesWith(o.line, l) {
			return false
		}
	}
	return true
}

// closesWith reports whether an open line would close a triangle that has a drawn one
// for a side.
func (m *model) closesWith(l, side line) bool {
	for _, apex := range [2]uint8{side.A, side.B} {
		s, end := m.blockOf(apex), side.A+side.B-apex
		if l.touches(end) && s.drawn[l.A]&s.drawn[l.B]&s.pairs[m.pair(l.A, l.B)].apex&bit(apex) != 0 {
			return true
		}
	}
	return false
}
