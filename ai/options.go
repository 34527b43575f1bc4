package ai

import (
	"fmt"
	"runtime"

	"github.com/triangles/triangles/ai/internal/work"
)

// The limits that apply unless an [Option] says otherwise.
const (
	DefaultMemory = 256 << 20
	DefaultBudget = 400_000
)

// An Option adjusts [Hard], [Rate], [Assess] or the solver. A value out of range makes the
// call that searches return an error.
type Option func(*settings)

type settings struct {
	work.Limits
	onProof func(Judgement)
}

// Threads lets a search use up to n goroutines, and no more than GOMAXPROCS. The
// default is 1. They share the [Budget]. More never change an exact margin, but may change
// an estimate, or which of several equally good moves is given.
func Threads(n int) Option { return func(s *settings) { s.Threads = n } }

// Memory caps the bytes that one call holds for its search; the default is
// [DefaultMemory]. A search takes only what the position needs, and at the cap it
// slows down but stays exact. Give it at least 1 MiB: whatever the cap, a search
// may take about 250 KiB for 10 stars, and 500 KiB for 16, and Hard's playouts
// 350 KiB more. With the extra move, they see more than 64 stars only from 16 MiB.
//
// The cap leaves out what grows with a large board: about 1.5 KiB for each open line
// past [MaxOpenLines], and the tables that the board makes on first use. Nor does it
// count garbage, which comes of asking hooks and of going from one position of a
// game to the next.
func Memory(bytes int64) Option { return func(s *settings) { s.Memory = bytes } }

// Budget sets the work that [Hard] or [Rate] may spend on a position, and [Assess] on a
// turn, in nodes; the default is [DefaultBudget].
// A large position counts as several nodes, so that the time for a
// budget is much the same on any board. The solver has no budget.
func Budget(nodes int64) Option { return func(s *settings) { s.Budget = nodes } }

// OnProgress has report called many times a second while the solver runs, and
// once when it ends. It is called on the goroutine that called the search, which
// waits for it. [Assess] reports only on the turns that it solves from the end back.
func OnProgress(report func(Progress)) Option {
	return func(s *settings) {
		s.Progress = nil
		if report != nil {
			s.Progress = func(nodes int64, low, high int) { report(Progress{nodes, low, high}) }
		}
	}
}

// OnProof has [Assess] call report for each turn that it solves from the end back, as soon
// as it has. The [Judgement] is the one that [Review] gives, so its Loss keeps every digit
// where a [Rating] would be rounded. It is called on the goroutine that called Assess.
func OnProof(report func(Judgement)) Option { return func(s *settings) { s.onProof = report } }

// Progress is how far the solver has come.
type Progress struct {
	Nodes int64 // positions searched so far
	// The margin is known to be from Low to High. In Analyze, this is the margin of
	// the move at hand.
	Low, High int
}

func newSettings(options []Option) (settings, error) {
	s := settings{Limits: work.Limits{Threads: 1, Memory: DefaultMemory, Budget: DefaultBudget}}
	for _, option := range options {
		if option != nil {
			option(&s)
		}
	}
	switch {
	case s.Threads < 1:
		return s, fmt.Errorf("ai: Threads must be at least 1, not %d", s.Threads)
	case s.Memory < 1:
		return s, fmt.Errorf("ai: Memory must be at least 1 byte, not %d", s.Memory)
	case s.Budget < 1:
		return s, fmt.Errorf("ai: Budget must be at least 1 node, not %d", s.Budget)
	}
	s.Threads = min(s.Threads, runtime.GOMAXPROCS(0))
	return s, nil
}
