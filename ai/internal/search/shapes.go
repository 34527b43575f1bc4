package search

// A move is a line of a shape. What it leads to is worked out on first use.
// The fields are packed into half a cache line.
type move struct {
	changeA uint64     // to a position's key
	gain    int64      // on the other player; may include a coin that follows by force
	into    [2]shapeID // what is left of the shape, but for simple parts
	changeB uint16
	rank    int8 // higher is tried first
	line    uint8
	drop    uint8 // the swing of the shapes falls by at least this
	form    form  // of the simple parts
	flags   moveFlags
}

const mostDrop = 255

type moveFlags uint8

const (
	againFirst  moveFlags = 1 << iota // the first player keeps the move
	againSecond                       // the second player does
	captures                          // it closes a triangle
	shortcut                          // it includes the opponent's captures, and gives an upper bound only; see grab
	followed                          // into, drop, form and the change are set
)

// shapes makes and stores one worker's shapes.
type shapes struct {
	*graph
	store
	labeller
	effort   int64 // lines and triangles handled, which is what making shapes costs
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

// expand gives a shape its moves.
func (s *shapes) expand(sh *shape) { sh.moves = s.keepMoves(s.list(sh, true)) }

// list returns a shape's moves, best first, in scratch space. With prune it leaves
// out those that another is sure to equal or beat.
func (s *shapes) list(sh *shape, prune bool) []move {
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

	gifts := s.gifts(closing)
	sh.hasGift = !gifts.empty()

	moves := s.listed[:0]
	for rest := sh.open; !rest.empty(); rest = rest.withoutFirst() {
		line := rest.first()
		f := &s.facts[line]
		if prune && f.closes == 0 && !gifts.minus(s.cross[line]).minus(f.offers).empty() {
			continue // see gifts
		}
		m := move{gain: f.gain, line: uint8(line), rank: s.rank(sh, line, closing)}
		if f.closes > 0 {
			m.flags = captures | s.again(sh, line)
		} else if prune && s.chains && !sh.examined && !f.offers.empty() {
			m.flags = shortcut
		}
		at := len(moves)
		for moves = append(moves, m); at > 0 && moves[at-1].rank < m.rank; at-- {
			moves[at] = moves[at-1]
		}
		moves[at] = m
	}
	return moves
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
