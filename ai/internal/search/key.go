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

// concreteKey identifies a region by the very lines and triangles that it has.
func concreteKey(open set, triangles []uint16) key {
	var d digest
	d.add(open.lo + saltA)
	d.add(mix(open.hi + saltB))
	for _, t := range triangles {
		d.add((uint64(t) + 1) * saltB)
	}
	return d.key()
}

// A labeller computes the keys of shapes. It holds scratch space, indexed by line,
// in which every line outside the region at hand, and Drawn, reads as 0.
type labeller struct {
	colour, heard [256]uint64
	lines         [MaxLines]uint8
	sorted        [MaxLines]uint64
}

// shapeKey identifies a region by its structure alone.
//
// It renumbers the lines, and hashes all that the game depends on under the new
// numbers: which lines cross, and each triangle's open sides and worth. Equal keys
// therefore mean a one-to-one map between two regions that keeps all of that, and
// so they play the same. Colours only choose the numbers. Where they fail to tell
// lines apart, one shape may get two keys, which costs time and nothing else.
func (l *labeller) shapeKey(g *graph, open set, triangles []uint16) key {
	lines := l.lines[:0]
	for rest := open; !rest.empty(); rest = rest.withoutFirst() {
		line := rest.first()
		lines = append(lines, uint8(line))
		l.colour[line] = uint64(g.cross[line].and(open).count()+1) * saltA
	}
	l.refine(g, lines, triangles)
	l.refine(g, lines, triangles)
	sorted := l.sort(lines)
	for range 2 {
		// Lines of one colour are mostly mirror images. Singling one out orders the
		// others around it, the same way whichever it was.
		tie := 1
		for tie < len(sorted) && sorted[tie]>>8 != sorted[tie-1]>>8 {
			tie++
		}
		if tie >= len(sorted) {
			break
		}
		l.colour[uint8(sorted[tie])] += saltB
		l.refine(g, lines, triangles)
		sorted = l.sort(lines)
	}

	label := &l.colour
	for number, entry := range sorted {
		label[uint8(entry)] = mix(uint64(number) + saltB)
	}
	var d digest
	later := open
	for _, entry := range sorted {
		line := uint8(entry) % MaxLines
		later = later.minus(only(int(line)))
		row := label[line] * saltB
		for rest := g.cross[line].and(later); !rest.empty(); rest = rest.withoutFirst() {
			row += label[uint8(rest.first())]
		}
		d.add(row)
	}
	for _, i := range triangles {
		t := &g.triangles[i]
		d.add(t.tint + label[t.sides[0]] + label[t.sides[1]] + label[t.sides[2]])
	}
	for _, line := range lines {
		label[line] = 0
	}
	return d.key()
}

// refine adds to each line's colour those of the triangles that it is a side of.
func (l *labeller) refine(g *graph, lines []uint8, triangles []uint16) {
	for _, line := range lines {
		l.heard[line] = l.colour[line]
	}
	for _, i := range triangles {
		t := &g.triangles[i]
		a, b, c := t.sides[0], t.sides[1], t.sides[2]
		sum := t.tint + l.colour[a] + l.colour[b] + l.colour[c]
		sum = (sum ^ sum>>29) * saltB
		l.heard[a] += sum
		l.heard[b] += sum
		l.heard[c] += sum
	}
	for _, line := range lines {
		l.colour[line] = l.heard[line] ^ l.heard[line]>>31
	}
}

// sort returns the lines in the order of their colours, each in the low byte of
// its colour. Counting has no branch to mispredict, and beats a general sort here.
func (l *labeller) sort(lines []uint8) []uint64 {
	entries := l.heard[:len(lines)]
	for i, line := range lines {
		entries[i] = l.colour[line]>>9<<8 | uint64(line)
	}
	for _, entry := range entries {
		var before uint64
		for _, other := range entries {
			before += (other - entry) >> 63
		}
		l.sorted[before%MaxLines] = entry
	}
	return l.sorted[:len(lines)]
}
