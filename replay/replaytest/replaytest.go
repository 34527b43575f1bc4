// Package replaytest runs the checks of package replay under go test, with a
// subtest for each walkthrough:
//
//	func TestMyRules(t *testing.T) {
//		replaytest.Run(t, myRules, replay.Ignore(replay.Scores))
//	}
package replaytest

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// Run is [replay.Check] as subtests of t. A subtest fails with the step, the
// rule and a diff for each aspect in which its record differs. One whose record
// stops at a difference that is ignored does not pass, but is skipped. The log
// tells how many steps were compared.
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
	cases, err := replay.Cases(options...)
	if err != nil {
		t.Fatal(err)
	}
	var total replay.Coverage
	broken := false
	for _, c := range cases {
		total.Steps += len(c.Record.Steps)
		t.Run(c.Name, func(t *testing.T) {
			t.Helper()
			if broken {
				t.Skip("not played, as the engine has broken down")
			}
			summary, err := comparison.Run(replay.Against(c.Record), replay.Ignore(c.Ignored...), replay.StartFrom(c.StartFrom))
			if err != nil {
				t.Fatal(err)
			}
			finding := summary.Findings[0]
			total.Compared, broken = total.Compared+finding.Compared, summary.Broken
			for _, d := range finding.Differences {
				t.Errorf("%s, %v (-record +engine):\n%sThe rule: %s", d.Place(), d.Aspect, diff(d), d.Aspect.Rule())
			}
			if finding.Stopped {
				t.Skip(finding.Coverage) // one that has failed stays failed
			}
		})
	}
	t.Log(total)
}

// A statement is a string to go-cmp, but one that it shows whole. It would cut
// a plain one into the letters that differ.
type statement string

func diff(d replay.Difference) string {
	return cmp.Diff(statement(d.Want), statement(d.Got), cmp.Comparer(func(a, b statement) bool { return a == b }))
}
