package search

import "slices"

// WordRules are rules that look at the position, and that the plain search can follow on bit
// sets. Players are numbered from 0.
type WordRules struct {
	Mover     int
	ExtraMove bool
	// Triangulates is as in a [Puzzle], and promises too that no line closes more than two.
	Triangulates bool
	// Needs holds how many more points end the game, for each player, or 0 for no such
	// goal. Points are the size of a worth, and all worths have one sign.
	Needs [2]int64
	// GoesOn says, for each line to come that does not earn the extra move, whether its
	// player draws the next one too. Past its end, none does.
	GoesOn []bool
	// Barred, if set, says for each triangle who would get nothing for it, with bit p for
	// player p. Drawing one of its sides then bars the other player. There may then be only
	// a quarter of MaxTriangles.
	Barred []uint8
	// Frees, if set, says whether one line lets another be drawn. Until some line has, it
	// may be drawn only if it is Free, or as the first one of an Opening.
	Frees   func(a, b int) bool
	Free    func(line int) bool
	Opening bool
}

// A plainPosition is a position of the plain search.
type plainPosition struct {
	region
	mover  int
	free   set      // the lines that Frees has let in
	goesOn set      // WordRules.GoesOn, from here
	needs  [2]int64 // or 0
	lines  int      // no more can still be drawn,
	faces  int64    // and no more triangles closed
}

// A wordModel is some WordRules with their graph. Where players can be barred, that has each triangle
// once for each set of them, so that a region's alive triangles say who is barred too.
type wordModel struct {
	WordRules
	copies uint16 // of each triangle
	frees  []set
	most   int64 // the largest size of a worth
	alike  int64 // the small worth that every triangle has for either player, or 0
}

const (
	barrings   = 4 // sets of players
	bothBarred = barrings - 1
)

// newWordModel returns the rules, and the position to start from.
func newWordModel(rules WordRules, r Region, salt uint64) (*wordModel, plainPosition) {
	m := &wordModel{WordRules: rules, copies: 1}
	s := plainPosition{mover: m.Mover, needs: m.Needs, lines: len(r.Names), faces: int64(len(r.Triangles))}
	for i, t := range r.Triangles {
		s.alive, m.most = append(s.alive, uint16(i)), max(m.most, t.Worth, -t.Worth)
	}
	differs := func(t Triangle) bool { return t.Worth != r.Triangles[0].Worth }
	if m.Barred == nil && m.most > 0 && m.most <= MaxSwing/MaxTriangles && !slices.ContainsFunc(r.Triangles, differs) {
		m.alike = r.Triangles[0].Worth
	}
	if m.Barred != nil {
		m.copies = barrings
		var copies []Triangle
		for i, t := range r.Triangles {
			s.alive[i], copies = uint16(i*barrings)+uint16(m.Barred[i]), append(copies, slices.Repeat([]Triangle{t}, barrings)...)
		}
		r.Triangles = copies
	}
	s.graph, s.open = newGraph(r, 1, salt), firstLines(len(r.Names))
	for i := range s.triangles {
		s.triangles[i].hash = mix(s.triangles[i].hash + uint64(m.barred(uint16(i))))
	}
	if m.Triangulates {
		drawn := s.finish()
		s.lines, s.faces = drawn.count(), 0
		for _, i := range s.alive {
			s.faces += int64(one(s.sides[i].minus(drawn).empty()))
		}
	}
	s.goesOn = setOf(min(len(m.GoesOn), MaxLines), func(i int) bool { return m.GoesOn[i] })
	s.free = s.open
	if m.Frees != nil {
		s.free = setOf(len(r.Names), m.Free)
		for a := range r.Names {
			m.frees = append(m.frees, setOf(len(r.Names), func(b int) bool { return m.Frees(a, b) }))
		}
	}
	return m, s
}

// barred returns who would get nothing for a triangle of the graph.
func (m *wordModel) barred(triangle uint16) uint16 { return triangle & (m.copies - 1) }

// worth returns what a triangle of the graph brings a player.
func (m *wordModel) worth(s *plainPosition, triangle uint16, player int) int64 {
	return s.triangles[triangle].worth & (int64(m.barred(triangle)>>player&1) - 1)
}

