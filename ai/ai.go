// Package ai has computer players for Triangles, and an exact solver.
//
// A [Strategy] chooses a move. [Level] gives ten of them, among which are [Easy],
// [Medium] and [Hard]. [Rate] says what Hard thinks of a position's best lines, and
// [Assess] finds the mistakes of a game. All of these work under any rules and on any
// board, and tell an estimate from a proof.
//
// [Solve] and [Analyze] give the result of a two-player game under best play,
// [BestLine] the play itself, and [Review] what each turn of a game lost. They are
// exact or fail; they never guess.
//
// Everything here only reads the game that it is given.
package ai

import (
	"context"
	"errors"

	"github.com/triangles/triangles"
)

// A Strategy is a computer player.
//
// The strategies of this package hold no state, so one serves any number of games
// and goroutines. Each works to a budget that is counted, not timed: on one
// thread, its move depends on its seed and the position alone.
type Strategy interface {
	// Choose returns a legal move for the player to move, and leaves g as it was.
	//
	// A deadline on ctx only shortens the thinking: Choose then returns its best
	// move so far and no error, even if the deadline passed before the call. A
	// cancelled ctx is an error, and a finished game is [triangles.ErrGameOver].
	Choose(ctx context.Context, g *triangles.Game) (triangles.Move, error)
}

// StrategyFunc makes a function a [Strategy].
type StrategyFunc func(ctx context.Context, g *triangles.Game) (triangles.Move, error)

// Choose calls f.
func (f StrategyFunc) Choose(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
	return f(ctx, g)
}

func checkGame(g *triangles.Game) error {
	if g == nil || g.Board() == nil {
		return errors.New("ai: no game: make one with triangles.NewGame")
	}
	return nil
}
