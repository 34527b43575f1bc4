package replay

// A Counterexample is a game in which an engine departs from this library.
type Counterexample struct {
	// Record is the game as this library plays it, so [Run] accepts it. The
	// engine fails it under [CheckEngine] with [Against].
	Record *Record
	// Report is that failure.
	Report *Report
}

// Error returns the report, and then the record as text. That can be saved, unless
// a line has a negative star.
func (c *Counterexample) Error() string { return c.Report.Error() + "\n\n" + c.Record.text() }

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
// on trying after the game is over. They try a star past the last and, once all else
// agrees, negative ones. The same seed gives the same games. A hundred games make
// a good test. For other rules, use a [Comparison].
//
// The first difference is shrunk to as few stars and steps as still show it,
// and returned as a [*Counterexample]; if the engine breaks down meanwhile, a second
// one for that is joined to it. Any other error means that an argument is invalid.
func Stress(start EngineFunc, seed uint64, games int, ignore ...Aspect) error {
	if start == nil {
		return errNilEngineFunc
	}
	return verdict(Comparison{Engine: start, Games: games, Seed: seed}.RunGames(ignore...))
}
