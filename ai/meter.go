package ai

import (
	"context"
	"errors"
	"time"
)

var errOverBudget = errors.New("ai: the budget is spent")

// A meter counts the work of one call, in nodes, against a budget and a context.
type meter struct {
	ctx           context.Context
	spent, budget int64
	grace         int64 // until so much is spent, nothing stops the work
	nextLook      int64 // when to look at the context again
	ended         error // why the context has
}

// lookEvery is the work between two looks at the context.
const lookEvery = 32

func (m *meter) spend(nodes int) { m.spent += int64(nodes) }

// goesOn spends some nodes, and reports whether the work may go on.
func (m *meter) goesOn(nodes int) bool {
	m.spend(nodes)
	return !m.out()
}

// out reports whether the work must stop.
func (m *meter) out() bool { return m.err() != nil }

// err returns why the work must stop, or nil.
func (m *meter) err() error {
	if m.spent < m.grace {
		return nil
	}
	if m.spent >= m.nextLook && m.ended == nil {
		m.nextLook, m.ended = m.spent+lookEvery, expired(m.ctx)
	}
	if m.ended == nil && m.spent >= m.budget {
		return errOverBudget
	}
	return m.ended
}

// within does some work on a part of the budget and the time that are left.
func (m *meter) within(part float64, work func()) {
	whole := *m
	ctx, cancel := shareOf(m.ctx, part)
	defer cancel()
	m.ctx = ctx
	if part < 1 {
		m.budget = m.spent + int64(part*float64(m.budget-m.spent))
	}
	work()
	m.ctx, m.budget, m.ended, m.nextLook = whole.ctx, whole.budget, whole.ended, 0
}

// expired is ctx.Err, but looks at the clock too: a context's timer runs late on a
// busy machine, and on js/wasm not at all.
func expired(ctx context.Context) error {
	err := ctx.Err()
	if deadline, timed := ctx.Deadline(); err == nil && timed && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return err
}

// cancelled returns the context's error, unless that is only its deadline.
func cancelled(ctx context.Context) error {
	if err := ctx.Err(); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

// shareOf returns a context with some part of the time that is left.
func shareOf(ctx context.Context, part float64) (context.Context, context.CancelFunc) {
	deadline, timed := ctx.Deadline()
	if !timed || part >= 1 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, time.Duration(part*float64(time.Until(deadline))))
}
