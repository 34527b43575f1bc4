package playout

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/triangles/triangles"
)

// A Game is a position that one goroutine can play out.
type Game interface {
	// PlayOut returns the lead that the player to move gains in one game after a move,
	// or false if there is no more time. Quiet lines are tried in the order of a seed.
	PlayOut(m triangles.Move, seed uint64) (lead int64, ok bool)
}

// A Trial is one playout.
type Trial struct {
	Move triangles.Move
	Seed uint64
	Lead int64 // the result
}

// A PlayFunc plays some trials out, and reports whether it had the time for all.
type PlayFunc func([]Trial) bool

// A Candidate is a move to choose from.
type Candidate struct {
	Move triangles.Move
	Lead int64 // what it gains in the exchange that follows
}

// A Race finds the move whose playouts go best.
//
// The n-th playout of every move has the same seed, so that far from the moves the
// playouts go alike, and what chance does there drops out of the comparison.
type Race struct {
	play     PlayFunc
	seed     uint64
	entrants []*entrant // the most promising first
	ranked   []*entrant // by the last whole round
	rounds   int
	trials   []Trial
}

// Leads may be too large to sum as integers. Floats that are only added, and scaled by
// powers of two, round alike on every platform.
type entrant struct {
	Candidate
	sums           []float64 // of the leads in its first 1, 2, 4... playouts
	squares, count float64   // the sum of the squares of all its leads, and how many they are
}

// NewRace returns a race between candidates. Of those with equal leads, the first
// are tried first.
func NewRace(play PlayFunc, candidates []Candidate, seed uint64) *Race {
	r := &Race{play: play, seed: seed}
	for _, c := range candidates {
		r.entrants = append(r.entrants, &entrant{Candidate: c})
	}
	slices.SortStableFunc(r.entrants, func(a, b *entrant) int { return cmp.Compare(b.Lead, a.Lead) })
	return r
}

// Round plays about as many playouts as all earlier rounds together. It returns the
// best move, unless it was stopped or there is nothing more to learn.
//
// It gives each move some playouts, drops the worse half, doubles the playouts, and so
// on until one is left.
func (r *Race) Round() (best triangles.Move, ok bool) {
	const mostRounds = 12
	if len(r.entrants) == 0 || r.rounds == mostRounds {
		return best, false
	}
	// The first rounds are all that a quick move gets, and must not be spread thin.
	width := 16 + 4*r.rounds + 12*max(r.rounds-2, 0)
	field := slices.Clone(r.entrants[:min(len(r.entrants), width)])
	for level, left := r.rounds, len(field); left > 1 || level == r.rounds; level, left = level+1, (left+1)/2 {
		if !r.run(field[:left], level) {
			if r.rounds > 0 || level == 0 {
				return best, false
			}
			break // half of the first round is better than none
		}
		// The exchange counts for four playouts, as one or two alone say little.
		score := func(c *entrant) float64 { return c.sums[level] + 4*float64(c.Lead) }
		slices.SortStableFunc(field[:left], func(a, b *entrant) int { return cmp.Compare(score(b), score(a)) })
	}
	r.rounds, r.ranked = r.rounds+1, field
	return field[0].Move, true
}

// run brings each entrant's playouts up to 2^level, and reports whether it could.
func (r *Race) run(field []*entrant, level int) bool {
	const mostTrials = 256 // at a time, to bound their memory
	for l := range level + 1 {
		behind := slices.DeleteFunc(slices.Clone(field), func(c *entrant) bool { return len(c.sums) > l })
		sums := make([]float64, len(behind))
		for n := 1 << l >> 1; n < 1<<l && len(behind) > 0; {
			for r.trials = r.trials[:0]; n < 1<<l && len(r.trials) < mostTrials; n++ {
				for _, c := range behind {
					r.trials = append(r.trials, Trial{Move: c.Move, Seed: r.seed + uint64(n)})
				}
			}
			if !r.play(r.trials) {
				return false
			}
			for i, trial := range r.trials {
				c, lead := behind[i%len(behind)], float64(trial.Lead)
				sums[i%len(behind)] += lead
				c.squares, c.count = c.squares+float64(lead*lead), c.count+1
			}
		}
		for i, c := range behind {
			if l > 0 {
				sums[i] += c.sums[l-1]
			}
			c.sums = append(c.sums, sums[i])
		}
	}
	return true
}

// A Result is what a race has found of a move.
type Result struct {
	Candidate
	Mean, Variance float64 // of its playouts' leads
}

// Results returns the moves of the last whole round, best first. A move that was
// dropped early is measured against the winner in the playouts that both had.
func (r *Race) Results() (results []Result) {
	mean := func(c *entrant, level int) float64 { return math.Ldexp(c.sums[level], -level) }
	for _, c := range r.ranked {
		winner := r.ranked[0]
		both := min(len(c.sums), len(winner.sums)) - 1
		own := mean(c, len(c.sums)-1)
		results = append(results, Result{
			Candidate: c.Candidate,
			Mean:      mean(winner, len(winner.sums)-1) + (mean(c, both) - mean(winner, both)),
			Variance:  max(c.squares/c.count-float64(own*own), 0),
		})
	}
	return results
}

// Compare plays two moves out from the same seeds, for as long as it may. It returns by how
// much the first does better, and the standard error of that, which is infinite if
// there were too few playouts to tell.
func Compare(play PlayFunc, a, b triangles.Move, seed uint64) (mean, stdErr float64) {
	const least, most = 8, 1024
	var n, sum, squares float64
	for trials := make([]Trial, 2*least); n < most; {
		for i := range least {
			trials[2*i], trials[2*i+1] = Trial{Move: a, Seed: seed}, Trial{Move: b, Seed: seed}
			seed++
		}
		if !play(trials) {
			break
		}
		for pair := range slices.Chunk(trials, 2) {
			gap := float64(pair[0].Lead - pair[1].Lead)
			sum, squares = sum+gap, squares+gap*gap
			n++
		}
	}
	if n == 0 {
		return 0, math.Inf(1)
	}
	return sum / n, math.Sqrt(max(squares-sum*sum/n, 0) / (n - 1) / n)
}

// Shuffled sets order to the lines in the order of a seed, and returns it.
func Shuffled[Line any](order, lines []Line, seed uint64) []Line {
	source := rand.NewPCG(seed, seed)
	order = append(order[:0], lines...)
	for i := range order {
		j, _ := bits.Mul64(source.Uint64(), uint64(i+1))
		order[i], order[j] = order[j], order[i]
	}
	return order
}
