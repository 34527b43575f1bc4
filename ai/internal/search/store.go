package search

import (
	"slices"
	"unsafe"
)

// A shapeID names a shape in one worker's store. 0 is no shape.
type shapeID uint32

// A shape stands for all regions that play alike, by the first of them to be seen.
type shape struct {
	key       key
	swing     int64  // bounds the points that can change hands in it
	moves     []move // best first; nil until the shape is expanded
	triangles []uint16
	open      set
	lines     uint8
	hasGift   bool // it has a capture that outdoes any quiet move elsewhere

	examined bool // it is small, and the rest is worked out
	simple   bool // it acts like form
	form     form
	forced   bool // the next player may as well play moves[best] at once
	best     uint8
}

// A store holds one worker's shapes. It allocates in small blocks as it fills,
// and the worker empties it when it reaches its limit.
type store struct {
	shapes    []*[shapesPerBlock]shape
	next      shapeID
	moves     slab[move]
	triangles slab[uint16]

	// index finds a shape by its key, or by the concrete key of a region. It may
	// forget: a shape is then stored twice, under the same key.
	index   []indexEntry
	indexed int

	used, limit int64 // in bytes, without the index
	maxIndex    int

	// Scratch space for empty, so that a search at its limit makes no garbage.
	saved          []savedShape
	savedTriangles []uint16
}

const shapesPerBlock = 64

type indexEntry struct {
	a  uint64
	b  uint16
	id shapeID
}

func newStore(bytes int64) store {
	// The index and the smaller ones before it get at most a third.
	s := store{next: 1, maxIndex: 256}
	const entry = int64(unsafe.Sizeof(indexEntry{}))
	for int64(s.maxIndex)*2*entry*4/3 <= bytes/3 && s.maxIndex < 1<<26 {
		s.maxIndex *= 2
	}
	// Blocks end in slack, and each kind keeps as many as it ever needed.
	s.limit = min(bytes-int64(s.maxIndex)*entry*4/3, 1<<36) * 13 / 16
	size := s.maxIndex
	for size > 512 {
		size /= 4
	}
	s.index = make([]indexEntry, size)
	return s
}

func (s *store) shape(id shapeID) *shape { return &s.shapes[id/shapesPerBlock][id%shapesPerBlock] }

// add stores a shape, with a copy of its triangles and without its moves.
func (s *store) add(sh shape) shapeID {
	id := s.next
	s.next++
	if int(id/shapesPerBlock) == len(s.shapes) {
		s.shapes = append(s.shapes, new([shapesPerBlock]shape))
	}
	sh.triangles, sh.moves = append(s.triangles.take(len(sh.triangles))[:0], sh.triangles...), nil
	*s.shape(id) = sh
	s.used += int64(unsafe.Sizeof(sh)) + 2*int64(len(sh.triangles))
	return id
}

func (s *store) keepMoves(moves []move) []move {
	s.used += int64(len(moves)) * int64(unsafe.Sizeof(move{}))
	return append(s.moves.take(len(moves))[:0], moves...)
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
	if s.indexed++; s.indexed > len(s.index)/2 && len(s.index) < s.maxIndex {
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

// empty drops all shapes but those in keep, and renames these in place. Their
// moves are dropped too; expanding them again gives the same ones in the same order.
func (s *store) empty(keep []shapeID) {
	s.saved, s.savedTriangles = s.saved[:0], s.savedTriangles[:0]
	for i, id := range keep {
		at := slices.IndexFunc(s.saved, func(saved savedShape) bool { return saved.id == id })
		if at < 0 {
			at, s.saved = len(s.saved), append(s.saved, savedShape{id, *s.shape(id)})
			s.savedTriangles = append(s.savedTriangles, s.shape(id).triangles...)
		}
		keep[i] = shapeID(at + 1)
	}
	s.next, s.used, s.indexed = 1, 0, 0
	s.moves.reset()
	s.triangles.reset()
	clear(s.index)
	triangles := s.savedTriangles
	for _, saved := range s.saved {
		n := len(saved.triangles)
		saved.triangles, triangles = triangles[:n], triangles[n:]
		s.add(saved.shape)
	}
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
			s.blocks = append(s.blocks, make([]T, max(n, 256<<min(s.opened/32, 4))))
		}
		s.free = s.blocks[s.opened]
		s.opened++
	}
	piece := s.free[:n:n]
	s.free = s.free[n:]
	return piece
}

func (s *slab[T]) reset() { s.opened, s.free = 0, nil }
