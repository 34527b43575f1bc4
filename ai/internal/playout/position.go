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
	return int64(64<<10 + stars*stars*(16*(stars/sheetStars+1)+32))
}

// load sets a sampler's model up, and reports whether there was the time.
func (s *Sampler) load(p *Position) bool {
	s.stars, s.worth, s.opened = len(p.Stars), p.Sign, -1
	s.frames = make([]frame, 3*s.stars)
	s.sheets = make([]sheet, (s.stars+sheetStars-1)/sheetStars)
	for i := range s.sheets {
		s.sheets[i].base, s.sheets[i].pairs = uint8(i*sheetStars), make([]pair, s.stars*s.stars)
	}
	for _, m := range p.Drawn {
		if l, ok := s.lineOf(m); ok {
			s.toggle(l)
		}
	}
	for _, m := range p.Open {
		if l, ok := s.lineOf(m); ok {
			s.sheetOf(l.B).first[l.A] |= bit(l.B)
			s.sheetOf(l.A).first[l.B] |= bit(l.A)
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
			for i := range s.sheets {
				sh := &s.sheets[i]
				part := points[sh.base:min(int(sh.base)+sheetStars, s.stars)]
				sh.pairs[s.pair(a, b)].left, sh.pairs[s.pair(b, a)].left = sides(points[a], points[b], part, small)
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
	usable := func(sh *sheet, star uint8) uint64 { return sh.drawn[star] | sh.first[star] }
	for a := range uint8(s.stars) {
		for b := range uint8(s.stars) {
			if usable(s.sheetOf(b), a)&bit(b) == 0 {
				continue
			}
			for i := range s.sheets {
				sh := &s.sheets[i]
				for c := range sh.members(usable(sh, a) & usable(sh, b) & sh.pairs[s.pair(a, b)].left) {
					if !s.empty(a, b, c) {
						continue
					}
					sh.pairs[s.pair(a, b)].apex |= bit(c)
					sh.pairs[s.pair(b, a)].apex |= bit(c)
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
	for i := range m.sheets {
		pairs := m.sheets[i].pairs
		inside |= pairs[m.pair(a, b)].left & pairs[m.pair(b, c)].left & pairs[m.pair(c, a)].left
	}
	return inside == 0
}

// findWorths asks for the worth of each triangle that can still be closed.
func (s *Sampler) findWorths(p *Position) bool {
	total := 0
	for i := range s.sheets {
		sh := &s.sheets[i]
		sh.firstWorth = make([]int32, len(sh.pairs))
		for b := range uint8(s.stars) {
			for a := range b {
				sh.firstWorth[s.pair(a, b)] = int32(total)
				total += bits.OnesCount64(sh.pairs[s.pair(a, b)].apex)
			}
		}
	}
	s.worths = make([]int64, total)
	var sum, count float64
	for b := range uint8(s.stars) {
		for a := range b {
			for i := range s.sheets {
				sh := &s.sheets[i]
				for c := range sh.members(sh.pairs[s.pair(a, b)].apex) {
					if c < b || s.isDrawn(line{a, b}) && s.isDrawn(line{a, c}) && s.isDrawn(line{b, c}) {
						continue
					}
					worth := p.Sign * min(max(p.Worth(triangles.Tri(p.Stars[a], p.Stars[b], p.Stars[c])), -MaxWorth), MaxWorth)
					*s.worthOf(a, b, c), *s.worthOf(a, c, b), *s.worthOf(b, c, a) = worth, worth, worth
					s.inRuns = s.inRuns && worth >= 0
					sum, count, s.work = sum+float64(worth), count+1, s.work+4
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
