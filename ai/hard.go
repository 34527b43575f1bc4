package ai

import (
	"errors"
	"slices"

	"github.com/triangles/triangles"
)

var errOutOfTime = errors.New("ai: out of budget or time")

// hard starts from Medium's move, so that it has a fair one whenever it is stopped.
func (t *thinker) hard() {
	t.medium()
	lines, ok := t.openLines(enoughLines, func() bool {
		t.meter.spend(1 + t.board.Len()/4)
		return t.meter.out()
	})
	if !ok || len(lines) == 1 {
		return
	}
	if len(lines) > MaxOpenLines || t.rules.PlayerCount() > 2 || !t.solve(lines) {
		t.deepen(lines)
	}
}

// solve runs the solver for as long as it may, and reports whether it could.
func (t *thinker) solve(lines []triangles.Move) bool {
	before := t.meter.spent
	s, err := newSolver(t.position, lines, t.settings, func(work int64) error {
		if t.meter.spent = before + work; t.meter.out() {
			return errOutOfTime
		}
		return nil
	})
	if err != nil {
		return false
	}
	status, _ := s.Solve()
	s.report(status)
	// Cut short, the solver may have proved only that its line is not the worst.
	if status.Line >= 0 && (status.Low >= 0 || status.Low == status.High) {
		t.best = lines[status.Line]
	}
	return true
}

// deepen looks ever further ahead, and keeps the choice of the last full depth.
func (t *thinker) deepen(lines []triangles.Move) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(m triangles.Move) bool { return !t.legal(m) })
	t.shuffle(lines)
	offers := t.offers()
	for depth := 1; depth < len(lines); depth++ {
		choice, best := t.best, t.judge(t.best, t.game.ToMove(), offers, lines, depth)
		for _, m := range lines {
			j := t.judge(m, t.game.ToMove(), offers, lines, depth)
			if t.meter.out() {
				return
			}
			if j.beats(best) {
				choice, best = m, j
			}
		}
		t.best = choice
	}
}
