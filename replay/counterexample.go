package replay

// A Counterexample is a seeded game in which rules or an engine depart from this library.
type Counterexample struct {
	// Record is the game as this library plays it, so [Run] accepts it. Pass it to
	// [Against] to see the difference again.
	Record *Record
	// Report says how the game differs.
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
