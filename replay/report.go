package replay

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/triangles/triangles/internal/phrase"
)

// An Aspect is one of the things about a game that a check compares, such as its scores.
type Aspect int

// The aspects that a check compares.
const (
	Legality  Aspect = iota // whether a line is drawn or rejected
	Reasons                 // why a line is rejected
	Triangles               // which triangles a line closes
	Scores                  // the points after each step
	TurnOrder               // who is to move
	Ending                  // when the game is over
	Winner                  // who wins a finished game

	aspectCount = iota
)

// String returns the aspect's name in lower case, such as "turn order".
func (a Aspect) String() string {
	if !a.valid() {
		return "Aspect(" + strconv.Itoa(int(a)) + ")"
	}
	return [aspectCount]string{"legality", "reasons", "triangles", "scores", "turn order", "ending", "winner"}[a]
}

// MarshalText returns the aspect's name, so that a report reads well as JSON.
func (a Aspect) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads an aspect's name, in any letter case.
func (a *Aspect) UnmarshalText(text []byte) error {
	for known := range Aspect(aspectCount) {
		if strings.EqualFold(string(text), known.String()) {
			*a = known
			return nil
		}
	}
	return fmt.Errorf("replay: no aspect is named %s", phrase.Quote(string(text)))
}

func (a Aspect) valid() bool { return 0 <= a && a < aspectCount }

// A Difference is one place where a game departs from a record.
//
// An engine that fails to start is a difference in [Legality] at step 0. One
// that panics or breaks down is a difference in the aspect that it was asked about.
type Difference struct {
	Record    string // the record's title, or else a name like "record 2"
	Step      int    // from 1; 0 if the difference is at no step, such as in the result
	Aspect    Aspect
	Want, Got string // what the record says, and what happened
}

// String describes the difference without naming the record, such as
// "step 3, scores: the record says 1:0, but the engine says 40:0".
func (d Difference) String() string {
	return fmt.Sprintf("%s, %v: the record says %s, but the engine says %s", d.Place(), d.Aspect, d.Want, d.Got)
}

// Place returns "step N", "result" or, if the engine did not get going, "start".
func (d Difference) Place() string {
	switch {
	case d.Step != 0:
		return "step " + strconv.Itoa(d.Step)
	case d.Aspect == Legality:
		return "start"
	}
	return "result"
}

// Error is String, so that a [Report] can unwrap to its differences.
func (d Difference) Error() string { return d.String() }

// A Report is the error for every disagreement between games and records.
type Report struct {
	// Differences holds, for each record in turn, the first difference in each
	// aspect, in the order of the steps.
	Differences []Difference
	// Agreed holds the titles of the records that were compared to their end and have no
	// difference.
	Agreed []string
	// Coverage tells how much of each record a check compared. It is nil if every step was
	// compared. It is also nil in a report from [Run].
	Coverage []Coverage `json:",omitzero"`
}

// Error lists the differences under the titles of their records, the records that
// agree, and those that stopped. A lone difference takes one line.
func (r *Report) Error() string {
	if r == nil || len(r.Differences) == 0 {
		return "replay: no differences"
	}
	var b strings.Builder
	switch first := r.Differences[0]; {
	case len(r.Differences) > 1:
		fmt.Fprintf(&b, "replay: %d differences", len(r.Differences))
	case len(r.Agreed) > 0 || len(r.Coverage) > 1 || len(r.Coverage) == 1 && r.Coverage[0].StoppedAt != first.Step:
		b.WriteString("replay: 1 difference")
	case first.Record == "":
		return "replay: " + first.String()
	default:
		return "replay: " + quoteName(first.Record) + ": " + first.String()
	}
	for i, d := range r.Differences {
		if d.Record != "" && (i == 0 || d.Record != r.Differences[i-1].Record) {
			b.WriteString("\n" + quoteName(d.Record) + " differs")
		}
		b.WriteString("\n  " + d.String())
	}
	for _, title := range r.Agreed {
		b.WriteString("\n" + quoteName(title) + " agrees")
	}
	var total Coverage
	for _, c := range r.Coverage {
		total.Steps += c.Steps
		total.Compared += c.Compared
		if c.Stopped {
			fmt.Fprintf(&b, "\n%s: %v", quoteName(c.Name), c)
		}
	}
	if len(r.Coverage) > 1 {
		fmt.Fprintf(&b, "\nin all, %v", total)
	}
	return b.String()
}

// Unwrap returns each [Difference] as an error.
func (r *Report) Unwrap() []error {
	if r == nil {
		return nil
	}
	errs := make([]error, len(r.Differences))
	for i, d := range r.Differences {
		errs[i] = d
	}
	return errs
}

func quoteName(name string) string {
	if name == "" {
		return "the record"
	}
	return phrase.QuoteAtMost(name, 100)
}
