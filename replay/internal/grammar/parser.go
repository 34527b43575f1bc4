package grammar

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/message"
)

// Parse reads the numbered lines of one record, and adds its steps to steps.
// With an error, which is the cause alone, it returns the line to blame.
func Parse(lines iter.Seq2[int, string], steps Steps) (_ Record, line int, err error) {
	p := parser{steps: steps, keyLines: map[Key]int{}, line: 1}
	if err := p.parse(lines); err != nil {
		return Record{}, p.line, err
	}
	p.record.RulesLine = p.keyLines[KeyRules]
	return p.record, 0, nil
}

// A parser reads one text, a line at a time. Its methods return causes alone,
// and leave line at the place to blame.
type parser struct {
	record Record
	steps  Steps

	line     int
	begun    bool        // past the place for a heading
	section  Key         // what a row without a key belongs to
	keyLines map[Key]int // where each key was seen

	heading     string
	headingLine int

	stars     starList
	furniture furniture
	drawn     int // how many steps are not rejected
	obstacles []obstacle
	endings   []ending
	closedAt  int // the line of a result that came after steps, so that none may follow
}

func (p *parser) parse(lines iter.Seq2[int, string]) error {
	for number, line := range lines {
		p.line = number
		if err := p.parseLine(line); err != nil {
			return err
		}
	}
	if err := p.endSection(); err != nil {
		return err
	}
	if p.record.Stars == nil {
		return errNoStars()
	}
	if err := p.checkHeading(); err != nil {
		return err
	}
	if err := p.checkFurniture(); err != nil {
		return err
	}
	if err := p.checkObstacles(); err != nil {
		return err
	}
	return p.settleResult()
}

func (p *parser) stepCount() int { return len(p.record.StepLines) }

func errNoStars() error {
	return message.Reword(triangles.ErrTooFewStars, `no stars: a record lists them under "stars:", before its moves`)
}

func (p *parser) parseLine(line string) error {
	row := normalize(line)
	if isDecoration(row) {
		return nil
	}
	if !utf8.ValidString(line) {
		return fmt.Errorf("the file starts as UTF-8, but %s is not", message.Quote(line))
	}
	first := !p.begun
	p.begun = true
	if k, value, ok := cutKey(line, row); ok {
		return p.parseKey(k, value)
	}
	if first && isHeading(row) {
		p.heading, p.headingLine = row, p.line
		return nil
	}
	err := p.parseRow(row)
	if name, ok := unknownKey(row); ok && err != nil {
		return errUnknownKey(name)
	}
	return err
}

// parseRow reads a normalized row that belongs to the current section.
func (p *parser) parseRow(row string) error {
	switch p.section {
	case KeyStars:
		return p.stars.parseRow(row, p.line)
	case KeyMoves:
		return p.parseMovesRow(row)
	case KeyResult:
		p.section = ""
		return p.parseResult(KeyResult, row)
	}
	if p.record.Stars == nil {
		return fmt.Errorf(`expected "stars:" or a key such as "extra-move: on", found %s`, message.Quote(row))
	}
	return fmt.Errorf(`expected "moves:" or another key, found %s`, message.Quote(row))
}

// endSection checks what can be checked only when a section is complete.
func (p *parser) endSection() error {
	switch p.section {
	case KeyStars:
		points, line, err := p.stars.finish()
		if err != nil {
			p.line = max(line, p.keyLines[KeyStars])
		}
		p.record.Stars = points
		return err
	case KeyResult:
		p.line = p.keyLines[KeyResult]
		return errors.New(`"result:" wants "Player N wins", "draw" or "unfinished"`)
	}
	return nil
}

// isDecoration reports whether a normalized row says nothing: it is blank, a
// ruled line, an empty table row or a Markdown fence.
func isDecoration(row string) bool {
	if strings.Trim(row, separators+"-:+_~") == "" {
		return true
	}
	if !strings.HasPrefix(row, "```") && !strings.HasPrefix(row, "~~~") {
		return false
	}
	language := strings.TrimLeft(row, "`~ ")
	return strings.Trim(lower(language), "abcdefghijklmnopqrstuvwxyz") == ""
}
