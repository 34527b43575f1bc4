package replaytest

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// A check makes a comparison in parts, each in its own subtest, so that go test -run can
// leave some out.
type check struct {
	reporter
	comparison replay.Comparison
	options    []replay.Option
	settings   replay.Settings

	total     replay.Summary  // of the parts so far
	differing []replay.Aspect // that Ignore could leave out
	leftOut   int             // parts that go test has not run
	compared  bool            // some part has shown something
}

func newCheck(t *testing.T, comparison replay.Comparison, legend string, options []replay.Option) *check {
	t.Helper()
	c := &check{reporter: reporter{legend, map[string]bool{}}, comparison: comparison, options: slices.Clip(options)}
	c.settings, c.total.Walkthroughs = settingsOf(t, comparison.Rules, options...)
	return c
}

// settingsOf fills in the defaults. It ends the test if the rules or the options are invalid.
func settingsOf(t *testing.T, rules *triangles.Rules, options ...replay.Option) (s replay.Settings, walkthroughs bool) {
	t.Helper()
	if _, err := (replay.Comparison{Rules: rules}).Run(append(slices.Clip(options), skipRecords, replay.Games(0))...); err != nil {
		t.Fatal(err)
	}
	for _, option := range options {
		option(&s)
	}
	walkthroughs = s.Records == nil
	if walkthroughs {
		s.Records = slices.Values(replay.Walkthroughs())
		s.Games = cmp.Or(s.Games, new(seeded.Games))
	}
	if s.SkipRecords {
		s.Records = slices.Values([]*replay.Record(nil))
	}
	s.Games = cmp.Or(s.Games, new(0))
	return s, walkthroughs
}

// only keeps a comparison to one record.
func only(record *replay.Record) replay.Option {
	return func(s *replay.Settings) { s.Records, s.Games = slices.Values([]*replay.Record{record}), new(0) }
}

func skipRecords(s *replay.Settings) { s.SkipRecords = true }

// run returns whether all the subtests passed.
func (c *check) run(t *testing.T) (passed bool) {
	t.Helper()
	parts := 0
	passed = true
	part := func(name string, play func(*testing.T)) {
		t.Helper()
		parts++
		c.leftOut++
		passed = t.Run(name, func(t *testing.T) {
			t.Helper()
			c.leftOut--
			play(t)
		}) && passed
	}
	next, stop := iter.Pull(c.settings.Records) // which keeps the iterator off the stack, so that a failure names the user's line
	defer stop()
	for record, ok := next(); ok; record, ok = next() {
		name := fmt.Sprint("record ", parts+1)
		if record != nil {
			name = cmp.Or(record.Title, name)
		}
		part(name, func(t *testing.T) {
			t.Helper()
			c.playRecord(t, record)
		})
	}
	if parts == 0 && !c.settings.SkipRecords {
		t.Fatal("replaytest: Against has no records, so nothing would be checked")
	}
	if *c.settings.Games > 0 {
		part("seeded games", c.playSeeded)
	}
	c.total.NothingCompared = c.total.NothingCompared && !c.compared && c.leftOut == 0
	if c.total.NothingCompared {
		t.Error(replay.ErrNothingCompared)
	}
	if totals, _ := c.total.Totals(); totals != nil {
		t.Log(strings.Join(totals, " "))
	}
	return passed
}

func (c *check) playRecord(t *testing.T, record *replay.Record) {
	t.Helper()
	if c.total.Broken {
		c.add(&replay.Summary{Records: 1, Steps: len(record.Steps)})
		t.Skip("the engine has broken down")
	}
	s := c.play(t, only(record))
	c.add(s)
	for _, f := range s.Findings {
		c.note(f)
		c.report(t, f, false)
	}
	if !s.Agrees && !t.Failed() {
		t.Skipf("%d of %d steps compared", s.Compared, s.Steps)
	}
}

// playSeeded plays the seeded games, which stop at their first difference. For rules, it then
// plays them again without the aspects that have differed, until no more do.
func (c *check) playSeeded(t *testing.T) {
	t.Helper()
	if c.total.Broken {
		t.Skip("the engine has broken down")
	}
	s := c.play(t, skipRecords)
	c.add(s)
	if s.Games == s.GamesStopped {
		t.Skip("no seeded game could be compared")
	}
	for s.Smallest != nil {
		for _, f := range s.Smallest {
			c.note(f)
			c.report(t, f, true)
		}
		if c.comparison.Engine != nil || s.Smallest[0].Failed {
			return
		}
		s = c.play(t, skipRecords, replay.Ignore(c.differing...))
	}
}

func (c *check) play(t *testing.T, part ...replay.Option) *replay.Summary {
	t.Helper()
	s, err := c.comparison.Run(append(c.options, part...)...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// note keeps the aspects of a finding. No Ignore would cover a failure.
func (c *check) note(f replay.Finding) {
	for i, d := range f.Differences {
		if !f.Failed || i < len(f.Differences)-1 {
			c.differing = append(c.differing, d.Aspect)
		}
	}
}

// add counts a part towards the total.
func (c *check) add(part *replay.Summary) {
	c.compared = c.compared || !part.NothingCompared && part.Compared+part.Games > 0
	s := &c.total
	s.NothingCompared = s.NothingCompared || part.NothingCompared
	s.Broken = s.Broken || part.Broken
	s.Records += part.Records
	s.RecordsAgreed += part.RecordsAgreed
	s.Steps += part.Steps
	s.Compared += part.Compared
	s.Games += part.Games
	s.GamesAgreed += part.GamesAgreed
	s.GamesStopped += part.GamesStopped
	s.LeftOut += part.LeftOut
}
