package ai

import (
	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
)

// Hard returns the strongest player. It plays perfectly as soon as the rest of a
// two-player game can be solved within its [Budget], and looks as far ahead as
// that allows otherwise. The default budget takes under a second.
func Hard(seed uint64, options ...Option) Strategy { return level(seed, options, (*thinker).hard) }

// hard starts from Medium's move, so that it has a fair one whenever it is stopped.
func (t *thinker) hard() {
	t.medium()
	lines, err := openLines(t.game, enoughLines, &t.meter)
	if err == nil && len(lines) > 1 && !t.solve() {
		t.deepen(lines)
	}
}

// solve runs the solver for as long as it may, and reports whether it could.
func (t *thinker) solve() bool {
	s, err := newSolver(t.game, t.settings, &t.meter)
	if err != nil {
		return false
	}
	if s.load(t.game) != nil {
		return false
	}
	status, _ := s.answer(search.Unknown())
	s.report(status)
	// Cut short, the solver may have proved only that its line is not the worst.
	if status.Line >= 0 && (status.Low >= 0 || status.Low == status.High) {
		t.best = s.lines[status.Line]
	}
	return true
}

// deepen looks ever further ahead, and keeps the choice of the last full depth.
func (t *thinker) deepen(lines []triangles.Move) {
	t.shuffle(lines)
	closers := t.closers()
	for depth := 1; depth < len(lines); depth++ {
		choice := t.best
		best, _ := t.judge(choice, closers, lines, depth)
		for _, m := range lines {
			j, ok := t.judge(m, closers, lines, depth)
			if t.meter.out() {
				return
			}
			if ok && j.beats(best) {
				choice, best = m, j
			}
		}
		t.best = choice
	}
}
