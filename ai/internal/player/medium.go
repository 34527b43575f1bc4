package player

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
)

// enoughLines is how many lines Medium looks at on a large board, if one of them
// is harmless. A board of 32 stars has fewer.
const enoughLines = 500

// Medium takes the line that does best in the exchange of triangles that it starts.
func Medium(c *Chooser) {
	defer func() { c.meter.Minimum = 0 }()
	closers := c.findClosers()
	c.closers = closers
	moves := c.shuffled
	if offers := c.offers(closers); len(offers) > 0 {
		c.best, moves = offers[0], slices.Values(offers)
	}
	var best exchangeResult
	seen := 0
	for m := range moves {
		result, ok := c.tryExchange(m, closers)
		if c.meter.Out() {
			return
		}
		if !ok {
			continue
		}
		if seen == 0 || result.beats(best) {
			c.best, best = m, result
		}
		if seen < leastRatings || m == c.best || result.lead > c.shortlist[leastRatings-1].Lead {
			c.addToShortlist(playout.Candidate{Move: m, Lead: result.lead})
		}
		seen++
		if seen >= leastRatings && best.lead >= 0 {
			c.meter.Minimum = 0 // it has a fair move
		}
		if seen >= enoughLines && best.lead >= 0 {
			return
		}
	}
}

// addToShortlist puts a line on the shortlist, in place of the worst if that is full.
func (c *Chooser) addToShortlist(line playout.Candidate) {
	at := len(c.shortlist)
	for at > 0 && (line.Move == c.best || line.Lead > c.shortlist[at-1].Lead) {
		at--
	}
	c.shortlist = slices.Insert(c.shortlist[:min(len(c.shortlist), leastRatings-1)], at, line)
}

// offers returns those of the closers that gain something. The largest come
// first, in case time runs out.
func (c *Chooser) offers(closers []triangles.Move) (offers []triangles.Move) {
	gains := map[triangles.Move]int64{}
	for _, m := range closers {
		gains[m] = c.gain(m)
		if gains[m] > 0 {
			offers = append(offers, m)
		}
		if c.meter.Out() {
			break
		}
	}
	slices.SortStableFunc(c.shuffle(offers), func(a, b triangles.Move) int { return cmp.Compare(gains[b], gains[a]) })
	return offers
}
