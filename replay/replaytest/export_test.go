package replaytest

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// These let a test try many rules without a process for each failure.

// Pin returns the file that Golden would write.
func Pin(rules triangles.Rules) (string, error) {
	return format(rules, replay.Walkthroughs(), family{games: seeded.Games})
}

// PlaysAlike reports whether all the games of a file go as before.
func PlaysAlike(text string, rules triangles.Rules) (bool, error) {
	f, err := parseFile([]byte(text))
	if err != nil || replay.Check(rules, replay.Against(f.recordsUnder(rules)...)) != nil {
		return false, err
	}
	for c := range f.changes(rules, nil) {
		return false, c.now.err
	}
	return true, nil
}

// FirstStep returns the step that Golden would name for the first game that changes,
// and the one at which that game truly first differs.
func FirstStep(text string, pinned, rules triangles.Rules) (named, first int) {
	f, _ := parseFile([]byte(text))
	c := slices.Collect(f.changes(rules, nil))[0]
	return c.step, c.now.departsAt(f.family.play(pinned, c.now.index, c.was.steps))
}
