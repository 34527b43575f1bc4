// Package runtimer times a wait for somebody else, who is not to blame for the time
// in which this program was suspended.
package runtimer

import (
	"context"
	"time"
)

// slice is the most that one suspension counts for. It is well within any grace.
const slice = 50 * time.Millisecond

// After returns a channel that is closed when the program has run for so long.
// Call stop when the wait is over.
func After(limit time.Duration) (_ <-chan struct{}, stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	spent := make(chan struct{})
	go func() {
		for left := limit; left > 0; left -= slice {
			select {
			case <-time.After(min(left, slice)):
			case <-ctx.Done():
				return
			}
		}
		close(spent)
	}()
	return spent, stop
}
