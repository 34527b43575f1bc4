package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/replay/internal/grammar"
)

// WriteTo writes the record in its clean form, which [Parse] reads back as the
// same record. If it would not, WriteTo writes nothing and returns an error
// that matches [ErrInvalidRecord] or [ErrTooLarge].
//
// It does not play the game, so it will write a record even if its claims are false.
func (r *Record) WriteTo(w io.Writer) (int64, error) {
	if w == nil {
		return 0, errors.New("replay: the writer is nil")
	}
	board, err := r.validate()
	if err != nil {
		return 0, err
	}
	for i, step := range r.Steps {
		if err := step.checkEnds(board); err != nil {
			return 0, invalid(fmt.Errorf("step %d: %w", i+1, err))
		}
	}
	b := r.format()
	if b.Len() > MaxSize {
		return 0, ErrTooLarge
	}
	return b.WriteTo(w)
}

// text returns the clean form to be shown, whether or not it would read back.
func (r *Record) text() string {
	if _, err := r.validate(); err != nil {
		return err.Error()
	}
	return strings.TrimSpace(r.format().String())
}

// format returns the clean form, but leaves out steps once it is past MaxSize.
func (r *Record) format() *bytes.Buffer {
	b := new(bytes.Buffer)
	r.writeHeader(b)
	b.WriteString("\nstars:\n")
	for i, p := range r.Stars {
		fmt.Fprintf(b, "%v %d %d\n", triangles.Star(i), p.X, p.Y)
	}
	r.writeSetup(b)
	if len(r.Steps) > 0 {
		b.WriteString("\nmoves:\n")
	}
	for i := 0; i < len(r.Steps) && b.Len() <= MaxSize; i++ {
		fmt.Fprintf(b, "%d. %v\n", i+1, r.Steps[i])
	}
	if r.Result != nil {
		fmt.Fprintf(b, "\nresult: %v\n", r.Result)
	}
	return b
}

func (r *Record) writeHeader(b *bytes.Buffer) {
	text := func(key, value string) {
		if value != "" {
			fmt.Fprintf(b, "%s: %s\n", key, grammar.FormatText(value))
		}
	}
	text(grammar.KeyTitle, r.Title)
	text(grammar.KeyDate, r.Date)
	text(grammar.KeyNote, r.Note)
	if r.Rules.ExtraMove {
		text(grammar.KeyExtraMove, "on")
	} else {
		text(grammar.KeyExtraMove, "off")
	}
	if r.Rules.Players != 0 {
		text(grammar.KeyPlayers, strconv.Itoa(r.Rules.Players))
	}
	if r.Rules.LowestWins {
		text(grammar.KeyLowestWins, "on")
	}
	if set := words.Named(r.Rules.Name); set != nil {
		text(grammar.KeyVariant, set.String())
	} else {
		text(grammar.KeyRules, r.Rules.Name)
	}
	// Not first: after the steps of another record, a name would read as one more.
	for i, name := range r.Names {
		text(grammar.NameKey(triangles.Player(i+1)), name)
	}
}

func (r *Record) writeSetup(b *bytes.Buffer) {
	if !isUsualStart(r.Setup) {
		b.WriteByte('\n')
	}
	if len(r.Setup.Lines) > 0 {
		b.WriteString(grammar.KeyDrawn + ":")
		for _, line := range r.Setup.Lines {
			b.WriteString(" " + line.String())
		}
		b.WriteByte('\n')
	}
	if len(r.Setup.Scores) > 0 {
		fmt.Fprintf(b, "%s: %s\n", grammar.KeyScores, grammar.FormatScores(r.Setup.Scores))
	}
	if r.Setup.ToMove != 0 {
		fmt.Fprintf(b, "%s: %v\n", grammar.KeyToMove, r.Setup.ToMove)
	}
}

// checkEnds reports an end of the line that Parse would refuse.
func (s Step) checkEnds(board *triangles.Board) error {
	for _, star := range []triangles.Star{s.Move.A, s.Move.B} {
		if !board.Has(star) && (!s.rejected() || star < 0 || len(star.String()) > grammar.MaxNameLength) {
			return phrase.Reword(triangles.ErrUnknownStar, "unknown star %v", star)
		}
	}
	return nil
}

// String returns the step as a record has it after the step's number, such as
// "Player 1: A-C, closes 1 triangle (1:0) {at last}".
func (s Step) String() string {
	text := s.Move.String()
	if s.Player != 0 {
		text = s.Player.String() + ": " + text
	}
	if s.Outcome != nil {
		text += ", " + s.Outcome.String()
	}
	if s.Scores != nil {
		text += " (" + grammar.FormatScores(s.Scores) + ")"
	}
	if s.Comment != "" {
		return grammar.AddComment(text, s.Comment)
	}
	return text
}

// String returns the outcome as a record has it, such as "closes 2 triangles"
// or "rejected: crosses a line".
func (o Outcome) String() string {
	switch words := triangles.ReasonWords(o.Reason); {
	case o.Rejected && words != "":
		return "rejected: " + words
	case o.Rejected:
		return "rejected"
	case o.Triangles == 0:
		return "no triangle"
	case o.Triangles == 1:
		return "closes 1 triangle"
	}
	return fmt.Sprintf("closes %d triangles", o.Triangles)
}

// String returns "Player N wins", "Player N resigns", "draw" or "unfinished".
func (r Result) String() string { return grammar.Result(r).String() }
