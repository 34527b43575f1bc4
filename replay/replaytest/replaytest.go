// Package replaytest runs the checks of package replay under go test, with a
// subtest for each walkthrough:
//
//	func TestMyRules(t *testing.T) {
//		replaytest.Run(t, myRules, replay.Ignore(replay.Scores))
//	}
package replaytest

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// Run is [replay.Check] as subtests of t. A subtest fails with the step, the
// rule and a diff for each aspect in which its record differs.
func Run(t *testing.T, rules triangles.Rules, options ...replay.Option) {
	t.Helper()
	run(t, options, func(options ...replay.Option) error { return replay.Check(rules, options...) })
}

// RunEngine is [replay.CheckEngine] as subtests of t, as for [Run].
func RunEngine(t *testing.T, start replay.EngineFunc, options ...replay.Option) {
	t.Helper()
	run(t, options, func(options ...replay.Option) error { return replay.CheckEngine(start, options...) })
}

func run(t *testing.T, options []replay.Option, check func(...replay.Option) error) {
	t.Helper()
	cases, err := replay.Cases(options...)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			t.Helper()
			err := check(replay.Against(c.Record), replay.Ignore(c.Ignored...))
			if report, ok := errors.AsType[*replay.Report](err); ok {
				for _, d := range report.Differences {
					t.Errorf("%s, %v (-record +engine):\n%sThe rule: %s", d.Place(), d.Aspect, diff(d), d.Aspect.Rule())
				}
			} else if err != nil {
				t.Error(err)
			}
		})
	}
}

// A statement is a string to go-cmp, but one that it shows whole. It would cut
// a plain one into the letters that differ.
type statement string

func diff(d replay.Difference) string {
	return cmp.Diff(statement(d.Want), statement(d.Got), cmp.Comparer(func(a, b statement) bool { return a == b }))
}
