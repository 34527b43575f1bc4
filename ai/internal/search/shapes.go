package search

import "math"

// A move is a line of a shape. What it leads to is worked out on first use.
// The fields are packed into half a cache line.
type move struct {
	changeA uint64     // to a position's key
	gain    int64      // on the other player; may include captures that follow by force
	into    [2]shapeID // what is left of the shape, but for its form
	changeB uint16
	rank    int8 // higher is tried first
	line    uint8
	drop    int8 // the swing of the shapes falls by at least this, unless it is noDrop
	form    form
	flags   moveFlags
}

func (m *move) change() key { return key{m.changeA, m.changeB} }

func (m *move) dropShortcut() { *m = move{line: m.line, flags: giveaway} }

// With chains there is no bonus, and its place holds the floor of the position after
// the move. For a shortcut that is the position after its first line.
func (m *move) floor() floor     { return floor(m.form.bonus) }
func (m *move) setFloor(f floor) { m.form.bonus = int8(f) }

const (
	noDrop   = -1
	mostDrop = math.MaxInt8
)

type moveFlags uint8

const (
	againFirst  moveFlags = 1 << iota // the first player keeps the move
	againSecond                       // the second player does
	captures                          // it closes a triangle
	giveaway                          // it had a shortcut when its shape was expanded
	shortcut                          // it includes the opponent's captures, and gives an upper bound only; see replyGreedily
	joins                             // it is a join; see groups.go
	followed                          // into, drop, form and the change are set
)

// rules are what all workers know of the puzzle at hand.
type rules struct {
	mode
	coinMoves
	alone   [simpleCoinSets]appraisal // of coins with nothing else
	swing   int64                     // the puzzle's, in units
	parity  int64                     // 1 if values go in steps of two; see decide
	small   int                       // the most lines in a shape that is examined in full
	weights *Weights
}

// shapes makes and stores one worker's shapes.
type shapes struct {
	rules
	store
	labeller
	effort     int64       // see effortPerNode
	mayExamine func() bool // whether there is the time and the room
	patience   int         // for merging large shapes; see intern

	// Scratch space.
	facts    [Drawn + 1]lineFacts
	listed   [MaxLines]move
	selected []uint16
	pending  []move      // a stack: the moves of the shapes being examined
	sideOf   [256]uint64 // per line, its triangles by their places in a region
	replies  []followedReply
	leaving  [MaxLines + 1]set
}

// lineFacts sum up the triangles that a line is a side of.
type lineFacts struct {
	gain                   int64
	offers                 set   // the lines that would close a triangle once this one is drawn
	closes, offered, opens int16 // its triangles with two, one and no other side drawn
}

// expand gives a shape its moves.
func (s *shapes) expand(sh *shape) {
	sh.moves = s.pools[0].keep(s.list(sh, s.chains, s.chains))
}

// followAll returns a shape's moves, all followed, on top of the pending stack.
// The caller must cut that back.
func (s *shapes) followAll(sh *shape) []move {
	base := len(s.pending)
	s.pending = append(s.pending, s.list(sh, s.chains, false)...)
	for i, end := base, len(s.pending); i < end; i++ {
		m := s.pending[i] // a copy, as following it may move the stack
		s.follow(sh, &m)
		s.pending[i] = m
	}
	return s.pending[base:]
}

// list returns a shape's moves, best first, in scratch space. With prune it leaves
// out those that another is sure to equal or beat.
func (s *shapes) list(sh *shape, prune, shortcuts bool) []move {
	s.effort += int64(6*int(sh.lines) + 2*len(sh.alive))
	closing, doubles := s.survey(&sh.region)
	gifts := s.gifts(closing)
	sh.hasGift = !gifts.empty()
	shortcuts = shortcuts && closing.empty() && len(sh.alive) <= mostGreedyTriangles

	var joins set
	if s.countsGroups {
		joins = s.joins(&sh.region)
	}

	var room [MaxLines]uint16
	order := room[:0] // lines, each below a byte that is lower the better it ranks
	for rest := sh.open; !rest.empty(); rest = rest.withoutFirst() {
		line := rest.first()
		f, rank := &s.facts[line], int8(math.MinInt8)
		if prune && f.closes == 0 && !gifts.minus(sh.cross[line]).minus(f.offers).empty() {
			continue // see gifts
		}
		if !shortcuts || f.offered == 0 {
			rank = s.rank(sh, line, closing, doubles, joins)
		}
		at, entry := len(order), uint16(math.MaxInt8-int(rank))<<8|uint16(line)
		for order = append(order, entry); at > 0 && order[at-1] > entry; at-- {
			order[at] = order[at-1]
		}
		order[at] = entry
	}

	moves := s.listed[:len(order)]
	for i, entry := range order {
		m, f := &moves[i], &s.facts[entry%MaxLines]
		*m = move{}
		m.gain, m.line = f.gain, uint8(entry)
		m.rank = int8(math.MaxInt8 - int(entry>>8))
		if f.closes > 0 {
			m.flags = captures | s.again(sh, int(m.line))
		} else if shortcuts && f.offered > 0 {
			m.flags, m.rank = giveaway|shortcut, 0
		}
		if s.countsGroups {
			m.foresee(joins.meets(only(int(m.line))), f.offers.meets(closing))
		}
	}
	return moves
}

// survey fills in the facts of a region's lines, and returns those that close a
// triangle and those that close several.
func (s *shapes) survey(r *region) (closing, doubles set) {
	for rest := r.open; !rest.empty(); rest = rest.withoutFirst() {
		s.facts[rest.first()] = lineFacts{}
	}
	for _, i := range r.alive {
		sides := r.sides[i].and(r.open)
		f, others := &s.facts[sides.first()], sides.withoutFirst()
		switch {
		case others.empty():
			f.gain += r.triangles[i].worth
			f.closes++
			closing, doubles = closing.or(sides), doubles.or(closing.and(sides))
		case others.single():
			g := &s.facts[others.first()]
			f.offers, g.offers = f.offers.or(sides), g.offers.or(sides)
			f.offered++
			g.offered++
		default:
			for _, side := range r.triangles[i].sides {
				s.facts[side].opens++
			}
		}
	}
	return closing, doubles
}

// again says for which players a line that closes a triangle earns the extra move.
func (s *shapes) again(sh *shape, line int) (flags moveFlags) {
	if !s.extraMove {
		return 0
	}
	if s.anonymous {
		return againFirst | againSecond
	}
	closed := s.selected[:0]
	for _, i := range sh.alive {
		if sh.sides[i].and(sh.open) == only(line) {
			closed = append(closed, i)
		}
	}
	if sh.again(true, line, closed) {
		flags |= againFirst
	}
	if sh.again(false, line, closed) {
		flags |= againSecond
	}
	return flags
}
