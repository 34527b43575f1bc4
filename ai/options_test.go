package ai_test

import (
	"bytes"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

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
