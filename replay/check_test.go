package replay_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

func mustReport(t *testing.T, err error) *replay.Report {
	t.Helper()
	report, ok := errors.AsType[*replay.Report](err)
	if !ok {
		t.Fatalf("got %v, want a report", err)
	}
	return report
}

// places sums up a report as "walkthrough.step" for each aspect that differs.
func places(t *testing.T, err error) map[replay.Aspect]string {
	t.Helper()
	if err == nil {
		return nil
	}
	walkthroughs, found := replay.Walkthroughs(), map[replay.Aspect]string{}
	for _, d := range mustReport(t, err).Differences {
		i := slices.IndexFunc(walkthroughs, func(r *replay.Record) bool { return r.Title == d.Record })
		found[d.Aspect] = strings.TrimSpace(fmt.Sprintf("%s %d.%d", found[d.Aspect], i+1, d.Step))
	}
	return found
}

// brokenEngines says in which aspect each fault shows first, and where.
var brokenEngines = []struct {
	fault  fault
	aspect replay.Aspect
	where  string
	also   []replay.Aspect // what follows from it
}{
	{linesMayCross, replay.Legality, "2.6", nil},
	{throughStars, replay.Legality, "4.1", nil},
	{insideOverlooked, replay.Triangles, "3.3 6.3 7.3", []replay.Aspect{replay.Scores, replay.TurnOrder, replay.Winner}},
	{doubleScoresOne, replay.Scores, "2.5 3.6 6.6 7.10", []replay.Aspect{replay.Winner}},
	{rejectionPasses, replay.TurnOrder, "4.2", []replay.Aspect{replay.Scores}},
	{extraMoveMissing, replay.TurnOrder, "5.4 7.10", []replay.Aspect{replay.Scores, replay.Winner}},
	{extraMoveAlways, replay.TurnOrder, "2.6 3.6 4.6 6.6", []replay.Aspect{replay.Scores, replay.Winner}},
	{twoExtraMoves, replay.TurnOrder, "7.12", []replay.Aspect{replay.Scores}},
	{endsEarly, replay.Ending, "3.5 4.5 5.3 6.5 7.9", nil},
	{endsNever, replay.Ending, "1.0 2.0 3.0 4.0 6.0 7.0", nil},
	{wrongWinner, replay.Winner, "1.0 2.0 3.0 6.0 7.0", nil},
	{nobodyWins, replay.Winner, "4.0", nil},
	{drawIsAWin, replay.Winner, "4.0", nil},
	{vagueErrors, replay.Reasons, "2.6 4.1", nil},
	{wrongReason, replay.Reasons, "4.1", nil},
	{wrongTriangle, replay.Triangles, "2.5 3.6 6.6 7.10", nil},
	{wrongTurnPlayer, replay.TurnOrder, "1.1 2.1 3.1 4.2 5.1 6.1 7.1", nil},
}

