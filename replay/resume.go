package replay

import (
	"slices"

	"github.com/triangles/triangles"
)

// WithGame returns the record of a game that has gone on from r. To continue a saved game,
// [Run] its record, play and undo on the replay's Game, and save what WithGame returns.
//
// The new record has the title, date, note and names of r. It keeps the comments and rejected
// steps of r, up to the first line in which g differs from r. It keeps a resignation if g
// stands just where r ends. Neither r nor g changes. For a nil record, WithGame is [FromGame].
func (r *Record) WithGame(g *triangles.Game) *Record {
	next := FromGame(g)
	if r == nil || next == nil {
		return next
	}
	next.Title, next.Date, next.Note = r.Title, r.Date, r.Note
	next.Names = slices.Clone(r.Names)
	if !slices.Equal(r.Stars, next.Stars) || !slices.EqualFunc(r.Setup.Lines, next.Setup.Lines, sameLine) {
		return next
	}
	next.Setup.Lines = slices.Clone(r.Setup.Lines)
	lines := next.Steps
	next.Steps = nil
	for _, step := range r.Steps {
		if step.rejected() {
			step.Outcome, step.Scores = new(*step.Outcome), slices.Clone(step.Scores)
		} else {
			if len(lines) == 0 || !sameLine(step.Move, lines[0].Move) {
				break
			}
			lines[0].Move, lines[0].Comment = step.Move, step.Comment
			step, lines = lines[0], lines[1:]
		}
		next.Steps = append(next.Steps, step)
	}
	if r.Result != nil && len(next.Steps) == len(r.Steps) && len(lines) == 0 && !g.Over() {
		next.Result.Resigned = r.Result.Resigned
	}
	next.Steps = append(next.Steps, lines...)
	return next
}

func sameLine(a, b triangles.Move) bool { return triangles.Join(a.A, a.B) == triangles.Join(b.A, b.B) }
