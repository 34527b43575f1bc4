package main

import (
	"log"
	"math/rand/v2"
	"time"

	"github.com/triangles/triangles"
)

// A rival is the baseline engine, in one position.
type rival interface {
	randomGame(*rand.Rand)
	solve(limit time.Duration) (margin int, nodes int64, done bool)
	best(limit time.Duration) triangles.Move
	play(triangles.Move)
}

// newRival is replaced when the baseline is linked in.
var newRival = func(*triangles.Board, bool, int) rival {
	log.Fatal("this comparison needs the baseline: use bench/run")
	return nil
}
