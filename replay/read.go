package replay

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/replay/internal/decode"
	"github.com/triangles/triangles/replay/internal/grammar"
)

// MaxSize is the size of the largest record that is read or written, in bytes of UTF-8.
const MaxSize = 4 << 20

// ErrTooLarge is the error for a record of more than [MaxSize] bytes.
var ErrTooLarge = fmt.Errorf("replay: %w", errors.New("the record is larger than 4 MiB"))

var errNilReader = errors.New("replay: the reader is nil")

// A SyntaxError tells where and why a text is not a record.
type SyntaxError struct {
	Line int   // from 1
	Err  error // the cause alone, to follow "file:line: "
}

// Error returns the line and the cause.
func (e *SyntaxError) Error() string { return fmt.Sprintf("replay: line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *SyntaxError) Unwrap() error { return e.Err }

// Parse reads one record from text in UTF-8, or in UTF-16 with a byte order mark. It
// accepts the ways in which people type and paste: any letter case, spacing and line
// ends, a Markdown fence or table, and several spellings of a star, a line and an
// outcome, in English and Chinese. The manual's page on records lists them all.
//
// Parse passes over "#" comments and one line of heading at the top. Any other text that
// it does not understand is a [*SyntaxError]. A text of more than [MaxSize] bytes gives
// [ErrTooLarge], and an error from the reader is returned wrapped.
//
// Parse does not play the game; [Run] does. For a file of several records, use [ParseAll].
func Parse(r io.Reader) (*Record, error) {
	record, _, err := Read(r)
	return record, err
}

// Read is [Parse], and also gives the record's [Source].
func Read(r io.Reader) (*Record, *Source, error) {
	if r == nil {
		return nil, nil, errNilReader
	}
	data, err := io.ReadAll(io.LimitReader(decode.Text(r), MaxSize+1))
	if err != nil {
		return nil, nil, fmt.Errorf("replay: %w", err)
	}
	if len(data) > MaxSize {
		return nil, nil, ErrTooLarge
	}
	return parse(string(data), 1)
}

func parse(text string, firstLine int) (*Record, *Source, error) {
	var b builder
	r, line, err := grammar.Parse(decode.Lines(text, firstLine), &b)
	if err != nil {
		if strings.Trim(text, "\ufeff \t\r\n") == "" {
			err = fmt.Errorf("%w, so it has no stars%.0w", fault.ErrEmpty, err)
		} else if strings.Contains(text, "\x00") && !strings.Contains(strings.ToLower(text), grammar.KeyStars) {
			err = fmt.Errorf("%w: if it is a record, save it as UTF-8", fault.ErrNotText)
		}
		return nil, nil, &SyntaxError{Line: line, Err: err}
	}
	if len(b.steps) > 0 {
		b.steps[len(b.steps)-1].Scores = r.FinalScores
	}
	record := &Record{
		Title: r.Title, Date: r.Date, Note: r.Note, Names: r.Names, Rules: r.Rules,
		Stars: r.Stars, Setup: r.Setup, Steps: b.steps, Result: (*Result)(r.Result),
	}
	return record, &Source{steps: b.lines, places: r.Places}, nil
}

// A builder is the [grammar.Steps] of a Record and its Source.
type builder struct {
	steps []Step
	lines []int
}

func (b *builder) Add(s grammar.Step, line int) {
	if n := len(b.steps); n == cap(b.steps) {
		// append grows a long slice by a quarter, and would copy a million steps five times over.
		b.steps, b.lines = slices.Grow(b.steps, n), slices.Grow(b.lines, n)
	}
	b.steps = append(b.steps, Step{Move: s.Move, Player: s.Player, Outcome: (*Outcome)(s.Outcome), Scores: s.Scores, Comment: s.Comment})
	b.lines = append(b.lines, line)
}

func (b *builder) Move(i int) (triangles.Move, bool) { return b.steps[i].Move, !b.steps[i].rejected() }

func (b *builder) Comment() *string { return &b.steps[len(b.steps)-1].Comment }
