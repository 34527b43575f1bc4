// Package parallel runs work that may call a user's hooks on several goroutines.
package parallel

import "sync"

// Do calls work with each number below n, all at once, and with 0 on the caller's
// goroutine. It leaves no goroutine behind, and a panic in any of them reaches the
// caller, who can recover it.
func Do(n int, work func(i int)) {
	if n == 1 {
		work(0)
		return
	}
	var helpers sync.WaitGroup
	defer helpers.Wait()
	panics := make(chan any, n)
	for i := 1; i < n; i++ {
		helpers.Go(func() {
			defer func() {
				if p := recover(); p != nil {
					panics <- p
				}
			}()
			work(i)
		})
	}
	work(0)
	helpers.Wait()
	if len(panics) > 0 {
		panic(<-panics)
	}
}
