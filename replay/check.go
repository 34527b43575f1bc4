package replay

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/message"
)

// An Engine is an implementation of the game; [*triangles.Game] is one, and its
// methods say what these should do.
//
// Play gets a line's ends in either order. Of the Turn that it returns only
// Closed is needed, with triangles and their corners in any order; Player is
// compared if it is set.
type Engine interface {
	Play(triangles.Move) (triangles.Turn, error)
	Score(triangles.Player) int
	ToMove() triangles.Player
	Over() bool
	Winner() (triangles.Player, bool)
}

// An EngineFunc starts a game, as [triangles.NewGame] does.
type EngineFunc func(*triangles.Board, triangles.Rules) (Engine, error)

var errNilEngineFunc = errors.New("replay: the EngineFunc is nil")

// Check plays the seven [Walkthroughs] under the given rules, and returns nil if
// they all come out as documented. ExtraMove is taken from each walkthrough,
// since that option is part of what they show.
//
// Each step is played for whoever is to move, and play goes on after a
// difference unless it is one in [Legality], after which the boards differ. The
// error is a [*Report] with the first difference for each walkthrough and
// aspect. Any other error means that the rules or the options are invalid.
//
// The walkthroughs' coordinates are a reconstruction, so a verdict on hooks that
// look at distance or area holds for these boards only.
func Check(rules triangles.Rules, options ...Option) error {
	if err := rules.Validate(); err != nil {
		return fmt.Errorf("replay: %w", message.Unprefixed(err))
	}
	start := func(board *triangles.Board, rules triangles.Rules) (Engine, error) {
		game, err := triangles.NewGame(board, rules)
		return libraryEngine{game}, err
	}
	return check(start, options, func(record *Record) triangles.Rules {
		rules.ExtraMove = record.Rules.ExtraMove
		return rules
	})
}

// CheckEngine is [Check] for another implementation of the game, which start is
// asked for with the board and the rules of each record.
//
// [Legality] asks only whether the engine rejects a line. [Reasons] asks that
// its error match, by [errors.Is], one of the reasons that apply. An engine that
// panics or fails to start is a difference like any other.
func CheckEngine(start EngineFunc, options ...Option) error {
	if start == nil {
		return errNilEngineFunc
	}
	return check(start, options, func(record *Record) triangles.Rules { return record.Rules })
}

func check(start EngineFunc, options []Option, rulesFor func(*Record) triangles.Rules) error {
	cases, err := Cases(options...)
	if err != nil {
		return err
	}
	var report Report
	for _, c := range cases {
		board, err := triangles.NewBoard(c.Record.Stars...)
		if err != nil {
			return err
		}
		r := referee{name: c.Name, record: c.Record, ignored: c.Ignored, watchEnding: true}
		if r.play(start, board, rulesFor(c.Record)); len(r.first) == 0 {
			report.Agreed = append(report.Agreed, c.Name)
		}
		report.Differences = append(report.Differences, r.first...)
	}
	if len(report.Differences) == 0 {
		return nil
	}
	return &report
}
