package protocol

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/fault"
)

const (
	usualTime = time.Second
	// grace is less than arena's, so that a forfeit on time shows the engine's output.
	grace = 250 * time.Millisecond
)

// Choose makes the client an ai.Strategy. It tells the engine what has changed
// since the last call, and gives it the time until ctx's deadline, or a second if
// there is none. An engine that is more than 250 ms late has broken down. If an engine chooses
// an illegal line, the error holds the [*triangles.MoveError], and the client still works.
//
// If ctx is cancelled, Choose returns at once. The engine's late answer is thrown away by the
// next call, which waits up to the [Timeout] for it.
func (c *Client) Choose(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
	switch {
	case g == nil || g.Board() == nil:
		return triangles.Move{}, errors.New("protocol: no game: make one with triangles.NewGame")
	case g.Over():
		return triangles.Move{}, triangles.ErrGameOver
	case errors.Is(ctx.Err(), context.Canceled):
		return triangles.Move{}, ctx.Err()
	}
	p, err := positionOf(g)
	if err != nil {
		return triangles.Move{}, err
	}
	// A deadline only shortens the thinking, so this context ends on a cancel alone.
	wanted, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	defer context.AfterFunc(ctx, func() {
		if errors.Is(ctx.Err(), context.Canceled) {
			abandon()
		}
	})()
	deadline, _ := ctx.Deadline()

	select {
	case c.busy <- struct{}{}:
	case <-wanted.Done():
		return triangles.Move{}, ctx.Err()
	}
	var made choice
	done := make(chan struct{})
	go func() {
		made = c.choose(wanted, p, deadline)
		c.unlock()
		close(done)
	}()
	select {
	case <-done:
	case <-wanted.Done():
		return triangles.Move{}, ctx.Err()
	}
	if made.err != nil {
		return triangles.Move{}, made.err
	}
	if err := g.Check(made.move); err != nil {
		return triangles.Move{}, c.failure(fault.IllegalLine, fmt.Sprintf("chose an illegal line at %q: %v", made.command, explain.Rejection(err)), err)
	}
	return made.move, nil
}

type choice struct {
	command string
	move    triangles.Move
	err     error
}

// choose takes a zero deadline for none.
func (c *Client) choose(ctx context.Context, p position, deadline time.Time) choice {
	c.called, c.firstMove = true, !c.called
	defer func() { c.firstMove = false }()
	left := func(usual time.Duration) time.Duration {
		if deadline.IsZero() {
			return usual
		}
		// Whole milliseconds, which any engine can hold in an int.
		return min(max(time.Until(deadline).Round(time.Millisecond), time.Millisecond), math.MaxInt32*time.Millisecond)
	}
	if err := c.reach(ctx, p, func() time.Duration { return min(left(c.timeout)+grace, c.timeout) }); err != nil {
		return choice{err: err}
	}
	limit := left(usualTime)
	command := fmt.Sprint("choose ", limit.Milliseconds())
	answer, err := c.require(ctx, command, limit+grace)
	if err != nil {
		return choice{err: err}
	}
	move, err := triangles.ParseMove(answer)
	if err != nil {
		err = c.nonsense(command, fmt.Errorf("%.40q is not a move: name two stars, like A-B", answer))
	}
	return choice{command, move, err}
}
