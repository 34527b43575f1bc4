package cli

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

const hangUp = syscall.Signal(1) // SIGHUP, which has no name on js/wasm

// holdSignals puts off Ctrl-C, SIGTERM and SIGHUP, so that a program can tidy up
// first. arrived reports whether one is waiting, and release lets it end the program.
func holdSignals() (arrived func() bool, release func()) {
	held := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, hangUp} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(held, s)
		}
	}
	arrived = func() bool { return len(held) > 0 }
	return arrived, func() {
		if signal.Stop(held); !arrived() {
			return
		}
		// A shell breaks off a script only if the signal itself ended the program.
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(<-held) == nil {
			time.Sleep(time.Second) // it may land on another thread
		}
		os.Exit(130) // Windows cannot send one
	}
}
