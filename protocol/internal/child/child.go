// Package child runs a program so that it can be ended, with all that it has started.
package child

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"time"

	"github.com/triangles/triangles/internal/runtimer"
)

// A Process is a running program.
type Process struct {
	// Stdin is its input. A write that is stuck returns when the process ends.
	Stdin io.WriteCloser
	// Gone is closed once it has ended, and its output has been passed on.
	Gone <-chan struct{}

	kill    func()
	leaving atomic.Bool // it has been asked to end, so it may close its output first
	status  string
}

// moment is the wait for what follows at once unless something is amiss: for a
// program to exit when it has closed its output, and the other way round.
const moment = 200 * time.Millisecond

// Start runs a command, and copies its output to two writers that must not block.
// It ends when it exits or closes its standard output, and so do its descendants.
func Start(command []string, stdout, stderr io.Writer) (*Process, error) {
	// With pipes of its own, Cmd.Wait would wait for every descendant that holds one.
	inR, inW, errIn := os.Pipe()
	outR, outW, errOut := os.Pipe()
	errR, errW, errErr := os.Pipe()
	defer closeAll(inR, outW, errW)
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = inR, outW, errW
	var killGroup func()
	err := errors.Join(errIn, errOut, errErr)
	if err == nil {
		killGroup, err = startGroup(cmd)
	}
	if err != nil {
		closeAll(inW, outR, errR)
		return nil, err
	}

	killed := make(chan struct{})
	p := &Process{Stdin: inW, kill: sync.OnceFunc(func() { close(killed) }), status: "it was stopped"}
	exited := background(func() { _ = cmd.Wait() }) // ProcessState has the status
	outEnded := background(func() { _, _ = io.Copy(stdout, outR) })
	errEnded := background(func() { _, _ = io.Copy(stderr, errR) })
	p.Gone = background(func() {
		select {
		case <-exited:
		case <-killed:
		case <-outEnded:
			p.status = "it closed its output"
			within(moment, exited)
			if p.leaving.Load() {
				select {
				case <-exited:
				case <-killed:
				}
			}
		}
		select {
		case <-exited:
			p.status = "it ended with " + cmd.ProcessState.String()
		default:
		}
		killGroup()
		_ = cmd.Process.Kill() // it may have left its group, and has most likely ended
		<-exited
		within(moment, outEnded)
		within(moment, errEnded)
		closeAll(inW, outR, errR)
	})
	return p, nil
}

// Await gives the process some time to end by itself, and reports whether it did.
func (p *Process) Await(limit time.Duration) bool {
	p.leaving.Store(true)
	return within(limit, p.Gone)
}

// Stop ends the process. When that is done, it returns how it ended.
func (p *Process) Stop() (status string) {
	p.kill()
	<-p.Gone
	return p.status
}

func background(f func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		f()
	}()
	return done
}

func within(limit time.Duration, done <-chan struct{}) bool {
	late, stop := runtimer.After(limit)
	defer stop()
	select {
	case <-done:
		return true
	case <-late:
		return false
	}
}

func closeAll(pipes ...*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close() // it may be nil or closed, and holds nothing back
	}
}
