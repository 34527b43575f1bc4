package search

// follow works out what a move leaves of its shape.
func (s *shapes) follow(sh *shape, m *move) {
	var left region
	s.draw(&left, &sh.region, int(m.line))
	s.divide(sh, m, &left)
}

// divide is follow, given what is left. A line cuts a region in two at most. Hooks
// can make it fall into more parts; these stay together until a later move, which
// is slower but no less right.
func (s *shapes) divide(sh *shape, m *move, left *region) {
	var parts [2]shapeID
	if s.countsGroups {
		m.form = form{bonus: -sh.tally.room} // in place of what was foreseen
	}
	if !left.open.empty() {
		var rest region
		if left.split(&rest) {
			parts[1] = s.intern(&rest)
		}
		parts[0] = s.intern(left)
	}
	for i, id := range parts {
		if id == 0 {
			continue
		}
		like := s.reduce(id)
		m.into[i], m.form = like.rest, m.form.plus(like.form)
		// Only a game with chains has such gains, and there a capture keeps the move.
		if m.flags&captures != 0 {
			m.gain += like.gain
		} else {
			m.gain -= like.gain
		}
	}
	s.link(sh, m)
}

// link notes what a move that leaves m.into changes in a position.
func (s *shapes) link(sh *shape, m *move) {
	change, drop := key{}.minus(sh.key()), sh.swing
	for _, id := range m.into {
		if id != 0 {
			part := s.shape(id)
			change, drop = change.plus(part.key()), drop-part.swing
			part.wanted = min(part.wanted+1, 100)
			if s.chains && m.flags&shortcut == 0 {
				m.setFloor(max(m.floor(), part.floor))
			}
		}
	}
	m.changeA, m.changeB = change.a, change.b
	m.drop = int8(min(max(drop, noDrop), mostDrop))
	m.flags |= followed
}

// draw sets left to what a line leaves of a region.
func (s *shapes) draw(left, r *region, line int) {
	crossed := r.cross[line].and(r.open)
	s.narrow(left, r, r.open.minus(crossed).minus(only(line)), crossed)
}

// narrow sets left to a region with fewer lines open, given which were crossed. Its
// triangles are in scratch space.
func (s *shapes) narrow(left, r *region, open, crossed set) {
	s.effort += int64(12 + 2*len(r.alive))
	*left = region{r.graph, open, survivors(s.selected[:len(r.alive)], r.alive, r.sides, open, crossed)}
}

// survivors stands alone so that its loop keeps to registers, as does gather.
//
//go:noinline
func survivors(into, alive []uint16, sides []set, open, crossed set) []uint16 {
	n := 0
	for _, i := range alive {
		t := sides[i]
		into[n] = i
		n += one(t.meets(open)) &^ one(t.meets(crossed))
	}
	return into[:n]
}

// split keeps the lines that crossings and triangles link to the first triangle. If
// there are others, it moves them to rest and returns true.
func (r *region) split(rest *region) bool {
	open, n := r.open, 0
	linked := only(open.first())
	if len(r.alive) > 0 {
		linked = r.sides[r.alive[0]].and(open)
	}
	for visited := (set{}); linked != visited; {
		var found int
		linked, found = gather(r.alive[n:], r.sides, linked, open)
		if linked == open {
			return false
		}
		// Crossings seldom link what triangles do not, so they come last.
		n += found
		if found == 0 {
			fresh := linked.minus(visited)
			for visited = linked; !fresh.empty(); fresh = fresh.withoutFirst() {
				linked = linked.or(r.cross[fresh.first()].and(open))
			}
		}
	}
	*rest = region{r.graph, open.minus(linked), r.alive[n:]}
	r.open, r.alive = linked, r.alive[:n]
	return true
}

// gather passes over some triangles once, and links the open sides of each that has a
// linked one. It moves these n triangles to the front.
//
//go:noinline
func gather(alive []uint16, sides []set, linked, open set) (_ set, n int) {
	for i, t := range alive {
		if s := sides[t]; s.meets(linked) {
			linked = linked.or(s.and(open))
			alive[i], alive[n] = alive[n], t
			n++
		}
	}
	return linked, n
}

// intern returns the shape of a region.
//
// Finding that a region has the shape of another is dear. It pays for small regions,
// and for large ones only on a board with symmetries. So each large one that turns
// out to be new uses up patience, and each that does not restores some.
func (s *shapes) intern(r *region) shapeID {
	const mergeable, mostPatience = 14, 1024
	concrete := concreteKey(r)
	id := s.find(concrete)
	if id != 0 {
		return id
	}
	var t tally
	if s.countsGroups {
		s.effort += int64(10 + 2*len(r.alive))
		t = r.tally()
		id = s.internByForm(r, t)
	}
	switch large := r.open.count() > max(mergeable, s.small); {
	case id != 0:
	case !s.anonymous:
		id = s.newShape(r, concrete, t)
	case large && s.patience <= -mostPatience:
		s.patience++
		id = s.newShape(r, s.namedKey(r), t)
	default:
		s.effort += int64(40 + 6*len(r.alive))
		k := s.shapeKey(r)
		id = s.find(k)
		if id != 0 {
			s.patience = min(s.patience+32*one(large), 0)
			break
		}
		s.patience -= 16 * one(large)
		id = s.newShape(r, k, t)
		s.remember(k, id)
	}
	s.remember(concrete, id)
	return id
}

// internByForm returns the one shape of all regions with the same form, or 0 unless a rule
// tells that form.
func (s *shapes) internByForm(r *region, t tally) shapeID {
	f, known := s.formByRule(r, t)
	if !known {
		return 0
	}
	k := key{a: mix(saltA + uint64(f.coins) + uint64(f.bonus)<<8 + uint64(t.room)<<16)}
	id := s.find(k)
	if id == 0 {
		id = s.add(&shape{keyA: k.a, tally: t, examined: true, standsFor: standsFor{form: f}})
		s.remember(k, id)
	}
	return id
}

func (s *shapes) newShape(r *region, k key, t tally) shapeID {
	sh := shape{keyA: k.a, keyB: k.b, swing: int64(t.joins), tally: t, region: *r, lines: uint8(r.open.count())}
	s.effort += 30
	if !s.countsGroups {
		s.effort += int64(2 * len(r.alive))
		sh.swing = r.swing(s.even, s.swing)
	}
	return s.add(&sh)
}

// reduce returns what can take the place of a shape: at the least, itself.
func (s *shapes) reduce(id shapeID) standsFor {
	sh := s.shape(id)
	if !sh.examined && int(sh.lines) <= s.small && s.mayExamine() {
		sh.examined, sh.standsFor = true, standsFor{rest: id}
		if s.chains {
			s.summarise(sh)
		} else if f, ok := s.findForm(sh); ok {
			sh.standsFor = standsFor{form: f}
		}
	}
	like := standsFor{rest: id}
	if sh.examined {
		like = sh.standsFor
	}
	like.form.bonus += sh.tally.room
	return like
}
