// Package playout ranks moves by playing the game out many times. A [Race] decides how
// often for each, and a [Sampler] does the playing on a quick private model.
//
// The model knows one kind of game: a triangle with no star inside is worth a point,
// and the most points win. It takes any number of players, the extra move, and any
// set of open lines. A property test holds it to the game.
package playout

import (
	"math/bits"

	"github.com/triangles/triangles"
)

// MaxStars is the most stars in a [Position], so that a set of them is one word.
const MaxStars = 64

// A Position is a game, or a part of one. Sets of stars have bit i for Stars[i].
type Position struct {
	Stars       []triangles.Star
	Points      []triangles.Point // of those
	Drawn, Open [MaxStars]uint64  // per star, the far ends of its lines
	Players     int
	ExtraMove   bool
}

// A line joins two stars of a Position.
type line struct{ A, B uint8 }

// An offer is an empty triangle with two sides drawn, which meet at the corner. Seen
// from there, the open side runs from right to left.
type offer struct {
	line
	corner uint8
}

// A model is a position that lines can be drawn on and taken back from.
type model struct {
	stars int
	left  [MaxStars][MaxStars]uint64 // the stars to the left of the way from one to another
	apex  [MaxStars][MaxStars]uint64 // the stars that make an empty triangle with two others
	drawn [MaxStars]uint64

	ply    int
	frames []frame
	offers []offer // a stack: those of each frame
	work   int64   // about one for each line drawn
}

// A frame is the state after one line.
type frame struct {
	last     line
	from, to int // its offers
	// Captures need no more than the offers, so the open lines are worked out on demand.
	known bool
	open  [MaxStars]uint64
}

func (m *model) init(p *Position) {
	m.stars, m.drawn = len(p.Stars), p.Drawn
	m.frames = make([]frame, 3*m.stars)
	m.frames[0].open, m.frames[0].known = p.Open, true
	for a := range m.stars {
		for b := range a {
			for c := range b {
				switch triangles.Orient(p.Points[a], p.Points[b], p.Points[c]) {
				case triangles.Counterclockwise:
					m.noteTurn(a, b, c)
				case triangles.Clockwise:
					m.noteTurn(b, a, c)
				case triangles.Collinear:
				}
			}
		}
	}
	usable := func(s int) uint64 { return p.Drawn[s] | p.Open[s] }
	for a := range m.stars {
		for b := range members(usable(a)) {
			for c := range members(usable(a) & usable(b) & m.left[a][b]) {
				if m.left[a][b]&m.left[b][c]&m.left[c][a] != 0 {
					continue
				}
				m.apex[a][b] |= 1 << c
				m.apex[b][a] |= 1 << c
				if has(p.Drawn[a], b) && has(p.Drawn[a], c) && has(p.Open[b], c) {
					m.offers = append(m.offers, offer{line{uint8(b), uint8(c)}, uint8(a)})
				}
			}
		}
	}
	m.frames[0].to = len(m.offers)
	m.work = int64(m.stars*m.stars*m.stars) / 16
}

func (m *model) noteTurn(a, b, c int) {
	m.left[a][b] |= 1 << c
	m.left[b][c] |= 1 << a
	m.left[c][a] |= 1 << b
}

func has[Star int | uint8](set uint64, s Star) bool { return set>>(s%MaxStars)&1 != 0 }

func members(set uint64) func(func(int) bool) {
	return func(yield func(int) bool) {
		for set != 0 && yield(bits.TrailingZeros64(set)%MaxStars) {
			set &= set - 1
		}
	}
}

// gain returns how many triangles an open line would close.
func (m *model) gain(l line) int {
	a, b := l.A%MaxStars, l.B%MaxStars
	return bits.OnesCount64(m.drawn[a] & m.drawn[b] & m.apex[a][b])
}

// onOffer returns the offers. A line that closes two triangles is there twice.
func (m *model) onOffer() []offer {
	f := &m.frames[m.ply]
	return m.offers[f.from:f.to]
}

