package search

import (
	"slices"
	"unsafe"
)

// A shapeID names a shape in one worker's store. 0 is no shape, and an odd one is
// a kind.
type shapeID uint32

func (id shapeID) isKind() bool { return id&1 != 0 }

// A shape stands for all regions that play alike, by the first of them to be seen.
// A kind is a shape that has only moves, and no region; see kinds.go.
type shape struct {
	keyA     uint64
	keyB     uint16
	lines    uint8
	hasGift  bool   // it has a capture that outdoes any quiet move elsewhere
	examined bool   // it is small, and standsFor is worked out
	floor    floor  // of a kind
	side     uint8  // whose weights order its moves
	wanted   uint8  // how many moves lead to it
	tally    tally  // where groups are counted
	swing    int64  // bounds the points that can change hands in it
	moves    []move // best first; nil until the shape is expanded
	standsFor
	region
}

func (sh *shape) key() key { return key{sh.keyA, sh.keyB} }

// standsFor is what can take the place of an examined shape in any position.
type standsFor struct {
	gain int64 // to the player who is to move
	rest shapeID
	form form
}

// A store holds one worker's shapes. It allocates in small blocks as it fills,
// and the worker empties it of all but its kinds when it reaches its limit.
type store struct {
	pools     [2]pool // the kinds are in the second
	triangles slab[uint16]
	kinds     map[key]shapeID
	none      shape

	// index finds a shape by its key, or by the concrete key of a region. It may
	// forget: a shape is then stored twice, under the same key.
	index    []indexEntry
	indexed  int
	maxIndex int

	// Scratch space for empty, so that a search at its limit makes no garbage.
	saved          []savedShape
	savedTriangles []uint16
}

type pool struct {
	shapes      []*[shapesPerBlock]shape
	count       shapeID // the last place in use; the first stays empty
	moves       slab[move]
	used, limit int64 // in bytes
}

const shapesPerBlock = 32

type indexEntry struct {
	a  uint64
	b  uint16
	id shapeID
}

func newStore(bytes int64) store {
	// The index and the smaller ones before it get at most a third.
	s := store{maxIndex: 256, kinds: map[key]shapeID{}}
	const entry = int64(unsafe.Sizeof(indexEntry{}))
	for int64(s.maxIndex)*2*entry*4/3 <= bytes/3 && s.maxIndex < 1<<26 {
		s.maxIndex *= 2
	}
	// Blocks end in slack, and each slab keeps as many as it ever needed.
	room := min(bytes-int64(s.maxIndex)*entry*4/3, 1<<36)
	s.pools[0].limit, s.pools[1].limit = room*11/16, room/16
	size := s.maxIndex
	for size > 512 {
		size /= 4
	}
	s.index = make([]indexEntry, size)
	return s
}

func (s *store) shape(id shapeID) *shape {
	return &s.pools[id&1].shapes[id/2/shapesPerBlock][id/2%shapesPerBlock]
}

// shapeOrNone is shape, with one of no lines for 0.
func (s *store) shapeOrNone(id shapeID) *shape {
	if id == 0 {
		return &s.none
	}
	return s.shape(id)
}

func (p *pool) full() bool { return p.used > p.limit }

// place stores a shape, and returns twice its place.
func (p *pool) place(sh *shape) shapeID {
	p.count++
	if int(p.count/shapesPerBlock) == len(p.shapes) {
		p.shapes = append(p.shapes, new([shapesPerBlock]shape))
	}
	p.shapes[p.count/shapesPerBlock][p.count%shapesPerBlock] = *sh
	p.used += int64(unsafe.Sizeof(*sh))
	return 2 * p.count
}

func (p *pool) keep(moves []move) []move {
	p.used += int64(len(moves)) * int64(unsafe.Sizeof(move{}))
	return append(p.moves.take(len(moves))[:0], moves...)
}

// add stores a shape, with a copy of its triangles.
func (s *store) add(sh *shape) shapeID {
	sh.alive = append(s.triangles.take(len(sh.alive))[:0], sh.alive...)
	s.pools[0].used += 2 * int64(len(sh.alive))
	return s.pools[0].place(sh)
}

// addKind stores a kind, with a copy of its moves.
func (s *store) addKind(sh *shape) shapeID {
	const mapEntry = 96 // with the smaller maps before it
	kinds := &s.pools[1]
	kinds.used += mapEntry
	sh.moves = kinds.keep(sh.moves)
	id := kinds.place(sh) + 1
	s.kinds[sh.key()] = id
	return id
}

// pair returns the two places in the index where a key may be.
func (s *store) pair(a uint64) *[2]indexEntry {
	return (*[2]indexEntry)(s.index[a&uint64(len(s.index)-2):])
}

func (s *store) find(k key) shapeID {
	for _, e := range s.pair(k.a) {
		if e.a == k.a && e.b == k.b {
			return e.id
		}
	}
	return 0
}

func (s *store) remember(k key, id shapeID) {
	s.indexed++
	if s.indexed > len(s.index)/2 && len(s.index) < s.maxIndex {
		old := s.index
		s.index = make([]indexEntry, 4*len(old))
		for _, e := range old {
			if e.id != 0 {
				s.insert(e)
			}
		}
	}
	s.insert(indexEntry{k.a, k.b, id})
}

func (s *store) insert(e indexEntry) {
	pair := s.pair(e.a)
	pair[0], pair[1] = e, pair[0]
}

// empty drops all shapes but the kinds and those in keep, and renames these in
// place. Their moves are dropped too; expanding them again gives the same ones in
// the same order.
func (s *store) empty(keep []shapeID) {
	s.saved, s.savedTriangles = s.saved[:0], s.savedTriangles[:0]
	for i, id := range keep {
		if id == 0 || id.isKind() {
			continue
		}
		at := slices.IndexFunc(s.saved, func(saved savedShape) bool { return saved.id == id })
		if at < 0 {
			at, s.saved = len(s.saved), append(s.saved, savedShape{id, *s.shape(id)})
			s.savedTriangles = append(s.savedTriangles, s.shape(id).alive...)
		}
		keep[i] = 2 * shapeID(at+1)
	}
	s.pools[0].count, s.pools[0].used = 0, 0
	s.pools[0].moves.reset()
	s.triangles.reset()
	clear(s.index)
	s.indexed = 0
	triangles := s.savedTriangles
	for _, saved := range s.saved {
		n := len(saved.alive)
		saved.alive, triangles = triangles[:n], triangles[n:]
		saved.moves, saved.examined = nil, false
		s.add(&saved.shape)
	}
}

// forget drops everything.
func (s *store) forget() {
	s.empty(nil)
	s.pools[1].count, s.pools[1].used = 0, 0
	s.pools[1].moves.reset()
	clear(s.kinds)
}

type savedShape struct {
	id shapeID
	shape
}

// A slab hands out pieces of larger blocks, and after a reset the same ones again.
type slab[T move | uint16] struct {
	blocks [][]T
	opened int
	free   []T
}

func (s *slab[T]) take(n int) []T {
	for len(s.free) < n {
		if s.opened == len(s.blocks) {
			// A block must be many pieces long, or much of it is slack that no limit counts.
			size := 8 << 10 << min(s.opened/32, 4) / int(unsafe.Sizeof(s.free[0]))
			s.blocks = append(s.blocks, make([]T, max(n, size)))
		}
		s.free = s.blocks[s.opened]
		s.opened++
	}
	piece := s.free[:n:n]
	s.free = s.free[n:]
	return piece
}

func (s *slab[T]) reset() { s.opened, s.free = 0, nil }
