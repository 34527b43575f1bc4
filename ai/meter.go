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
	nextLook      int64 // when to look at the context again
	ended         error // why the context has
}

// lookEvery is the work between two looks at the context.
const lookEvery = 32

func (m *meter) spend(nodes int) { m.spent += int64(nodes) }

// out reports whether the work must stop.
func (m *meter) out() bool { return m.err() != nil }

// err returns why the work must stop, or nil.
func (m *meter) err() error {
	if m.spent >= m.nextLook && m.ended == nil {
		m.nextLook, m.ended = m.spent+lookEvery, m.ctx.Err()
		// A context's timer runs late on a busy machine, and on js/wasm not at all.
		if deadline, timed := m.ctx.Deadline(); m.ended == nil && timed && !time.Now().Before(deadline) {
			m.ended = context.DeadlineExceeded
		}
	}
	if m.ended == nil && m.spent >= m.budget {
		return errOverBudget
	}
	return m.ended
}
