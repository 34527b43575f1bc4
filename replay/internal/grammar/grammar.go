// Package grammar reads the text of one record. It refuses a text that it does
// not understand or that contradicts itself, but does not judge the game.
//
// Each line is normalized to a row. A row is a key, the heading, or part of the
// section that the last key began, and is then scanned into tokens.
package grammar

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/internal/phrase"
)

// A Record is what a text states besides its steps, and where. It and the types
// below mirror those of package replay, which documents their fields.
type Record struct {
	Title, Date, Note string
	Names             []string
	Rules             triangles.Rules
	Stars             []triangles.Point
	Setup             triangles.Setup
	Result            *Result
	FinalScores       []int // the last step's, which the result may state in its place
	Places
}

// Places tells where the parts of a record stand in its text. A line is 0 if there is none.
type Places struct {
	Heading     string // as written
	StatesRules bool

	FirstLine, HeadingLine, RulesLine, ResultLine int
	DroppedLine                                   int // the first with words that the record does not keep
}

// Steps is where the caller keeps the steps. There can be a million, so they go
// straight into the caller's own type.
type Steps interface {
	Add(step Step, line int)
	// Move returns the move of the step with index i, and whether it is drawn.
	Move(i int) (_ triangles.Move, drawn bool)
	// Comment returns that of the last step.
	Comment() *string
}

// A Step is one attempt to draw a line.
type Step struct {
	Move    triangles.Move
	Player  triangles.Player
	Outcome *Outcome
	Scores  []int
	Comment string
}

func (s Step) rejected() bool { return s.Outcome != nil && s.Outcome.Rejected }

// An Outcome is what becomes of a line.
type Outcome struct {
	Triangles int
	Rejected  bool
	Reason    error
}

// A Result is how a game stands after its last step.
type Result struct {
	Over     bool
	Winner   triangles.Player
	Resigned triangles.Player
}

// Parse reads the numbered lines of one record, and adds its steps to steps.
// With an error, which is the cause alone, it returns the line to blame.
func Parse(lines iter.Seq2[int, string], steps Steps) (_ Record, line int, err error) {
	p := parser{steps: steps, keyLines: map[string]int{}, line: 1}
	if err := p.parse(lines); err != nil {
		return Record{}, p.line, err
	}
	return p.record, 0, nil
}

// A parser reads one text, a line at a time. Its methods return causes alone,
// and leave line at the place to blame.
type parser struct {
	record Record
	steps  Steps

	line     int
	unread   string         // the part of the line in which "#" starts a comment
	section  string         // the key that a row without one belongs to
	keyLines map[string]int // where each key was seen

	names                  [triangles.MaxPlayers]string
	variant                triangles.Rules
	stars                  starList
	drawnRows              []drawnRow
	labels                 labels
	heading                string   // its whole line
	bareStars              string   // their first row, if they have no key
	remarks                []string // comments that start a row, since the last step
	opening                string   // those before the first step
	count, drawn           int      // of all steps, and of those that are not rejected
	stepLine               int      // of the last step
	hiddenStep, hiddenLine int      // a step that a "#" has made a comment of
	obstacles              []obstacle
	endings                []ending
	closedAt               int // the line of a result that came after steps, so that none may follow
}

func (p *parser) parse(lines iter.Seq2[int, string]) error {
	for number, line := range p.unwrapped(lines) {
		p.line, p.unread = number, line
		if err := p.parseLine(line); err != nil {
			return err
		}
		if comment, ok := cutComment(p.unread); ok {
			if p.section != KeyMoves && errorCell.MatchString(line) {
				return fmt.Errorf("%s has a spreadsheet's error in place of a coordinate", phrase.Quote(line))
			}
			p.drop()
			p.noteHiddenStep(comment)
		}
	}
	p.settleRemarks()
	if err := p.endSection(); err != nil {
		return err
	}
	p.record.Note = joinComments(p.record.Note, p.opening)
	if p.record.Stars == nil {
		return errNoStars
	}
	for _, check := range []func() error{
		p.settleVariant, p.checkHeading, p.settleNames, p.settleSetup, p.checkHiddenStep, p.checkLabels, p.checkObstacles,
	} {
		if err := check(); err != nil {
			return err
		}
	}
	return p.settleResult()
}

