package match

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// An OpenError tells why a text is no game to go on with. It reads "name:line: cause".
type OpenError struct {
	Cause   error
	Line    int  // 0 if no one line is to blame
	Several bool // it holds several games
}

func (e *OpenError) Error() string { return e.Cause.Error() }

// Open is [Resume] for the text of a file. Its error is an [*OpenError].
func Open(name string, text []byte) (*Match, error) {
	m, err := Resume(cli.Load(name, bytes.NewReader(text)))
	if err == nil {
		return m, nil
	}
	failure := &OpenError{Cause: err}
	_, _ = fmt.Sscanf(strings.TrimPrefix(err.Error(), name), ":%d:", &failure.Line) // there may be none
	if line := secondGame(text); line > 0 {
		failure = &OpenError{fmt.Errorf("%s:%d: a second game starts here: copy the one that you want into a file of its own", name, line), line, true}
	}
	return nil, failure
}

// secondGame returns the line on which the second of several games starts, or 0.
func secondGame(text []byte) int {
	games := 0
	for entry, err := range replay.ReadAll(bytes.NewReader(text)) {
		if err != nil {
			break
		}
		if games++; games == 2 {
			return entry.Source.FirstLine()
		}
	}
	return 0
}

// PassedOver tells of a heading that was passed over, which may have been meant as a rule.
func (m *Match) PassedOver(l render.Language) string {
	text, line := m.source.Heading()
	if line == 0 {
		return ""
	}
	return cli.Say(l, "Line %d: the heading %.80q is passed over, and sets no rule.", "第%d行的标题 %.80q 已略过，它不会改变规则。", line, text)
}

// DroppedLine is [replay.Source.DroppedLine] for the text that the match was opened from.
func (m *Match) DroppedLine() int { return m.source.DroppedLine() }
