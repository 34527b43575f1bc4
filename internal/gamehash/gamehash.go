// Package gamehash tells when a game of a match repeats another.
package gamehash

import (
	"fmt"
	"hash/maphash"

	"github.com/triangles/triangles"
)

// Of returns a number that two games share if the same players, in the same seats, drew the
// same lines from the same start.
func Of(seed maphash.Seed, seats []int, g *triangles.Game) uint64 {
	return maphash.String(seed, fmt.Sprint(seats, g.Board().Points(), g.Rules().Name, g.Setup(), g.History()))
}
