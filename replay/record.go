package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/message"
)

// A Record is a game as it is written down: a board, the lines that were
// tried on it, and whatever is claimed about them. It is plain data; [Run]
// finds out whether the claims hold.
type Record struct {
	// Title, Date and Note are free text, and may be empty.
	Title, Date, Note string
	// Rules never has hooks. Its Name says which ones the game needs; see [RunWith].
	Rules triangles.Rules
	// Stars holds the place of star A, then B, and so on.
	Stars []triangles.Point
	Steps []Step
	// Result is nil if the record does not state one.
	Result *Result
}

// A Step is one attempt to draw a line, and what the record says of it.
type Step struct {
	// Move has its ends in the order written.
	Move triangles.Move
	// Player is who tries the line, or 0 if that is not stated.
	Player triangles.Player
	// Outcome is nil if it is not stated. The line must then be legal.
	Outcome *Outcome
	// Scores holds every player's score after the step, Player 1's first.
	// It is nil if they are not stated.
	Scores []int
}

func (s Step) rejected() bool { return s.Outcome != nil && s.Outcome.Rejected }

// An Outcome is what becomes of a line: it is rejected, or it is drawn and
// closes some number of triangles.
type Outcome struct {
	// Triangles is how many triangles that count the line closes; 0 if it is rejected.
	Triangles int
	Rejected  bool
	// Reason is why the line is rejected, such as [triangles.ErrCrosses].
	// It is nil if the line is drawn or the reason is not stated.
	Reason error
}

// A Result is how a game stands after its last step.
type Result struct {
	Over bool
	// Winner is 0 for a draw and for a game that is not over.
	Winner triangles.Player
}

// FromGame returns the record of a game so far, with every player, outcome
// and score stated, and the result. Of the game's hooks it keeps only their
// name. The record of a nil game is nil.
func FromGame(g *triangles.Game) *Record {
	if g == nil || g.Board() == nil {
		return nil
	}
	rules := g.Rules().WithHooks(triangles.Rules{Name: g.Rules().Name})
	record := &Record{Rules: rules, Stars: g.Board().Points(), Result: new(resultOf(g))}
	scores := make([]int, rules.PlayerCount())
	for _, turn := range g.History() {
		scores[turn.Player-1] += turn.Points
		record.Steps = append(record.Steps, Step{
			Move:    turn.Move,
			Player:  turn.Player,
			Outcome: &Outcome{Triangles: len(turn.Closed)},
			Scores:  slices.Clone(scores),
		})
	}
	return record
}

func resultOf(e Engine) Result {
	result := Result{Over: e.Over()}
	if winner, ok := e.Winner(); ok {
		result.Winner = winner
	}
	return result
}

// reasonOf returns the first reason to reject a line that err matches, or nil.
func reasonOf(err error) error { return triangles.ReasonFor(triangles.ReasonWords(err)) }

// ErrInvalidRecord is the error for a [Record] that is nil or whose fields
// make no sense, such as one that states a ninth player.
var ErrInvalidRecord = errors.New("replay: invalid record")

// validate checks that a record, which may have been built by hand, makes
// sense apart from how its game goes, and returns its board.
func (r *Record) validate() (*triangles.Board, error) {
	if r == nil {
		return nil, invalid(errors.New("it is nil"))
	}
	if r.Rules.HasHooks() {
		return nil, invalid(errors.New("its rules have hooks: keep their Name alone, and pass the hooks to RunWith"))
	}
	if err := r.Rules.Validate(); err != nil {
		return nil, invalid(message.Unprefixed(err))
	}
	board, err := triangles.NewBoard(r.Stars...)
	if err != nil {
		return nil, invalid(message.Unprefixed(err))
	}
	for i, step := range r.Steps {
		if err := step.validate(); err != nil {
			return nil, invalid(fmt.Errorf("step %d: %w", i+1, err))
		}
	}
	if err := cmp.Or(r.Result, &Result{}).validate(); err != nil {
		return nil, invalid(fmt.Errorf("result: %w", err))
	}
	return board, nil
}

func invalid(cause error) error { return fmt.Errorf("%w: %w", ErrInvalidRecord, cause) }

func (s Step) validate() error {
	switch o := cmp.Or(s.Outcome, &Outcome{}); {
	case s.Scores != nil && (len(s.Scores) < 2 || len(s.Scores) > triangles.MaxPlayers):
		return fmt.Errorf("it must list 2 to %d scores, not %d", triangles.MaxPlayers, len(s.Scores))
	case o.Triangles < 0:
		return fmt.Errorf("a line cannot close %d triangles", o.Triangles)
	case o.Rejected && o.Triangles > 0:
		return errors.New("a rejected line closes no triangle")
	case o.Reason != nil && !o.Rejected:
		return errors.New("a line that is drawn has no reason to be rejected")
	case o.Reason != nil && !errors.Is(reasonOf(o.Reason), o.Reason): // not even an error that wraps one
		return errors.New("its reason must be one of the engine's own, such as triangles.ErrCrosses")
	}
	return validatePlayer(s.Player)
}

func (r Result) validate() error {
	if r.Winner != 0 && !r.Over {
		return errors.New("a game that is not over has no winner")
	}
	return validatePlayer(r.Winner)
}

// validatePlayer accepts 0, which stands for none.
func validatePlayer(p triangles.Player) error {
	if p < 0 || p > triangles.MaxPlayers {
		return fmt.Errorf("there is no Player %d", p)
	}
	return nil
}
