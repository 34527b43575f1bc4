package replay

import (
	"errors"
	"fmt"
	"slices"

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

// An Option changes what [Check] and [CheckEngine] compare. Options add up.
type Option func(*settings)

type settings struct {
	ignored []Aspect
	records []*Record
	against bool
}

// Ignore leaves aspects out of a check, so that a variant can show that it keeps
// all the other rules. A difference in [Legality] ends a record even if it is
// ignored, and an engine that panics is always reported.
func Ignore(aspects ...Aspect) Option {
	aspects = slices.Clone(aspects)
	return func(s *settings) { s.ignored = append(s.ignored, aspects...) }
}

// Against checks these records in place of the seven walkthroughs. There must
// be at least one.
func Against(records ...*Record) Option {
	records = slices.Clone(records)
	return func(s *settings) { s.records, s.against = append(s.records, records...), true }
}

// A Case is one record to check, and the aspects to leave out.
type Case struct {
	// Name is the record's title. For one of several records that has none, it
	// is "record N".
	Name    string
	Record  *Record
	Ignored []Aspect
}

// Cases returns what a check with these options would go through, for running
// each on its own as package replaytest does.
func Cases(options ...Option) ([]Case, error) {
	var s settings
	for _, option := range options {
		if option == nil {
			return nil, errors.New("replay: an Option is nil")
		}
		option(&s)
	}
	if err := validateIgnored(s.ignored); err != nil {
		return nil, err
	}
	if !s.against {
		s.records = Walkthroughs()
	}
	if len(s.records) == 0 {
		return nil, errors.New("replay: Against has no records, so nothing would be checked")
	}
	cases := make([]Case, len(s.records))
	for i, record := range s.records {
		if _, err := record.validate(); err != nil {
			return nil, fmt.Errorf("%w (record %d of Against)", err, i+1)
		}
		cases[i] = Case{Name: record.Title, Record: record, Ignored: slices.Clone(s.ignored)}
		if record.Title == "" && len(cases) > 1 {
			cases[i].Name = fmt.Sprintf("record %d", i+1)
		}
	}
	return cases, nil
}

func validateIgnored(aspects []Aspect) error {
	for _, a := range aspects {
		if !a.valid() {
			return fmt.Errorf("replay: there is no %v to ignore", a)
		}
	}
	return nil
}
