package search

import (
	"math"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// bounds enclose the value of a position for the player to move.
type bounds struct{ low, high int64 }

// A table remembers bounds by key, for all workers at once. It starts small and
// grows fourfold, so that all its sizes together fit the memory given.
//
// An entry is two words: key.a XOR the second, and then key.b, the work that went
// into it and two 16-bit bounds. If margins need more bits, two further words hold
// the bounds and are folded into the first too. An entry torn by two writers
// thus matches no key, and probes need no lock.
type table struct {
	buckets []bucket
	stride  int // words in an entry
	largest int // buckets
	workers int
	stored  atomic.Int64

	// Workers hold this for reading, and let go of it now and then so that one of
	// them can grow the table.
	growth sync.RWMutex
}

// A bucket fills one cache line.
type bucket [8]atomic.Uint64

const bucketBytes = 64

// mostNarrowSwing is the largest swing for entries of two words. A bound can be
// looser than the swing.
const mostNarrowSwing = math.MaxInt16 / 2

// The most buckets that a table starts with. Clearing the usual number would be a
// large part of the time for a puzzle of a few lines.
const usualStart, smallStart = 1024, 64

func newTable(bytes int64, workers, start int) *table {
	t := &table{workers: workers, stride: 2, largest: int(min(max(bytes*3/4/bucketBytes, 16), math.MaxInt/2/bucketBytes))}
	size := t.largest
	for size > start {
		size /= 4
	}
	t.buckets = make([]bucket, size)
	return t
}

// reset empties the table, for entries of two words or of four.
func (t *table) reset(wide bool) {
	if t.stored.Swap(0) > 0 {
		clear(t.buckets)
	}
	t.stride = 2
	if wide {
		t.stride = 4
	}
}

func (t *table) bucket(a uint64) *bucket {
	i, _ := bits.Mul64(a, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// An entry is one as read from the table.
type entry struct {
	key
	bounds
	coins coinSet
	work  uint8 // the bit length of the nodes searched; 0 for an unused entry
}

func (t *table) read(b *bucket, at int) entry {
	first, second := b[at&7].Load(), b[(at+1)&7].Load()
	e := entry{key{first ^ second, uint16(second >> 48)}, bounds{int64(int16(second >> 16)), int64(int16(second))}, coinSet(second >> 40), uint8(second >> 32)}
	if t.stride > 2 {
		low, high := b[(at+2)&7].Load(), b[(at+3)&7].Load()
		e.a ^= low ^ mix(high)
		e.bounds = bounds{int64(low), int64(high)}
	}
	return e
}

func (t *table) write(b *bucket, at int, e entry) {
	second := uint64(e.b)<<48 | uint64(e.coins)<<40 | uint64(e.work)<<32 | uint64(uint16(e.low))<<16 | uint64(uint16(e.high))
	if t.stride > 2 {
		e.a ^= uint64(e.low) ^ mix(uint64(e.high))
		b[(at+2)&7].Store(uint64(e.low))
		b[(at+3)&7].Store(uint64(e.high))
	}
	b[at&7].Store(e.a ^ second)
	b[(at+1)&7].Store(second)
}

// narrow returns known, tightened by what the table has for some regions and coins.
// An entry for the same regions with other coins helps too, less their reach.
func (t *table) narrow(k key, coins coinSet, known bounds) bounds {
	b := t.bucket(k.a)
	if t.stride == 2 { // the hot path, spelt out
		for at := 0; at < len(b); at += 2 {
			if second := b[at+1].Load(); b[at].Load()^second == k.a && uint16(second>>48) == k.b && second != 0 {
				reach := (coins ^ coinSet(second>>40)).reach()
				known = bounds{max(known.low, int64(int16(second>>16))-reach), min(known.high, int64(int16(second))+reach)}
			}
		}
		return known
	}
	for at := 0; at < len(b); at += t.stride {
		if e := t.read(b, at); e.key == k && e.work != 0 {
			reach := (coins ^ e.coins).reach()
			known = bounds{max(known.low, e.low-reach), min(known.high, e.high+reach)}
		}
	}
	return known
}

// put stores an entry in place of the one for its key, or else of the cheapest
// to work out again.
func (t *table) put(e entry) {
	b := t.bucket(e.a)
	cheapest, least := 0, uint8(math.MaxUint8)
	for at := 0; at < len(b); at += t.stride {
		second := b[(at+1)&7].Load()
		if uint16(second>>48) == e.b {
			if old := t.read(b, at); old.key == e.key && old.coins == e.coins && old.work != 0 {
				e.bounds, e.work = bounds{max(e.low, old.low), min(e.high, old.high)}, max(e.work, old.work)
				cheapest = at
				break
			}
		}
		if work := uint8(second >> 32); work < least {
			cheapest, least = at, work
		}
	}
	t.write(b, cheapest, e)
}

// noteStored notes that a worker has stored more entries, and grows the table if it is
// half full. The worker holds growth for reading.
func (t *table) noteStored(stored int64) {
	size := len(t.buckets)
	crowded := t.stored.Add(stored) > int64(size*len(bucket{})/t.stride/2) && size*4 <= t.largest
	t.growth.RUnlock()
	defer t.growth.RLock()
	if !crowded {
		return
	}
	t.growth.Lock()
	defer t.growth.Unlock()
	if len(t.buckets) == size { // else another worker was first
		t.grow()
	}
}

// grow moves the entries to a table four times the size. All workers wait for
// that, so it takes as many goroutines as there are of them.
func (t *table) grow() {
	old := t.buckets
	t.buckets = make([]bucket, 4*len(old))
	var movers sync.WaitGroup
	for part := range slices.Chunk(old, (len(old)+t.workers-1)/t.workers) {
		move := func() {
			for i := range part {
				for at := 0; at < len(bucket{}); at += t.stride {
					if e := t.read(&part[i], at); e.work != 0 {
						t.put(e)
					}
				}
			}
		}
		if t.workers == 1 {
			move()
		} else {
			movers.Go(move)
		}
	}
	movers.Wait()
}
