package replay

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/triangles/triangles/replay/internal/seeded"
)

// An Option changes what [Check], [CheckEngine] and a [Comparison] compare. [Ignore] and
// [Against] add up if they are given several times. Of any other option, the last counts.
type Option func(*Settings)

// Settings are what options set. You need them only to wrap a check, as package replaytest
// does. To read some options, call each on the same zero Settings. To override what they ask
// for, pass an Option of your own after them.
type Settings struct {
	// Records yields those of [Against] and [AgainstEach]. It is nil for the walkthroughs.
	Records iter.Seq[*Record]
	// SkipRecords leaves the records out, so that only the seeded games are played.
	SkipRecords bool
	// Games is that of the option [Games], or nil.
	Games *int
	// Within is that of the option [Within], or 0.
	Within int64
	// Ignored has the aspects of [Ignore].
	Ignored []Aspect

	records     int // of those, how many are known beforehand
	found       func(Finding)
	startFrom   SetupFunc
	noExtraMove bool
	err         error
}

// Games sets how many seeded games are played after the records. Without it, there are
// 200 after the walkthroughs and none after the records of [Against].
//
// A seeded game is one that this package makes up from a seed, so that it is the same in
// every run. These games find what the walkthroughs cannot, such as an overflow, a line
// drawn twice, or a rule that shows only in a long game. The manual's page on checking
// lists what they try.
//
// The check stops at the first seeded game that differs. It makes that game as small as
// it can, and reports it as a [*Counterexample].
func Games(n int) Option {
	return func(s *Settings) {
		s.Games = &n
		if n < 0 {
			s.err = cmp.Or(s.err, fmt.Errorf("replay: cannot play %d games", n))
		}
	}
}

// Within keeps the boards of the seeded games to coordinates from 0 to size-1, for an
// engine or for rules that are made for a small board. The size must be 3 or more.
func Within(size int64) Option {
	return func(s *Settings) {
		s.Within = size
		if size < 3 {
			s.err = cmp.Or(s.err, fmt.Errorf("replay: cannot keep within a size of %d: the least is 3", size))
		}
	}
}

// Ignore leaves aspects out of a check, so that your rules can show that they keep all
// the others. An engine that panics or breaks down is always reported.
//
// If [Legality] is ignored, a record stops at the first line that only one side rejects,
// and its [Coverage] tells where. The seeded games go on with lines that both sides allow.
func Ignore(aspects ...Aspect) Option {
	aspects = slices.Clone(aspects)
	return func(s *Settings) {
		s.Ignored = append(s.Ignored, aspects...)
		for _, a := range aspects {
			if !a.valid() {
				s.err = cmp.Or(s.err, fmt.Errorf("replay: there is no %v to ignore", a))
			}
		}
	}
}

// Against checks these records in place of the seven walkthroughs. There must be at
// least one. No seeded games follow them unless you ask for some with [Games].
func Against(records ...*Record) Option {
	records = slices.Clone(records)
	return func(s *Settings) {
		s.addRecords(slices.Values(records))
		for _, record := range records {
			s.records++
			if _, err := record.validate(); err != nil {
				s.err = cmp.Or(s.err, fmt.Errorf("%w (record %d of Against)", err, s.records))
			}
		}
	}
}

// AgainstEach is [Against] for more records than fit in memory. It passes the finding
// for each record to found before it takes the next record. The [Summary] counts those
// findings, but keeps only the first that differs.
func AgainstEach(records iter.Seq[*Record], found func(Finding)) Option {
	return func(s *Settings) {
		s.addRecords(records)
		s.found = found
		if records == nil || found == nil {
			s.err = cmp.Or(s.err, errors.New("replay: an argument of AgainstEach is nil"))
		}
	}
}

func (s *Settings) addRecords(more iter.Seq[*Record]) {
	earlier := s.Records
	if earlier == nil {
		s.Records = more
		return
	}
	s.Records = func(yield func(*Record) bool) {
		for record := range earlier {
			if !yield(record) {
				return
			}
		}
		more(yield)
	}
}

// StartFrom tells a check how your engine starts a game from a position. Without it, the
// engine fails each record that has a Setup.
func StartFrom(start SetupFunc) Option { return func(s *Settings) { s.startFrom = start } }

// WithoutExtraMove is for an engine that lacks the extra move. No seeded game then has
// that option. A record with the extra move cannot be checked as it stands. So both the engine
// and this library play its lines without that option, and are compared with each other.
func WithoutExtraMove() Option { return func(s *Settings) { s.noExtraMove = true } }

// apply returns the sum of some options, with the defaults filled in.
func apply(options []Option) (s Settings, walkthroughs bool, _ error) {
	for _, option := range options {
		if option == nil {
			return s, false, errors.New("replay: an Option is nil")
		}
		option(&s)
	}
	walkthroughs = s.Records == nil
	if walkthroughs {
		Against(Walkthroughs()...)(&s)
		s.Games = cmp.Or(s.Games, new(seeded.Games))
	}
	s.Games = cmp.Or(s.Games, new(0))
	return s, walkthroughs, s.err
}
