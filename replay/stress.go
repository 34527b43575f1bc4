package replay

import (
	"fmt"
	"strings"

	"github.com/triangles/triangles/replay/internal/stress"
)

// A Counterexample is a game in which an engine departs from this library.
type Counterexample struct {
	// Record is the game as this library plays it, so [Run] accepts it. The
	// engine fails it under [CheckEngine] with [Against].
	Record *Record
	// Report is that failure.
	Report *Report
}

// Error returns the report, and then the record as text that can be saved.
func (c *Counterexample) Error() string {
	var b strings.Builder
	b.WriteString(c.Report.Error() + "\n\n")
	if _, err := c.Record.WriteTo(&b); err != nil {
		b.WriteString(err.Error())
	}
	return strings.TrimSpace(b.String())
}

// Unwrap returns the report.
func (c *Counterexample) Unwrap() error {
	if c.Report == nil {
		return nil
	}
	return c.Report
}

// Stress plays games on an engine and on this library, and compares them as
// [CheckEngine] does, leaving out the aspects to ignore. It finds what the
// walkthroughs cannot, such as overflow, rounding and a line drawn twice.
//
// The games are for two players, with and without the extra move, on up to 14
// stars: scattered, collinear, nearly collinear, and out to the ends of int64.
// They try legal and illegal lines alike, with the ends in either order, and go
// on trying after the game is over. The same seed gives the same games. A
// hundred games make a good test.
//
// The first difference is shrunk to as few stars and steps as still show it,
// and returned as a [*Counterexample]. Any other error means that an argument
// is invalid.
func Stress(start EngineFunc, seed uint64, games int, ignore ...Aspect) error {
	if start == nil {
		return errNilEngineFunc
	}
	if games < 0 {
		return fmt.Errorf("replay: cannot play %d games", games)
	}
	if err := validateIgnored(ignore); err != nil {
		return err
	}
	for i := range games {
		script, err := stress.Generate(seed, i)
		if err != nil {
			return err
		}
		title := fmt.Sprintf("Stress, seed %d, game %d", seed, i+1)
		found := tryScript(script, title, start, ignore)
		if found == nil {
			continue
		}
		// Shrinking keeps to the aspect that differed first, so as not to wander off to another fault.
		first := found.Report.Differences[0]
		script.Shrink(first.Step, func(s stress.Script) (step int, ok bool) {
			c := tryScript(s, title, start, ignore)
			if c == nil || c.Report.Differences[0].Aspect != first.Aspect {
				return 0, false
			}
			found = c
			return c.Report.Differences[0].Step, true
		})
		return found
	}
	return nil
}

// tryScript returns how an engine departs from the library in a script. It
// returns nil if it does not, or if the script has too few stars to be played.
func tryScript(s stress.Script, title string, start EngineFunc, ignored []Aspect) *Counterexample {
	game, err := s.Start()
	if err != nil {
		return nil
	}
	record := &Record{Title: title, Rules: s.Rules, Stars: s.Stars}
	for _, line := range s.Lines {
		step := Step{Move: line, Player: game.ToMove()}
		turn, err := game.Play(line)
		step.Outcome, step.Scores = &Outcome{Triangles: len(turn.Closed)}, game.Scores()
		if err != nil {
			step.Outcome = &Outcome{Rejected: true, Reason: reasonOf(err)}
		}
		record.Steps = append(record.Steps, step)
	}
	record.Result = new(resultOf(game))

	r := referee{name: title, record: record, ignored: ignored, watchEnding: true}
	if r.play(start, game.Board(), s.Rules); len(r.first) == 0 {
		return nil
	}
	return &Counterexample{Record: record, Report: &Report{Differences: r.first}}
}
