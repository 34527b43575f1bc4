// Package playout ranks moves by playing the game out many times. A [Race] decides how
// often for each, and a [Sampler] does the playing on a quick private model.
//
// The model knows one kind of game: a triangle counts if no star is inside, and brings
// a fixed worth to whoever closes it. It takes any number of players, the extra move,
// and any set of open lines. A property test holds it to the game.
package playout

import (
	"iter"
	"math/bits"
	"slices"
)

// A line joins two stars of a Position.
type line struct{ A, B uint8 }

func (l line) touches(star uint8) bool { return l.A == star || l.B == star }

// An offer is an empty triangle with two sides drawn, which meet at the corner. Seen
// from there, the open side runs from right to left.
type offer struct {
	line
	corner uint8
	// trap notes that taking it was found to put more on offer. That is forgotten once a
	// line is drawn from either end, as no other line can take the more away.
	trap bool
}

// A model is a position that lines can be drawn on and taken back from.
type model struct {
	stars int
	// Every set of stars is cut into words, and each block has one word of them all. So
	// a small board pays next to nothing for the size of a large one.
	blocks []starBlock
	worth  int64   // of every triangle, unless there are worths
	worths []int64 // see starBlock.firstWorth

	ply    int
	opened int // the ply that the blocks' open lines are those of, or -1
	frames []frame
	offers []offer // a stack: those of each frame
	work   int64   // about one for each line drawn
}

// blockStars is how many stars a block knows.
const blockStars = 64

// A starBlock holds, of each set of stars, those from base to base+63.
type starBlock struct {
	base uint8
	// Per star, the far ends of its lines: drawn, open at the start, and open since.
	drawn, first, open [256]uint64
	// Per pair of stars; see model.pair. They never change.
	pairs      []pair
	firstWorth []int32 // where the worths of its triangles start, in the order of their apexes
}

type pair struct {
	left uint64 // the stars to the left of the way from one to the other
	apex uint64 // the stars that make an empty triangle with them
}

// A frame is the state after one line.
type frame struct {
	last     line
	from, to int // its offers
}

// clone returns a model that shares only what never changes.
func (m *model) clone() model {
	c := *m
	c.blocks, c.frames, c.offers = slices.Clone(m.blocks), slices.Clone(m.frames), slices.Clone(m.offers)
	return c
}

func (m *model) pair(a, b uint8) int { return int(a)*m.stars + int(b) }

func (m *model) blockOf(star uint8) *starBlock { return &m.blocks[star/blockStars] }

// bit returns a star's place in its word.
func bit(star uint8) uint64 { return 1 << (star % blockStars) }

// members yields the stars in one of the block's words.
func (s *starBlock) members(word uint64) iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for word != 0 && yield(s.base+uint8(bits.TrailingZeros64(word))) {
			word &= word - 1
		}
	}
}

func (m *model) isDrawn(l line) bool { return m.blockOf(l.B).drawn[l.A]&bit(l.B) != 0 }

// isOpen is right after a call of reopen.
func (m *model) isOpen(l line) bool { return m.blockOf(l.B).open[l.A]&bit(l.B) != 0 }

// closes returns how many triangles an open line would close.
func (m *model) closes(l line) (count int) {
	for i := range m.blocks {
		s := &m.blocks[i]
		count += bits.OnesCount64(s.drawn[l.A] & s.drawn[l.B] & s.pairs[m.pair(l.A, l.B)].apex)
	}
	return count
}

// gain returns what those are worth.
func (m *model) gain(l line) (worth int64) {
	if m.worths == nil {
		return int64(m.closes(l)) * m.worth
	}
	for i := range m.blocks {
		s := &m.blocks[i]
		for c := range s.members(s.drawn[l.A] & s.drawn[l.B] & s.pairs[m.pair(l.A, l.B)].apex) {
			worth += *m.worthOf(l.A, l.B, c)
		}
	}
	return worth
}

func (m *model) worthOf(a, b, apex uint8) *int64 {
	s, ab := m.blockOf(apex), m.pair(min(a, b), max(a, b))
	return &m.worths[int(s.firstWorth[ab])+bits.OnesCount64(s.pairs[ab].apex&(bit(apex)-1))]
}

// onOffer returns the offers. A line that closes two triangles is there twice.
func (m *model) onOffer() []offer {
	f := &m.frames[m.ply]
	return m.offers[f.from:f.to]
}

