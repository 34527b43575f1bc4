// Package grammar reads the text of one record. It refuses a text that it does
// not understand or that contradicts itself, but does not play the game.
//
// Each line is normalized to a row. A row is a key, the heading, or part of the
// section that the last key began, and is then scanned into tokens.
package grammar

import "github.com/triangles/triangles"

// A Record is what a text states besides its steps, and where. It and the types
// below mirror those of package replay, which documents their fields.
type Record struct {
	Title, Date, Note string
	Rules             triangles.Rules
	Stars             []triangles.Point
	Result            *Result
	FinalScores       []int // the last step's, which the result may state in its place

	StepLines             []int
	ResultLine, RulesLine int // 0 if there is none
}

// Steps is where the caller keeps the steps. There can be a million, so they go
// straight into the caller's own type.
type Steps interface {
	Add(Step)
	// Line returns the line of the step with index i, and whether it is drawn.
	Line(i int) (_ triangles.Move, drawn bool)
}

// A Step is one attempt to draw a line.
type Step struct {
	Move    triangles.Move
	Player  triangles.Player
	Outcome *Outcome
	Scores  []int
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
	Over   bool
	Winner triangles.Player
}
