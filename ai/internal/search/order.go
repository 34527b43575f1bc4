package search

import "math/bits"

// The order of moves changes no result, only how soon it is found. It favours moves
// that are likely to be good, and those that leave little to search.

// The features of a move.
const (
	// Known from its shape alone.
	closes       = iota // per triangle closed, or against it if they lose points
	crosses             // per two lines crossed
	crossesNone         // it crosses nothing
	offers              // it closes nothing, and puts a triangle on offer
	perOffer            // per triangle that it puts on offer, up to four
	leavesNone          // it leaves nothing on offer
	offersDouble        // it leaves a line that closes two
	touches             // per triangle that it is the first side of
	touchesNone         // there is no such triangle
	size                // per two lines in its region
	ofKind              // it is an option of a kind
	coin                // it takes a coin
	coinGain            // per point that the coin brings
	unfollowed          // none of the following is known

	// Known once it is followed.
	fewerLines     // per line that the largest part left has fewer than the shape
	fewerTriangles // the same per two triangles
	lessSwing      // the same per point of swing
	otherPart      // per line in the other part left
	unseen         // per part left that has not been searched yet
	popular        // per doubling of the moves that lead to the largest part
	gains          // per point gained, with what follows by force
	bonus          // per point of bonus
	oddCoins       // it leaves an odd number of coins
	noCoins        // it leaves none
	nextCoin       // per point that the best coin left brings

	// Where groups are counted. Captures and doubles have closes and coinGain.
	isJoin    // it is a join
	isFence   // it is a fence
	joinSlack // it is a join: per point that its player need not get

	features
)

// Weights holds what each feature adds to a move's rank: by side, and then for a
// small position and for a large one.
type Weights [sides][2][features]int16

// The sides: who does not move last, who does, and either with the extra move. Then
// come the first two again, for where groups are counted.
const sides = 5

func (r *rules) side(p *position) uint8 {
	if r.extraMove {
		return 2
	}
	return uint8(one(p.lastMover > 0) + 3*one(r.countsGroups))
}

func (r *rules) weightsFor(side uint8, lines int) *[features]int16 {
	const large = 22
	return &r.weights[side][one(lines >= large)]
}

// rank guesses from a shape alone how soon one of its lines should be tried. It is
// half the sum of the weights, to fit a byte.
func (s *shapes) rank(sh *shape, line int, closing, doubles, joins set) int8 {
	f, w := &s.facts[line], s.weightsFor(sh.side, int(sh.lines))
	crossed := sh.cross[line].and(sh.open)
	old := closing.minus(crossed).minus(only(line))
	rank := w[crosses]*int16(crossed.count())/2 + w[perOffer]*min(f.offered, 4) + w[touches]*f.opens
	rank += w[closes] * f.closes * int16(one(f.gain > 0)-one(f.gain < 0))
	rank += w[crossesNone] * int16(one(crossed.empty()))
	rank += w[offers] * int16(one(f.closes == 0)&one(f.offered > 0))
	rank += w[leavesNone] * int16(one(old.empty())&one(f.offered == 0))
	rank += w[offersDouble] * int16(one(old.meets(f.offers.or(doubles))))
	rank += w[touchesNone] * int16(one(f.opens == 0))
	if s.countsGroups && f.closes == 0 {
		rank += w[isFence-one(joins.meets(only(line)))]
	}
	return int8(min(max(rank/2, -128), 127))
}

// prioritise ranks a position's tries by all that is known of them.
func (w *worker) prioritise(p *position, tries []try, lines int, beta int64) {
	if len(tries) < 2 {
		return
	}
	weights := w.weightsFor(w.side(p), lines)
	for i, t := range tries {
		tries[i].rank = int16(min(max(w.priority(p, t, weights, beta), -1<<14), 1<<14))
	}
}

func (w *worker) priority(p *position, t try, weights *[features]int16, beta int64) (rank int) {
	add := func(feature, times int) { rank += int(weights[feature]) * times }
	if t.region == coinRegion {
		return int(weights[coin]) + int(weights[coinGain])*int(w.best(p.coins).gain)
	}
	id := w.regions[p.from+int(t.region)]
	sh := w.shape(id)
	m := &sh.moves[t.move]
	rank = 2 * int(m.rank)
	add(size, int(sh.lines)/2)
	add(ofKind, one(id.isKind()))
	if m.flags&joins != 0 {
		add(joinSlack, int(-beta))
	}
	if m.flags&followed == 0 {
		return rank + int(weights[unfollowed])
	}

	largest, other := w.shapeOrNone(m.into[0]), w.shapeOrNone(m.into[1])
	if other.lines > largest.lines {
		largest, other = other, largest
	}
	add(fewerLines, int(sh.lines)-int(largest.lines))
	add(fewerTriangles, (len(sh.alive)-len(largest.alive))/2)
	add(otherPart, int(other.lines))
	add(unseen, one(largest.lines > 0 && largest.moves == nil)+one(other.lines > 0 && other.moves == nil))
	add(popular, bits.Len8(largest.wanted))
	if w.worth != 0 { // or else points are on no fixed scale
		add(lessSwing, int(sh.swing-largest.swing))
		add(gains, int(m.gain))
	}
	add(bonus, int(p.lastMover)*int(m.form.bonus))
	coins := p.coins ^ m.form.coins
	add(oddCoins, coins.odd())
	if coins == 0 {
		return rank + int(weights[noCoins])
	}
	return rank + int(weights[nextCoin])*int(w.best(coins).gain)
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
