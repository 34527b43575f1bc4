package search

// follow works out what a move leaves of its shape.
func (s *shapes) follow(sh *shape, m *move) {
	open, triangles := s.draw(sh.open, sh.triangles, int(m.line))
	if m.flags&shortcut != 0 {
		open, triangles, m.gain = s.grab(open, triangles)
	}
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
		if m.into[i] = s.absorb(m, id); m.into[i] != 0 {
			part := s.shape(m.into[i])
			change, drop = change.plus(part.key), drop-part.swing
		}
	}
	m.changeA, m.changeB, m.drop = change.a, change.b, uint8(min(max(drop, 0), mostDrop))
	m.flags |= followed
}

// draw returns what is left of a region after a line, its triangles in scratch
// space. They may be there already.
func (s *shapes) draw(open set, triangles []uint16, line int) (set, []uint16) {
	s.effort += int64(len(triangles))
	crossed := s.cross[line].and(open)
	open = open.minus(crossed).minus(only(line))
	left, n := s.selected[:len(triangles)], 0
	for _, i := range triangles {
		lines := s.graph.triangles[i].lines
		left[n] = i
		n += lines.meetings(open) &^ lines.meetings(crossed)
	}
	return open, left[:n]
}

// smallShape is the most lines in a shape that is examined in full when it is made.
// Past that, the moves that no search would have tried cost more than is saved.
const smallShape = 9

// absorb folds into a move all of a part it leaves that needs no search, and
// returns the rest, if any.
func (s *shapes) absorb(m *move, id shapeID) shapeID {
	if id == 0 {
		return 0
	}
	part := s.shape(id)
	if !part.examined && part.lines <= smallShape {
		switch part.examined = true; {
		case s.simplifies:
			part.form, part.simple = s.findForm(part)
		case s.chains:
			s.summarise(part)
		}
	}
	if part.simple {
		m.form = m.form.plus(part.form)
		return 0
	}
	if !part.forced {
		return id
	}
	next := &part.moves[part.best]
	if m.flags&captures != 0 {
		m.gain += next.gain
	} else {
		m.gain -= next.gain
	}
	return max(next.into[0], next.into[1]) // one at most is set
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
	k := concrete
	if s.anonymous {
		k = s.shapeKey(s.graph, open, triangles)
		id = s.find(k)
	}
	if id == 0 {
		id = s.add(shape{key: k, swing: s.swing(open, triangles), open: open, triangles: triangles, lines: uint8(open.count())})
		s.remember(k, id)
	}
	if s.anonymous {
		s.remember(concrete, id)
	}
	return id
}
