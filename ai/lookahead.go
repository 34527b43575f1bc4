package ai

import (
	"github.com/triangles/triangles"
)

// gains holds what each player gains along a line of play, indexed by Player.
type gains [triangles.MaxPlayers + 1]int64

// lead returns how far a player gets ahead of the others together.
func (s *sketch) lead(g gains, player triangles.Player) (lead int64) {
	for _, other := range g[1 : s.rules.PlayerCount()+1] {
		lead += g[player] - other
	}
	return lead
}

// longestExchange is the most captures that are followed from one move.
const longestExchange = 8

// exchange returns the gains if, from here, each player takes the largest offer
// for as long as there is one.
func (s *sketch) exchange(player triangles.Player, offers []triangles.Move) (total gains) {
	kept := len(s.pencil)
	for range longestExchange {
		var best outcome
		var taken triangles.Move
		for _, m := range offers {
			if result := s.try(m, player); result.gain > best.gain {
				best, taken = result, m
			}
		}
		if best.gain == 0 || s.meter.out() {
			break
		}
		total[player] += best.gain
		player, offers = best.next, s.draw(taken, offers)
	}
	s.pencil = s.pencil[:kept]
	return total
}

// A judgement is how a move looks to the player who makes it.
type judgement struct {
	gains gains
	lead  int64
	safe  bool // it leaves nothing on offer to another player
}

func (j judgement) beats(other judgement) bool {
	return j.lead > other.lead || j.lead == other.lead && j.safe && !other.safe
}

// judge looks at a legal move, then at every one of lines for depth more turns,
// each player minding their own lead, and then at the exchange that follows.
func (s *sketch) judge(m triangles.Move, player triangles.Player, offers, lines []triangles.Move, depth int) judgement {
	result := s.try(m, player)
	offers = s.draw(m, offers)
	defer s.erase()

	var reply judgement
	if depth == 0 {
		reply.gains = s.exchange(result.next, offers)
	} else {
		s.meter.spend(len(lines) / 8)
		first := true
		for _, next := range lines {
			if s.meter.out() || !s.legal(next) {
				continue
			}
			if j := s.judge(next, result.next, offers, lines, depth-1); first || j.beats(reply) {
				reply, first = j, false
			}
		}
	}
	reply.gains[player] += result.gain
	return judgement{reply.gains, s.lead(reply.gains, player), len(offers) == 0 || result.next == player}
}
