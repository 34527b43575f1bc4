package playout

import (
	"math"

	"github.com/triangles/triangles"
)

// This file plays a game out with the extra move.
//
// Players draw safe lines while there are any, and then each gives away as little as
// possible. Whoever gets a run of triangles must draw the next line, unless they hand
// back its end. Either way the same lines get drawn. So a playout first finds the
// runs, and then works back from the last to see who had better decline which.

// A run is the triangles that one line gives away.
type run struct {
	triangles int
	decline   int // how many of them it costs to hand back the end; 0 if that cannot be done
}

// playOutInRuns returns the lead that seat 0 gains, with a seat to move.
func (s *Sampler) playOutInRuns(seat int) (lead int) {
	runs := s.runs[:0]
	runs = append(runs, s.take(math.MaxInt))
	for least := 0; ; {
		l, cost, found := s.cheapest(least)
		if !found {
			break
		}
		s.play(l)
		runs, least = append(runs, s.take(math.MaxInt)), cost
	}
	s.runs = runs

	// points[i] is what the seat i places after the one to whom a run is given gets,
	// from that run on.
	var points [triangles.MaxPlayers]int
	n := s.players
	for i := len(runs) - 1; i >= 0; i-- {
		r, later := runs[i], points
		// Who takes all gives the next run to the next seat, and who declines, to the one after.
		shift, back := 1, 0
		if r.decline > 0 && later[(2*n-2)%n]-r.decline > later[n-1] {
			shift, back = 2, r.decline
		}
		for place, p := range later[:n] {
			points[(place+shift)%n] = p
		}
		points[0] += r.triangles - back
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
func (s *Sampler) take(most int) (r run) {
	var last line
	before, kept := 0, -1
	for offers := s.onOffer(); len(offers) > 0 && r.triangles <= most; offers = s.onOffer() {
		o := offers[len(offers)-1] // the newest, so as to follow one chain to its end
		gain := s.play(o.line)
		if gain == 1 && r.triangles > 0 && o.hasSide(last) {
			kept = before
		}
		last, before, r.triangles = o.line, r.triangles, r.triangles+gain
	}
	if kept >= 0 {
		r.decline = r.triangles - kept
	}
	return r
}

func (o offer) hasSide(l line) bool {
	far := l.A + l.B - o.corner
	return (l.A == o.corner || l.B == o.corner) && (far == o.A || far == o.B)
}

// cheapest returns a safe line, or else the one that gives away least. A cost is two
// for each triangle, and three more if the run can be declined. Costs mostly rise as a
// game goes on, so the first line that costs no more than the last did will do.
func (s *Sampler) cheapest(last int) (best line, cost int, found bool) {
	open := s.open(s.ply)
	for l := range s.openInOrder() {
		if s.safe(l, open) {
			return l, 0, true
		}
	}
	cost = math.MaxInt
	start := s.ply
	for l := range s.openInOrder() {
		s.play(l)
		r := s.take(cost / 2)
		s.rewind(start)
		if c := 2*r.triangles + min(r.decline, 1)*3; c < cost {
			best, cost, found = l, c, true
		}
		if cost <= max(last, 2) {
			break
		}
	}
	return best, cost, found
}

// touchesEveryOffer reports whether a quiet line crosses each line on offer, or
// shares a triangle with it. If not, it is no worse to take that offer first.
func (m *model) touchesEveryOffer(l line) bool {
	ends := uint64(1)<<l.A | 1<<l.B
	m.play(l)
	defer m.undo()
	open := m.open(m.ply)
	for _, o := range m.offers[m.frames[m.ply-1].from:m.frames[m.ply-1].to] {
		far := ends &^ (1<<o.A | 1<<o.B)
		if has(open[o.A], o.B) && (far == ends || far&m.apex[o.A][o.B]&m.drawn[o.A]&m.drawn[o.B] == 0) {
			return false
		}
	}
	return true
}
