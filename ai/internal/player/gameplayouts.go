package player

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/solver"
	"github.com/triangles/triangles/ai/internal/work"
)

// A gamePlayouts plays games out on the chooser's draft. That is slower than on the quick
// model, but knows every rule. There is time for only a few, so each is played with care.
type gamePlayouts struct {
	*Chooser
	lines []pricedLine // open at the start
	open  []pricedLine // those that still are, shuffled
}

// A pricedLine has what a line lost in its exchange when it was last looked at.
type pricedLine struct {
	move triangles.Move
	cost int64
}

// planOnGame plans such playouts, unless too many lines are open.
func (c *Chooser) planOnGame() *playoutPlan {
	open, err := solver.OpenLines(c.game, enoughLines, c.meter)
	if err != nil {
		return nil
	}
	// Medium's line comes first, as it is known to be as good as any in the exchange.
	others := slices.DeleteFunc(c.shuffle(open), func(m triangles.Move) bool { return m == c.best })
	var candidates []playout.Candidate
	var lines []pricedLine
	for _, m := range slices.Insert(others, 0, c.best) {
		result, legal := c.tryExchange(m, c.closers)
		if c.meter.Out() {
			return nil
		}
		// So few playouts would make a sacrifice look good by chance more often than by right.
		if legal && (candidates == nil || result.lead >= candidates[0].Lead || c.inChains()) {
			candidates = append(candidates, playout.Candidate{Move: m, Lead: result.lead})
		}
		line := pricedLine{move: m}
		if len(c.closers) == 0 { // or its cost is that of leaving those, which will soon be gone
			line.cost = -result.lead
		}
		lines = append(lines, line)
	}
	far := *c
	far.looksFar = c.game.Rules().Permit != nil
	far.closers = far.findClosers()
	return &playoutPlan{
		candidates: candidates, whole: true, bytes: playout.Bytes(0), game: &gamePlayouts{Chooser: &far, lines: lines},
		fork: func(m *work.Meter) playout.Game {
			helper := far
			helper.game, helper.meter = c.game.Draft(), m
			return &gamePlayouts{Chooser: &helper, lines: lines}
		},
	}
}

func (p *gamePlayouts) PlayOut(m triangles.Move, seed uint64) (int64, bool) {
	defer p.undoTo(p.game.Len())
	player, closers := p.game.ToMove(), p.closers
	p.open = playout.Shuffled(p.open, p.lines, seed)
	for found := true; found && p.play(m); m, found = p.nextLine(closers) {
		closers = p.closersAfter(m, closers)
		p.meter.Spend(len(p.open) / 16)
		p.open = slices.DeleteFunc(p.open, func(l pricedLine) bool { return l.move == m || p.game.Board().Crosses(l.move, m) })
	}
	return p.lead(p.gains(), player), !p.meter.Out()
}

// nextLine returns the best closer if that loses nothing. Or else it looks on for the first
// line that loses nothing, or the cheapest. Costs mostly rise as a game goes on, so it passes
// over the lines that were no cheaper when it last looked.
func (p *gamePlayouts) nextLine(closers []triangles.Move) (choice triangles.Move, found bool) {
	if p.game.Over() {
		return choice, false
	}
	if p.inChains() { // whoever takes a triangle moves again, so it is no trap
		if m, gains := p.largestOffer(closers); gains {
			return m, !p.meter.Out()
		}
	}
	now := p.lead(p.gains(), p.game.ToMove())
	var best exchangeResult
	look := func(m triangles.Move) (cost int64) {
		result, legal := p.tryExchange(m, closers)
		if !legal {
			return 0 // it may be legal next time
		}
		if !found || result.beats(best) {
			choice, best = m, result
			found = true
		}
		return now - result.lead
	}
	for _, m := range closers {
		look(m)
	}
	for i, line := range p.open {
		if found && best.lead >= now || p.meter.Out() {
			break
		}
		if (!found || line.cost < now-best.lead) && !slices.Contains(closers, line.move) {
			p.open[i].cost = look(line.move)
		}
	}
	return choice, found && !p.meter.Out()
}
