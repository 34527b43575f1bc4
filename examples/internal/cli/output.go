package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/triangles/triangles/replay/render"
)

// Main runs a program and exits with its status. If any of its output was lost,
// as on a full disk, Main says so and the status is at least lost. So a program
// need look at a write's error only to stop work that nobody would see. For the
// status [Interrupted], the program ends by that signal.
func Main(lost int, run func(stdout, stderr io.Writer) int) {
	stdout, stderr := &output{file: os.Stdout}, &output{file: os.Stderr}
	interruptible := !signal.Ignored(os.Interrupt)
	status := run(stdout, stderr)
	if status == Interrupted && interruptible {
		dieOf(os.Interrupt)
	}
	if stdout.err != nil {
		fmt.Fprintln(stderr, "cannot write to standard output:", cause(stdout.err))
	}
	if stdout.err != nil || stderr.err != nil {
		status = max(status, lost)
	}
	os.Exit(status)
}

// errOutput marks the errors that Main reports, so that each is reported once.
var errOutput = errors.New("cannot write the output")

// An output is a standard stream that stays failed, so that what it has taken
// has no gaps. It serves one goroutine at a time.
type output struct {
	file *os.File
	err  error
}

func (o *output) Write(p []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.file.Write(p)
	}
	if o.err != nil {
		err = fmt.Errorf("%w: %w", errOutput, o.err)
	}
	return n, err
}

// Complain prints an error on one line, unless [Main] will. It may quote a
// file's name or text, so it is made printable.
func Complain(w io.Writer, err error) {
	if !errors.Is(err, errOutput) {
		fmt.Fprintln(w, render.Printable(err.Error()))
	}
}
