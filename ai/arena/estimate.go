package arena

import (
	"fmt"
	"math"

	"github.com/triangles/triangles/internal/phrase"
)

// An Estimate is a mean over the boards of a match, with an interval in which the mean over
// all such boards very probably lies.
type Estimate struct {
	Boards int     // how many it rests on
	Mean   float64 // 0 if on none
	// HasInterval is false if fewer than 10 boards gave different games, or if all gave the
	// same value. Low and High are then 0.
	HasInterval bool
	// Low and High are the ends of a 95% confidence interval for the mean. Boards that only
	// repeat earlier games do not make it narrower. It cannot allow for a rare result that no
	// board has shown. If a player collapses on one board in twenty, the interval misses about
	// one time in four on 20 boards, and is reliable on 100.
	Low, High float64
}

// String returns text like "+1.15 (+0.77 to +1.53)", "+1.00 (no interval)" or "none".
func (e Estimate) String() string {
	switch {
	case e.Boards == 0:
		return "none"
	case !e.HasInterval:
		return phrase.Signed(e.Mean) + " (no interval)"
	}
	return fmt.Sprintf("%s (%s to %s)", phrase.Signed(e.Mean), phrase.Signed(e.Low), phrase.Signed(e.High))
}

const fewestBoards = 10

// A sample holds what an estimate needs of any number of values.
type sample struct {
	n             int
	mean, squares float64 // of the distances from the mean
	least, most   float64
}

// with adds a value by Welford's method, which keeps the spread of huge ones.
func (s sample) with(x float64) sample {
	if s.n == 0 {
		return sample{n: 1, mean: x, least: x, most: x}
	}
	mean := s.mean + (x-s.mean)/float64(s.n+1)
	return sample{s.n + 1, mean, s.squares + (x-s.mean)*(x-mean), min(s.least, x), max(s.most, x)}
}

// estimate takes how many of the values come from distinct games, and is only as sure as
// so many values with the same spread would make it.
//
// Margins take few values, and often lean to one side. A sample that is short of
// the rare ones is both off centre and too narrow, so Student's interval alone
// can miss over twice as often as it says. Each end is therefore Student's for
// the sample with one more value, at its extreme on that side.
func (s sample) estimate(distinct int) Estimate {
	e := Estimate{Boards: s.n, Mean: s.mean, HasInterval: distinct >= fewestBoards && s.least < s.most}
	if e.HasInterval {
		s.squares *= float64(distinct) / float64(s.n)
		s.n = distinct
		low, high := s.with(s.least), s.with(s.most)
		e.Low, e.High = low.mean-low.radius(), high.mean+high.radius()
	}
	return e
}

// radius is that of Student's 95% interval.
func (s sample) radius() float64 {
	f := float64(s.n - 1)
	t := 1.96 + (2.372+(2.823+2.556/f)/f)/f // its series in 1/f, which from f = 10 is within 0.001
	return t * math.Sqrt(s.squares/f/float64(s.n))
}
