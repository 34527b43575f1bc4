package replay

import "github.com/triangles/triangles"

// A Replay is a record that has been played.
type Replay struct {
	Record *Record
	// Game is the position after the last step that was played.
	Game *triangles.Game
	// Verdicts has one entry for each step that was played.
	Verdicts []Verdict
}

// A Verdict is what the engine made of one step.
type Verdict struct {
	// Turn has its Player and its Move, ascending, for a rejected line too.
	Turn triangles.Turn
	// Err is the rejection, a [*triangles.MoveError], or nil if the line was drawn.
	Err error
	// Scores holds every player's score after the step.
	Scores []int
	// Differences lists where the record says something else of this step.
	Differences []Difference
}
