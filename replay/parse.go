package replay

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/triangles/triangles"
)

// Parse reads one record. It forgives the ways in which people type and paste:
// any letter case, spacing and line ends; UTF-8, UTF-16, Windows-1252 and
// GB18030; comments, a heading, a Markdown fence or table; several spellings
// of a star, a line and an outcome, in English and Chinese. The manual's page
// on records lists them all.
//
// It skips nothing that it does not understand. Such text is a [*SyntaxError],
// more than [MaxSize] bytes is [ErrTooLarge], and an error from the reader is
// returned wrapped. Parse does not play the game; [Run] does.
func Parse(r io.Reader) (*Record, error) {
	record, _, err := Read(r)
	return record, err
}

// Read is [Parse], and also tells where each step stands in the text.
func Read(r io.Reader) (*Record, *Source, error) {
	if r == nil {
		return nil, nil, errors.New("replay: the reader is nil")
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, nil, fmt.Errorf("replay: %w", err)
	}
	if len(data) > MaxSize {
		return nil, nil, ErrTooLarge
	}
	return parseBytes(data)
}

// A Source maps the parts of a record to the lines that they were read from.
type Source struct {
	steps  []int
	result int
	rules  int
}

// Line returns the line, from 1, of a step as [Difference] numbers them: from
// 1, with 0 for the result. It returns 0 for what the record does not have.
func (s *Source) Line(step int) int {
	switch {
	case s == nil || step < 0 || step > len(s.steps):
		return 0
	case step == 0:
		return s.result
	}
	return s.steps[step-1]
}

// RulesLine returns the line of the "rules:" key, which is the one to blame for
// [ErrOtherRules], or 0 if there is none.
func (s *Source) RulesLine() int {
	if s == nil {
		return 0
	}
	return s.rules
}

func parseBytes(data []byte) (*Record, *Source, error) {
	// If no reading parses, the one that got furthest is most likely the right one.
	var furthest *SyntaxError
	for _, text := range readings(data) {
		p := parser{record: &Record{}, source: &Source{}, keyLines: map[key]int{}, line: 1}
		err := p.parse(text)
		if err == nil {
			p.source.rules = p.keyLines[keyRules]
			return p.record, p.source, nil
		}
		if furthest == nil || p.line > furthest.Line {
			furthest = &SyntaxError{Line: p.line, Err: err}
		}
	}
	return nil, nil, furthest
}

// A parser reads one text, a line at a time. Its methods return causes alone,
// and leave line at the place to blame.
type parser struct {
	record *Record
	source *Source

	line     int
	begun    bool        // past the place for a heading
	section  key         // what a row without a key belongs to
	keyLines map[key]int // where each key was seen

	heading     string
	headingLine int

	stars     starList
	furniture furniture
	obstacles []obstacle
	endings   []ending
	closedAt  int // the line of a result that came after steps, so that none may follow
}

func (p *parser) parse(text string) error {
	for number, line := range lines(text) {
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

func errNoStars() error {
	return reword(triangles.ErrTooFewStars, `no stars: a record lists them under "stars:", before its moves`)
}

func (p *parser) parseLine(line string) error {
	row := normalize(line)
	if isDecoration(row) {
		return nil
	}
	if !utf8.ValidString(line) {
		return fmt.Errorf("the file starts as UTF-8, but %s is not", quote(line))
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
	case keyStars:
		return p.stars.parseRow(row, p.line)
	case keyMoves:
		return p.parseMovesRow(row)
	case keyResult:
		p.section = ""
		return p.parseResult(keyResult, row)
	}
	if p.record.Stars == nil {
		return fmt.Errorf(`expected "stars:" or a key such as "extra-move: on", found %s`, quote(row))
	}
	return fmt.Errorf(`expected "moves:" or another key, found %s`, quote(row))
}

// endSection checks what can be checked only when a section is complete.
func (p *parser) endSection() error {
	switch p.section {
	case keyStars:
		points, line, err := p.stars.finish()
		if err != nil {
			p.line = max(line, p.keyLines[keyStars])
		}
		p.record.Stars = points
		return err
	case keyResult:
		p.line = p.keyLines[keyResult]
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
