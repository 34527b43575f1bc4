//go:build baseline

package main

import (
	"math/rand/v2"
	"time"

	"baseline"

	"github.com/triangles/triangles"
)

type linked struct{ engine *baseline.Engine }

func init() { newRival = link }

func link(b *triangles.Board, extraMove bool, tableBits int) rival {
	var stars [][2]int64
	for _, p := range b.Points() {
		stars = append(stars, [2]int64{p.X, p.Y})
	}
	return linked{baseline.New(stars, extraMove, tableBits)}
}

// randomGame plays one on a copy, listing the open lines into a reused buffer.
func (r linked) randomGame(rng *rand.Rand) {
	e := *r.engine
	var room [128]int
	for e.Left() > 0 {
		open := e.Open(room[:0])
		e.Play(open[rng.IntN(len(open))])
	}
}

func (r linked) solve(limit time.Duration) (margin int, nodes int64, done bool) {
	margin, done = r.engine.Solve(limit)
	return margin, r.engine.Nodes, done
}

func (r linked) best(limit time.Duration) triangles.Move {
	ends := r.engine.Lines[r.engine.Best(limit)]
	return triangles.Join(triangles.Star(ends[0]), triangles.Star(ends[1]))
}

func (r linked) play(m triangles.Move) { r.engine.Play(r.engine.Line(int(m.A), int(m.B))) }
