package player

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
)

// A gamePlayouts plays games out on the chooser's draft. That is slower than on the quick
// model, but knows every rule.
type gamePlayouts struct {
	*Chooser
	lines []triangles.Move // open at the start
	open  []triangles.Move // those that still are, shuffled
}

// planOnGame plans such playouts, unless too many are open.
func (c *Chooser) planOnGame() *playoutPlan {
	lines, err := solver.OpenLines(c.game, enoughLines, c.meter)
	if err != nil {
		return nil
	}
	// Medium's line comes first, as it is known to be as good as any in the exchange.
	var candidates []playout.Candidate
	for i, m := range append([]triangles.Move{c.best}, c.shuffle(lines)...) {
		if result, ok := c.tryExchange(m, c.closers); ok && (i == 0 || m != c.best) {
			candidates = append(candidates, playout.Candidate{Move: m, Lead: result.lead})
		}
		if c.meter.Out() {
			return nil
		}
	}
	return &playoutPlan{candidates, true, playout.Bytes(0), &gamePlayouts{Chooser: c, lines: lines}, func(m *work.Meter) playout.Game {
		helper := *c
		helper.game, helper.meter = c.game.Draft(), m
		return &gamePlayouts{Chooser: &helper, lines: lines}
	}}
}

func (p *gamePlayouts) PlayOut(m triangles.Move, seed uint64) (int64, bool) {
	player, turns := p.game.ToMove(), p.game.Len()
	closers := p.closers
	p.open = playout.Shuffled(p.open, p.lines, seed)
	for found := true; found && p.play(m); m, found = p.nextLine(closers) {
		closers = p.closersAfter(m, closers)
		p.meter.Spend(len(p.open) / 16)
		p.open = slices.DeleteFunc(p.open, func(l triangles.Move) bool { return l == m || p.game.Board().Crosses(l, m) })
	}
	lead := p.lead(p.gains(), player)
	for p.game.Len() > turns {
		p.game.Undo()
	}
	return lead, !p.meter.Out()
}

// nextLine returns the best closer if that gains. Or else it looks on for the first line
// that loses nothing, or the cheapest of a few.
func (p *gamePlayouts) nextLine(closers []triangles.Move) (choice triangles.Move, found bool) {
	const enough = 8
	if p.game.Over() {
		return choice, false
	}
	now := p.lead(p.gains(), p.game.ToMove())
	var best exchangeResult
	look := func(m triangles.Move) bool {
		result, ok := p.tryExchange(m, closers)
		if ok && (!found || result.beats(best)) {
			choice, best = m, result
			found = true
		}
		return ok
	}
	for _, m := range closers {
		look(m)
	}
	seen := 0
	for _, m := range p.open {
		if found && best.lead >= now || seen == enough || p.meter.Out() {
			break
		}
		if !slices.Contains(closers, m) && look(m) {
			seen++
		}
	}
	return choice, found && !p.meter.Out()
}
