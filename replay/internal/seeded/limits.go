package seeded

import (
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
)

// AtLimits returns tiny games on both sides of each of the first few sizes at which the
// rules start to play a triangle otherwise. That finds a limit on length or area exactly.
func AtLimits(within int64, rules triangles.Rules) (scripts []Script) {
	largest := int64(1 << 30)
	if within > 0 {
		largest = min(largest, within-2)
	}
	for _, upright := range []bool{false, true} {
		var sizes []int64
		for _, withScores := range []bool{false, true} {
			sizes = append(sizes, changes(largest, func(size int64) string { return stretched(size, upright, rules).outcome(withScores) })...)
		}
		slices.Sort(sizes)
		for _, size := range slices.Compact(sizes) {
			scripts = append(scripts, stretched(size, upright, rules))
		}
		if scripts != nil {
			break
		}
	}
	return scripts
}

// changes returns the sizes on both sides of the first two changes that it finds in an outcome.
func changes(largest int64, outcome func(size int64) string) (sizes []int64) {
	for low := int64(1); low < largest && len(sizes) < 4; {
		before, high := outcome(low), min(2*low, largest)
		if outcome(high) != before {
			for high-low > 1 {
				if middle := (low + high) / 2; outcome(middle) == before {
					low = middle
				} else {
					high = middle
				}
			}
			sizes = append(sizes, low, high)
		}
		low = high
	}
	return sizes
}

// stretched has a triangle with a side of some size, which is also twice its area, and
// beside it a small one that keeps the game going.
func stretched(size int64, upright bool, rules triangles.Rules) Script {
	s := Script{
		Stars: []triangles.Point{{X: 1}, {X: 1 + size}, {X: 1, Y: 1}, {}},
		Rules: rules,
		Lines: []triangles.Move{{A: 0, B: 1}, {A: 0, B: 2}, {A: 1, B: 2}, {A: 2, B: 3}, {A: 0, B: 3}},
	}
	for i, p := range s.Stars {
		if upright {
			s.Stars[i] = triangles.Pt(p.Y, p.X)
		}
	}
	return s
}

func (s Script) outcome(withScores bool) (text string) {
	game, _ := s.Start()
	for _, line := range s.Lines {
		turn, err := game.Play(line)
		if withScores && !errors.Is(err, triangles.ErrScoreOverflow) {
			text += fmt.Sprint(game.Scores())
		} else {
			text += fmt.Sprint(err == nil, len(turn.Closed), game.ToMove(), game.Over())
		}
	}
	return text
}
