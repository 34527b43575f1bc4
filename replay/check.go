package replay

import "github.com/triangles/triangles"

// Check plays the seven [Walkthroughs] under the given rules, and returns nil if
// they all come out as documented. ExtraMove is taken from each walkthrough,
// since that option is part of what they show. They are short, so add [Games].
// In a test, package replaytest does the same and says why things differ.
//
// Each step is played for whoever is to move, and play goes on after a
// difference unless it is one in [Legality], after which the boards differ. The
// error is a [*Report] with the first difference for each walkthrough and
// aspect, joined with a [*Counterexample] if a seeded game differs. Any other
// error means that the rules or the options are invalid.
//
// If Legality is ignored, nil does not mean that every step was compared. A
// [Comparison] tells how many were.
//
// The walkthroughs' coordinates are a reconstruction, so a verdict on hooks that
// look at distance or area holds for these boards only.
func Check(rules triangles.Rules, options ...Option) error {
	return verdict(Comparison{Rules: &rules}.Run(options...))
}

// CheckEngine is [Check] for another implementation of the game, which start is
// asked for with the board and the rules of each record.
//
// [Legality] asks only whether the engine rejects a line. [Reasons] asks that
// its error match, by [errors.Is], one of the reasons that apply. An engine that
// panics, breaks down or fails to start is a difference like any other.
func CheckEngine(start EngineFunc, options ...Option) error {
	if start == nil {
		return errNilEngineFunc
	}
	return verdict(Comparison{Engine: start}.Run(options...))
}

func verdict(s *Summary, err error) error {
	if err != nil {
		return err
	}
	return s.Err()
}
