package search

import (
	"errors"
	"math"
	"math/bits"
	"slices"
)

// A RealGame is the game itself, for rules that no [WordRules] can state. Its lines are those of one [Region].
type RealGame interface {
	// Play draws an open line. It returns false if the rules refuse it, and else what
	// it gains on the other player, at most MostGain in size, and whether its player
	// moves again.
	Play(line int) (gain int64, again, ok bool, err error)
	Undo()
	// Over reports whether the rules end the game. It need not notice that no line is
	// legal, or that no triangle is left.
	Over() bool
	// Key returns a hash, and what must be added to it to stand for all that the rest of
	// the game depends on.
	Key() (uint64, uint16, Detail)
	// Capped reports whether a triangle brings no more than its worth, and nothing else
	// scores.
	Capped() bool
}

// A Detail is what a key must hold of a position's region.
type Detail int

// The details, from the least.
const (
	Nothing   Detail = iota
	Shape            // how its lines cross and make triangles
	OpenLines        // which lines and triangles those are
)

// MostGain bounds a gain from a [RealGame], so that a margin stays within MaxSwing.
const MostGain = MaxSwing / MaxLines

var errNoLine = errors.New("no line is legal")

// A Plain is a [Solver] for rules under which no reduction holds: it is alpha-beta on
// one region, with a table.
type Plain struct {
	config Config
	table  *table
	loads  uint64
	model  *wordModel
	game   RealGame // or nil
	root   plainPosition
	labeller

	alive   []uint16          // a stack: the triangles of each position on the current path
	tries   []int32           // a stack: the lines of each, below their ranks
	killers [MaxLines + 1]int // per number of open lines, the last line that was good enough
	status  Status
	effort  int64
	err     error
}

// NewPlain returns a plain solver, which needs a game from [Plain.Load]. It uses one thread.
func NewPlain(c Config) *Plain {
	p := &Plain{config: c, table: newTable(c.Memory-fixedBytes, 1, usualStart)}
	p.table.reset(true)
	return p
}

// Load sets the game to solve, which has a legal line. With a real game, which then
// decides everything, the word rules are empty.
func (p *Plain) Load(r Region, m WordRules, game RealGame) {
	p.loads++
	p.game = game
	p.model, p.root = newWordModel(m, r, mix(p.loads))
	if wide := game != nil || p.model.most > mostNarrowSwing/max(p.root.faces, 1); p.loads == 1 || wide && p.table.stride == 2 {
		p.table.reset(wide)
	}
}

// Answer is [Solver.Answer].
func (p *Plain) Answer(q Question) (Status, error) {
	p.table.growth.RLock()
	defer p.table.growth.RUnlock()
	root := p.root
	known := p.bounds(&root)
	p.status.Low, p.status.High = max(q.Low, known.low), min(q.High, known.high)
	p.status.Line, p.err = q.Line, nil
	lines := p.rootLines(&root, q)
	for asked, guess := 0, q.guessOr(0); p.status.Low < p.status.High || p.status.Line < 0; asked++ {
		beta := p.status.threshold(guess, asked >= 4 || asked > 0 && p.model.most > 1)
		value := int64(math.MinInt64)
		for i := 0; i < len(lines) && value < beta; i++ {
			v, ok := p.try(&root, lines[i], beta)
			if p.err != nil {
				return p.status, p.err
			}
			if !ok {
				continue
			}
			value = max(value, v)
			if v >= beta {
				p.status.Low, p.status.Line = v, lines[i]
				toFront(lines[:i+1])
			}
		}
		if value == math.MinInt64 {
			return p.status, errNoLine
		}
		if value < beta {
			p.status.High = max(value, p.status.Low)
		}
		guess = value
	}
	return p.status, nil
}

