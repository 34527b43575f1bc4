package search

// A key is an 80-bit hash. A position's key is the sum of its shapes' keys, so
// their order does not matter.
//
// A search that compares 10^9 positions with a table of 10^7 confuses two of them
// with odds of 10^16 / 2^80, or about 1 in 10^8.
type key struct {
	a uint64
	b uint16
}

func (k key) plus(l key) key  { return key{k.a + l.a, k.b + l.b} }
func (k key) minus(l key) key { return key{k.a - l.a, k.b - l.b} }

// Arbitrary odd numbers.
const (
	saltA = 0x9e3779b97f4a7c15
	saltB = 0xd1342543de82ef95
)

// mix scrambles a word, one to one.
func mix(x uint64) uint64 {
	x = (x ^ x>>32) * saltA
	x = (x ^ x>>29) * saltB
	return x ^ x>>32
}

// A digest hashes a multiset of words into a key.
type digest struct{ a, b uint64 }

func (d *digest) add(x uint64) {
	x = mix(x)
	d.a += x
	d.b += (x ^ x>>31) * saltA >> 24
}

func (d *digest) key() key { return key{mix(d.a), uint16(mix(d.b))} }

// concreteKey identifies a region by the very lines and triangles that it has in
// its graph. It is the quickest key to work out.
func concreteKey(r *region) key {
	var a, b uint64
	for _, i := range r.alive {
		a, b = a+r.tags[i].a, b+r.tags[i].b
	}
	return key{mix(mix(a^r.open.lo^r.salt) + r.open.hi), uint16(mix(mix(b^r.open.hi^r.salt)+r.open.lo) >> 48)}
}

// A labeller computes the keys of shapes. It holds scratch space, indexed by line,
// in which every line outside the region at hand, and Drawn, reads as 0.
type labeller struct {
	label, refined [256]uint64
	lines          [MaxLines]uint8
}

// namedKey identifies a region by the names of its lines, which say what they cross,
// and by its triangles. It is the same in every puzzle of one game.
func (l *labeller) namedKey(r *region) key {
	var d digest
	lines := l.list(r.open)
	for _, line := range lines {
		l.label[line] = r.names[line]
		d.add(r.names[line])
	}
	return l.finish(d, r, lines)
}

// shapeKey identifies a region by its structure alone.
//
// It gives each line a label of its own, and hashes all that the game depends on
// under those labels: which lines cross, and each triangle's open sides and worth.
// Equal keys therefore mean a one-to-one map between two regions that keeps all of
// that, and so they play the same. The labels follow from the structure as far as
// that tells lines apart. Past that, one shape may get two keys, which costs time
// and nothing else.
func (l *labeller) shapeKey(r *region) key {
	lines := l.list(r.open)
	for _, line := range lines {
		l.label[line] = uint64(r.cross[line].and(r.open).count()+1) * saltA
	}
	for range 3 {
		l.refine(r, lines)
	}
	for round := 0; ; round++ {
		// Lines of one label are mostly mirror images. Singling one out orders the
		// others around it, the same way whichever it was.
		twin, found := l.twin(lines)
		if !found {
			break
		}
		l.label[twin] = mix(l.label[twin] + saltB + uint64(round))
		if round == 0 {
			l.refine(r, lines)
		}
	}

	var d digest
	for _, line := range lines {
		var row uint64
		for rest := r.cross[line].and(r.open); !rest.empty(); rest = rest.withoutFirst() {
			row += l.label[uint8(rest.first())]
		}
		d.add(row + l.label[line]*saltB)
	}
	return l.finish(d, r, lines)
}

func (l *labeller) list(open set) []uint8 {
	lines := l.lines[:open.count()]
	for i := range lines {
		lines[i], open = uint8(open.first()), open.withoutFirst()
	}
	return lines
}

// finish adds the triangles to a key, and clears the labels.
func (l *labeller) finish(d digest, r *region, lines []uint8) key {
	for _, i := range r.alive {
		t := &r.triangles[i]
		d.add(t.hash + l.label[t.sides[0]] + l.label[t.sides[1]] + l.label[t.sides[2]])
	}
	for _, line := range lines {
		l.label[line] = 0
	}
	return d.key()
}

// refine adds to each line's label those of the triangles that it is a side of.
func (l *labeller) refine(r *region, lines []uint8) {
	for _, line := range lines {
		l.refined[line] = l.label[line]
	}
	for _, i := range r.alive {
		t := &r.triangles[i]
		a, b, c := t.sides[0], t.sides[1], t.sides[2]
		sum := t.hash + l.label[a] + l.label[b] + l.label[c]
		sum = (sum ^ sum>>29) * saltB
		l.refined[a] += sum
		l.refined[b] += sum
		l.refined[c] += sum
	}
	for _, line := range lines {
		l.label[line] = mix(l.refined[line])
	}
}

// twin returns a line with the least of the labels that several share.
func (l *labeller) twin(lines []uint8) (twin uint8, found bool) {
	var seen [256]uint8 // a hash table of lines, plus one
	for _, line := range lines {
		label := l.label[line]
		at := uint8(label)
		for seen[at] != 0 && l.label[seen[at]-1] != label {
			at++
		}
		if seen[at] != 0 && (!found || label < l.label[twin]) {
			twin, found = line, true
		}
		seen[at] = line + 1
	}
	return twin, found
}
