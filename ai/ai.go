// Package ai has computer players for Triangles, and an exact solver.
//
// To play against the computer, call Choose on a [Strategy]. [Level] returns ten of them,
// among which are [Easy], [Medium] and [Hard].
//
// For hints or an evaluation bar, [Rate] returns the best lines of a position, each with
// its margin. A margin is the points that the player to move will gain on the other from
// now on, if both play their best. To review a game, [Assess] finds its mistakes, [Course]
// tells who stood to win at each turn, and [TurningPoint] where that changed. All of these
// work under any rules and on any board, and say whether a margin is proven or estimated.
//
// The solver never estimates. [Solve] and [Analyze] return exact margins for a two-player
// position, [BestLine] the play that reaches them, and [Review] what each turn of a game
// gave up. If the position is too hard, they return an error.
//
// Nothing here changes the game that it is given.
package ai

import (
	"context"
	"errors"

	"github.com/triangles/triangles"
)

// A Strategy is a computer player.
//
// The strategies of this package hold no state, so one serves any number of games
// and goroutines. They count their work and do not time it. So on one thread and with no
// deadline, the same seed always gives the same move in the same position.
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
