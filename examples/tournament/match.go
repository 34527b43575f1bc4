package main

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

// A match is the boards and rules on which two players meet.
type match struct {
	stars, boards int
	seed          uint64
	rules         triangles.Rules
}

// A tally is a match as its first player sees it.
type tally struct {
	won, drawn, lost int
	margins          []float64 // per board, the mean over both seats
}

// play plays every board from both seats, on all cores.
func (m match) play(ctx context.Context, a, b ai.Strategy) (tally, error) {
	margins := make([]int, 2*m.boards)
	errs := make([]error, runtime.GOMAXPROCS(0))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for w := range errs {
		workers.Go(func() {
			for i := int(taken.Add(1) - 1); i < len(margins) && errs[w] == nil; i = int(taken.Add(1) - 1) {
				margins[i], errs[w] = m.game(ctx, m.seed+uint64(i/2), triangles.Player(i%2+1), a, b)
			}
		})
	}
	workers.Wait()

	t := tally{margins: make([]float64, m.boards)}
	for i, margin := range margins {
		t.margins[i/2] += float64(margin) / 2
		switch {
		case margin > 0:
			t.won++
		case margin < 0:
			t.lost++
		default:
			t.drawn++
		}
	}
	return t, cmp.Or(errs...)
}

// game returns by how much a, in the given seat, beats b.
func (m match) game(ctx context.Context, seed uint64, seat triangles.Player, a, b ai.Strategy) (int, error) {
	board, err := triangles.Scatter(m.stars, seed)
	if err != nil {
		return 0, err
	}
	g, err := triangles.NewGame(board, m.rules)
	if err != nil {
		return 0, err
	}
	for !g.Over() {
		mover := b
		if g.ToMove() == seat {
			mover = a
		}
		move, err := mover.Choose(ctx, g)
		if err == nil {
			_, err = g.Play(move)
		}
		if err != nil {
			return 0, err
		}
	}
	return g.Score(seat) - g.Score(3-seat), nil
}

// interval returns the mean margin and the radius of its 95% confidence interval.
// The two games on a board are not independent, so each board is one sample.
func (t tally) interval() (mean, radius float64) {
	n := float64(len(t.margins))
	for _, m := range t.margins {
		mean += m
	}
	mean /= n
	var squares float64
	for _, m := range t.margins {
		squares += (m - mean) * (m - mean)
	}
	return mean, studentT(len(t.margins)-1) * math.Sqrt(squares/(n-1)/n)
}

// studentT returns the 97.5th percentile of Student's t distribution, to within 0.01.
func studentT(freedom int) float64 {
	if few := [...]float64{1: 12.706, 4.303, 3.182, 2.776, 2.571, 2.447}; freedom < len(few) {
		return few[freedom]
	}
	f := float64(freedom) // the first terms of its expansion around the normal's 1.96
	return 1.96 + 2.372/f + 2.822/(f*f)
}
