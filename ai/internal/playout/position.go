package playout

import (
	"math/bits"
	"slices"

	"github.com/triangles/triangles"
)

// Limits of a [Position].
const (
	MaxStars = 255
	MaxWorth = 1 << 48 // in size, so that no lead overflows
)

// A Position is a game, or a part of one.
type Position struct {
	Board *triangles.Board
	Stars []triangles.Star
	// Lines that do not join two of Stars are left out.
	Drawn, Open []triangles.Move
	Players     int
	ExtraMove   bool
	// Sign is 1, or -1 if points are bad. Worth gives those of a triangle; if it is
	// nil, each has one.
	Sign  int64
	Worth func(triangles.Triangle) int64
}

// Bytes returns about the most that a [Sampler] of so many stars and its [Race] allocate.
func Bytes(stars int) int64 {
	return int64(64<<10 + stars*stars*(16*(stars/blockStars+1)+32))
}

// load sets a sampler's model up, and reports whether there was the time.
func (s *Sampler) load(p *Position) bool {
	s.model = model{stars: len(p.Stars), worth: p.Sign, opened: -1}
	s.frames = make([]frame, 3*s.stars)
	s.blocks = make([]starBlock, (s.stars+blockStars-1)/blockStars)
	for i := range s.blocks {
		s.blocks[i].base, s.blocks[i].pairs = uint8(i*blockStars), make([]pair, s.stars*s.stars)
	}
	for _, m := range p.Drawn {
		if l, ok := s.lineOf(m); ok {
			s.toggle(l)
		}
	}
	for _, m := range p.Open {
		if l, ok := s.lineOf(m); ok {
			s.blockOf(l.B).first[l.A] |= bit(l.B)
			s.blockOf(l.A).first[l.B] |= bit(l.A)
			s.lines = append(s.lines, l)
		}
	}
	return s.findSides(p) && s.findTriangles() && (p.Worth == nil || s.findWorths(p))
}

// findSides finds which stars are to the left of each pair.
func (s *Sampler) findSides(p *Position) bool {
	points, small := make([]triangles.Point, s.stars), true
	for i, star := range p.Stars {
		points[i] = p.Board.Point(star)
		small = small && min(points[i].X, points[i].Y) > -1<<30 && max(points[i].X, points[i].Y) < 1<<30
	}
	for a := range uint8(s.stars) {
		for b := range a {
			for i := range s.blocks {
				block := &s.blocks[i]
				part := points[block.base:min(int(block.base)+blockStars, s.stars)]
				block.pairs[s.pair(a, b)].left, block.pairs[s.pair(b, a)].left = sides(points[a], points[b], part, small)
			}
		}
		s.work += int64(a) * int64(a) / 8
		if !s.goesOn() {
			return false
		}
	}
	return true
}

// sides returns which points are on either side of the way from a to b. On a large board
// that is most of a quick move's time. So if all coordinates are small enough for products
// of their differences to fit, it does without the game's own test.
func sides(a, b triangles.Point, points []triangles.Point, small bool) (left, right uint64) {
	for _, c := range slices.Backward(points) {
		turn := (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X)
		if !small {
			turn = int64(triangles.Orient(a, b, c) * triangles.Clockwise)
		}
		left, right = left<<1|uint64(turn)>>63, right<<1|uint64(-turn)>>63
	}
	return left, right
}

// findTriangles finds the empty ones whose sides are drawn or open, and those on offer.
func (s *Sampler) findTriangles() bool {
	usable := func(block *starBlock, star uint8) uint64 { return block.drawn[star] | block.first[star] }
	for a := range uint8(s.stars) {
		for b := range uint8(s.stars) {
			if usable(s.blockOf(b), a)&bit(b) == 0 {
				continue
			}
			for i := range s.blocks {
				block := &s.blocks[i]
				for c := range block.members(usable(block, a) & usable(block, b) & block.pairs[s.pair(a, b)].left) {
					if !s.empty(a, b, c) {
						continue
					}
					block.pairs[s.pair(a, b)].apex |= bit(c)
					block.pairs[s.pair(b, a)].apex |= bit(c)
					if s.isDrawn(line{a, b}) && s.isDrawn(line{a, c}) && !s.isDrawn(line{b, c}) {
						s.offers = append(s.offers, offer{line: line{b, c}, corner: a})
					}
				}
			}
		}
		if !s.goesOn() {
			return false
		}
	}
	s.frames[0].to = len(s.offers)
	return true
}

// empty reports whether no star is inside a triangle whose corners turn left.
func (m *model) empty(a, b, c uint8) bool {
	var inside uint64
	for i := range m.blocks {
		pairs := m.blocks[i].pairs
		inside |= pairs[m.pair(a, b)].left & pairs[m.pair(b, c)].left & pairs[m.pair(c, a)].left
	}
	return inside == 0
}

// findWorths asks for the worth of each triangle that can still be closed.
func (s *Sampler) findWorths(p *Position) bool {
	total := 0
	for i := range s.blocks {
		block := &s.blocks[i]
		block.firstWorth = make([]int32, len(block.pairs))
		for b := range uint8(s.stars) {
			for a := range b {
				block.firstWorth[s.pair(a, b)] = int32(total)
				total += bits.OnesCount64(block.pairs[s.pair(a, b)].apex)
			}
		}
	}
	s.worths = make([]int64, total)
	var sum, count float64
	for b := range uint8(s.stars) {
		for a := range b {
			for i := range s.blocks {
				block := &s.blocks[i]
				for c := range block.members(block.pairs[s.pair(a, b)].apex) {
					if c < b || s.isDrawn(line{a, b}) && s.isDrawn(line{a, c}) && s.isDrawn(line{b, c}) {
						continue
					}
					worth := p.Sign * min(max(p.Worth(triangles.Tri(p.Stars[a], p.Stars[b], p.Stars[c])), -MaxWorth), MaxWorth)
					*s.worthOf(a, b, c), *s.worthOf(a, c, b), *s.worthOf(b, c, a) = worth, worth, worth
					s.inRuns = s.inRuns && worth >= 0
					sum, count = sum+float64(worth), count+1
					s.work += 4
				}
			}
			if !s.goesOn() {
				return false
			}
		}
	}
	s.typical = max(int64(sum/max(count, 1)), 1)
	return true
}
