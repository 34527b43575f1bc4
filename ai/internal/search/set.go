package search

import "math/bits"

// A set holds lines.
type set struct{ lo, hi uint64 }

// only returns the set of one line. A shift by 64 or more gives 0.
func only(line int) set { return set{1 << uint(line), 1 << uint(line-64)} }

// firstLines returns the set of the lines below n.
func firstLines(n int) set { return set{1<<uint(n) - 1, 1<<uint(max(n-64, 0)) - 1} }

func (s set) or(t set) set     { return set{s.lo | t.lo, s.hi | t.hi} }
func (s set) and(t set) set    { return set{s.lo & t.lo, s.hi & t.hi} }
func (s set) minus(t set) set  { return set{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s set) meets(t set) bool { return s.lo&t.lo|s.hi&t.hi != 0 }
func (s set) empty() bool      { return s.lo|s.hi == 0 }
func (s set) count() int       { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// one is 1 if a condition holds and else 0, for loops that cannot afford a
// mispredicted branch.
func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (s set) first() int {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo)
	}
	return 64 + bits.TrailingZeros64(s.hi)&63
}

func (s set) withoutFirst() set {
	if s.lo != 0 {
		return set{s.lo & (s.lo - 1), s.hi}
	}
	return set{0, s.hi & (s.hi - 1)}
}

// single reports whether a set has no more than one line.
func (s set) single() bool { return s.withoutFirst().empty() }

// setOf returns the set of those lines below n for which something holds.
func setOf(n int, holds func(line int) bool) (s set) {
	for line := range n {
		if holds(line) {
			s = s.or(only(line))
		}
	}
	return s
}

// shifted returns the set with each line one lower, and without line 0.
func (s set) shifted() set { return set{s.lo>>1 | s.hi<<63, s.hi >> 1} }