func TestCheckEngineNamesTheWalkthroughAndStep(t *testing.T) {
	for _, c := range brokenEngines {
		t.Run(string(c.fault), func(t *testing.T) {
			start := engineWith(c.fault)
			want := map[replay.Aspect]string{c.aspect: c.where}
			if diff := cmp.Diff(want, places(t, replay.CheckEngine(start, replay.Games(0), replay.Ignore(c.also...)))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if err := replay.CheckEngine(start, replay.Games(0), replay.Ignore(c.also...), replay.Ignore(c.aspect)); err != nil {
				t.Errorf("with %v ignored too: %v", c.aspect, err)
			}
			if text := replay.CheckEngine(start).Error(); strings.Contains(text, "\x1b") {
				t.Errorf("the report holds a raw escape: %q", text)
			}
		})
	}
}

func TestCheckEngineAcceptsCorrectEngines(t *testing.T) {
	for _, start := range []replay.EngineFunc{libraryEngine, engineWith(noFault)} {
		if err := replay.CheckEngine(start); err != nil {
			t.Error(err)
		}
	}
}

func area(b *triangles.Board, t triangles.Triangle) int { return int(b.DoubleArea(t).Int64()) }

func TestCheck(t *testing.T) {
	type found = map[replay.Aspect]string
	for name, c := range map[string]struct {
		rules  triangles.Rules
		ignore []replay.Aspect
		want   found
	}{
		"standard":                           {},
		"ExtraMove is the walkthrough's own": {rules: triangles.Rules{ExtraMove: true}},
		"area":                               {rules: triangles.Rules{Name: "area", Worth: area}, want: found{replay.Scores: "1.3 2.5 3.5 4.5 5.3 6.5 7.9"}},
		"area, scores ignored":               {rules: triangles.Rules{Name: "area", Worth: area}, ignore: []replay.Aspect{replay.Scores}},
		"lowest wins":                        {rules: triangles.Rules{LowestWins: true}, want: found{replay.Winner: "1.0 2.0 3.0 6.0 7.0"}},
		"three players": {
			rules: triangles.Rules{Players: 3}, ignore: []replay.Aspect{replay.Scores, replay.Winner},
			want: found{replay.TurnOrder: "1.3 2.3 3.3 4.4 5.3 6.3 7.3"},
		},
		"no second go": {
			rules:  triangles.Rules{Name: "never", Again: func(*triangles.Board, triangles.Turn) bool { return false }},
			ignore: []replay.Aspect{replay.Scores, replay.Winner},
			want:   found{replay.TurnOrder: "5.4 7.10"},
		},
		"B-D is forbidden, which is as good a reason as crossing": {
			rules:  triangles.Rules{Name: "no B-D", Allow: func(_ *triangles.Board, m triangles.Move) bool { return m != triangles.Join(1, 3) }},
			ignore: []replay.Aspect{replay.Ending},
			want:   found{replay.Legality: "3.5 4.2 5.4 6.5 7.8"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, places(t, replay.Check(c.rules, replay.Games(0), replay.Ignore(c.ignore...)))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// A scripted engine is the library with one method replaced.
type scripted struct {
	*triangles.Game
	play  func(*triangles.Game, triangles.Move) (triangles.Turn, error)
	score func(triangles.Player) int
}

func (s scripted) start(b *triangles.Board, r triangles.Rules) (_ replay.Engine, err error) {
	s.Game, err = triangles.NewGame(b, r)
	return s, err
}

func (s scripted) Play(m triangles.Move) (triangles.Turn, error) {
	if s.play == nil {
		return s.Game.Play(m)
	}
	return s.play(s.Game, m)
}

func (s scripted) Score(p triangles.Player) int {
	if s.score == nil {
		return s.Game.Score(p)
	}
	return s.score(p)
}

func rejectingWith(reason error) replay.EngineFunc {
	return scripted{play: func(g *triangles.Game, m triangles.Move) (triangles.Turn, error) {
		turn, err := g.Play(m)
		if err != nil {
			err = reason
		}
		return turn, err
	}}.start
}

func TestAnyReasonThatAppliesWillDo(t *testing.T) {
	// A-C passes through B and crosses D-E, and then the game ends.
	const board = "stars: A 0 0, B 2 0, C 4 0, D 1 1, E 1 -1\nmoves: D-E\n"
	const finish = "A-D A-E B-D B-E B-C C-D C-E\n"
	for _, c := range []struct {
		name, moves string
		apply       []error
	}{
		{"stated", "A-C rejected: passes through a star", []error{triangles.ErrThroughStar, triangles.ErrCrosses}},
		{"not stated", "A-C rejected", []error{triangles.ErrThroughStar, triangles.ErrCrosses}},
		{"drawn", "E-D rejected: already drawn", []error{triangles.ErrAlreadyDrawn}},
		{"unknown twice", "F-F rejected", []error{triangles.ErrUnknownStar, triangles.ErrSameStar}},
		{"after the end", finish + "A-B rejected: crosses a line", []error{triangles.ErrCrosses, triangles.ErrGameOver}},
	} {
		record := mustParse(t, board+c.moves)
		for _, reason := range allReasons {
			if err := replay.CheckEngine(rejectingWith(reason), replay.Against(record)); (err == nil) != slices.Contains(c.apply, reason) {
				t.Errorf("%s: an engine that says %q: %v", c.name, reason, err)
			}
		}
		for _, reason := range allReasons {
			record.Steps[len(record.Steps)-1].Outcome.Reason = reason
			if _, err := replay.Run(record); (err == nil) != slices.Contains(c.apply, reason) {
				t.Errorf("%s: a record that says %q: %v", c.name, reason, err)
			}
		}
	}
}

func TestBreakdownIsAFinding(t *testing.T) {
	type start = replay.EngineFunc
	for name, c := range map[string]struct {
		start  start
		step   int
		aspect replay.Aspect
		got    string
	}{
		"error":     {func(*triangles.Board, triangles.Rules) (replay.Engine, error) { return nil, errors.New("boom") }, 0, replay.Legality, `cannot start: "boom"`},
		"nil":       {func(*triangles.Board, triangles.Rules) (replay.Engine, error) { return nil, nil }, 0, replay.Legality, "is nil"},
		"typed nil": {func(*triangles.Board, triangles.Rules) (replay.Engine, error) { return (*engine)(nil), nil }, 1, replay.Ending, "nil pointer"},
		"panic at the start": {
			func(*triangles.Board, triangles.Rules) (replay.Engine, error) { panic(strings.Repeat("\n", 1e6)) }, 0, replay.Legality, `panic: "\n`,
		},
		"panic in Play": {scripted{play: func(g *triangles.Game, m triangles.Move) (triangles.Turn, error) {
			if g.Len() == 2 {
				panic("boom")
			}
			return g.Play(m)
		}}.start, 3, replay.Legality, `panic: "boom"`},
		"panic in Score": {scripted{score: func(triangles.Player) int { panic("boom") }}.start, 1, replay.Scores, `panic: "boom"`},
	} {
		t.Run(name, func(t *testing.T) {
			differences := mustReport(t, replay.CheckEngine(c.start, replay.Ignore(replay.Legality))).Differences
			if d := differences[0]; len(differences) != 7 || d.Step != c.step || d.Aspect != c.aspect || !strings.Contains(d.Got, c.got) || len(d.Got) > 300 {
				t.Errorf("%d differences, starting with %v", len(differences), d)
			}
		})
	}
}

func TestHookThatPanicsIsAFinding(t *testing.T) {
	rules := triangles.Rules{Name: "boom", Worth: func(*triangles.Board, triangles.Triangle) int { panic("boom") }}
	if d := mustReport(t, replay.Check(rules)).Differences[0]; d.Step != 3 || d.Got != `panic: "boom"` {
		t.Errorf("got %v", d)
	}
}

func TestIgnoredAspectIsNotAskedAbout(t *testing.T) {
	start := scripted{score: func(triangles.Player) int { panic("not written yet") }}.start
	if err := replay.CheckEngine(start, replay.Ignore(replay.Scores)); err != nil {
		t.Error(err)
	}
}

func TestAgainst(t *testing.T) {
	const text = "stars: A 0 0, B 1 0, C 0 1\nmoves: AB BC AC\nresult: "
	good, bad := mustParse(t, text+"Player 1 wins"), mustParse(t, text+"draw")
	want := &replay.Report{
		Differences: []replay.Difference{{Record: "record 2", Aspect: replay.Winner, Want: "draw", Got: "Player 1 wins"}},
		Agreed:      []string{"record 1", "record 3"},
	}
	err := replay.Check(triangles.Rules{}, replay.Against(good, bad), replay.Against(good))
	if diff := cmp.Diff(want, mustReport(t, err)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if !errors.Is(err, want.Differences[0]) {
		t.Error("the report does not unwrap to its difference")
	}
}

func TestEngineIsCheckedAgainstRecordsWithHooks(t *testing.T) {
	rules := triangles.Rules{
		Name: "variant", Players: 3, Worth: area,
		Allow:  func(_ *triangles.Board, m triangles.Move) bool { return m != triangles.Join(2, 3) },
		Counts: func(*triangles.Board, triangles.Triangle) bool { return true },
	}
	record := mustParse(t, `rules: variant
		players: 3
		stars: A 0 10, B 6 0, C 12 10, D 6 6
		moves: A-B B-C
		C-D, rejected: not allowed
		Player 3: A-C, closes 1 triangle (0:0:120)`)
	start := func(b *triangles.Board, _ triangles.Rules) (replay.Engine, error) { return triangles.NewGame(b, rules) }
	if err := errors.Join(replay.CheckEngine(start, replay.Against(record)), replay.Check(rules, replay.Against(record))); err != nil {
		t.Error(err)
	}
	if replay.CheckEngine(libraryEngine, replay.Against(record)) == nil {
		t.Error("an engine without the hooks passes")
	}
}

func TestBadArgumentsAreErrorsButNotReports(t *testing.T) {
	for name, err := range map[string]error{
		"hooks without a name": replay.Check(triangles.Rules{Worth: area}),
		"nine players":         replay.Check(triangles.Rules{Players: 9}),
		"nil option":           replay.Check(triangles.Rules{}, nil),
		"no records":           replay.Check(triangles.Rules{}, replay.Against()),
		"unknown aspect":       replay.Check(triangles.Rules{}, replay.Ignore(-1)),
		"nil engine":           replay.CheckEngine(nil),
		"-1 games":             replay.CheckEngine(libraryEngine, replay.Games(-1)),
	} {
		if _, isReport := errors.AsType[*replay.Report](err); err == nil || isReport || !strings.HasPrefix(err.Error(), "replay: ") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestEveryAspectHasANameAndARule(t *testing.T) {
	for a := replay.Legality; a <= replay.Winner; a++ {
		if a.String() == "" {
			t.Errorf("aspect %d has no name", int(a))
		}
	}
	if a := replay.Aspect(99); a.String() != "Aspect(99)" {
		t.Errorf("aspect 99 is %q", a)
	}
}
