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

// Threads lets a search use up to n goroutines, and no more than GOMAXPROCS. The default
// is 1. The threads share the [Budget]. Using more never changes an exact margin, but it may
// change an estimate, or which of several equally good moves is returned.
func Threads(n int) Option { return func(s *settings) { s.Threads = n } }

// Memory limits the bytes that one call holds for its search. The default is
// [DefaultMemory]. A search takes only what the position needs. At the limit it slows down,
// but stays exact.
//
// Give it at least 1 MiB, since a search may need that much whatever the limit. With the
// extra move, Hard needs 16 MiB to play its best on more than 64 stars. The limit does not
// cover garbage, nor what a very large board needs in any case: its own tables, and about
// 1.5 KiB for each open line past [MaxOpenLines].
func Memory(bytes int64) Option { return func(s *settings) { s.Memory = bytes } }

// Budget sets the work that [Hard] or [Rate] may spend on a position, and [Assess] on a
// turn. The default is [DefaultBudget]. The unit is a node, which is about the work of looking
// at one position. A large position counts as several nodes, so a budget takes much the same
// time on any board. The solver has no budget.
func Budget(nodes int64) Option { return func(s *settings) { s.Budget = nodes } }

// OnProgress sets a function that the solver calls many times a second while it runs, and once
// when it ends. It is called on the goroutine that called the search, which waits for it.
// [Assess] reports only on the turns that it solves from the end back.
func OnProgress(report func(Progress)) Option {
	return func(s *settings) {
		s.Progress = nil
		if report != nil {
			s.Progress = func(nodes int64, low, high int) { report(Progress{nodes, low, high}) }
		}
	}
}

// OnProof sets a function that [Assess] calls each time that it has solved a turn. It solves
// the last turn first. The [Judgement] is the one that [Review] gives, so its Loss keeps every
// digit where a [Rating] would be rounded. It is called on the goroutine that called Assess.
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
