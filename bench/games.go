package main

import (
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/triangles/triangles"
)

// timeOf returns how long so many calls of f take, starting from a clean heap.
func timeOf(calls int, f func()) time.Duration {
	runtime.GC()
	start := time.Now()
	for range calls {
		f()
	}
	return time.Since(start)
}

// randomBoard draws n points uniformly. Unlike Scatter's, they may crowd.
func randomBoard(n, seed int) *triangles.Board {
	rng := rand.New(rand.NewPCG(uint64(seed), 7))
	side := int64(max(1000, n*n))
	points := make([]triangles.Point, n)
	for i := range points {
		points[i] = triangles.Pt(rng.Int64N(side), rng.Int64N(side))
	}
	return must(triangles.NewBoard(points...))
}

// finish draws random lines, or with fans all that each star can take in turn,
// which makes them long and thin.
func finish(g *triangles.Game, fans bool) *triangles.Game {
	rng := rand.New(rand.NewPCG(1, 1))
	for !g.Over() {
		moves := g.LegalMovesFrom(triangles.Star(rng.IntN(g.Board().Len())))
		if i := rng.IntN(len(moves) + 1); !fans {
			moves = moves[i:min(i+1, len(moves))]
		}
		for _, m := range moves {
			if !g.Over() {
				must(g.Play(m))
			}
		}
	}
	return g
}

// randomGames returns a function that plays a game of random moves. It lists them
// by LegalMoves, or with reuse by AppendLegalMoves into one buffer.
func randomGames(b *triangles.Board, reuse bool) func() {
	rng := rand.New(rand.NewPCG(1, 1))
	var moves []triangles.Move
	return func() {
		for g := newGame(b, false); !g.Over(); {
			if reuse {
				moves = g.AppendLegalMoves(moves[:0])
			} else {
				moves = g.LegalMoves()
			}
			must(g.Play(moves[rng.IntN(len(moves))]))
		}
	}
}
