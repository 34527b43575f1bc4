package replay

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
)

// A Comparison is the check behind [Check] and [CheckEngine], for a program that wants
// more than an error: how much was compared, both outcomes, and the causes. It plays
// records, which are the walkthroughs unless [Against] gives others, and then the seeded
// games. The fields Rules and Engine say what is compared:
//
//   - With only Rules, it compares those rules with the standard game.
//   - With only Engine, it compares that engine with the standard game.
//   - With both, it compares the engine with this library, each playing under Rules.
//   - With neither, it checks that the records are true, each under its own rules.
type Comparison struct {
	// Rules are the rules to check, or those that the Engine must play.
	Rules *triangles.Rules
	// Engine starts a game on the engine to check.
	Engine EngineFunc
	// Seed picks the seeded games. The same seed gives the same games.
	Seed uint64
	// Progress, if set, is called after each record and each seeded game.
	Progress func(done, total int)
}

// Run makes the comparison. What differs is in the summary. An error means that the
// rules, an option or a record is invalid.
func (c Comparison) Run(options ...Option) (*Summary, error) { return c.run(options, true) }

// A checker is a comparison in progress.
type checker struct {
	Comparison
	Settings
	withCauses bool // which take another replay each
	summary    Summary

	stopped        bool // some game has, at a difference that is ignored
	closedTriangle bool // with a line that was compared
}

func (c Comparison) run(options []Option, withCauses bool) (*Summary, error) {
	set, walkthroughs, err := apply(options)
	if err != nil {
		return nil, err
	}
	k := checker{Comparison: c, Settings: set, withCauses: withCauses}
	s := &k.summary
	s.Engine, s.Walkthroughs = c.Engine != nil, walkthroughs
	if c.Rules != nil {
		if err := c.Rules.Validate(); err != nil {
			return nil, fmt.Errorf("replay: %w", err)
		}
		s.Rules = new(c.Rules.WithHooks(triangles.Rules{Name: c.Rules.Name}))
	}
	if err := k.playRecords(); err != nil {
		return nil, err
	}
	k.playSeeded()
	s.NothingCompared = k.stopped && !k.closedTriangle
	s.Agrees = s.RecordsAgreed == s.Records && s.Smallest == nil && !s.NothingCompared
	return s, nil
}

func (k *checker) playRecords() error {
	if k.SkipRecords {
		return nil
	}
	for record := range k.Records {
		number := k.summary.Records + 1
		if _, err := record.validate(); err != nil {
			return fmt.Errorf("%w (record %d of AgainstEach)", err, number)
		}
		name := record.name()
		if name == "" && k.records > 1 {
			name = fmt.Sprintf("record %d", number)
		}
		k.playRecord(name, record)
	}
	if k.summary.Records == 0 {
		return errors.New("replay: Against has no records, so nothing would be checked")
	}
	return nil
}

// playRecord adds a valid record to the summary.
func (k *checker) playRecord(name string, record *Record) {
	s := &k.summary
	f := Finding{Coverage: Coverage{Name: name, Steps: len(record.Steps), Stopped: true}}
	if !s.Broken {
		r := k.compare(name, record)
		f = r.finding(len(record.Steps), k.withCauses)
		k.note(r)
	}
	s.Records++
	s.Steps += f.Steps
	s.Compared += f.Compared
	if f.Agrees {
		s.RecordsAgreed++
	}
	if k.found != nil {
		k.found(f)
	}
	if k.found == nil || s.Findings == nil && f.Differences != nil {
		s.Findings = append(s.Findings, f)
	}
	k.progress(0)
}

// note keeps what the check as a whole must know of a game.
func (k *checker) note(r *referee) {
	k.summary.Broken = r.broken
	k.stopped = k.stopped || r.stoppedAtIgnored()
	k.closedTriangle = k.closedTriangle || r.closedTriangle
}

func (k *checker) progress(games int) {
	if records := k.summary.Records; k.Progress != nil {
		k.Progress(records+games, max(records, k.records)+*k.Games)
	}
}

// compare plays a record on the side that is being checked.
func (k *checker) compare(name string, record *Record) *referee {
	board, _ := triangles.NewBoard(record.Stars...) // the record is valid
	stated, errHooks := record.rulesWith(triangles.Rules{})
	if errHooks != nil {
		stated = record.Rules // whose hooks only the user knows
	}
	r := k.newReferee(name, record, board, stated)
	rules := stated
	var err error
	switch {
	case k.Engine == nil && k.Rules == nil:
		err = errHooks
	case k.Engine == nil:
		rules = *k.Rules
		rules.ExtraMove = stated.ExtraMove
	case k.Rules != nil:
		rules = withExtraMove(*k.Rules, stated.ExtraMove && !k.noExtraMove)
		err = r.restate(rules)
	case stated.ExtraMove && k.noExtraMove && errHooks == nil:
		rules.ExtraMove = false
		err = r.restate(rules)
	}
	if err != nil {
		r.cannotStart(err)
	} else {
		r.play(k.start, rules)
	}
	return r
}

func (k *checker) newReferee(name string, record *Record, board *triangles.Board, stated triangles.Rules) *referee {
	return &referee{name: name, record: record, ignored: k.Ignored, board: board, stated: stated, watchEnding: true}
}

func withExtraMove(rules triangles.Rules, on bool) triangles.Rules {
	rules.ExtraMove = rules.ExtraMove || on
	return rules
}

// start is the [SetupFunc] of the side that is being checked.
func (k *checker) start(b *triangles.Board, r triangles.Rules, s triangles.Setup) (Engine, error) {
	switch {
	case k.Engine == nil:
		game, err := triangles.NewGameFrom(b, r, s)
		return libraryEngine{game}, err
	case isUsualStart(s):
		return k.Engine(b, r)
	case k.startFrom == nil:
		return nil, errors.New("the record starts from a position, which takes the option StartFrom")
	}
	return k.startFrom(b, r, s)
}

// restate replaces the record with that of its lines under other rules. It ends
// before a line whose score does not fit.
func (r *referee) restate(rules triangles.Rules) error {
	game, err := triangles.NewGameFrom(r.board, rules, r.record.Setup)
	if err != nil {
		return err
	}
	lines := make([]triangles.Move, len(r.record.Steps))
	for i, step := range r.record.Steps {
		lines[i] = step.Move
	}
	r.record, r.stated = recordOf(r.record.Title, game, lines), rules
	return nil
}
