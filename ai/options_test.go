package ai_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/variant"
)

// A searchFunc is Solve or the like, with its result dropped.
type searchFunc func(context.Context, *Game, ...ai.Option) error

func dropResult[T any](f func(context.Context, *Game, ...ai.Option) (T, error)) searchFunc {
	return func(ctx context.Context, g *Game, options ...ai.Option) error {
		_, err := f(ctx, g, options...)
		return err
	}
}

// searchAWhile runs a search until it ends or has made so many reports of progress,
// and calls look at each.
func searchAWhile(t *testing.T, search searchFunc, g *Game, reports int, look func(), options ...ai.Option) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := search(ctx, g, append(options, ai.OnProgress(func(ai.Progress) {
		look()
		if reports--; reports == 0 {
			cancel()
		}
	}))...)
	if err != nil && !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

func allocated(t *testing.T, search searchFunc, g *Game, reports int, options ...ai.Option) int64 {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	searchAWhile(t, search, g, reports, func() {}, options...)
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

// No board of 16 stars has more lines or triangles than a ring.
func TestMemoryStaysWithinItsCap(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long searches to fill the memory")
	}
	const limit = 1 << 20
	solve, analyze := dropResult(ai.Solve), dropResult(ai.Analyze)
	for _, c := range []struct {
		game  *Game
		least int64
	}{
		{scattered(10, 2, Rules{ExtraMove: true}), 250 << 10},
		{scattered(16, 1, must(variant.Parse("star-inside, extra-move"))), 500 << 10},
		{played(must(triangles.Ring(16)), Rules{ExtraMove: true}, ""), 500 << 10},
	} {
		name := fmt.Sprintf("%d stars, %s", c.game.Board().Len(), must(variant.Format(c.game.Rules())))
		if free := allocated(t, solve, c.game, 4); free < 3*limit/2 {
			t.Fatalf("%s: only %d bytes are wanted, too few to test the cap", name, free)
		}
		for i, search := range []searchFunc{solve, analyze} {
			if got := allocated(t, search, c.game, 16, ai.Memory(limit), ai.Threads(i+1)); got > limit {
				t.Errorf("%s, %d threads: %d bytes under a cap of %d", name, i+1, got, limit)
			}
		}
		if got := allocated(t, analyze, c.game, 4, ai.Memory(1)); got > c.least {
			t.Errorf("%s: %d bytes at the least, want at most %d", name, got, c.least)
		}
	}
	if got := allocated(t, solve, scattered(4, 1, Rules{}), 4); got > 200<<10 {
		t.Errorf("four stars take %d bytes", got)
	}
}

func TestMemoryForAnEndingOfManyLines(t *testing.T) {
	g, solve := floorPlan(20, 20, Rules{}), dropResult(ai.Solve)
	lines := int64(countOpen(g)) // which makes the board's tables too
	if got, most := allocated(t, solve, g, 4, ai.Memory(1)), 500<<10+(lines-ai.MaxOpenLines)*1536; got > most {
		t.Errorf("%d lines take %d bytes, want at most %d", lines, got, most)
	}
}

// Hooks make garbage, so this counts what outlasts a collection.
func TestMemoryHeldUnderHooks(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long searches to fill the memory")
	}
	const limit = 1 << 20
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	for _, r := range []Rules{
		{Name: "Again", ExtraMove: true, Again: func(*triangles.Board, triangles.Turn) bool { return true }},
		{Name: "Ends", Ends: func(triangles.Position) bool { return false }},
	} {
		held := func(memory int64) (most int64) {
			g, before := scattered(10, 1, r), live()
			searchAWhile(t, dropResult(ai.Solve), g, 6, func() { most = max(most, live()-before) }, ai.Memory(memory))
			return most
		}
		if free, capped := held(ai.DefaultMemory), held(limit); free <= limit || capped > limit {
			t.Errorf("%s: %d bytes are held under a cap of %d, and %d under none", r.Name, capped, limit, free)
		}
	}
}

func panicOf(f func()) (value any) {
	defer func() { value = recover() }()
	f()
	return nil
}

func TestAHooksPanicReachesTheCaller(t *testing.T) {
	cause := new(int)
	for name, r := range map[string]Rules{
		"Worth": {Worth: func(*triangles.Board, triangles.Triangle) int { panic(cause) }},
		"Again": {Again: func(*triangles.Board, triangles.Turn) bool { panic(cause) }},
		"Award": {Award: func(triangles.Position, triangles.Turn, triangles.Player) int { panic(cause) }},
	} {
		r.Name, r.ExtraMove = name, true
		g := scattered(7, 1, r)
		for threads := 1; threads <= 2; threads++ {
			if got := panicOf(func() { must(ai.Solve(t.Context(), g, ai.Threads(threads))) }); got != cause {
				t.Errorf("%s on %d threads: the panic is %v", name, threads, got)
			}
		}
	}
}

// One thread panics while the other is held up in the hook. Solve must wait for that
// one, and synctest fails the test if a goroutine stays blocked.
func TestAPanicLeavesNoGoroutine(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	if runtime.GOMAXPROCS(0) < 2 {
		t.Skip("this platform has one thread")
	}
	for _, onCaller := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			var once sync.Once
			var released atomic.Bool
			cause, held := new(int), make(chan struct{})
			g := scattered(12, 1, Rules{Name: "panics", ExtraMove: true, Again: func(*triangles.Board, triangles.Turn) bool {
				if bytes.Contains(debug.Stack(), []byte("ai.Solve(")) == onCaller {
					<-held
					panic(cause)
				}
				once.Do(func() {
					close(held)
					time.Sleep(time.Second)
					released.Store(true)
				})
				return true
			}})
			if got := panicOf(func() { must(ai.Solve(t.Context(), g, ai.Threads(2))) }); got != cause || !released.Load() {
				t.Errorf("on the caller's goroutine %v: the panic is %v, and the other thread is done: %v", onCaller, got, released.Load())
			}
		})
	}
}

func TestHardKeepsToItsMemory(t *testing.T) {
	const limit = 1 << 20
	for _, g := range []*Game{scattered(13, 1, Rules{}), scattered(16, 1, Rules{ExtraMove: true}), scattered(64, 1, Rules{})} {
		hard := ai.Hard(1, ai.Memory(limit), ai.Budget(100_000))
		must(hard.Choose(t.Context(), g)) // which makes the board's tables
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		must(hard.Choose(t.Context(), g))
		runtime.ReadMemStats(&after)
		if got, most := after.TotalAlloc-before.TotalAlloc, limit+max(countOpen(g)-ai.MaxOpenLines, 0)*1536; got > uint64(most) {
			t.Errorf("%d stars: %d bytes, want at most %d", g.Board().Len(), got, most)
		}
	}
}