// rootLines returns those that a question asks about, in the order to try them.
func (p *Plain) rootLines(root *plainPosition, q Question) (lines []int) {
	if q.Only >= 0 {
		return []int{q.Only}
	}
	free := root.free
	if p.model.Opening {
		free = root.open
	}
	p.tries = p.tries[:0]
	p.rank(root, free)
	slices.Sort(p.tries)
	lines = slices.Clone(q.First)
	for _, t := range slices.Backward(p.tries) {
		if line := int(t & (MaxLines - 1)); !slices.Contains(q.First, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// try returns the value of a line as search does, or false if it is not legal.
func (p *Plain) try(s *plainPosition, line int, beta int64) (int64, bool) {
	var next plainPosition
	base := len(p.alive)
	p.alive = slices.Grow(p.alive, len(s.alive))
	gain, won := p.model.draw(s, &next, line, p.alive[base:])
	again := next.mover == s.mover
	p.effort += int64(len(s.alive))
	if p.game != nil {
		var ok bool
		gain, again, ok, p.err = p.game.Play(line)
		p.effort += effortPerNode * 3 / 2
		if !ok {
			return 0, false
		}
		defer p.game.Undo()
		won = p.game.Over()
	}
	if won || len(next.alive) == 0 {
		return gain, true
	}
	p.alive = p.alive[:base+len(next.alive)]
	if again {
		gain += p.search(&next, beta-gain)
	} else {
		gain -= p.search(&next, gain-beta+1)
	}
	p.alive = p.alive[:base]
	return gain, true
}

func (p *Plain) bounds(s *plainPosition) bounds {
	if p.game != nil && !p.game.Capped() {
		return bounds{-MaxSwing, MaxSwing}
	}
	return p.model.bounds(s)
}

// settles returns a bound as search does, if these show whether the value reaches beta.
func (b bounds) settles(beta int64) (value int64, settled bool) {
	if b.low >= beta {
		return b.low, true
	}
	return b.high, b.high < beta
}

// search returns a lower bound that is beta or more if the position is worth that much,
// and otherwise an upper bound below beta. After an error it means nothing.
func (p *Plain) search(s *plainPosition, beta int64) int64 {
	p.count()
	known, start := p.bounds(s), p.status.Nodes
	if value, settled := known.settles(beta); settled {
		return value
	}
	var keys [2]key
	used := 0
	for ; used < len(keys) && p.findKey(s, used, &keys[used]); used++ {
		known = p.table.narrow(keys[used], 0, known)
		if value, settled := known.settles(beta); settled {
			p.remember(keys[:used], known, start)
			return value
		}
	}

	value, base := int64(math.MinInt64), len(p.tries)
	p.rank(s, s.free.and(s.open))
	for at, end := base, len(p.tries); at < end && value < beta && p.err == nil; at++ {
		line := pickLine(p.tries[at:end])
		if v, ok := p.try(s, line, beta); ok {
			value = max(value, v)
		}
		if value >= beta {
			p.killers[s.open.count()] = line
		}
	}
	p.tries = p.tries[:base]
	if value == math.MinInt64 {
		return 0 // no line is legal, which ends the game
	}
	if value >= beta {
		known.low = value
	} else {
		known.high = value
	}
	p.remember(keys[:used], known, start)
	return value
}

// count notes a node, and now and then polls.
func (p *Plain) count() {
	const pollEvery = 32
	p.status.Nodes++
	p.effort += effortPerNode / 8
	if p.status.Nodes%pollEvery == 0 {
		p.status.Work = p.effort / effortPerNode
		p.table.noteStored(pollEvery / 2)
		p.err = p.config.Poll(p.status)
	}
}

// findKey works out a position's first key or its second, if that is worth having. The
// first is quick. The second takes longer, but is the same for all positions of one shape.
func (p *Plain) findKey(s *plainPosition, n int, k *key) bool {
	lines := s.open.count()
	if lines <= 2 || n > 0 && (lines <= 4 || !s.open.minus(s.free).empty()) {
		return false // it is quicker to search again, or the shape does not tell all
	}
	needs := Shape
	if p.game != nil {
		k.a, k.b, needs = p.game.Key()
	} else {
		*k = p.model.key(s)
	}
	switch {
	case n > 0 && needs != Shape:
		return false
	case n > 0:
		p.effort += int64(8*lines + 4*len(s.alive))
		*k = k.plus(p.shapeKey(&s.region))
	case needs != Nothing:
		*k = k.plus(concreteKey(&s.region))
	}
	return true
}

func (p *Plain) remember(keys []key, b bounds, since int64) {
	for _, k := range keys {
		if p.err == nil {
			p.table.put(entry{key: k, bounds: b, work: uint8(bits.Len64(uint64(p.status.Nodes-since))) + 1})
		}
	}
}

// What adds to a line's rank, for each triangle that is worth having. The numbers are
// tuned on nodes, and any like them do about as well.
const (
	rankCloses  = 40
	rankOffers  = -16 // or half of that the other way, if its player goes on
	rankSpoils  = 26  // it crosses the last side of one that only the other can score
	rankBars    = 8   // it is the second side of one that the other could score
	rankCrosses = 6   // per line
	rankKiller  = 4
)

// rank stacks some of a position's lines, each below a rank that is higher the sooner
// it should be tried. It favours lines that are likely to be good, and those that leave
// little to search.
func (p *Plain) rank(s *plainPosition, lines set) {
	var ranks [MaxLines]int16
	add := func(lines set, rank int16) {
		for ; !lines.empty(); lines = lines.withoutFirst() {
			ranks[lines.first()] += rank
		}
	}
	for _, i := range s.alive {
		sides := s.sides[i].and(s.open)
		mine, theirs := signOf(p.model.worth(s, i, s.mover)), signOf(p.model.worth(s, i, 1-s.mover))
		switch open := sides.count(); {
		case open == 1:
			add(sides, rankCloses*mine)
			if mine != theirs {
				add(s.cross[sides.first()].and(lines), rankSpoils*(theirs-mine))
			}
		case open == 3:
		case p.model.Barred != nil:
			add(sides, rankBars*theirs)
		case s.goesOn.lo&1 != 0:
			add(sides, -rankOffers/2*mine)
		default:
			add(sides, rankOffers*mine)
		}
	}
	killer := int16(rankKiller)
	if p.game != nil {
		killer = 4 * rankCloses // as little else is known of the rules
	}
	add(only(p.killers[s.open.count()]), killer)
	for ; !lines.empty(); lines = lines.withoutFirst() {
		line := lines.first()
		rank := int32(ranks[line]) + int32(rankCrosses*s.cross[line].and(s.open).count())
		p.tries = append(p.tries, rank*MaxLines+int32(line))
	}
	p.effort += int64(len(s.alive))
}

func signOf(x int64) int16 { return int16(one(x > 0) - one(x < 0)) }

// pickLine brings the highest of some ranked lines to the front, and returns it.
func pickLine(tries []int32) int {
	best := 0
	for i, t := range tries {
		if t > tries[best] {
			best = i
		}
	}
	tries[0], tries[best] = tries[best], tries[0]
	return int(tries[0] & (MaxLines - 1))
}
