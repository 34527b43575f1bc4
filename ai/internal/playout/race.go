package playout

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/triangles/triangles"
)

// A Race finds the move whose playouts go best.
//
// A playout draws its quiet lines in some random order. The n-th playout of every
// move uses the same order, so that far from the moves the playouts go alike, and what
// chance does there drops out of the comparison.
type Race struct {
	game    Game
	seed    uint64
	runners []*runner // the most promising first
	rounds  int
}

// A Game is a position that can be played out.
type Game interface {
	// Shuffle sets the order for the playouts that follow.
	Shuffle(source *rand.PCG)
	// PlayOut returns the lead that the player to move gains in one game after a move,
	// or false if there is no more time.
	PlayOut(m triangles.Move) (lead int64, ok bool)
}

// A Candidate is a move to choose from.
type Candidate struct {
	Move triangles.Move
	Lead int64 // what it gains in the exchange that follows
}

// Leads may be too large to sum as integers. Floats that are only added, and scaled by
// powers of two, round alike on every platform.
type runner struct {
	Candidate
	sums []float64 // of the leads in its first 1, 2, 4... playouts
}

// NewRace returns a race between candidates. Of those with equal leads, the first
// are tried first.
func NewRace(g Game, candidates []Candidate, seed uint64) *Race {
	r := &Race{game: g, seed: seed}
	for _, c := range candidates {
		r.runners = append(r.runners, &runner{Candidate: c})
	}
	slices.SortStableFunc(r.runners, func(a, b *runner) int { return cmp.Compare(b.Lead, a.Lead) })
	return r
}

// Round plays about as many playouts as all earlier rounds together. It returns the
// best move, unless it was stopped or there is nothing more to learn.
//
// It gives each move some playouts, drops the worse half, doubles the playouts, and so
// on until one is left.
func (r *Race) Round() (best triangles.Move, ok bool) {
	const mostRounds = 12
	if len(r.runners) < 2 || r.rounds == mostRounds {
		return best, false
	}
	field := slices.Clone(r.runners[:min(len(r.runners), 16+4*r.rounds)])
	for level, left := r.rounds, len(field); left > 1; level, left = level+1, (left+1)/2 {
		if !r.run(field[:left], level) {
			return best, false
		}
		// The exchange counts for four playouts, as one or two alone say little.
		score := func(c *runner) float64 { return c.sums[level] + 4*float64(c.Lead) }
		slices.SortStableFunc(field[:left], func(a, b *runner) int { return cmp.Compare(score(b), score(a)) })
	}
	r.rounds++
	return field[0].Move, true
}

// run brings each runner's playouts up to 2^level, and reports whether it could.
func (r *Race) run(field []*runner, level int) bool {
	for l := range level + 1 {
		behind := slices.DeleteFunc(slices.Clone(field), func(c *runner) bool { return len(c.sums) > l })
		sums := make([]float64, len(behind))
		for n := 1 << l >> 1; n < 1<<l && len(behind) > 0; n++ {
			r.game.Shuffle(rand.NewPCG(r.seed, uint64(n)))
			for i, c := range behind {
				lead, ok := r.game.PlayOut(c.Move)
				if !ok {
					return false
				}
				sums[i] += float64(lead)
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

// Shuffled sets order to the lines in random order, and returns it.
func Shuffled[Line any](order, lines []Line, source *rand.PCG) []Line {
	order = append(order[:0], lines...)
	for i := range order {
		j, _ := bits.Mul64(source.Uint64(), uint64(i+1))
		order[i], order[j] = order[j], order[i]
	}
	return order
}
