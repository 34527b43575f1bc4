// Package player has the workings of the computer players, and of the ratings and
// assessments that rest on Hard's thinking.
package player

import (
	"context"
	"encoding/binary"
	"hash/fnv"
	"math/rand/v2"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/points"
)

// A Chooser looks at one position. It learns what is legal, what scores and who is
// next by playing on its own draft of the game.
type Chooser struct {
	game      *triangles.Game
	start     []int // the scores before it looked ahead
	sign      int64
	limits    work.Limits
	meter     *work.Meter
	rng       *rand.Rand
	closers   []triangles.Move    // of the position, once Medium has looked
	shortlist []playout.Candidate // the few lines that Medium likes most, best first
	best      triangles.Move      // so far; always legal
	// onlyChooses is set if no margin is wanted.
	onlyChooses bool
	// looksFar keeps among the closers the lines that Permit refuses now, as it may not later.
	looksFar bool
}

// A Method is a way to choose a move. It leaves its choice in the chooser.
type Method func(*Chooser)

// Choose returns the move that a method chooses. Its errors are those of ai.Strategy.
func Choose(ctx context.Context, g *triangles.Game, seed uint64, limits work.Limits, method Method) (triangles.Move, error) {
	// Without the stars, a player would open every board with the same line, and the games
	// of a match would not be independent.
	return run(ctx, g, randomFor(g, seed, g.Board().Points()), limits, method)
}

func run(ctx context.Context, g *triangles.Game, rng *rand.Rand, limits work.Limits, method Method) (triangles.Move, error) {
	if err := work.Cancelled(ctx); err != nil {
		return triangles.Move{}, err
	}
	if g.Over() {
		return triangles.Move{}, triangles.ErrGameOver
	}
	first, err := firstMove(g)
	if err != nil {
		return triangles.Move{}, err
	}
	c := &Chooser{
		game: g.Draft(), start: g.Scores(), sign: points.Sign(g.Rules()), limits: limits, best: first,
		meter: &work.Meter{Context: ctx, Budget: limits.Budget, Minimum: minimumWork(g), Cutoff: limits.Cutoff},
		rng:   rng,
	}
	method(c)
	if err := work.Cancelled(ctx); err != nil {
		return triangles.Move{}, err
	}
	return c.best, nil
}

// randomFor returns random numbers that depend on a seed, the drawn lines and some stars.
// Seeding by the position, and not drawing from a stream, keeps a strategy stateless.
func randomFor(g *triangles.Game, seed uint64, stars []triangles.Point) *rand.Rand {
	data := []byte(g.Key())
	for _, p := range stars {
		data = binary.AppendVarint(binary.AppendVarint(data, p.X), p.Y)
	}
	hash := fnv.New64a()
	_, _ = hash.Write(data) // a hash never fails
	return rand.New(rand.NewPCG(seed, hash.Sum64()))
}

// minimumWork is enough to see what is on offer and to find a harmless line. A chooser may
// spend it even if its budget or its time is up, which takes about a millisecond. On a very
// large board it would take too long.
func minimumWork(g *triangles.Game) int64 {
	const mostStars, nodesPerStar = 128, 16
	if g.Board().Len() > mostStars {
		return 0
	}
	return int64(nodesPerStar * max(g.Board().Len(), 16) * work.LineCost(g))
}

// firstMove returns a move to fall back on. It fails only if every line would
// overflow a score.
func firstMove(g *triangles.Game) (m triangles.Move, err error) {
	m, _ = g.AnyMove()
	err = g.Check(m)
	if err == nil {
		return m, nil
	}
	for _, other := range g.LegalMoves() {
		if g.Check(other) == nil {
			return other, nil
		}
	}
	return m, err
}

// shuffled yields the legal moves in random order until the meter runs out. It
// goes star by star, so on a large board the first few come cheaply.
func (c *Chooser) shuffled(yield func(triangles.Move) bool) {
	stars := c.game.Board().Len()
	done := make([]bool, stars)
	for _, s := range c.rng.Perm(stars) {
		if c.meter.Out() {
			return
		}
		moves := c.game.LegalMovesFrom(triangles.Star(s))
		c.meter.Spend(work.StarCost(c.game, moves))
		for _, m := range c.shuffle(moves) {
			if done[m.A] || done[m.B] {
				continue // it came with its other end
			}
			if !yield(m) {
				return
			}
		}
		done[s] = true
	}
}

func (c *Chooser) shuffle(moves []triangles.Move) []triangles.Move {
	c.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}
