package search

import (
	"math"
	"slices"
)

// lookUpGiveaways is lookUpMoves for the giveaways. They can wait until all other moves
// have failed, since a shortcut never reaches beta.
func (w *worker) lookUpGiveaways(p *position, beta int64) int64 {
	value := int64(math.MinInt64)
	for r, sh := range w.worthTrying(p, 0) {
		w.followShortcuts(sh, 1-beta)
		for i := range sh.moves {
			m := &sh.moves[i]
			// A search below may have dropped a shortcut since lookUpMoves passed it over.
			if m.flags&giveaway == 0 {
				continue
			}
			if v, settled := w.settle(p, m, beta); settled && v < beta {
				value = max(value, v)
			} else {
				w.tries = append(w.tries, try{int16(max(m.gain, math.MinInt16)), uint16(r), uint8(i)})
			}
		}
	}
	return value
}

// followShortcuts follows each of a shape's shortcuts, unless the opponent's floor
// after it is enough.
func (s *shapes) followShortcuts(sh *shape, enough int64) {
	// Following may examine other shapes, but that takes no shortcuts.
	s.replies = s.replies[:0]
	indexed := false
	for i := range sh.moves {
		m := &sh.moves[i]
		if m.flags&(shortcut|followed) != shortcut || m.floor().reaches(enough) {
			continue
		}
		if !indexed {
			s.indexSides(&sh.region)
			indexed = true
		}
		reply := s.replyGreedily(&sh.region, int(m.line), enough)
		m.setFloor(reply.sure)
		if reply.sure.reaches(enough) {
			continue
		}
		// The lines of one chain mostly come to the same.
		if at := slices.IndexFunc(s.replies, func(seen followedReply) bool { return seen.greedyReply == reply }); at >= 0 {
			line := m.line
			*m = *s.replies[at].move
			m.line = line
			continue
		}
		var left region
		s.narrow(&left, &sh.region, reply.open, reply.crossed)
		m.gain = -reply.taken
		s.divide(sh, m, &left)
		s.replies = append(s.replies, followedReply{reply, m})
	}
}

type followedReply struct {
	greedyReply
	move *move
}
