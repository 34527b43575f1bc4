package session

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/replay"
)

// Run is [replay.Run], and also plays a record that names the given rules.
func Run(record *replay.Record, own triangles.Rules) (*replay.Replay, error) {
	if own.Name != "" && record.Rules.Name == own.Name {
		return replay.RunWith(record, own)
	}
	// In record formats 1 and 2, the programs stored the word covering as "rules: covering".
	if strings.EqualFold(strings.TrimSpace(record.Rules.Name), words.Covering) {
		record.Rules.Name = words.Set{words.Covering: nil}.Name()
	}
	return replay.Run(record)
}

// An OpenError tells a player why a text is no game to go on with.
type OpenError struct {
	Name    string
	Line    int  // 0 if no one line is to blame
	Several bool // it holds several games
	Cause   phrase.Phrase
}

func (e *OpenError) Error() string { return e.Phrase().English() }

// Phrase returns "name:line: cause".
func (e *OpenError) Phrase() phrase.Phrase {
	place := e.Name
	if e.Line > 0 {
		place = fmt.Sprintf("%s:%d", e.Name, e.Line)
	}
	return phrase.New("%s: %s", "%s: %s", place, e.Cause)
}

// Open goes on from the end of a record, which may name the given rules. It refuses one
// that disagrees with its rules. The error is an [*OpenError].
func Open(name string, text []byte, own triangles.Rules) (*Session, error) {
	return OpenUpTo(triangles.MaxStars, name, text, own)
}

// OpenUpTo is [Open] with a limit on the stars, which holds before any hook is called.
func OpenUpTo(maxStars int, name string, text []byte, own triangles.Rules) (*Session, error) {
	record, source, err := replay.Read(bytes.NewReader(text))
	if err != nil {
		return nil, unreadable(name, text, err)
	}
	if stars := len(record.Stars); stars > maxStars {
		return nil, &OpenError{Name: name, Cause: phrase.New(
			"it has %d stars, and the limit here is %d", "它有%d颗星星，而这里最多只能有%d颗。", stars, maxStars)}
	}
	played, err := Run(record, own)
	if report, disagrees := errors.AsType[*replay.Report](err); disagrees {
		d := report.Differences[0]
		return nil, &OpenError{Name: name, Line: source.Line(d.Step), Cause: phrase.New(d.String(), disagreement(played, d))}
	}
	switch {
	case errors.Is(err, replay.ErrOtherRules):
		return nil, &OpenError{Name: name, Line: source.RulesLine(), Cause: phrase.New(
			"it needs the rules %.80q, which cannot be played here", "它需要规则 %.80q，而这里没有这套规则。", record.Rules.Name)}
	case err != nil:
		return nil, &OpenError{Name: name, Line: source.RulesLine(), Cause: phrase.New(
			cmp.Or(errors.Unwrap(err), err).Error(), "开局时已有的线不符合它的规则。")}
	}
	s := &Session{Game: played.Game, record: *record, source: source}
	if record.Result != nil {
		s.resigned = record.Result.Resigned
	}
	return s, nil
}

func unreadable(name string, text []byte, err error) *OpenError {
	if line := secondGame(text); line > 0 {
		return &OpenError{name, line, true, phrase.New(
			"a second game starts here: copy the one that you want into a file of its own",
			"第二局从这里开始。请把想要的那一局另存为一个文件。")}
	}
	failure := &OpenError{Name: name}
	if syntax, ok := errors.AsType[*replay.SyntaxError](err); ok {
		failure.Line, err = syntax.Line, syntax.Err
	}
	chinese := "这一行不符合记录的格式。"
	switch {
	case errors.Is(err, fault.ErrEmpty):
		failure.Line, chinese = 0, "文件是空的。"
	case errors.Is(err, fault.ErrNotText):
		failure.Line, chinese = 0, "这不是文本文件。如果它是记录，请另存为 UTF-8。"
	case errors.Is(err, fault.ErrNotUTF8):
		chinese = "这一行不是 UTF-8 编码，请把文件另存为 UTF-8。"
	case errors.Is(err, replay.ErrTooLarge):
		err, chinese = errors.Unwrap(replay.ErrTooLarge), "文件太大。"
	case errors.Is(err, triangles.ErrTooFewStars), errors.Is(err, triangles.ErrTooManyStars):
		chinese = "星星必须有 3 到 1000 颗。"
	case errors.Is(err, triangles.ErrDuplicateStar):
		chinese = "有两颗星星在同一个位置。"
	case errors.Is(err, triangles.ErrInvalidRules):
		chinese = "这一行的规则无法识别，或者互相矛盾。"
	}
	failure.Cause = phrase.New(err.Error(), chinese)
	return failure
}

// disagreement says in Chinese what really happens where a record says otherwise.
func disagreement(played *replay.Replay, d replay.Difference) string {
	if d.Step == 0 {
		return "记录写的结果不对。" + explain.Status(played.Game).Chinese()
	}
	v := played.Verdicts[d.Step-1]
	return fmt.Sprintf("第%d步与规则不符。按规则，这一步是%s：%v，%s，比分%s。", d.Step, explain.Player(v.Turn.Player).Chinese(), v.Turn.Move,
		explain.Outcome(v.Turn, v.Err).Chinese(), explain.Score(v.Scores).Chinese())
}

// secondGame returns the line on which the second of several games starts, or 0.
func secondGame(text []byte) int {
	games := 0
	for entry, err := range replay.ReadAll(bytes.NewReader(text)) {
		if err != nil {
			break
		}
		games++
		if games == 2 {
			return entry.Source.FirstLine()
		}
	}
	return 0
}

// PassedOver tells of a heading that was passed over, which may have been meant as a rule.
func (s *Session) PassedOver() phrase.Phrase {
	text, line := s.source.Heading()
	if line == 0 {
		return phrase.Phrase{}
	}
	return phrase.New("Line %d: the heading %.80q is passed over, and sets no rule.", "第%d行的标题 %.80q 已略过，它不会改变规则。", line, text)
}

// DroppedLine is [replay.Source.DroppedLine] for the text that the session was opened from.
func (s *Session) DroppedLine() int { return s.source.DroppedLine() }
