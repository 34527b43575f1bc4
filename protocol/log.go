package protocol

import (
	"io"
	"sync"

	"github.com/triangles/triangles/internal/phrase"
)

// The marks of a log's lines.
const (
	sent            = "> "
	printed         = "< "
	printedToStderr = "! "
)

// A log takes the lines of all three streams. A nil log drops them.
type log struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *log) add(mark, line string) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	_, _ = io.WriteString(l.w, mark+phrase.Printable(line)+"\n") // the writer's owner knows of it
}
