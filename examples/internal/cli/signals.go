package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

const hangUp = syscall.Signal(1) // SIGHUP, which has no name on js/wasm

// Interrupted is the exit status after Ctrl-C.
const Interrupted = 130

// UntilSignal runs work with a context that ends at Ctrl-C, SIGTERM or SIGHUP, so that
// it can keep its results and end its engines. It returns work's exit status, or what
// a shell would report for the signal.
func UntilSignal(work func(context.Context) int) int {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	arrived, done := make(chan os.Signal, 1), make(chan int, 1)
	defer signal.Stop(arrived)
	notify(arrived)
	go func() { done <- work(ctx) }()
	select {
	case status := <-done:
		return status
	case s := <-arrived:
		cancel()
		select {
		case <-done:
		case <-time.After(5 * time.Second): // it is stuck on a pipe or a terminal
		}
		return map[os.Signal]int{hangUp: 129, os.Interrupt: Interrupted, syscall.SIGTERM: 143}[s]
	}
}

// notify relays Ctrl-C, SIGTERM and SIGHUP. One that the program was started to ignore,
// as under nohup or in the background of a script, stays ignored.
func notify(c chan<- os.Signal) {
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, hangUp} {
		if !signal.Ignored(s) {
			signal.Notify(c, s)
		}
	}
}

// holdSignals puts off Ctrl-C, SIGTERM and SIGHUP, so that a program can tidy up
// first. arrived reports whether one is waiting, and release lets it end the program.
func holdSignals() (arrived func() bool, release func()) {
	held := make(chan os.Signal, 1)
	notify(held)
	arrived = func() bool { return len(held) > 0 }
	return arrived, func() {
		signal.Stop(held)
		if arrived() {
			dieOf(<-held)
		}
	}
}

// dieOf ends the program by a signal, as only then does a shell break off its script.
func dieOf(s os.Signal) {
	signal.Reset(s)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(s) == nil {
		time.Sleep(time.Second) // it may land on another thread
	}
	os.Exit(Interrupted) // Windows cannot send one
}