// play draws an open line.
func (m *model) play(l line) {
	f := &m.frames[m.ply]
	m.toggle(l)
	offers := m.offers[:f.to]
	for _, o := range offers[f.from:] {
		atA, atB := l.touches(o.A), l.touches(o.B)
		if (!atA || !atB) && (!l.touches(o.corner) || m.stands(o)) {
			o.trap = o.trap && !atA && !atB
			offers = append(offers, o)
		}
	}
	m.offers = m.addOffers(offers, l)
	m.ply++
	m.frames[m.ply] = frame{l, f.to, len(m.offers)}
	m.work += int64(1 + (len(m.offers)-f.from)/8)
}

// leaves returns the most that an open line would put on offer for one line to gain, or 0.
func (m *model) leaves(l line) (most int64) {
	top := m.frames[m.ply].to
	m.toggle(l)
	m.offers = m.addOffers(m.offers[:top], l)
	for _, o := range m.offers[top:] {
		most = max(most, m.gain(o.line))
	}
	m.toggle(l)
	m.work++
	return most
}

// toggle draws a line or rubs it out, and no more.
func (m *model) toggle(l line) {
	m.blockOf(l.B).drawn[l.A] ^= bit(l.B)
	m.blockOf(l.A).drawn[l.B] ^= bit(l.A)
}

// addOffers appends those that a line has just made.
func (m *model) addOffers(offers []offer, l line) []offer {
	for i := range m.blocks {
		s := &m.blocks[i]
		a, b := s.drawn[l.A], s.drawn[l.B]
		p := &s.pairs[m.pair(l.A, l.B)]
		// The apexes of the empty triangles to which the line adds a second side.
		for c := range s.members(p.apex & (a&^b&s.first[l.B] | b&^a&s.first[l.A])) {
			corner, end, left := l.A, l.B, p.left
			if b&bit(c) != 0 {
				corner, end, left = end, corner, ^left
			}
			o := offer{line: line{c, end}, corner: corner}
			if left&bit(c) != 0 {
				o.line = line{end, c}
			}
			if m.stands(o) {
				offers = append(offers, o)
			}
		}
	}
	return offers
}

// stands reports whether no line crosses that of an offer. One that did could end
// nowhere in the empty triangle, nor leave by a drawn side, so it would have to come
// from the corner.
func (m *model) stands(o offer) bool {
	var between uint64
	for i := range m.blocks {
		s := &m.blocks[i]
		between |= s.drawn[o.corner] & s.pairs[m.pair(o.corner, o.A)].left & s.pairs[m.pair(o.B, o.corner)].left
	}
	return between == 0
}

// undo takes back the last line.
func (m *model) undo() {
	m.toggle(m.frames[m.ply].last)
	m.ply--
	if m.opened > m.ply {
		m.opened = -1
	}
}

// rewind takes back all lines after a ply.
func (m *model) rewind(ply int) {
	for m.ply > ply {
		m.undo()
	}
}

// reopen brings the open lines up to date. Captures need no more than the offers, so
// that is done on demand.
func (m *model) reopen() {
	if m.opened < 0 {
		for i := range m.blocks {
			copy(m.blocks[i].open[:m.stars], m.blocks[i].first[:])
		}
		m.opened = 0
	}
	for ; m.opened < m.ply; m.opened++ {
		l := m.frames[m.opened+1].last
		m.hide(l.A, l.B)
		m.hide(l.B, l.A)
		m.work += int64(1 + m.stars/24)
	}
}

// hide closes a line, and what it hides from each star on its left: all that is beyond
// it, between its ends.
func (m *model) hide(a, b uint8) {
	m.blockOf(b).open[a] &^= bit(b)
	for i := range m.blocks {
		far := &m.blocks[i]
		fromB := far.pairs[m.pair(b, 0):]
		beyond := fromB[a].left
		for j := range m.blocks {
			near := &m.blocks[j]
			for c := range near.members(near.pairs[m.pair(a, b)].left) {
				far.open[c] &^= beyond & far.pairs[m.pair(c, a)].left & fromB[c].left
			}
		}
	}
}

// safe reports whether an open line would put nothing new on offer. It is right after a
// call of reopen.
func (m *model) safe(l line) bool {
	var apexes uint64
	for i := range m.blocks {
		s := &m.blocks[i]
		apexes |= (s.drawn[l.A]&s.open[l.B] | s.drawn[l.B]&s.open[l.A]) & s.pairs[m.pair(l.A, l.B)].apex
	}
	return apexes == 0
}
