// Package reads lets the solver learn what the hooks of a game read of its position. Two
// positions that differ only in what no hook has read can then be taken for one.
package reads

// A Log holds what hooks have read so far. The board, the rules and the player to move
// are left out, since the solver always takes them into account.
type Log struct {
	Facts
	// Turns is how many of the latest turns it takes to include each that was read.
	Turns int
}

// Facts is a set of facts about a position.
type Facts uint8

// The facts that a hook can read.
const (
	Scores  Facts = 1 << iota
	Count         // how many lines are drawn
	Lines         // which lines are drawn
	Drawers       // who drew each line
	Closers       // who closed each triangle
)

// A Recorder is embedded in a game. It has no exported method or field, so it adds nothing
// to the game's API. Its zero value records nothing.
type Recorder struct{ log *Log }

func (r *Recorder) recordTo(log *Log) { r.log = log }

// Record has a game add to a log what its hooks read from now on.
func Record(game interface{ recordTo(*Log) }, log *Log) { game.recordTo(log) }

// Note records that a hook has read some facts.
func Note(r Recorder, facts Facts) {
	if r.log != nil {
		r.log.Facts |= facts
	}
}

// NoteTurn records that a hook has read one of so many latest turns.
func NoteTurn(r Recorder, turns int) {
	if r.log != nil {
		r.log.Facts |= Count
		r.log.Turns = max(r.log.Turns, turns)
	}
}
