// Package work limits the work of a search, and shares it among threads. It counts that work
// in nodes, each of which takes about as long as the solver needs for one position.
package work

import (
	"context"
	"errors"
	"time"

	"github.com/triangles/triangles"
)

// ErrOverBudget means that a [Meter] has spent its budget.
var ErrOverBudget = errors.New("ai: the budget is spent")

// A Meter counts the work of one call against a budget and a context.
type Meter struct {
	Context       context.Context
	Spent, Budget int64
	Minimum       int64     // until so much is spent, nothing but the cutoff stops the work
	Cutoff        time.Time // or zero

	nextCheck int64 // when to ask the context again
	ended     error // why the context has ended
}

// CheckEvery is the work between two checks of the context.
const CheckEvery = 32

// Spend counts some nodes.
func (m *Meter) Spend(nodes int) { m.Spent += int64(nodes) }

// GoesOn counts some nodes, and reports whether the work may go on.
func (m *Meter) GoesOn(nodes int) bool {
	m.Spend(nodes)
	return !m.Out()
}

// Out reports whether the work must stop.
func (m *Meter) Out() bool { return m.Err() != nil }

// Err returns why the work must stop, or nil.
func (m *Meter) Err() error {
	if m.Spent < m.Minimum && !Passed(m.Cutoff) {
		return nil
	}
	if m.Spent >= m.nextCheck && m.ended == nil {
		m.nextCheck = m.Spent + CheckEvery
		m.ended = Expired(m.Context)
	}
	if m.ended == nil && m.Spent >= m.Budget {
		return ErrOverBudget
	}
	return m.ended
}

// Within runs a task on a part of the budget and the time that are left.
func (m *Meter) Within(part float64, task func()) {
	whole := *m
	ctx, cancel := ShareOf(m.Context, part)
	defer cancel()
	m.Context = ctx
	if part < 1 {
		m.Budget = m.Spent + int64(part*float64(m.Budget-m.Spent))
	}
	task()
	*m = Meter{Context: whole.Context, Spent: m.Spent, Budget: whole.Budget, Cutoff: whole.Cutoff, ended: whole.ended}
}

// Expired is ctx.Err, but looks at the clock too: a context's timer runs late on a
// busy machine, and on js/wasm not at all.
func Expired(ctx context.Context) error {
	err := ctx.Err()
	if deadline, timed := ctx.Deadline(); err == nil && timed && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return err
}

// Passed reports whether a cutoff is set, and has come.
func Passed(cutoff time.Time) bool { return !cutoff.IsZero() && !time.Now().Before(cutoff) }

// Cancelled returns the context's error, unless that is only its deadline.
func Cancelled(ctx context.Context) error {
	if err := ctx.Err(); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

// ShareOf returns a context with some part of the time that is left.
func ShareOf(ctx context.Context, part float64) (context.Context, context.CancelFunc) {
	deadline, timed := ctx.Deadline()
	if !timed || part >= 1 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, time.Duration(part*float64(time.Until(deadline))))
}

// LineCost is the work of having the game look at one line.
func LineCost(g *triangles.Game) int { return 1 + g.Board().Len()/48 }

// StarCost is the work of having listed the lines from one star.
func StarCost(g *triangles.Game, listed []triangles.Move) int {
	if len(listed) == 0 {
		return 1 + g.Board().Len()/32
	}
	return 1 + g.Board().Len()/4
}

// Limits are what the options of package ai set.
type Limits struct {
	Threads  int
	Memory   int64 // in bytes
	Budget   int64
	Progress func(nodes int64, low, high int) // or nil
	Cutoff   time.Time                        // for the meters, where a deadline may be overrun only so far
}
