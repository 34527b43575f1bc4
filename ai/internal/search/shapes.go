package search

// A move is a line of a shape. What it leads to is worked out on first use.
type move struct {
	changeA uint64     // to a position's key
	gain    int64      // on the other player; may include a coin that follows by force
	into    [2]shapeID // what is left of the shape
	changeB uint32     // as changeA, with the line in the top byte
	rank    int16      // higher is tried first
	drop    uint8      // the position's swing falls by at least this
	flags   moveFlags
}

type moveFlags uint8

const (
	againFirst  moveFlags = 1 << iota // the first player keeps the move
	againSecond                       // the second player does
	captures                          // it closes a triangle
	followed                          // into, drop and the change are set
)

func (m *move) line() int   { return int(m.changeB>>24) % MaxLines }
func (m *move) change() key { return key{m.changeA, m.changeB} }

// shapes makes and stores one worker's shapes.
type shapes struct {
	*graph
	store
	labeller
	effort   int64 // lines handled, which is what making shapes costs
	facts    [Drawn + 1]lineFacts
	listed   [MaxLines]move
	selected []uint16
}

// lineFacts sum up the triangles that a line is a side of.
type lineFacts struct {
	gain   int64
	offers set // the lines that would close a triangle once this one is drawn
	closes int
	opens  int // triangles with no side drawn
}

// expand lists a shape's moves, best first.
func (s *shapes) expand(sh *shape) {
	s.effort += int64(sh.lines)
	for rest := sh.open; !rest.empty(); rest = rest.withoutFirst() {
		s.facts[rest.first()] = lineFacts{}
	}
	var closing set
	for _, i := range sh.triangles {
		t := &s.graph.triangles[i]
		sides := t.lines.and(sh.open)
		switch sides.count() {
		case 1:
			f := &s.facts[sides.first()]
			f.gain += t.worth
			f.closes++
			closing = closing.or(sides)
		case 2:
			a, b := &s.facts[sides.first()], &s.facts[sides.withoutFirst().first()]
			a.offers, b.offers = a.offers.or(sides), b.offers.or(sides)
		default:
			for _, side := range t.sides {
				s.facts[side].opens++
			}
		}
	}

	// With the extra move, let c close triangles worth g ≥ 0, and let q be a quiet
	// line that neither crosses c nor shares with it the last two sides of a
	// triangle. Either can follow the other with the same effect. After q the
	// opponent can take c, so q is worth at most -g - v, where v is the value with
	// both drawn. Taking c and then drawing q is worth g - v. So q need not be tried.
	var gifts set
	for rest := closing; s.ExtraMove && s.anonymous && !rest.empty(); rest = rest.withoutFirst() {
		if line := rest.first(); s.facts[line].gain >= 0 {
			gifts = gifts.or(only(line))
		}
	}
	sh.freeGift = !gifts.empty()

	moves := s.listed[:0]
	for rest := sh.open; !rest.empty(); rest = rest.withoutFirst() {
		line := rest.first()
		f := &s.facts[line]
		if f.closes == 0 && !sh.pinned && !gifts.minus(s.cross[line]).minus(f.offers).empty() {
			continue
		}
		m := move{gain: f.gain, changeB: uint32(line) << 24, rank: s.rank(sh, line, closing)}
		if f.closes > 0 {
			m.flags = captures | s.again(sh, line)
		}
		at := len(moves)
		for moves = append(moves, m); at > 0 && moves[at-1].rank < m.rank; at-- {
			moves[at] = moves[at-1]
		}
		moves[at] = m
	}
	sh.moves = s.keepMoves(moves)
}

// P is for tuning.
var P = [...]int{2, 0, 1000, 10, -300, -300, 0, 0, 0, 0, 0, 0, 0, 0, 18}

// rank guesses how soon a line should be tried.
func (s *shapes) rank(sh *shape, line int, closing set) int16 {
	f := &s.facts[line]
	crossed := s.cross[line].and(sh.open)
	offers := f.offers.minus(only(line))
	rank := P[3]*crossed.count() + P[6]*f.opens + P[7]*crossed.and(closing).count() + P[8]*int(sh.lines)
	switch {
	case f.gain > 0:
		rank += P[2] * min(f.closes, 4)
		if !offers.empty() {
			rank += P[9]
		}
	case f.gain < 0:
		rank -= P[2] * min(f.closes, 4)
	case !offers.empty():
		rank += P[4] + P[10]*min(offers.count(), 4)
	}
	if offers.meets(closing) {
		rank += P[5]
	}
	if crossed.empty() {
		rank += P[11]
	}
	if !closing.minus(crossed).minus(only(line)).empty() {
		rank += P[12]
	}
	return int16(rank)
}

// again says for which players a line that closes a triangle earns the extra move.
func (s *shapes) again(sh *shape, line int) (flags moveFlags) {
	if !s.ExtraMove {
		return 0
	}
	if s.Again == nil {
		return againFirst | againSecond
	}
	closed := s.selected[:0]
	for _, i := range sh.triangles {
		if s.graph.triangles[i].lines.and(sh.open) == only(line) {
			closed = append(closed, i)
		}
	}
	if s.Again(true, line, closed) {
		flags |= againFirst
	}
	if s.Again(false, line, closed) {
		flags |= againSecond
	}
	return flags
}

