package playout

// This file plays a game out turn by turn: without the extra move, or where triangles
// lose points.
//
// Players take what is on offer, unless that leads on to more for the next. Such a trap
// can wait, and they draw a quiet line instead: one whose exchange of triangles costs
// them nothing, if they can find one. With more than two players nobody waits, as the
// trap would only bring points to two others.

// playOutInTurns returns the lead that seat 0 gains, with a seat to move.
func (s *Sampler) playOutInTurns(seat int) (lead int64) {
	for {
		l, found := s.capture()
		if !found {
			l, found = s.quiet(seat)
		}
		if !found {
			l, found = s.largest()
		}
		if !found {
			return lead
		}
		gain, next := s.move(l, seat, 0)
		lead, seat = lead+gain, next
	}
}

// capture returns the best line on offer, unless all are traps or gain nothing. That is
// the one that gains most or, where triangles are alike, most over what it leaves.
func (s *Sampler) capture() (best line, found bool) {
	if s.allLose() {
		return best, false
	}
	most, offers := int64(-1), s.onOffer()
	s.work += int64(1 + len(offers)/4)
	for i, o := range offers {
		if o.trap {
			continue
		}
		gain := s.gain(o.line)
		if gain <= max(most, 0) {
			continue
		}
		if gain == 2 && s.worths == nil {
			return o.line, true // no line leaves more
		}
		merit := gain - s.leaves(o.line)
		offers[i].trap = merit < 0
		if s.worths != nil && merit >= 0 {
			merit = gain
		}
		if merit > most {
			best, most, found = o.line, merit, true
		}
	}
	if !found && s.players > 2 {
		best, _ = s.largest()
		return best, s.gain(best) > 0
	}
	return best, found
}

// allLose reports whether it is plain that nobody wants any triangle.
func (s *Sampler) allLose() bool { return s.worths == nil && s.worth < 0 }

// largest returns the line on offer that gains most, or loses least.
func (s *Sampler) largest() (best line, found bool) {
	var most int64
	for _, o := range s.onOffer() {
		if gain := s.gain(o.line); !found || gain > most {
			best, most, found = o.line, gain, true
		}
	}
	return best, found
}

// quiet returns a line that closes nothing: the first that costs a seat nothing, or
// the cheapest of a few. Where worths differ, a few are not enough to find a cheap one, so
// it passes over those that were no cheaper when it last looked.
func (s *Sampler) quiet(seat int) (best line, found bool) {
	const enough = 16
	var most int64
	tries := 0
	for c := range s.openInOrder() {
		l := c.line
		if s.worths != nil && found && c.cost >= -most || s.closes(l) > 0 {
			continue
		}
		if s.allLose() {
			return l, true
		}
		s.play(l)
		lead := s.exchange(s.after(seat), seat)
		s.undo()
		c.cost = -lead
		if !found || lead > most {
			best, most, found = l, lead, true
		}
		tries++
		if most >= 0 || tries == enough {
			break
		}
	}
	return best, found
}

// exchange returns the lead that one seat gains if, with another to move, players
// capture for as long as they want to.
func (s *Sampler) exchange(seat, viewer int) (lead int64) {
	start := s.ply
	for l, found := s.capture(); found; l, found = s.capture() {
		gain, next := s.move(l, seat, viewer)
		lead, seat = lead+gain, next
	}
	s.rewind(start)
	return lead
}
