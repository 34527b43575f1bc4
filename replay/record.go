package replay

import (
	"errors"
	"slices"
	"strings"

	"github.com/triangles/triangles"
)

// A Record is a game as it is written down: a board, the lines that were
// tried on it, and whatever is claimed about them. It is plain data; [Run]
// finds out whether the claims hold.
//
// A Record whose texts are UTF-8 goes through encoding/json and comes back equal, also when it
// is embedded in a struct of yours.
type Record struct {
	// Title, Date and Note are free text, and may be empty.
	Title, Date, Note string
	// Names holds the players' names, Player 1's first, with "" for one that is
	// not stated. [Parse] gives one for each player, or nil if none is stated.
	Names []string `json:",omitzero"`
	// Rules never has hooks. Its Name says which hooks the game needs:
	// [Run] knows those of package variant, and [RunWith] takes any others.
	Rules triangles.Rules
	// Stars holds the place of star A, then B, and so on.
	Stars Stars
	// Setup is the position before the first step.
	Setup triangles.Setup `json:",omitzero"`
	Steps []Step
	// Result is nil if the record does not state one.
	Result *Result
}

// Stars holds the places of a board's stars. Use it as you would a []triangles.Point.
type Stars []triangles.Point

// name returns the title as a report has it: in UTF-8, so that it goes through JSON.
func (r *Record) name() string { return strings.ToValidUTF8(r.Title, "\ufffd") }

func isUsualStart(s triangles.Setup) bool {
	return len(s.Lines) == 0 && len(s.Scores) == 0 && s.ToMove == 0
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
	// Comment is free text, and may be empty.
	Comment string `json:",omitzero"`
}

func (s Step) rejected() bool { return s.Outcome != nil && s.Outcome.Rejected }

// An Outcome is what becomes of a line: it is rejected, or it is drawn and
// closes some number of triangles. It has a JSON form of its own, as [time.Time] does, so
// give it a field name in a struct of yours.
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
	// Resigned is who gave up or forfeited a game that is not over, or 0. A resignation does not
	// change Over or Winner.
	Resigned triangles.Player `json:",omitzero"`
}

// FromGame returns the record of a game so far, with every player, outcome
// and score stated, and the result. Of the game's hooks it keeps only their
// name. The record of a nil game is nil.
func FromGame(g *triangles.Game) *Record {
	if g == nil || g.Board() == nil {
		return nil
	}
	nameOnly := g.Rules().WithHooks(triangles.Rules{Name: g.Rules().Name})
	record := &Record{Rules: nameOnly, Stars: g.Board().Points(), Setup: g.Setup(), Result: new(resultOf(g))}
	// A turn can change every player's score, and only the game knows how.
	for g = g.Clone(); g.Len() > 0; {
		scores := g.Scores()
		turn, _ := g.Undo()
		record.Steps = append(record.Steps, Step{Move: turn.Move, Player: turn.Player, Outcome: &Outcome{Triangles: len(turn.Closed)}, Scores: scores})
	}
	slices.Reverse(record.Steps)
	return record
}

// recordOf tries lines on a new game, as far as their scores fit, and states all that comes of them.
func recordOf(title string, game *triangles.Game, lines []triangles.Move) *Record {
	record := FromGame(game)
	record.Title = title
	for _, line := range lines {
		step := Step{Move: line, Player: game.ToMove()}
		turn, err := game.Play(line)
		if errors.Is(err, triangles.ErrScoreOverflow) {
			break
		}
		step.Outcome = &Outcome{Triangles: len(turn.Closed), Rejected: err != nil, Reason: reasonOf(err)}
		step.Scores = game.Scores()
		record.Steps = append(record.Steps, step)
	}
	record.Result = new(resultOf(game))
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
