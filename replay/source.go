package replay

import "github.com/triangles/triangles/replay/internal/grammar"

// A Source tells where the parts of a record stood in the text that it was read
// from, and what else that text had. Lines count from 1, and 0 stands for none.
// The methods of a nil Source return zero values.
type Source struct {
	steps  []int
	places grammar.Places
}

func (s *Source) orEmpty() *Source {
	if s == nil {
		return &Source{}
	}
	return s
}

// Line returns the line of a step as [Difference] numbers them: from 1, with 0
// for the result.
func (s *Source) Line(step int) int {
	switch {
	case s == nil || step < 0 || step > len(s.steps):
		return 0
	case step == 0:
		return s.places.ResultLine
	}
	return s.steps[step-1]
}

// FirstLine returns the line on which the record starts.
func (s *Source) FirstLine() int { return s.orEmpty().places.FirstLine }

// RulesLine returns the line of the "rules:" or "variant:" key, which is the one to
// blame if [Run] cannot start the game.
func (s *Source) RulesLine() int { return s.orEmpty().places.RulesLine }

// StatesRules reports whether the text has any key that sets a rule, even "extra-move: off".
// A bare list of points has none.
func (s *Source) StatesRules() bool { return s.orEmpty().places.StatesRules }

// Heading returns the text above the record that was passed over, and its line.
// Show it to the user, who may have meant it as a rule.
func (s *Source) Heading() (text string, line int) {
	return s.orEmpty().places.Heading, s.orEmpty().places.HeadingLine
}

// DroppedLine returns the first line with words that the [Record] does not hold, such as a
// "#" comment, the heading or the header of a table. If it is 0, writing the record over
// its file loses nothing.
func (s *Source) DroppedLine() int { return s.orEmpty().places.DroppedLine }
