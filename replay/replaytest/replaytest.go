// Package replaytest checks your rules or your engine under go test.
//
// For rules of your own, use two calls. [Run] shows that the rules are the standard game in
// every aspect but those that you name. [Golden] keeps a file of games as the rules play
// them, and fails when they come to play them otherwise:
//
//	func TestMyRules(t *testing.T) {
//		replaytest.Run(t, myRules, replay.Ignore(replay.Scores))
//		replaytest.Golden(t, myRules, "testdata/rules.txt")
//	}
//
// For another implementation of the game, use [RunEngine].
package replaytest

import (
	"fmt"
	"iter"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/options"
)

// settings is what a [replay.Option] changes.
type settings = options.Set[replay.Record, replay.Finding, replay.Aspect, replay.SetupFunc]

type part = options.Part[replay.Finding]

// Run is [replay.Check] as subtests of t: one for each walkthrough or record, and one for
// the seeded games. A subtest that differs fails with the step, the two values and the
// cause. Later subtests that differ in the same aspects take one line each.
//
// A record's subtest is skipped if it stops at a difference that is ignored. If that
// leaves nothing compared, the test fails with [replay.ErrNothingCompared].
func Run(t *testing.T, rules triangles.Rules, options ...replay.Option) {
	t.Helper()
	run(t, replay.Comparison{Rules: &rules}, "-record +rules", options)
}

// RunEngine is [replay.CheckEngine] as subtests of t, as for [Run]. Once the engine
// has broken down, the rest are skipped.
func RunEngine(t *testing.T, start replay.EngineFunc, options ...replay.Option) {
	t.Helper()
	if start == nil {
		t.Fatal("replaytest: the EngineFunc is nil")
	}
	run(t, replay.Comparison{Engine: start}, "-record +engine", options)
}

// run makes a comparison, and returns whether all its subtests passed. The legend names
// the two sides of a diff.
func run(t *testing.T, comparison replay.Comparison, legend string, options []replay.Option) (passed bool) {
	t.Helper()
	var summary *replay.Summary
	var err error
	// With Pull, the comparison is not on the stack of t.Run, so a failure names the user's line.
	next, stop := iter.Pull(func(yield func(part) bool) {
		summary, err = comparison.Run(append([]replay.Option{func(s *settings) { s.Handle = func(p part) { yield(p) } }}, options...)...)
	})
	defer stop()
	r := reporter{legend: legend, shown: map[string]bool{}}
	passed = true
	for p, ok := next(); ok; p, ok = next() {
		passed = t.Run(p.Name, func(t *testing.T) {
			t.Helper()
			findings, compared := p.Play()
			for _, f := range findings {
				r.report(t, f, p.IsSeeded)
			}
			if !compared && !t.Failed() {
				t.Skip("no seeded game could be compared")
			}
		}) && passed
	}
	if err != nil {
		t.Fatal(err)
	}
	if summary.NothingCompared {
		t.Error(replay.ErrNothingCompared)
	}
	totals, _ := summary.Totals()
	t.Log(strings.Join(totals, " "))
	return passed
}

type reporter struct {
	legend string
	shown  map[string]bool // the aspects, and the causes of failures, that have been reported in full
}

func (r *reporter) report(t *testing.T, f replay.Finding, isSeeded bool) {
	t.Helper()
	var brief []string
	cause := ""
	for i, d := range f.Differences {
		reason := d.Aspect.String()
		if f.Failed && i == len(f.Differences)-1 {
			reason = f.Causes[i].English
		}
		if r.shown[reason] && !strings.Contains(d.Got, "\n") {
			brief = append(brief, fmt.Sprintf("%s, %v: got %s, want %s", d.Place(), d.Aspect, d.Got, d.Want))
			continue
		}
		r.shown[reason] = true
		why := ""
		if f.Causes[i].English != cause {
			cause = f.Causes[i].English
			why = "Why: " + cause
		}
		t.Errorf("%s, %v (%s):\n%s%s", d.Place(), d.Aspect, r.legend, diff(d.Want, d.Got), why)
	}
	if brief != nil {
		t.Error(strings.Join(brief, "; "))
	}
	var record strings.Builder
	if isSeeded && cause != "" {
		if _, err := f.Record.WriteTo(&record); err == nil { // none can name a negative star
			t.Logf("The smallest game found that shows it, as it should go:\n%s", &record)
		}
	}
	if f.Stopped && f.Differences == nil {
		t.Skip(f.Coverage)
	}
}

// diff returns the two lines of go-cmp's diff that have the values, each of them whole.
func diff(want, got string) (text string) {
	whole := cmp.Comparer(func(a, b string) bool { return a == b })
	for line := range strings.Lines(cmp.Diff([]string{want}, []string{got}, whole)) {
		if line[0] == '-' || line[0] == '+' {
			text += strings.TrimRight(line, ",\n") + "\n"
		}
	}
	return text
}
