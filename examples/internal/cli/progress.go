package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// A Progress is standard error with a line that tells how far a long job has come.
// Only a terminal shows that line, and whatever is written takes its place. It
// serves one goroutine at a time.
type Progress struct {
	stderr   io.Writer
	terminal *os.File // nil if nobody is watching
	shown    time.Time
	width    int // of the line on the screen
}

// NewProgress returns a Progress that shows nothing of a job that is quickly done.
func NewProgress(stderr io.Writer) *Progress {
	return &Progress{stderr: stderr, terminal: Terminal(stderr), shown: time.Now()}
}

// Show replaces the line, at most five times a second. The text must be ASCII, so
// that its width is known.
func (p *Progress) Show(format string, args ...any) {
	if p.terminal == nil || time.Since(p.shown) < 200*time.Millisecond {
		return
	}
	columns, _, err := term.GetSize(int(p.terminal.Fd()))
	if err != nil || columns == 0 {
		columns = 80
	}
	room := max(columns-len("^C")-1, 0) // a line that wraps cannot be taken back
	text := fmt.Sprintf(format, args...)
	p.shown, p.width = time.Now(), min(max(p.width, len(text)), room)
	fmt.Fprintf(p.terminal, "\r%-*.*s", p.width, room, text)
}

// Clear takes the line off the screen, with any "^C" that the terminal has added.
func (p *Progress) Clear() {
	if p.width > 0 {
		fmt.Fprintf(p.terminal, "\r%s\r", strings.Repeat(" ", p.width+len("^C")))
		p.width = 0
	}
}

func (p *Progress) Write(text []byte) (int, error) { return beside{p.stderr, p}.Write(text) }

// Beside returns a writer to w that never writes into the line.
func (p *Progress) Beside(w io.Writer) io.Writer {
	if Terminal(w) == nil {
		return w
	}
	return beside{w, p}
}

type beside struct {
	w        io.Writer
	progress *Progress
}

func (b beside) Write(text []byte) (int, error) {
	b.progress.Clear()
	return b.w.Write(text)
}
