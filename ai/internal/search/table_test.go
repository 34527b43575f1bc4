package search

import "testing"

func entryFor(i int, scale int64) entry {
	low := (int64(i%2001) - 1000) * scale
	return entry{key: key{mix(uint64(i + 1)), uint16(i)}, bounds: bounds{low, low + 3}, work: 1}
}

var noBounds = bounds{-unbounded, unbounded}

// A table may forget, but it grows while it may, and never gives a wrong bound.
func TestTableGrowsAndThenFills(t *testing.T) {
	const bytes, entries = 1 << 20, 100_000
	for _, scale := range []int64{1, 1 << 40} {
		for workers := 1; workers <= 2; workers++ {
			tab := newTable(bytes, workers, usualStart)
			tab.reset(scale > 1)
			kept := func(n int) (count int) {
				for i := range n {
					e := entryFor(i, scale)
					if got := tab.narrow(e.key, 0, noBounds); got == e.bounds {
						count++
					} else if got != noBounds {
						t.Fatalf("entry %d reads %v, want %v", i, got, e.bounds)
					}
				}
				return count
			}
			tab.growth.RLock()
			for i := range entries {
				size := len(tab.buckets)
				tab.put(entryFor(i, scale))
				if tab.noteStored(1); len(tab.buckets) > size && kept(i) < i*3/4 {
					t.Errorf("%d of %d entries are left after growing", kept(i), i)
				}
			}
			tab.growth.RUnlock()
			size := len(tab.buckets) * bucketBytes
			if room := size / 8 / tab.stride; size < bytes/2 || size > bytes*3/4 || kept(entries) < room*9/10 {
				t.Errorf("%d bytes hold %d entries, with room for %d", size, kept(entries), room)
			}
			if tab.reset(scale > 1); kept(entries) > 0 {
				t.Errorf("%d entries outlast a reset", kept(entries))
			}
		}
	}
}

func TestAFullTableKeepsWhatWasDearest(t *testing.T) {
	tab, dear := newTable(0, 1, usualStart), entryFor(0, 1)
	dear.work = 20
	tab.put(dear)
	for i := range 1000 {
		tab.put(entryFor(i+1, 1))
	}
	if got := tab.narrow(dear.key, 0, noBounds); got != dear.bounds {
		t.Errorf("got %v, want %v", got, dear.bounds)
	}
}
