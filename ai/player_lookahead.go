package ai

import "github.com/triangles/triangles"

// lineCost is the work, in nodes, of having the game look at one line.
func lineCost(g *triangles.Game) int { return 1 + g.Board().Len()/48 }

// play draws a line on the draft, and reports whether it could.
func (t *thinker) play(m triangles.Move) bool {
	t.meter.spend(lineCost(t.game))
	_, err := t.game.Play(m)
	return err == nil
}

// gains holds what each player has gained since the thinker began to look ahead,
// indexed by Player. More is better, also under LowestWins.
type gains [triangles.MaxPlayers + 1]int64

// mostGain clips gains, so that sums of them cannot overflow.
const mostGain = 1 << 56

func (t *thinker) gains() (g gains) {
	for i, start := range t.start {
		now := t.game.Score(triangles.Player(i + 1))
		size := int64(min(uint64(max(now, start))-uint64(min(now, start)), mostGain))
		if now < start {
			size = -size
		}
		g[i+1] = t.sign * size
	}
	return g
}

// lead returns how far a player gets ahead of the others together.
func (t *thinker) lead(g gains, player triangles.Player) (lead int64) {
	for _, other := range g[1 : len(t.start)+1] {
		lead += g[player] - other
	}
	return lead
}

// gain returns what a line adds at once to the lead of the player to move, or 0
// if it cannot be drawn.
func (t *thinker) gain(m triangles.Move) int64 {
	player := t.game.ToMove()
	before := t.lead(t.gains(), player)
	if !t.play(m) {
		return 0
	}
	defer t.game.Undo()
	return t.lead(t.gains(), player) - before
}

// longestExchange is the most captures that are followed from one move.
const longestExchange = 8

// exchange returns the gains if, from here, each player takes the largest offer
// for as long as there is one.
func (t *thinker) exchange(closers []triangles.Move, captures int) gains {
	var taken triangles.Move
	var most int64
	for _, m := range closers {
		if captures == 0 || t.meter.out() {
			break
		}
		if gain := t.gain(m); gain > most {
			taken, most = m, gain
		}
	}
	if most == 0 || !t.play(taken) {
		return t.gains()
	}
	defer t.game.Undo()
	return t.exchange(t.closersAfter(taken, closers), captures-1)
}

// A judgement is how a move looks to the player who makes it.
type judgement struct {
	lead int64
	safe bool // it leaves nothing for another player to close
}

func (j judgement) beats(other judgement) bool {
	return j.lead > other.lead || j.lead == other.lead && j.safe && !other.safe
}

// judge looks at a move and the exchange that follows. It returns false if the move
// cannot be played.
func (t *thinker) judge(m triangles.Move, closers []triangles.Move) (judgement, bool) {
	player := t.game.ToMove()
	if !t.play(m) {
		return judgement{}, false
	}
	defer t.game.Undo()
	closers = t.closersAfter(m, closers)
	return judgement{t.lead(t.exchange(closers, longestExchange), player), len(closers) == 0 || t.game.ToMove() == player}, true
}

// glance returns the lead that judge gives a move, even if the meter has run out.
func (t *thinker) glance(m triangles.Move) (int64, bool) {
	t.allowAGlance()
	j, ok := t.judge(m, t.closers)
	t.meter.grace = 0
	return j.lead, ok
}
