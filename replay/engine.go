package replay

import (
	"context"
	"errors"

	"github.com/triangles/triangles"
)

// An Engine is an implementation of the game; [*triangles.Game] is one, and its
// methods say what these should do.
//
// Play gets a line's ends in either order. Of the Turn that it returns only
// Closed is needed, with triangles and their corners in any order; Player is
// compared if it is set.
//
// If it has a method LegalMoves() []triangles.Move, the seeded games compare that list too, in
// any order.
//
// An engine that can break down, as one in another process can, should also have
// a method Err() error. The check calls it after every other call. If it returns an
// error, the check reports that error and ends.
type Engine interface {
	Play(triangles.Move) (triangles.Turn, error)
	Score(triangles.Player) int
	ToMove() triangles.Player
	Over() bool
	Winner() (triangles.Player, bool)
}

// An EngineFunc starts a game, as [triangles.NewGame] does. It is given rules that are ready
// to play, with any hooks set.
//
// If it returns an error, that game fails and the check goes on. The check ends if the
// error is a timeout, or matches [ErrBroken] or [context.Canceled].
type EngineFunc func(*triangles.Board, triangles.Rules) (Engine, error)

// ErrBroken is for an [EngineFunc] to say that it can start no more games, as when
// its process has ended.
var ErrBroken = errors.New("replay: the engine has broken down")

// A SetupFunc starts a game from a position, as [triangles.NewGameFrom] does.
type SetupFunc func(*triangles.Board, triangles.Rules, triangles.Setup) (Engine, error)

// A breakdown is the value of the panic that leaves the referee, from whichever
// call finds the engine dead.
type breakdown struct{ err error }

// watch returns an engine that panics with a breakdown as soon as it has one, and
// does so itself if the engine is dead from the start.
func watch(engine Engine, startErr error) Engine {
	if e, ok := engine.(interface{ Err() error }); ok && startErr == nil {
		w := watched{engine, e.Err}
		w.check()
		return w
	}
	var slow interface{ Timeout() bool }
	if errors.As(startErr, &slow) && slow.Timeout() || isAny(startErr, ErrBroken, context.Canceled) {
		panic(breakdown{startErr})
	}
	return engine
}

type watched struct {
	engine Engine
	err    func() error
}

func (w watched) check() {
	if err := w.err(); err != nil {
		panic(breakdown{err})
	}
}

func (w watched) Play(m triangles.Move) (triangles.Turn, error) {
	defer w.check()
	return w.engine.Play(m)
}

func (w watched) Score(p triangles.Player) int {
	defer w.check()
	return w.engine.Score(p)
}

func (w watched) ToMove() triangles.Player {
	defer w.check()
	return w.engine.ToMove()
}

func (w watched) Over() bool {
	defer w.check()
	return w.engine.Over()
}

func (w watched) Winner() (triangles.Player, bool) {
	defer w.check()
	return w.engine.Winner()
}
