package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
)

// A Summary is all that a [Comparison] found. It goes through encoding/json.
type Summary struct {
	// Rules are the comparison's, if it has any, without their hooks. Engine tells that
	// it has one, and Walkthroughs that its records are the seven.
	Rules                *triangles.Rules `json:",omitzero"`
	Engine, Walkthroughs bool             `json:",omitzero"`

	// Agrees tells that every record and game was compared to its end, and nothing differs.
	Agrees bool
	// Broken tells that the engine broke down, so that the rest was not played.
	Broken bool

	// Findings has one for each record, in order. Of all their Steps, so many were Compared.
	Findings        []Finding
	Steps, Compared int

	// Games is how many seeded games were compared. Each agreed, or stopped at a
	// difference in Legality that is ignored, or is the one that differs.
	Games, GamesAgreed, GamesStopped int
	// LeftOut is how many more were not compared, as a score would not fit an int.
	LeftOut int
	// Smallest has the first seeded game that differs, shrunk. If the engine broke down
	// during the shrinking, the game in which it did so comes second.
	Smallest []Finding
}

// Err returns nil if nothing differs, even if something was not compared. Otherwise
// it holds a [*Report] for the records, and a [*Counterexample] for each of Smallest.
func (s *Summary) Err() error {
	var errs []error
	if report := reportOf(s.Findings...); report.Differences != nil {
		errs = append(errs, report)
	}
	for _, f := range s.Smallest {
		errs = append(errs, &Counterexample{Record: f.Record, Report: reportOf(f)})
	}
	if len(errs) == 1 {
		return errs[0]
	}
	return errors.Join(errs...)
}

func reportOf(findings ...Finding) *Report {
	var report Report
	stopped := slices.ContainsFunc(findings, func(f Finding) bool { return f.Stopped })
	for _, f := range findings {
		if report.Differences = append(report.Differences, f.Differences...); f.Agrees {
			report.Agreed = append(report.Agreed, f.Name)
		}
		if stopped {
			report.Coverage = append(report.Coverage, f.Coverage)
		}
	}
	return &report
}

// String returns each finding, how much was compared, and the smallest seeded game
// that differs as a record.
func (s *Summary) String() string {
	var b strings.Builder
	tally := explain.Tally{
		Records: len(s.Findings), Steps: s.Steps, Compared: s.Compared, Broken: s.Broken,
		Games: s.Games, GamesAgreed: s.GamesAgreed, GamesStopped: s.GamesStopped, LeftOut: s.LeftOut,
	}
	for _, f := range s.Findings {
		fmt.Fprintln(&b, f)
		if f.Agrees {
			tally.RecordsAgreed++
		}
	}
	b.WriteString(phrase.List(phrase.Verbatim("\n"), explain.Totals(tally)...).English())
	for i, f := range s.Smallest {
		heading := "The smallest game found that differs:"
		if i > 0 {
			heading = "While that game was being made smaller:"
		}
		fmt.Fprintf(&b, "\n\n%s\n%v\n\n%s", heading, f, f.Record.text())
	}
	return b.String()
}
