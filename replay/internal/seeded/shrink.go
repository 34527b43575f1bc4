package seeded

import (
	"iter"
	"slices"

	"github.com/triangles/triangles"
)

// An Answer tells what has become of a fault in a smaller script.
type Answer int

// The answers.
const (
	Gone  Answer = iota
	Shows        // still
	Stop         // no more scripts can be tried
)

// shrinkBudget is the work that Shrink may spend, in lines of a short game. The faults of small
// games take a small part of it, but the ways to cut a long game are too many to try.
const shrinkBudget = 400_000

// cost returns the work of playing a script. A hook may look at every turn so far, and
// under Allow or Counts a game may look at every triangle.
func (s Script) cost(rules triangles.Rules) int {
	lines, stars := len(s.Lines), len(s.Stars)
	work := lines + lines*lines/64 + stars*stars/16
	if rules.Allow != nil || rules.Counts != nil {
		work += stars * stars * stars / 64
	}
	return work
}

// Shrink leaves things out of a script that shows a fault at a step, for as long as try,
// which plays under some rules, still finds that fault. The last script in which it does is
// the smallest. Steps count from 1, and 0 is the result.
func (s Script) Shrink(step int, rules triangles.Rules, try func(Script) (step int, _ Answer)) {
	for left, shrunk := shrinkBudget, true; shrunk; {
		shrunk = false
		for candidate := range s.smaller(step) {
			left -= candidate.cost(rules)
			if left < 0 {
				return
			}
			at, answer := try(candidate)
			if answer == Stop {
				return
			}
			if answer == Shows {
				shrunk = true
				s, step = candidate, at
				break
			}
		}
	}
}

// smaller yields the scripts that lack something of s, the largest cuts first.
// The step that matters is the given one, or the last if that is 0.
func (s Script) smaller(step int) iter.Seq[Script] {
	return func(yield func(Script) bool) {
		if step > 0 && step < len(s.Lines) && !yield(s.withoutLines(step, len(s.Lines))) {
			return
		}
		if step == 0 && len(s.Stars) > triangles.MinStars && !yield(Script{Stars: s.Stars[:triangles.MinStars], Rules: s.Rules}) {
			return
		}
		if used := s.withoutUnusedStars(); len(used.Stars) < len(s.Stars) && !yield(used) {
			return
		}
		stars := triangles.Star(len(s.Stars))
		for star := stars - 1; star >= 0; star-- {
			if !yield(s.withoutStar(star, star)) {
				return
			}
		}
		// A result needs a whole game, which is no longer one without some of its lines.
		for star := stars - 1; star >= 0 && step == 0 && stars > triangles.MinStars; star-- {
			if !yield(s.withoutStar(star, star).Legal().Finished(nil)) {
				return
			}
		}
		for size := len(s.Lines); size > 0; size /= 2 {
			for i := 0; i+size <= len(s.Lines); i += size {
				if !yield(s.withoutLines(i, i+size)) {
					return
				}
			}
		}
		// A line that only passes the turn can as well end at another star.
		for star := range stars {
			for replacement := range stars {
				if replacement != star && !yield(s.withoutStar(star, replacement)) {
					return
				}
			}
		}
		// Leaving out two lines keeps each later one with the same player.
		for j := range s.Lines {
			for i := range j {
				if !yield(s.Without(j).Without(i)) {
					return
				}
			}
		}
		if plain := s; plain.Rules.ExtraMove {
			plain.Rules.ExtraMove = false
			if !yield(plain) {
				return
			}
		}
		// Small numbers are easier to follow.
		large := slices.ContainsFunc(s.Stars, func(p triangles.Point) bool { return min(p.X, p.Y) < -100 || max(p.X, p.Y) > 100 })
		for bits := 32; large && bits > 0; bits /= 2 {
			if !yield(s.scaledDown(1 << bits)) {
				return
			}
		}
	}
}

func (s Script) scaledDown(by int64) Script {
	s.Stars = slices.Clone(s.Stars)
	for i, p := range s.Stars {
		s.Stars[i] = triangles.Pt(p.X/by, p.Y/by)
	}
	return s
}

func (s Script) withoutLines(from, to int) Script {
	s.Lines = slices.Concat(s.Lines[:from], s.Lines[to:])
	return s
}

// withoutUnusedStars drops the stars after the last one that a line ends at.
func (s Script) withoutUnusedStars() Script {
	used := triangles.MinStars
	for _, line := range s.Lines {
		used = max(used, int(line.A)+1, int(line.B)+1)
	}
	s.Stars = s.Stars[:min(used, len(s.Stars))]
	return s
}

// withoutStar drops a star and renames those after it. Its lines go to the
// replacement, or are dropped too if it is its own replacement.
func (s Script) withoutStar(gone, replacement triangles.Star) Script {
	rename := func(star triangles.Star) triangles.Star {
		if star == gone {
			star = replacement
		}
		if star > gone {
			return star - 1
		}
		return star
	}
	smaller := Script{Stars: slices.Concat(s.Stars[:gone], s.Stars[gone+1:]), Rules: s.Rules}
	for _, line := range s.Lines {
		if replacement != gone || line.A != gone && line.B != gone {
			smaller.Lines = append(smaller.Lines, triangles.Move{A: rename(line.A), B: rename(line.B)})
		}
	}
	return smaller
}
