package replay

import (
	"iter"
	"slices"

	"github.com/triangles/triangles"
)

// shrink returns the smallest counterexample that it can make of a script by
// leaving things out. It keeps to the aspect that differed first, so as not to
// wander off to another fault.
func (t trial) shrink(s script, found *Counterexample) *Counterexample {
	aspect := found.Report.Differences[0].Aspect
	for shrunk := true; shrunk; {
		shrunk = false
		for candidate := range s.smaller(found.Report.Differences[0].Step) {
			if c := t.try(candidate); c != nil && c.Report.Differences[0].Aspect == aspect {
				s, found, shrunk = candidate, c, true
				break
			}
		}
	}
	return found
}

// smaller yields the scripts that lack something of s, the boldest cuts first.
// The step that matters is the given one, or the last if that is 0.
func (s script) smaller(step int) iter.Seq[script] {
	return func(yield func(script) bool) {
		if step > 0 && step < len(s.lines) && !yield(s.withoutLines(step, len(s.lines))) {
			return
		}
		stars := triangles.Star(len(s.stars))
		for star := range stars {
			if !yield(s.withoutStar(star, star)) {
				return
			}
		}
		for size := len(s.lines); size > 0; size /= 2 {
			for i := 0; i+size <= len(s.lines); i += size {
				if !yield(s.withoutLines(i, i+size)) {
					return
				}
			}
		}
		// A line that only passes the turn can as well end at another star.
		for star := range stars {
			for heir := range stars {
				if heir != star && !yield(s.withoutStar(star, heir)) {
					return
				}
			}
		}
		// Leaving out two lines keeps each later one with the same player.
		for j := range s.lines {
			for i := range j {
				if !yield(s.withoutLines(j, j+1).withoutLines(i, i+1)) {
					return
				}
			}
		}
		if s.extraMove {
			yield(script{stars: s.stars, lines: s.lines})
		}
	}
}

func (s script) withoutLines(from, to int) script {
	s.lines = slices.Concat(s.lines[:from], s.lines[to:])
	return s
}

// withoutStar drops a star and renames those after it. Its lines go to the
// heir, or are dropped too if it is its own heir.
func (s script) withoutStar(gone, heir triangles.Star) script {
	rename := func(star triangles.Star) triangles.Star {
		if star == gone {
			star = heir
		}
		if star > gone {
			return star - 1
		}
		return star
	}
	smaller := script{stars: slices.Concat(s.stars[:gone], s.stars[gone+1:]), extraMove: s.extraMove}
	for _, line := range s.lines {
		if heir != gone || line.A != gone && line.B != gone {
			smaller.lines = append(smaller.lines, triangles.Move{A: rename(line.A), B: rename(line.B)})
		}
	}
	return smaller
}