// draw sets next to the position after a line, with its triangles in the room given. It
// returns the line's gain, and whether it reaches the goal.
func (m *wordModel) draw(s, next *plainPosition, line int, room []uint16) (gain int64, won bool) {
	drawn, crossed := only(line), s.cross[line].and(s.open)
	*next = *s
	next.open, next.lines = s.open.minus(drawn).minus(crossed), s.lines-1
	bars := m.barred(1 << (1 - s.mover))
	for _, i := range s.alive {
		sides := s.sides[i]
		if sides.meets(crossed) {
			continue
		}
		if sides.meets(drawn) {
			if !sides.meets(next.open) {
				gain += m.worth(s, i, s.mover)
				next.faces--
				continue
			}
			i |= bars
			if m.barred(i) == bothBarred && !m.ExtraMove {
				continue // it makes no difference any more
			}
		}
		room = append(room, i)
	}
	next.alive = room
	if m.frees != nil {
		next.free = s.free.or(m.frees[line])
	}
	if next.faces == s.faces || !m.ExtraMove { // it earns no extra move
		next.mover, next.goesOn = s.mover^one(s.goesOn.lo&1 == 0), s.goesOn.shifted()
	}
	if need := s.needs[s.mover]; need > 0 {
		next.needs[s.mover] = need - max(gain, -gain)
		return gain, next.needs[s.mover] <= 0
	}
	return gain, false
}

// bounds returns those that follow from the triangles, the lines and the goal that are
// left. It drops a goal that is out of reach, so that more positions are alike.
func (m *wordModel) bounds(s *plainPosition) bounds {
	var gains, losses [2]int64 // the most for each player
	if m.alike != 0 {
		points := int64(len(s.alive)) * m.alike
		gains, losses = [2]int64{max(points, 0), max(points, 0)}, [2]int64{max(-points, 0), max(-points, 0)}
	} else {
		for _, i := range s.alive {
			for p := range 2 {
				worth := m.worth(s, i, p)
				gains[p], losses[p] = min(gains[p]+max(worth, 0), MaxSwing), min(losses[p]-min(worth, 0), MaxSwing)
			}
		}
	}
	for p, closable := range m.closable(s) {
		limit := int64(MaxSwing)
		if m.most <= MaxSwing/MaxTriangles {
			limit = closable * m.most
		}
		if s.needs[p] > min(gains[p]+losses[p], limit) {
			s.needs[p] = 0
		} else if s.needs[p] > 0 && m.Triangulates {
			limit = min(limit, s.needs[p]-1+2*m.most)
		}
		gains[p], losses[p] = min(gains[p], limit), min(losses[p], limit)
	}
	me, other := s.mover, 1-s.mover
	if m.alike != 0 && m.Triangulates && s.needs == [2]int64{} {
		// Every face gets closed, so what one player cannot get goes to the other.
		total := s.faces * m.alike
		mine, theirs := gains[me]-losses[me], gains[other]-losses[other]
		return bounds{min(2*mine-total, total-2*theirs), max(2*mine-total, total-2*theirs)}
	}
	return bounds{-min(losses[me]+gains[other], MaxSwing), min(gains[me]+losses[other], MaxSwing)}
}

// closable returns the most triangles that each player can still close.
func (m *wordModel) closable(s *plainPosition) (most [2]int64) {
	if !m.Triangulates || m.ExtraMove {
		return [2]int64{s.faces, s.faces}
	}
	p, goesOn := s.mover, s.goesOn
	for range s.lines {
		most[p] = min(most[p]+2, s.faces)
		p, goesOn = p^one(goesOn.lo&1 == 0), goesOn.shifted()
	}
	return most
}

// key returns a hash of all that the rest of the game depends on, apart from its region.
func (m *wordModel) key(s *plainPosition) key {
	goesOn, locked := s.goesOn.and(firstLines(min(s.lines, s.open.count())-1)), s.open.minus(s.free)
	state := mix(uint64(s.needs[s.mover])+saltA) + uint64(s.needs[1-s.mover])
	state = mix(mix(state)+goesOn.lo) + goesOn.hi
	state = mix(mix(state)+locked.lo) + locked.hi
	state = mix(mix(state) + uint64(m.barred(uint16(s.mover))))
	return key{state, uint16(mix(state))}
}
