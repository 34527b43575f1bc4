package player

import (
	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/plane"
)

// play draws a line on the draft, and reports whether it could.
func (c *Chooser) play(m triangles.Move) bool {
	c.meter.Spend(work.LineCost(c.game))
	_, err := c.game.Play(m)
	return err == nil
}

// undoTo takes lines back until the draft has so many turns.
func (c *Chooser) undoTo(turns int) {
	for c.game.Len() > turns {
		c.game.Undo()
	}
}

// gains holds what each player has gained since the chooser began to look ahead,
// indexed by Player. More is better, also under LowestWins.
type gains [triangles.MaxPlayers + 1]int64

// mostGain clips gains, so that sums of them cannot overflow.
const mostGain = 1 << 56

func (c *Chooser) gains() (g gains) {
	for i, start := range c.start {
		now := c.game.Score(triangles.Player(i + 1))
		size := int64(min(plane.Gap(int64(now), int64(start)), mostGain))
		if now < start {
			size = -size
		}
		g[i+1] = c.sign * size
	}
	return g
}

// lead returns how far a player gets ahead of the others together.
func (c *Chooser) lead(g gains, player triangles.Player) (lead int64) {
	for _, other := range g[1 : len(c.start)+1] {
		lead += g[player] - other
	}
	return lead
}

// gain returns what a line adds at once to the lead of the player to move, or 0
// if it cannot be drawn.
func (c *Chooser) gain(m triangles.Move) int64 {
	player := c.game.ToMove()
	before := c.lead(c.gains(), player)
	if !c.play(m) {
		return 0
	}
	defer c.game.Undo()
	return c.lead(c.gains(), player) - before
}

// longestExchange is the most captures that are followed from one move.
const longestExchange = 8

// largestOffer returns the closer that gains most at once, if any gains.
func (c *Chooser) largestOffer(closers []triangles.Move) (largest triangles.Move, found bool) {
	var most int64
	for _, m := range closers {
		if c.meter.Out() {
			break
		}
		if gain := c.gain(m); gain > most {
			largest, most = m, gain
		}
	}
	return largest, most > 0
}

// exchange returns the gains if, from here, each player takes the largest offer
// for as long as there is one.
func (c *Chooser) exchange(closers []triangles.Move, captures int) gains {
	if captures == 0 {
		return c.gains()
	}
	taken, found := c.largestOffer(closers)
	if !found || !c.play(taken) {
		return c.gains()
	}
	defer c.game.Undo()
	return c.exchange(c.closersAfter(taken, closers), captures-1)
}

// An exchangeResult is how a move looks to its player once the exchange after it is over.
type exchangeResult struct {
	lead int64
	safe bool // it leaves nothing for another player to close
}

func (result exchangeResult) beats(other exchangeResult) bool {
	return result.lead > other.lead || result.lead == other.lead && result.safe && !other.safe
}

// tryExchange looks at a move and the exchange that follows. It returns false if the move
// cannot be played.
func (c *Chooser) tryExchange(m triangles.Move, closers []triangles.Move) (exchangeResult, bool) {
	player := c.game.ToMove()
	if !c.play(m) {
		return exchangeResult{}, false
	}
	defer c.game.Undo()
	closers = c.closersAfter(m, closers)
	return exchangeResult{c.lead(c.exchange(closers, longestExchange), player), len(closers) == 0 || c.game.ToMove() == player}, true
}

// exchangeLead returns the lead that a legal move gains in the exchange that follows, and
// whether it could see all of that. It may go on for a while after the meter has run out.
func (c *Chooser) exchangeLead(m triangles.Move) (lead int64, complete bool) {
	defer c.allowMinimum()()
	result, _ := c.tryExchange(m, c.closers)
	return result.lead, !c.meter.Out()
}

// allowMinimum lets the chooser do its [minimumWork] once more, until the result is called.
func (c *Chooser) allowMinimum() (end func()) {
	c.meter.Minimum = c.meter.Spent + minimumWork(c.game)
	return func() { c.meter.Minimum = 0 }
}
