// Package seeded makes up the games of a check, and shrinks one that shows a fault. The
// caller decides what counts as a fault.
//
// Golden files hold fingerprints of the games of seed 0. So the boards, the choice of lines
// and the long game are part of that format, and must stay the same in every release.
package seeded

import (
	"math/rand/v2"
	"slices"

	"github.com/triangles/triangles"
)

// Games is the usual number of games. Any more repeat their sizes and layouts.
const Games = 200

// A Game is one of a seed's family: a board, and two players who choose lines on it.
type Game struct {
	Board     *triangles.Board
	ExtraMove bool // in the games with an odd index

	standard *triangles.Game // with the lines chosen so far
	tastes   [2]taste
	choices  random
	probes   random // apart, so that the rejected lines of a check do not change the drawn ones
}

// A taste lists how many triangles a player likes a line to close, the best first.
// A player who finds no such line draws any.
type taste []int

// NewGame returns the game with an index, whatever games came before it. Unless within is 0,
// all coordinates are from 0 to within-1.
//
// The layout, the size and the tastes follow from the index, and not from chance, so that
// a short run meets them all. Their periods share no factor, so they meet in many mixes.
func NewGame(seed uint64, index int, within int64) *Game {
	g := &Game{ExtraMove: index%2 == 1, choices: random{rand.NewPCG(seed, uint64(index))}, probes: random{rand.NewPCG(^seed, uint64(index))}}
	layout, size, tastes := plan(index % Games)
	g.tastes = tastes
	g.Board, _ = triangles.NewBoard(layout.stars(g.choices, size, within)...) // they are enough, and all differ
	g.standard, _ = triangles.NewGame(g.Board, triangles.Rules{ExtraMove: g.ExtraMove})
	return g
}

func plan(index int) (_ layout, stars int, _ [2]taste) {
	// Chance alone seldom closes two triangles at once, or gives one player a long lead.
	greedy, patient := taste{2, 1}, taste{2, 0}
	const opening, largeEvery = 20, 49
	if index < opening { // each layout twice, on a board that is quick to take in
		tastes := [][2]taste{{patient, patient}, {patient, patient}, {}}
		return layout(index / 2), 5 + index*7%10, tastes[index%len(tastes)]
	}
	if nth := index / largeEvery; (index+1)%largeEvery == 0 {
		return []layout{scattered, onGrid, scattered, aroundZero}[nth], []int{45, 64, 100, 150}[nth], [2]taste{}
	}
	// Most are the boards that people play on.
	layouts := slices.Concat(slices.Repeat([]layout{scattered}, 25), []layout{
		onGrid, onGrid, onGrid, onGrid, aroundZero, aroundZero, nearOneLine, anywhere, onThinGrid, farOff, atTheEnds, onSkewedGrid,
	})
	tastes := [][2]taste{{}, {greedy, greedy}, {}, {greedy, nil}, {}, {patient, patient}, {}, {nil, greedy}, {}}
	return layouts[index*10%len(layouts)], min(4+index*11%31, 30), tastes[index%len(tastes)]
}

// Choose picks one of some lines that the standard game allows, and takes it for drawn.
// The choice depends on nothing but those lines and the earlier ones.
func (g *Game) Choose(legal []triangles.Move) triangles.Move {
	at := int(g.choices.below(int64(len(legal))))
	line := legal[at]
	for _, count := range g.tastes[g.standard.ToMove()-1] {
		if liked, found := g.firstClosing(count, legal[at:], legal[:at]); found {
			line = liked
			break
		}
	}
	_, _ = g.standard.Play(line)
	return line
}

// firstClosing returns the first line that closes so many triangles in the standard game.
func (g *Game) firstClosing(count int, lists ...[]triangles.Move) (triangles.Move, bool) {
	for _, lines := range lists {
		for _, line := range lines {
			if turn, _ := g.standard.Preview(line); len(turn.Closed) == count {
				return line, true
			}
		}
	}
	return triangles.Move{}, false
}
