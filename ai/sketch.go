package ai

import (
	"slices"

	"github.com/triangles/triangles"
)

// A sketch is a position with some lines pencilled in on top. Looking ahead on a
// sketch needs no copy of the game, and never asks whether the game is over, which
// under hooks on a large board can take long.
type sketch struct {
	*position
	meter    *meter
	pencil   []triangles.Move
	verdicts map[triangles.Move]bool     // whether a line is legal in the game itself
	counting map[triangles.Triangle]bool // whether a triangle counts
}

func newSketch(p *position, m *meter) sketch {
	return sketch{position: p, meter: m, verdicts: map[triangles.Move]bool{}, counting: map[triangles.Triangle]bool{}}
}

// An outcome is what a line brings its player.
type outcome struct {
	gain int64 // more is better, also under LowestWins
	next triangles.Player
}

// mostGain clips what a triangle is worth to a sketch, so that sums cannot overflow.
const mostGain = 1 << 44

// legal reports whether a line can be drawn on top of the pencilled ones.
func (s *sketch) legal(m triangles.Move) bool {
	for _, line := range s.pencil {
		if line == m || s.board.Crosses(line, m) {
			return false
		}
	}
	legal, known := s.verdicts[m]
	if !known {
		s.meter.spend(1 + s.game.Len()/128)
		legal = s.game.Check(m) == nil
		s.verdicts[m] = legal
	}
	return legal
}

// scores is counts with a memory, as on a large board that looks at many stars.
func (s *sketch) scores(t triangles.Triangle) bool {
	counts, known := s.counting[t]
	if !known {
		s.meter.spend(s.board.Len() / 128)
		counts = s.counts(t)
		s.counting[t] = counts
	}
	return counts
}

func (s *sketch) has(m triangles.Move) bool { return s.drawn(m) || slices.Contains(s.pencil, m) }

// neighbours visits the stars that a star is joined to, in ink or pencil.
func (s *sketch) neighbours(star triangles.Star, visit func(triangles.Star)) {
	s.meter.spend(len(s.joined[star]) / 16)
	for _, other := range s.joined[star] {
		visit(other)
	}
	for _, m := range s.pencil {
		if m.A == star || m.B == star {
			visit(m.A + m.B - star)
		}
	}
}

// try returns what a legal line would bring.
func (s *sketch) try(m triangles.Move, player triangles.Player) outcome {
	s.meter.spend(1)
	turn := triangles.Turn{Player: player, Move: m}
	result := outcome{next: player%triangles.Player(s.rules.PlayerCount()) + 1}
	s.neighbours(m.A, func(apex triangles.Star) {
		if t := triangles.Tri(m.A, m.B, apex); s.has(triangles.Join(m.B, apex)) && s.scores(t) {
			worth := s.worth(t)
			turn.Closed, turn.Points = append(turn.Closed, t), turn.Points+int(worth)
			result.gain += s.sign() * min(max(worth, -mostGain), mostGain)
		}
	})
	slices.SortFunc(turn.Closed, compareTriangles)
	if turn.Closed != nil && s.rules.ExtraMove && (s.rules.Again == nil || s.rules.Again(s.board, turn)) {
		result.next = player
	}
	return result
}

// isOffer reports whether a line can be drawn and would gain something.
func (s *sketch) isOffer(m triangles.Move) bool {
	return !s.drawn(m) && s.legal(m) && s.try(m, s.game.ToMove()).gain > 0
}

// offers returns the lines of the game itself that gain something, or as many as
// the meter allows finding.
func (s *sketch) offers() []triangles.Move {
	var offers []triangles.Move
	for star, joined := range s.joined {
		if len(joined) < 2 {
			continue
		}
		// Two sides of an empty triangle are next to each other around their corner.
		around, apart := s.clockwise(triangles.Star(star)), 1
		if s.rules.Counts != nil {
			apart = len(around) / 2
		}
		for step := 1; step <= apart && !s.meter.out(); step++ {
			for i, a := range around {
				if m := triangles.Join(a, around[(i+step)%len(around)]); s.isOffer(m) {
					offers = append(offers, m)
				}
			}
		}
	}
	slices.SortFunc(offers, compareMoves)
	return slices.Compact(offers)
}

// clockwise returns the stars that a star is joined to, in their order around it.
func (s *sketch) clockwise(star triangles.Star) []triangles.Star {
	centre := s.board.Point(star)
	half := func(p triangles.Point) int {
		if p.X > centre.X || p.X == centre.X && p.Y > centre.Y {
			return 0
		}
		return 1
	}
	return slices.SortedFunc(slices.Values(s.joined[star]), func(a, b triangles.Star) int {
		p, q := s.board.Point(a), s.board.Point(b)
		if half(p) != half(q) {
			return half(p) - half(q)
		}
		return int(triangles.Orient(centre, q, p))
	})
}

// draw pencils in a line. Given the offers before, it returns those after.
func (s *sketch) draw(m triangles.Move, offers []triangles.Move) (after []triangles.Move) {
	s.meter.spend(1 + len(offers)/8)
	for _, offer := range offers {
		if offer != m && !s.board.Crosses(offer, m) {
			after = append(after, offer)
		}
	}
	s.pencil = append(s.pencil, m)
	for _, ends := range [2]triangles.Move{m, {A: m.B, B: m.A}} {
		s.neighbours(ends.A, func(apex triangles.Star) {
			if third := triangles.Join(ends.B, apex); apex != ends.B && s.isOffer(third) && !slices.Contains(after, third) {
				after = append(after, third)
			}
		})
	}
	return after
}

// erase rubs out the last pencilled line.
func (s *sketch) erase() { s.pencil = s.pencil[:len(s.pencil)-1] }