// play draws an open line, and returns how many triangles it closes.
func (m *model) play(l line) int {
	gain, fresh, f := m.gain(l), m.fresh(l), &m.frames[m.ply]
	m.toggle(l)

	offers := m.offers[:f.to]
	for _, o := range offers[f.from:] {
		if m.stands(o) {
			offers = append(offers, o)
		}
	}
	for c := range members(fresh) {
		if o := m.offerTo(l, uint8(c)); m.stands(o) {
			offers = append(offers, o)
		}
	}
	m.ply++
	next := &m.frames[m.ply]
	m.offers, next.last, next.from, next.to, next.known = offers, l, f.to, len(offers), false
	m.work += int64(1 + (len(offers)-f.from)/8)
	return gain
}

// leaves returns the most triangles that one line could close after an open line, where
// none closes two now. It is most of a playout's time, so it does without a frame.
func (m *model) leaves(l line) (most int) {
	fresh, before, after := m.fresh(l), m.onOffer(), 0
	m.toggle(l)
	for _, o := range before {
		if m.stands(o) {
			after++
		}
	}
	most = min(after, 1)
	for c := range members(fresh) {
		if o := m.offerTo(l, uint8(c)); m.stands(o) {
			most, after = max(most, m.gain(o.line)), after+1
		}
	}
	m.toggle(l)
	m.work += int64(1 + (len(before)+after)/8)
	return most
}

// toggle draws a line or rubs it out, and no more.
func (m *model) toggle(l line) {
	a, b := l.A%MaxStars, l.B%MaxStars
	m.drawn[a] ^= 1 << b
	m.drawn[b] ^= 1 << a
}

// fresh returns the apexes of the empty triangles to which a line would add a second side.
func (m *model) fresh(l line) uint64 {
	a, b, first := l.A%MaxStars, l.B%MaxStars, &m.frames[0].open
	return m.apex[a][b] & (m.drawn[a]&^m.drawn[b]&first[b] | m.drawn[b]&^m.drawn[a]&first[a])
}

// offerTo returns the offer that a line makes with one of those apexes.
func (m *model) offerTo(l line, apex uint8) offer {
	corner, end := l.A%MaxStars, l.B%MaxStars
	if has(m.drawn[end], apex) {
		corner, end = end, corner
	}
	if has(m.left[corner][end], apex) {
		return offer{line{end, apex}, corner}
	}
	return offer{line{apex, end}, corner}
}

// stands reports whether an offer's line is still open. A line that crossed it could
// end nowhere in the empty triangle, nor leave by a drawn side, so it would have to
// come from the corner.
func (m *model) stands(o offer) bool {
	s, a, b := o.corner%MaxStars, o.A%MaxStars, o.B%MaxStars
	return m.drawn[s]&m.left[s][a]&m.left[b][s]|m.drawn[a]>>b&1 == 0
}

// undo takes back the last line.
func (m *model) undo() {
	m.toggle(m.frames[m.ply].last)
	m.ply--
}

// rewind takes back all lines after a ply.
func (m *model) rewind(ply int) {
	for m.ply > ply {
		m.undo()
	}
}

// open returns, per star, the far ends of its open lines at a ply.
func (m *model) open(ply int) *[MaxStars]uint64 {
	f := &m.frames[ply]
	if f.known {
		return &f.open
	}
	f.known = true
	copy(f.open[:m.stars], m.open(ply - 1)[:])
	a, b := f.last.A%MaxStars, f.last.B%MaxStars
	for range 2 {
		f.open[a] &^= 1 << b
		// From a star on the left, the line hides what is beyond it, between its ends.
		for c := range members(m.left[a][b]) {
			f.open[c] &^= m.left[b][a] & m.left[c][a] & m.left[b][c]
		}
		a, b = b, a
	}
	m.work += int64(1 + m.stars/24)
	return &f.open
}

// safe reports whether an open line would put nothing new on offer.
func (m *model) safe(l line, open *[MaxStars]uint64) bool {
	a, b := l.A%MaxStars, l.B%MaxStars
	return (m.drawn[a]&open[b]|m.drawn[b]&open[a])&m.apex[a][b] == 0
}
