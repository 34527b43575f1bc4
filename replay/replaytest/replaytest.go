// Package replaytest checks a ruleset or an engine under go test, against the seven
// walkthroughs and then seeded games:
//
//	func TestMyRules(t *testing.T) {
//		replaytest.Run(t, myRules, replay.Games(100))
//	}
//
// The test fails wherever the game departs from the standard one, and says why. Leave
// out what is meant to differ with [replay.Ignore].
package replaytest

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// Run is [replay.Check] as subtests of t: one for each record, and one for the seeded
// games. A subtest fails with the step, a diff, the cause and the standard rule for each
// aspect that differs. One that stops at a difference that is ignored does not pass, but
// is skipped. The log tells how much was compared.
func Run(t *testing.T, rules triangles.Rules, options ...replay.Option) {
	t.Helper()
	run(t, replay.Comparison{Rules: &rules}, options)
}

// RunEngine is [replay.CheckEngine] as subtests of t, as for [Run]. Once the engine
// has broken down, the rest are skipped.
func RunEngine(t *testing.T, start replay.EngineFunc, options ...replay.Option) {
	t.Helper()
	if start == nil {
		t.Fatal("replaytest: the EngineFunc is nil")
	}
	run(t, replay.Comparison{Engine: start}, options)
}

func run(t *testing.T, comparison replay.Comparison, options []replay.Option) {
	t.Helper()
	summary, err := comparison.Run(options...)
	if err != nil {
		t.Fatal(err)
	}
	checked := "rules"
	if summary.Engine {
		checked = "engine"
	}
	for _, f := range summary.Findings {
		t.Run(f.Name, func(t *testing.T) {
			t.Helper()
			report(t, f, checked)
			if f.Stopped {
				t.Skip(f.Coverage) // one that has failed stays failed
			}
		})
	}
	seeded := summary.Games+summary.LeftOut > 0
	if seeded {
		t.Run("seeded games", func(t *testing.T) {
			t.Helper()
			for _, f := range summary.Smallest {
				report(t, f, checked)
				var record strings.Builder
				if _, err := f.Record.WriteTo(&record); err == nil { // none can name a negative star
					t.Logf("The smallest game found that shows it, as it should go:\n%s", &record)
				}
			}
			t.Logf("games played: %d", summary.Games)
			if summary.GamesStopped > 0 || summary.Games == 0 {
				t.Skipf("stopped at a difference that is ignored: %d; left out, as a score would not fit: %d", summary.GamesStopped, summary.LeftOut)
			}
		})
	}
	t.Log(replay.Coverage{Steps: summary.Steps, Compared: summary.Compared})
	switch {
	case seeded || summary.Broken:
	case summary.Walkthroughs:
		t.Log("Only the walkthroughs were compared, and they are short. Add replay.Games(100) for seeded games.")
	default:
		t.Log("Only the records were compared. Add replay.Games(100) for seeded games.")
	}
}

func report(t *testing.T, f replay.Finding, checked string) {
	t.Helper()
	for i, d := range f.Differences {
		rule := "\nThe rule: " + d.Aspect.Rule()
		if f.Failed && i == len(f.Differences)-1 {
			rule = ""
		}
		t.Errorf("%s, %v (-record +%s):\n%sWhy: %v%s", d.Place(), d.Aspect, checked, diff(d), f.Causes[i], rule)
	}
}

// A statement is a string to go-cmp, but one that it shows whole. It would cut
// a plain one into the letters that differ.
type statement string

func diff(d replay.Difference) string {
	return cmp.Diff(statement(d.Want), statement(d.Got), cmp.Comparer(func(a, b statement) bool { return a == b }))
}
