package work

import "sync"

// InParallel calls do with each number below n, all at once, and with 0 on the caller's
// goroutine. It leaves no goroutine behind, and a panic in any of them reaches the
// caller, who can recover it.
func InParallel(n int, do func(i int)) {
	if n == 1 {
		do(0)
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
			do(i)
		})
	}
	do(0)
	helpers.Wait()
	if len(panics) > 0 {
		panic(<-panics)
	}
}
