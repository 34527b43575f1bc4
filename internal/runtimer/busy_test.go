package runtimer

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestItKeepsTimeOnABusyMachine(t *testing.T) {
	for _, delay := range []time.Duration{20 * time.Millisecond, 100 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			const limit = 10 * time.Second
			start := time.Now()
			late, stop := after(limit, func(d time.Duration) <-chan time.Time { return time.After(d + delay) })
			defer stop()
			<-late
			if waited := time.Since(start); waited < limit || waited > limit+delay {
				t.Errorf("waking %v late each time, it took %v", delay, waited)
			}
		})
	}
}