// follow works out what a move leaves of its shape.
func (s *shapes) follow(sh *shape, m *move) {
	s.effort += int64(sh.lines)
	crossed := s.cross[m.line()].and(sh.open)
	open := sh.open.minus(crossed).minus(only(m.line()))
	triangles, n := s.selected[:len(sh.triangles)], 0
	for _, i := range sh.triangles {
		triangles[n] = i
		if lines := s.graph.triangles[i].lines; lines.meets(open) && !lines.meets(crossed) {
			n++
		}
	}
	triangles = triangles[:n]

	// A line cuts a region in two at most. Hooks can make it fall into more parts;
	// these stay together until a later move, which is slower but no less right.
	var parts [2]shapeID
	if !open.empty() {
		region, n := s.firstRegion(open, triangles)
		parts[0] = s.intern(region, triangles[:n])
		if region != open {
			parts[1] = s.intern(open.minus(region), triangles[n:])
		}
	}
	change, drop := key{}.minus(sh.key), sh.swing
	for i, id := range parts {
		if id == 0 {
			continue
		}
		if worth, ok := s.forcedCoin(s.shape(id)); ok {
			if m.flags&captures == 0 {
				worth = -worth
			}
			m.gain += worth
			continue
		}
		m.into[i] = id
		change, drop = change.plus(s.shape(id).key), drop-s.shape(id).swing
	}
	m.changeA, m.changeB = change.a, m.changeB|change.b
	m.drop = uint8(min(max(drop, 0), 255))
	m.flags |= followed
}

// forcedCoin returns the worth of a coin that the next player may as well take at
// once. A coin is a region of one line.
//
// With the extra move, a coin that closes triangles worth c ≥ 0 adds exactly c to
// the value v of the rest. Taking it gives c + v. By induction, a capture
// elsewhere gives at most c + v too, and a quiet move at most v - c.
func (s *shapes) forcedCoin(sh *shape) (worth int64, ok bool) {
	if sh.lines > 1 || len(sh.triangles) == 0 || !s.ExtraMove || !s.anonymous {
		return 0, false
	}
	for _, i := range sh.triangles {
		worth += s.graph.triangles[i].worth
	}
	return worth, worth >= 0
}

// cancels reports whether a shape is a coin of which a pair can be left out.
//
// Without the extra move, two equal coins add nothing to the value of the rest.
// Either player can follow their best strategy for the rest, and answer one coin
// with the other; if the rest runs out first, each gets one coin anyway.
func (g *graph) cancels(sh *shape) bool {
	return sh.lines == 1 && !g.ExtraMove && g.uniform && (len(sh.triangles) == 1 || len(sh.triangles) == 2)
}

// firstRegion returns the lines that crossings and triangles link to the first
// open one, and moves their n triangles to the front.
func (s *shapes) firstRegion(open set, triangles []uint16) (region set, n int) {
	var visited set
	for region = only(open.first()); ; {
		for fresh := region.minus(visited); !fresh.empty(); fresh = fresh.withoutFirst() {
			visited = visited.or(only(fresh.first()))
			region = region.or(s.cross[fresh.first()].and(open))
		}
		for i := n; i < len(triangles) && region != open; i++ {
			if lines := s.graph.triangles[triangles[i]].lines; lines.meets(region) {
				region = region.or(lines.and(open))
				triangles[n], triangles[i] = triangles[i], triangles[n]
				n++
			}
		}
		switch region {
		case open:
			return open, len(triangles)
		case visited:
			return region, n
		}
	}
}

// intern returns the shape of a region.
func (s *shapes) intern(open set, triangles []uint16) shapeID {
	concrete := concreteKey(open, triangles)
	id := s.find(concrete)
	if id != 0 {
		return id
	}
	sh := s.describe(open, triangles)
	if id = s.find(sh.key); id == 0 {
		sh.swing = s.swing(open, triangles)
		id = s.add(sh)
		s.remember(sh.key, id)
	}
	if s.anonymous {
		s.remember(concrete, id)
	}
	return id
}

// describe returns a region as a shape, but for its swing.
func (s *shapes) describe(open set, triangles []uint16) shape {
	sh := shape{open: open, triangles: triangles, lines: uint8(open.count())}
	switch {
	case s.cancels(&sh):
		// Each of these keys is its own negative, so that pairs drop out of a sum.
		sh.key = [...]key{1: {a: 1 << 63}, 2: {b: 1 << 23}}[len(triangles)]
	case s.anonymous:
		sh.key = s.shapeKey(s.graph, open, triangles)
	default:
		sh.key = concreteKey(open, triangles)
	}
	return sh
}

// pin stores the regions of the puzzle itself. No other region stands in for one
// of these, so their moves are the puzzle's lines.
func (s *shapes) pin() (ids []shapeID) {
	var open set
	for line := range s.Lines {
		open = open.or(only(line))
	}
	triangles := s.selected
	for i := range triangles {
		triangles[i] = uint16(i)
	}
	for !open.empty() {
		region, n := s.firstRegion(open, triangles)
		sh := s.describe(region, triangles[:n])
		sh.swing, sh.pinned = s.swing(region, triangles[:n]), true
		ids = append(ids, s.add(sh))
		open, triangles = open.minus(region), triangles[n:]
	}
	return ids
}
