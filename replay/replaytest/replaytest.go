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
	"slices"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// Run is [replay.Check] as subtests of t: one for each walkthrough or record, and one for
// the seeded games. A subtest that differs fails with the step, the two values and the
// cause. Later subtests that differ in the same aspects take one line each. The test then
// ends with the call of [replay.Ignore] that covers all the differences.
//
// A record's subtest is skipped if it stops at a difference that is ignored. If that
// leaves nothing compared, the test fails with [replay.ErrNothingCompared].
func Run(t *testing.T, rules triangles.Rules, options ...replay.Option) {
	t.Helper()
	c := newCheck(t, replay.Comparison{Rules: &rules}, "-record +rules", options)
	c.run(t)
	if c.differing != nil {
		t.Log("If your rules are meant to differ from these games in these ways, pass", ignoreCall(slices.Concat(c.settings.Ignored, c.differing)))
	}
}

// RunEngine is [replay.CheckEngine] as subtests of t, as for [Run]. Once the engine
// has broken down, the rest are skipped.
func RunEngine(t *testing.T, start replay.EngineFunc, options ...replay.Option) {
	t.Helper()
	if start == nil {
		t.Fatal("replaytest: the EngineFunc is nil")
	}
	newCheck(t, replay.Comparison{Engine: start}, "-record +engine", options).run(t)
}

// ignoreCall returns Go code, such as "replay.Ignore(replay.Scores)".
func ignoreCall(aspects []replay.Aspect) string {
	var names []string
	for _, a := range slices.Compact(slices.Sorted(slices.Values(aspects))) {
		name := "replay."
		for word := range strings.FieldsSeq(a.String()) {
			name += strings.ToUpper(word[:1]) + word[1:]
		}
		names = append(names, name)
	}
	return "replay.Ignore(" + strings.Join(names, ", ") + ")"
}
