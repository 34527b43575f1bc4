package replay

import (
	"errors"
	"fmt"
	"slices"
)

// An Option changes what [Check], [CheckEngine] and a [Comparison] compare. Options add up.
type Option func(*settings)

type settings struct {
	ignored   []Aspect
	records   []*Record
	against   bool
	startFrom SetupFunc
}

// Ignore leaves aspects out of a check, so that a variant can show that it keeps
// all the other rules. A difference in [Legality] ends a record even if it is
// ignored; the record then does not agree, and its [Coverage] tells where it stopped.
// An engine that panics or breaks down is always reported.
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

// StartFrom tells how another engine starts from a position. Without it, that engine
// fails each record that has a Setup.
func StartFrom(start SetupFunc) Option {
	return func(s *settings) { s.startFrom = start }
}

// A Case is one record to check, and what the other options say.
type Case struct {
	// Name is the record's title. For one of several records that has none, it
	// is "record N".
	Name      string
	Record    *Record
	Ignored   []Aspect
	StartFrom SetupFunc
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
		cases[i] = Case{Name: record.name(), Record: record, Ignored: slices.Clone(s.ignored), StartFrom: s.startFrom}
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
