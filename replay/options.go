package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// An Option changes what [Check], [CheckEngine] and a [Comparison] compare. Those that
// take a list add up; of two others of one kind, the later counts.
type Option func(*settings)

type settings struct {
	ignored   []Aspect
	records   []*Record
	against   bool
	startFrom SetupFunc
	games     int
	within    int64
	err       error

	noNegativeStars bool // for Stress, which engines pass without them
}

// Games goes on after the records to play up to n seeded games, and stops at the first
// that differs. That one is shrunk to as few stars and steps as still show it, and is a
// [*Counterexample] in the error. A hundred games make a good test.
//
// They find what the walkthroughs cannot: a rule that shows only in a long game, overflow,
// rounding, a line drawn twice. They have up to 14 stars: scattered, collinear, nearly
// collinear, and out to the ends of int64. They try legal and illegal lines alike, with
// the ends in either order, and go on trying after the game is over. An engine plays them
// with and without the extra move and, once all else agrees, is given negative stars.
//
// If the rules have Ends or Next, the 19th and 20th games are as long as it takes to
// show those at work: on up to 961 stars, or 64 for an engine.
func Games(n int) Option {
	return func(s *settings) { s.games, s.err = n, cmp.Or(s.err, validateGames(n)) }
}

// Within keeps the boards of the seeded games to coordinates from 0 to size-1, for an
// engine or for rules that are made for a small board. The size is 3 or more.
func Within(size int64) Option {
	return func(s *settings) { s.within, s.err = size, cmp.Or(s.err, validateWithin(size)) }
}

// Ignore leaves aspects out of a check, so that a variant can show that it keeps
// all the other rules. A difference in [Legality] ends a record even if it is
// ignored; the record then does not agree, and its [Coverage] tells where it stopped.
// An engine that panics or breaks down is always reported.
func Ignore(aspects ...Aspect) Option {
	aspects = slices.Clone(aspects)
	return func(s *settings) {
		s.ignored = append(s.ignored, aspects...)
		for _, a := range aspects {
			if !a.valid() {
				s.err = cmp.Or(s.err, fmt.Errorf("replay: there is no %v to ignore", a))
			}
		}
	}
}

// Against checks these records in place of the seven walkthroughs. There must
// be at least one.
func Against(records ...*Record) Option {
	records = slices.Clone(records)
	return func(s *settings) { s.records, s.against = append(s.records, records...), true }
}

// StartFrom tells how another engine starts from a position. Without it, that engine
// fails each record that has a Setup.
func StartFrom(start SetupFunc) Option {
	return func(s *settings) { s.startFrom = start }
}

func settle(options ...Option) (s settings, _ error) {
	for _, option := range options {
		if option == nil {
			return s, errors.New("replay: an Option is nil")
		}
		option(&s)
	}
	return s, s.err
}

func validateGames(n int) error {
	if n < 0 {
		return fmt.Errorf("replay: cannot play %d games", n)
	}
	return nil
}

func validateWithin(size int64) error {
	if size < 3 {
		return fmt.Errorf("replay: cannot keep within a size of %d: the least is 3", size)
	}
	return nil
}

// A Case is one record to check, and what the other options say.
//
// Deprecated: [Comparison.Run] gives a [Finding] for each record.
type Case struct {
	// Name is the record's title. For one of several records that has none, it
	// is "record N".
	Name      string
	Record    *Record
	Ignored   []Aspect
	StartFrom SetupFunc
}

// Cases returns the records that a check with these options would go through.
//
// Deprecated: Use package replaytest for a subtest of each record, or [Comparison.Run]
// for a [Finding] of each.
func Cases(options ...Option) ([]Case, error) {
	s, err := settle(options...)
	if err != nil {
		return nil, err
	}
	return s.cases()
}

func (s settings) cases() ([]Case, error) {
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
		cases[i] = Case{Name: record.name(), Record: record, Ignored: slices.Clone(s.ignored), StartFrom: s.startFrom}
		if record.Title == "" && len(cases) > 1 {
			cases[i].Name = fmt.Sprintf("record %d", i+1)
		}
	}
	return cases, nil
}
