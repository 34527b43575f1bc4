package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/runtimer"
)

// Grace is how long after [Match.MoveTime] a move still counts, so that a busy
// machine costs nobody a game. Then the player forfeits with [ErrOverrun]. Go cannot
// stop a call that hangs, so that is left to run, on its own copy of the game.
// Time in which the whole match is suspended counts against nobody.
const Grace = 500 * time.Millisecond

// ErrOverrun is the cause of a forfeit on time.
var ErrOverrun = errors.New("out of time")

// A Factory makes a separate player for each game in progress. Use one for a player that
// cannot serve several games at once, such as another process. Its context lasts as long as
// the match, and it must return if that ends.
//
// A match gives an instance one game after another. After a forfeit it makes a new
// one, and an error in making one is a forfeit too. An instance that is an
// [io.Closer] is closed when it is no longer needed, even if its Choose still runs.
type Factory func(context.Context) (ai.Strategy, error)

// Choose makes an instance for just one move. A [Match] does not use it.
func (f Factory) Choose(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
	instance, err := f.make(ctx)
	if err != nil {
		return triangles.Move{}, err
	}
	defer closeInstance(instance)
	return instance.Choose(ctx, g)
}

func (f Factory) make(ctx context.Context) (_ ai.Strategy, err error) {
	defer catch(&err)
	instance, err := f(ctx)
	if err != nil {
		return nil, err
	}
	if instance == nil {
		return nil, errors.New("its Factory made nil")
	}
	return instance, nil
}

func closeInstance(instance ai.Strategy) {
	defer catch(new(error))
	if closer, ok := instance.(io.Closer); ok {
		_ = closer.Close() // its games stand
	}
}

// catch, when deferred, makes an error of a panic.
func catch(err *error) {
	switch p := recover().(type) {
	case nil:
	case *hookPanic:
		*err = p
	default:
		*err = fmt.Errorf("panic: %v", p)
	}
}

// A worker plays one game at a time.
type worker struct {
	match     *Match
	instances []ai.Strategy // per player: what its Factory made for this worker, if anything
}

func newWorker(m *Match) *worker { return &worker{m, make([]ai.Strategy, len(m.Players))} }

func (w *worker) serve(ctx context.Context, jobs <-chan *job) {
	for j := range jobs {
		j.err = w.play(ctx, &j.Game)
		close(j.done)
	}
	for _, instance := range w.instances {
		closeInstance(instance)
	}
}

// play takes a game to its end or to a forfeit, or else returns an error.
func (w *worker) play(ctx context.Context, game *Game) (err error) {
	defer catch(&err)
	ctx = context.WithValue(ctx, boardKey{}, game.Board)
	for g := game.Final; !g.Over(); {
		player := game.Seats[g.ToMove()-1]
		m, err := w.choose(ctx, player, g)
		if ctx.Err() != nil {
			return errDropped
		}
		if err == nil {
			_, err = g.Play(m)
		}
		if isHookPanic(err) || errors.Is(err, triangles.ErrScoreOverflow) && overflows(g) {
			return err // the fault of the rules
		}
		if err != nil {
			closeInstance(w.instances[player])
			w.instances[player], game.Forfeit = nil, err
			break
		}
	}
	return nil
}

func overflows(g *triangles.Game) bool {
	return slices.ContainsFunc(g.LegalMoves(), func(m triangles.Move) bool { return g.Check(m) != nil })
}

func (w *worker) choose(ctx context.Context, player int, g *triangles.Game) (_ triangles.Move, err error) {
	if ctx.Err() != nil {
		return triangles.Move{}, ctx.Err()
	}
	s := w.match.Players[player]
	if factory, ok := s.(Factory); ok {
		if w.instances[player] == nil {
			w.instances[player], err = factory.make(ctx)
			if err != nil {
				return triangles.Move{}, err
			}
		}
		s = w.instances[player]
	}
	return ask(ctx, s, g, w.match.MoveTime)
}

// ask has a strategy choose a move, and trusts it in nothing.
func ask(ctx context.Context, s ai.Strategy, g *triangles.Game, limit time.Duration) (triangles.Move, error) {
	shown, history := g.Clone(), g.History()
	thinking, overrun := ctx, (<-chan struct{})(nil)
	if limit > 0 {
		var cancel, stop func()
		thinking, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
		overrun, stop = runtimer.After(max(limit+Grace, limit)) // the sum may wrap
		defer stop()
	}
	var move triangles.Move
	err, done := errors.New("it ended its goroutine"), make(chan struct{})
	go func() {
		defer close(done)
		defer catch(&err)
		move, err = s.Choose(thinking, shown)
	}()
	select {
	case <-ctx.Done():
		return triangles.Move{}, ctx.Err()
	case <-overrun:
		return triangles.Move{}, fmt.Errorf("%w: no move in %v, nor in %v of grace", ErrOverrun, limit, Grace)
	case <-done:
	}
	sameLine := func(a, b triangles.Turn) bool { return a.Move == b.Move }
	if err == nil && (shown.Board() != g.Board() || !slices.EqualFunc(shown.History(), history, sameLine)) {
		err = errors.New("it changed the game that it was shown")
	}
	return move, err
}
