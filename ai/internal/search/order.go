package search

// The order of moves changes no result, only how soon it is found. These weights
// were tuned for the least work on random boards of 9 and 10 stars. They favour
// moves that are likely to be good, and those that leave little to search.
const (
	rankCapture   = 50  // per triangle closed
	rankCrossed   = 3   // per two lines crossed
	rankOffer     = -40 // it leaves a triangle to close
	rankPerOffer  = -7  // per line that would close one
	rankDouble    = -38 // it leaves two triangles to one line
	rankUntouched = -1  // per triangle that it is the first side of
	rankUncrossed = -45 // it crosses nothing, with the extra move
	rankSize      = 3   // per two lines in its region
	rankShrink    = 2   // per line that the largest part left has fewer
	rankUnseen    = -54 // per part left that has not been searched yet
	rankBonus     = 8   // per point of bonus
)

// rank guesses from a shape alone how soon one of its lines should be tried.
func (s *shapes) rank(sh *shape, line int, closing set) int8 {
	f := &s.facts[line]
	crossed, offers := s.cross[line].and(sh.open).count(), f.offers.minus(only(line))
	rank := rankCrossed*crossed/2 + rankUntouched*f.opens
	switch {
	case f.gain > 0:
		rank += rankCapture * f.closes
	case f.gain < 0:
		rank -= rankCapture * f.closes
	case !offers.empty():
		rank += rankOffer + rankPerOffer*min(offers.count(), 4)
	}
	if offers.meets(closing) {
		rank += rankDouble
	}
	if crossed == 0 && s.ExtraMove {
		rank += rankUncrossed
	}
	return int8(min(max(rank, -128), 127))
}

// priority adds to a move's rank what its position and its outcome tell.
func (w *worker) priority(p *position, sh *shape, m *move) int16 {
	rank := int(m.rank) + rankSize*int(sh.lines)/2
	if m.flags&followed == 0 {
		return int16(rank)
	}
	largest := 0
	for _, id := range m.into {
		if id != 0 {
			part := w.shape(id)
			largest = max(largest, int(part.lines))
			if part.moves == nil {
				rank += rankUnseen
			}
		}
	}
	coins := p.coins ^ m.form.coins
	bonus := p.lastMover*(int64(m.form.bonus)+w.coinsAlone[coins].v) + w.coinMoves[coins].gain
	return int16(rank + rankShrink*(int(sh.lines)-largest) + rankBonus*int(bonus))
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
