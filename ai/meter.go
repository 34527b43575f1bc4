package ai

import (
	"context"
	"time"
)

// A meter counts the work on one move against a budget and a context.
type meter struct {
	ctx           context.Context
	spent, budget int64
	nextLook      int64 // when to look at the context again
	late          bool
}

func (m *meter) spend(nodes int) { m.spent += int64(nodes) }

// out reports whether thinking must stop.
func (m *meter) out() bool {
	if m.spent >= m.nextLook && !m.late {
		m.nextLook = m.spent + 32
		// The clock is read too, as a context's timer can run late on a busy machine.
		deadline, timed := m.ctx.Deadline()
		m.late = m.ctx.Err() != nil || timed && !time.Now().Before(deadline)
	}
	return m.late || m.spent >= m.budget
}
