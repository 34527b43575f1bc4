package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
)

// A Coverage tells how much of a record was compared.
type Coverage struct {
	Name            string // its title, or "record N" for one of several that has none
	Steps, Compared int    // how many steps it has, and how many of them were compared
	// Stopped tells that the comparison ended early, as it does when only one side rejects
	// a line. StoppedAt is that step, or 0 if the game never started.
	Stopped   bool
	StoppedAt int
}

// String returns text like "stopped at step 3, with 2 of 6 steps compared".
func (c Coverage) String() string {
	compared := explain.Compared(c.Compared, c.Steps).English()
	switch {
	case !c.Stopped:
		return compared
	case c.Steps == 0:
		return "not played"
	case c.StoppedAt == 0:
		return "not played, with " + compared
	}
	return fmt.Sprintf("stopped at step %d, with %s", c.StoppedAt, compared)
}

// A Finding is how one record or seeded game came out.
type Finding struct {
	Coverage
	// Agrees tells that it was compared to its end, and nothing differs.
	Agrees bool
	// Differences holds the first difference in each aspect, in the order of the steps.
	Differences []Difference `json:",omitzero"`
	// Causes has one cause for each difference.
	Causes []Cause `json:",omitzero"`
	// Failed tells that the last difference is a failure: the engine could not start,
	// panicked or broke down.
	Failed bool `json:",omitzero"`

	// The fields below are set only if there are differences.

	// Record is how the game should go.
	Record *Record `json:",omitzero"`
	// Want and Got have an entry for each step that was played. Want is what the record says, and
	// Got is what the engine did. Got has no Scores where the engine was not asked for them.
	Want, Got []Verdict `json:",omitzero"`
	// Result is the engine's, if it was asked for it.
	Result *Result `json:",omitzero"`
}

// String names the record and says that it agrees, or else, on a line each, where
// it differs, why, and where it stopped.
func (f Finding) String() string {
	switch {
	case f.Agrees:
		return quoteName(f.Name) + " agrees"
	case f.Differences == nil:
		return quoteName(f.Name) + ": " + f.Coverage.String()
	}
	lines := []string{quoteName(f.Name) + " differs"}
	for i, d := range f.Differences {
		lines = append(lines, d.String())
		if i < len(f.Causes) {
			lines = append(lines, "  "+f.Causes[i].English)
		}
	}
	if f.Stopped {
		lines = append(lines, f.Coverage.String())
	}
	return strings.Join(lines, "\n  ")
}

// finding sums up the referee's work on a record of so many steps.
func (r *referee) finding(steps int, withCauses bool) Finding {
	f := Finding{Coverage: Coverage{Name: r.name, Steps: steps, Compared: r.compared}, Differences: r.first, Failed: r.failed}
	f.Stopped = r.engine == nil || r.compared < steps
	if f.Stopped && r.engine != nil {
		f.StoppedAt = r.compared + 1
	}
	if r.first == nil {
		f.Agrees = !f.Stopped
		return f
	}
	f.Record = r.record
	if !withCauses {
		return f
	}
	f.Causes, f.Result = r.causes(), r.result
	f.Want, f.Got = r.wanted(max(len(r.verdicts), f.StoppedAt)), r.verdicts
	if _, own := r.engine.(libraryEngine); !own {
		for i := range f.Got {
			f.Got[i] = r.sanitized(f.Got[i], f.Want[i].Turn.Player)
		}
	}
	return f
}

// wanted returns the first steps as the record has them, and what it leaves out as
// this library does.
func (r *referee) wanted(steps int) (verdicts []Verdict) {
	game, err := triangles.NewGameFrom(r.board, r.stated, r.record.Setup)
	if err != nil {
		game, _ = triangles.NewGameFrom(r.board, r.record.Rules.WithHooks(triangles.Rules{}), r.record.Setup) // the record is valid
	}
	for _, step := range r.record.Steps[:min(steps, len(r.record.Steps))] {
		v := Verdict{Turn: triangles.Turn{Player: cmp.Or(step.Player, game.ToMove()), Move: triangles.Join(step.Move.A, step.Move.B)}}
		if step.rejected() {
			v.Err = game.Check(step.Move)
			if step.Outcome.Reason != nil && !errors.Is(v.Err, step.Outcome.Reason) {
				v.Err = step.Outcome.Reason
			} else if v.Err == nil {
				v.Err = &triangles.MoveError{Move: v.Turn.Move}
			}
		} else if turn, err := game.Play(step.Move); err == nil {
			v.Turn.Closed, v.Turn.Points = turn.Closed, turn.Points
		}
		v.Scores = slices.Clone(step.Scores)
		if v.Scores == nil {
			v.Scores = game.Scores()
		}
		verdicts = append(verdicts, v)
	}
	return verdicts
}

// sanitized returns another engine's verdict as plain data that fits the board.
func (r *referee) sanitized(v Verdict, player triangles.Player) Verdict {
	var closed []triangles.Triangle
	for _, t := range v.Turn.Closed {
		if t := triangles.Tri(t.A, t.B, t.C); r.board.Has(t.A) && r.board.Has(t.C) {
			closed = append(closed, t)
		}
	}
	v.Turn = triangles.Turn{Player: cmp.Or(v.Turn.Player, player), Move: v.Turn.Move, Closed: closed, Points: len(closed)}
	if reason := reasonOf(v.Err); reason != nil {
		v.Err = reason
	} else if v.Err != nil {
		v.Err = errors.New(phrase.QuoteAtMost(v.Err.Error(), 200))
	}
	return v
}
