package playout

// This file plays a game out without the extra move.
//
// Players take what is on offer, unless that leads on to two triangles for the next.
// Such a trap can wait, and they draw a quiet line instead: one whose exchange of
// triangles costs them nothing, if they can find one. With more than two players
// nobody waits, as the trap would only bring points to two others.

// playOutInTurns returns the lead that seat 0 gains, with a seat to move.
func (s *Sampler) playOutInTurns(seat int) (lead int) {
	for ; ; seat = s.after(seat) {
		l, found := s.capture()
		if !found {
			l, found = s.quiet(seat)
		}
		if offers := s.onOffer(); !found && len(offers) > 0 {
			l = offers[0].line
		} else if !found {
			return lead
		}
		lead += s.play(l) * s.weight(seat, 0)
	}
}

// capture returns the best line on offer that is no trap: one that closes two
// triangles, or else one that leaves nothing, or else any.
func (s *Sampler) capture() (best line, found bool) {
	offers := s.onOffer()
	for _, o := range offers {
		if s.gain(o.line) > 1 {
			return o.line, true
		}
	}
	for _, o := range offers {
		most := s.leaves(o.line)
		if most == 0 {
			return o.line, true
		}
		if most == 1 && !found {
			best, found = o.line, true
		}
	}
	if !found && len(offers) > 0 && s.players > 2 {
		return offers[0].line, true
	}
	return best, found
}

// quiet returns a line that closes nothing: the first that costs a seat nothing, or
// the cheapest of a few.
func (s *Sampler) quiet(seat int) (best line, found bool) {
	const enough = 16
	most, tries := 0, 0
	for l := range s.openInOrder() {
		if s.gain(l) > 0 {
			continue
		}
		s.play(l)
		lead := s.exchange(s.after(seat), seat)
		s.undo()
		if !found || lead > most {
			best, most, found = l, lead, true
		}
		if tries++; most >= 0 || tries == enough {
			break
		}
	}
	return best, found
}

// exchange returns the lead that one seat gains if, with another to move, players
// capture for as long as they want to.
func (s *Sampler) exchange(seat, viewer int) (lead int) {
	start := s.ply
	for l, found := s.capture(); found; l, found = s.capture() {
		lead, seat = lead+s.play(l)*s.weight(seat, viewer), s.after(seat)
	}
	s.rewind(start)
	return lead
}
