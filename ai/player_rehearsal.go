package ai

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
)

// A rehearsal plays games out on the thinker's draft. That is slower than on the quick
// model, but knows every rule.
type rehearsal struct {
	*thinker
	lines []triangles.Move // open at the start
	open  []triangles.Move // those that still are, shuffled
}

// rehearsal returns such playouts and the lines to try, unless too many are open.
func (t *thinker) rehearsal() *stage {
	lines, err := openLines(t.game, enoughLines, t.meter)
	if err != nil {
		return nil
	}
	// Medium's line comes first, as it is known to be as good as any at a glance.
	var candidates []playout.Candidate
	for i, m := range append([]triangles.Move{t.best}, t.shuffle(lines)...) {
		if j, ok := t.judge(m, t.closers); ok && (i == 0 || m != t.best) {
			candidates = append(candidates, playout.Candidate{Move: m, Lead: j.lead})
		}
		if t.meter.out() {
			return nil
		}
	}
	return &stage{candidates, true, playout.Bytes(0), &rehearsal{thinker: t, lines: lines}, func(m *meter) playout.Game {
		helper := *t
		helper.game, helper.meter = t.game.Draft(), m
		return &rehearsal{thinker: &helper, lines: lines}
	}}
}

func (r *rehearsal) PlayOut(m triangles.Move, seed uint64) (int64, bool) {
	player, turns, closers := r.game.ToMove(), r.game.Len(), r.closers
	r.open = playout.Shuffled(r.open, r.lines, seed)
	for found := true; found && r.play(m); m, found = r.hasty(closers) {
		closers = r.closersAfter(m, closers)
		r.meter.spend(len(r.open) / 16)
		r.open = slices.DeleteFunc(r.open, func(l triangles.Move) bool { return l == m || r.game.Board().Crosses(l, m) })
	}
	lead := r.lead(r.gains(), player)
	for r.game.Len() > turns {
		r.game.Undo()
	}
	return lead, !r.meter.out()
}

// hasty returns the best closer if that gains. Or else it looks on for the first line
// that loses nothing, or the cheapest of a few.
func (r *rehearsal) hasty(closers []triangles.Move) (choice triangles.Move, found bool) {
	const enough = 8
	if r.game.Over() {
		return choice, false
	}
	now := r.lead(r.gains(), r.game.ToMove())
	var best judgement
	look := func(m triangles.Move) bool {
		j, ok := r.judge(m, closers)
		if ok && (!found || j.beats(best)) {
			choice, best, found = m, j, true
		}
		return ok
	}
	for _, m := range closers {
		look(m)
	}
	seen := 0
	for _, m := range r.open {
		if found && best.lead >= now || seen == enough || r.meter.out() {
			break
		}
		if !slices.Contains(closers, m) && look(m) {
			seen++
		}
	}
	return choice, found && !r.meter.out()
}
