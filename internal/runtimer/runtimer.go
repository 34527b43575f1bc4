// Package runtimer times a wait for somebody else, who is not to blame for the time
// in which this program was suspended.
package runtimer

import (
	"context"
	"time"
)

// The timer wakes at every tick, and counts the time since it last did. A busy machine
// makes that a little longer than a tick, and a suspension much longer. So one gap counts
// for no more than longestGap, which is within the grace of any time limit.
const tick, longestGap = 25 * time.Millisecond, 150 * time.Millisecond

// After returns a channel that is closed when the program has run for so long.
// Call stop when the wait is over.
func After(limit time.Duration) (_ <-chan struct{}, stop func()) { return after(limit, time.After) }

func after(limit time.Duration, wake func(time.Duration) <-chan time.Time) (_ <-chan struct{}, stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	spent := make(chan struct{})
	go func() {
		for left := limit; left > 0; {
			start := time.Now()
			select {
			case <-wake(min(left, tick)):
				left -= min(time.Since(start), longestGap)
			case <-ctx.Done():
				return
			}
		}
		close(spent)
	}()
	return spent, stop
}
