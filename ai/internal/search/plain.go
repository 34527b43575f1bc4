package search

import (
	"errors"
	"iter"
	"math"
	"math/bits"
)

// A Game is a two-player game whose rules only it knows. Its lines are those of
// one [Region].
type Game interface {
	// Play draws an open line. It returns false if the rules refuse it, and else what
	// it gains on the other player, at most MostGain in size, and whether its player
	// moves again.
	Play(line int) (gain int64, again, ok bool, err error)
	Undo()
	// Over reports whether the rules end the game. It need not notice that no line is
	// legal, or that no triangle is left.
	Over() bool
	// Key returns a hash of all that the rest of the game depends on.
	Key() (uint64, uint16)
}

// MostGain bounds a gain in a [Game], so that a margin stays within MaxSwing.
const MostGain = MaxSwing / MaxLines

var errNoLine = errors.New("no line is legal")

// A Plain is a [Solver] for rules under which no reduction holds: it is alpha-beta
// on the game itself.
type Plain struct {
	config Config
	table  *table
	graph  *graph
	game   Game
	capped bool // a triangle brings no more than its worth, and nothing else scores

	status  Status
	killers [MaxLines + 1]int // per number of open lines, the last line that was good enough
	err     error
}

// NewPlain returns a plain solver, which needs a game from [Plain.Load]. It uses one thread.
func NewPlain(c Config) *Plain {
	p := &Plain{config: c, table: newTable(c.Memory-fixedBytes, 1, usualStart)}
	p.table.reset(true)
	return p
}

// Load sets the game to solve, which has a legal line.
func (p *Plain) Load(r Region, g Game, capped bool) {
	p.graph, p.game, p.capped = newGraph(r, 1, 0), g, capped
}

// Answer is [Solver.Answer].
func (p *Plain) Answer(q Question) (Status, error) {
	p.table.growth.RLock()
	defer p.table.growth.RUnlock()
	p.status.Low, p.status.High, p.status.Line, p.err = q.Low, q.High, q.Line, nil
	open := firstLines(len(p.graph.cross))
	tries := open
	if q.Only >= 0 {
		tries = only(q.Only)
	}
	_, closing := p.left(open, set{})
	if len(q.First) > 0 {
		p.killers[tries.count()] = q.First[0]
	}
	for line := range p.inOrder(tries, closing) {
		if p.status.Line >= 0 && p.status.Low == p.status.High {
			break
		}
		alpha := p.status.Low
		if p.status.Line < 0 {
			alpha--
		}
		value, ok := p.try(line, open, set{}, alpha, p.status.High)
		if p.err != nil {
			return p.status, p.err
		}
		if ok && value > alpha {
			p.status.Low, p.status.Line = value, line
		}
	}
	if p.status.Line < 0 {
		return p.status, errNoLine
	}
	p.status.High = p.status.Low
	return p.status, nil
}

// try returns the value of a line as search does, or false if it is not legal.
func (p *Plain) try(line int, open, gone set, alpha, beta int64) (int64, bool) {
	gain, again, ok, err := p.game.Play(line)
	if p.status.Work++; err != nil {
		p.err = err
	}
	if !ok {
		return 0, false
	}
	defer p.game.Undo()
	crossed := p.graph.cross[line].and(open)
	open, gone = open.minus(crossed).minus(only(line)), gone.or(crossed)
	if again {
		return gain + p.search(open, gone, alpha-gain, beta-gain), true
	}
	return gain - p.search(open, gone, gain-beta, gain-alpha), true
}

// search returns the value of the game if that is between alpha and beta, and
// otherwise a bound that shows that it is not. After an error it means nothing.
func (p *Plain) search(open, gone set, alpha, beta int64) int64 {
	if p.status.Nodes++; p.status.Nodes%plainPollEvery == 0 && p.err == nil {
		p.table.tend(plainPollEvery / 4)
		p.err = p.config.Poll(p.status)
	}
	swing, closing := p.left(open, gone)
	if swing < 0 || p.game.Over() {
		return 0
	}
	e, start := entry{bounds: bounds{-swing, swing}}, p.status.Nodes
	remembered := open.count() > 2 // or else it is quicker to search again
	if remembered {
		e.a, e.b = p.game.Key()
		e.bounds = p.table.narrow(e.key, 0, e.bounds)
	}
	switch {
	case e.low >= beta || e.low == e.high:
		return e.low
	case e.high <= alpha:
		return e.high
	}
	value := int64(math.MinInt64)
	for line := range p.inOrder(open, closing) {
		if v, ok := p.try(line, open, gone, max(alpha, value), min(beta, e.high)); ok {
			value = max(value, v)
		}
		if value >= min(beta, e.high) || p.err != nil {
			p.killers[open.count()] = line
			break
		}
	}
	if value == math.MinInt64 {
		return 0 // no line is legal, which ends the game
	}
	if value > alpha {
		e.low = value
	}
	if value < beta {
		e.high = value
	}
	if e.work = uint8(bits.Len64(uint64(p.status.Nodes-start))) + 1; remembered && p.err == nil {
		p.table.put(e)
	}
	return value
}

const plainPollEvery = 32

// left bounds the points that can still change hands, with -1 if no triangle can be
// closed, and returns the lines that would close one.
func (p *Plain) left(open, gone set) (swing int64, closing set) {
	alive := false
	for i := range p.graph.triangles {
		t := &p.graph.triangles[i]
		if sides := p.graph.sides[i].and(open); !sides.empty() && !p.graph.sides[i].meets(gone) {
			if alive, swing = true, min(swing+max(t.worth, -t.worth), MaxSwing); sides.withoutFirst().empty() {
				closing = closing.or(sides)
			}
		}
	}
	p.status.Work += int64(len(p.graph.triangles) / 64)
	switch {
	case !alive:
		return -1, closing
	case !p.capped:
		return MaxSwing, closing
	}
	return swing, closing
}

// inOrder yields some lines: the killer, those that close a triangle, and the others.
func (p *Plain) inOrder(lines, closing set) iter.Seq[int] {
	return func(yield func(int) bool) {
		killer := lines.and(only(p.killers[lines.count()]))
		for _, group := range [...]set{killer, lines.and(closing).minus(killer), lines.minus(closing).minus(killer)} {
			for ; !group.empty(); group = group.withoutFirst() {
				if !yield(group.first()) {
					return
				}
			}
		}
	}
}