func (p *parser) parseLine(line string) error {
	row := normalize(line)
	if isDecoration(row) {
		if strings.ContainsAny(row, "`~") { // a fence
			p.drop()
		}
		return nil
	}
	first := p.record.FirstLine == 0
	if !utf8.ValidString(line) && (!first || !Classify(line).IsHeading()) {
		return phrase.Reword(fault.ErrNotUTF8, "%s is not UTF-8: save the file as UTF-8", phrase.Quote(line))
	}
	p.record.FirstLine = cmp.Or(p.record.FirstLine, p.line)
	if rest := p.cutRemarks(line); len(rest) < len(line) {
		return p.parseLine(rest)
	}
	if key, value, ok := cutKey(line, row); ok {
		return p.parseKey(key, value)
	}
	if player, ok := namedPlayer(row); ok && p.takesName(row) {
		return p.parseName(player, valueOf(line, row))
	}
	if first && isHeading(row) {
		p.record.Heading, p.record.HeadingLine = strings.ToValidUTF8(strings.TrimFunc(line, isBlank), "\ufffd"), p.line
		p.heading = line
		p.drop()
		return nil
	}
	if p.keyLines[KeyStars] != 0 && p.section != KeyResult && isUnfinishedCaption(row) {
		return p.parseKey(keyUnfinished, line)
	}
	if err := p.parseRow(line, row); err != nil {
		return p.diagnose(line, row, err)
	}
	return nil
}

// drop notes that the line has words which the record does not keep.
func (p *parser) drop() { p.record.DroppedLine = cmp.Or(p.record.DroppedLine, p.line) }

// parseRow reads a line that belongs to the current section. Its normalized form is row.
func (p *parser) parseRow(line, row string) error {
	switch p.section {
	case KeyStars:
		return p.parseStarsRow(line, row)
	case KeyDrawn:
		p.drawnRows = append(p.drawnRows, drawnRow{row, p.line})
		return nil
	case KeyMoves:
		return p.parseMovesRow(line, row)
	case KeyResult:
		p.section = ""
		return p.parseResult(KeyResult, row)
	}
	if p.record.Stars == nil && (isStars(row) || isNumbers(row) || startsWithPoint(row) || columnsOf(line) != nil) { // as a spreadsheet saves points
		p.section, p.bareStars = KeyStars, row
		p.keyLines[KeyStars] = p.line
		if header := columnsOf(p.heading); header != nil && len(header.cells(line)) == header.count { // so it was no heading after all
			p.stars.columns = header
			p.record.Heading, p.record.HeadingLine = "", 0
		} else if columnsOf(line) == nil {
			if err := p.checkTopOfList(line); err != nil {
				return err
			}
		}
		return p.parseRow(line, row)
	}
	if p.record.Stars == nil {
		return fmt.Errorf(`expected "stars:", a star such as "10,20", a key such as "extra-move: on", or a comment after "#", found %s`, phrase.Quote(row))
	}
	return fmt.Errorf(`expected "moves:" or another key, found %s`, phrase.Quote(row))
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
		return errors.New(`"result:" wants ` + results)
	}
	return nil
}

// isDecoration reports whether a normalized row says nothing: it is blank, a
// ruled line, an empty table row, a Markdown fence or a spreadsheet's "sep=;".
func isDecoration(row string) bool {
	if rest := strings.Trim(row, separators+"-:+_~"); rest == "" || strings.EqualFold(rest, "sep") && strings.Contains(row, ":") {
		return true
	}
	if !strings.HasPrefix(row, "```") && !strings.HasPrefix(row, "~~~") {
		return false
	}
	language := strings.TrimLeft(row, "`~ ")
	return strings.Trim(lower(language), "abcdefghijklmnopqrstuvwxyz") == ""
}
