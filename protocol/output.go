package protocol

import (
	"slices"
	"strings"
	"sync"

	"github.com/triangles/triangles/protocol/internal/lines"
)

// An output is one of an engine's two streams. It takes all that comes, so that
// the engine never waits for it, and keeps the last few lines.
type output struct {
	answers chan lines.Line // with room for one; nil for standard error
	log     *log
	mark    string // of its lines there

	flushed    sync.Once
	mu         sync.Mutex
	splitter   lines.Splitter
	chatter    []string
	lastAnswer string
	awaited    bool // an answer is
	surplus    bool // one came that was not
}

// keptLines has room for a short stack trace.
const keptLines = 12

func (o *output) Write(piece []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, line := range o.splitter.Split(piece) {
		o.log.add(o.mark, line.Text)
		switch {
		case o.answers == nil || !isAnswer(line.Text):
			start := strings.Clone(line.Text[:min(len(line.Text), 1024)]) // more than is shown
			o.chatter = append(o.chatter[max(len(o.chatter)+1-keptLines, 0):], start)
			continue
		case o.awaited:
			o.answers <- line
		default:
			o.surplus = true
		}
		o.lastAnswer, o.awaited = line.Text, false
	}
	return len(piece), nil
}

// flush logs a last line that has no line break, once no more can come.
func (o *output) flush() {
	o.flushed.Do(func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		if rest := o.splitter.Rest(); rest != "" {
			o.log.add(o.mark, rest)
		}
	})
}

// isAnswer passes over banners like "=== thinking ===".
func isAnswer(line string) bool {
	return line != "" && (line[0] == '=' || line[0] == '?') && !strings.HasPrefix(line[1:], line[:1])
}

// await lets the next answer through. It returns false if one has come unasked, as
// there is then no telling which command an answer belongs to.
func (o *output) await() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.awaited = !o.surplus
	return o.awaited
}

// last returns the stream's last answer and chatter, for an error.
func (o *output) last() (answer string, chatter []string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, line := range append(slices.Clone(o.chatter), o.splitter.Rest()) {
		line = strings.TrimSpace(line)
		if line != "" {
			chatter = append(chatter, excerpt(line))
		}
	}
	return excerpt(o.lastAnswer), chatter
}
