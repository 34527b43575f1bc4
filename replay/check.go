package replay

import (
	"errors"

	"github.com/triangles/triangles"
)

// Check compares your rules with the standard game, and returns nil if it finds no
// difference. It plays the seven [Walkthroughs] under the rules, and then 200 seeded games,
// which [Games] describes. Some of these games have the extra move and the others do not,
// whatever your rules' ExtraMove says. In a test, use package replaytest, which also says why
// things differ.
//
// The error holds a [*Report] for the walkthroughs that differ, and a [*Counterexample] if
// a seeded game does. It matches [ErrNothingCompared] if the aspects that you [Ignore] left
// nothing to compare. Any other error means that the rules or the options are invalid.
func Check(rules triangles.Rules, options ...Option) error {
	return Comparison{Rules: &rules}.check(options)
}

// CheckEngine is [Check] for another implementation of the game. It calls start with the
// board and the rules of each game. An engine that panics, breaks down or fails to start
// is reported as a difference.
func CheckEngine(start EngineFunc, options ...Option) error {
	if start == nil {
		return errors.New("replay: the EngineFunc is nil")
	}
	return Comparison{Engine: start}.check(options)
}

// ErrNothingCompared is the error of a check that shows nothing: its games stopped at
// differences that are ignored, and no line that was compared closed a triangle.
var ErrNothingCompared = errors.New("replay: nothing was compared: every game stopped at an ignored difference before a triangle was closed")

func (c Comparison) check(options []Option) error {
	s, err := c.run(options, false)
	if err != nil {
		return err
	}
	return s.Err()
}
