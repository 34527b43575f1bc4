package replay_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

func words(text string) *triangles.Rules { return new(must(variant.Parse(text))) }

func libraryEngineFrom(b *triangles.Board, r triangles.Rules, s triangles.Setup) (replay.Engine, error) {
	return triangles.NewGameFrom(b, r, s)
}

// engineOf plays a variant whatever it is asked for, with the extra move if that is.
func engineOf(text string) replay.EngineFunc {
	return func(b *triangles.Board, asked triangles.Rules) (replay.Engine, error) {
		rules := *words(text)
		rules.ExtraMove = asked.ExtraMove
		return triangles.NewGame(b, rules)
	}
}

func TestChecksTakeAnyRulesAndSetup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, _ := anyGame(t)
		rules, against, from := game.Rules(), replay.Against(replay.FromGame(game)), replay.StartFrom(libraryEngineFrom)
		comparisons := []replay.Comparison{{Rules: &rules}, {Rules: &rules, Engine: libraryEngine}}
		if ownHooks(game).Name == "" {
			comparisons = append(comparisons, replay.Comparison{}, replay.Comparison{Engine: libraryEngine})
		}
		for i, c := range comparisons {
			if s := must(c.Run(against, from, replay.Games(2*(i%2)))); !s.Agrees || s.Compared != game.Len() || s.Err() != nil {
				t.Fatalf("comparison %d: %v", i, s)
			}
		}
	})
}

func TestWhatCannotBePlayedNeverPasses(t *testing.T) {
	for text, c := range map[string]struct {
		comparison replay.Comparison
		want       string
	}{
		square + "to-move: 2":    {replay.Comparison{Engine: libraryEngine}, "takes the option StartFrom"},
		"rules: mine\n" + square: {replay.Comparison{}, "needs other rules"},
		square + "drawn: AC":     {replay.Comparison{Rules: words("max-length 9"), Engine: libraryEngine}, "cannot draw A-C"},
		square + "scores: 1:0":   {replay.Comparison{Rules: words("players 3")}, "Scores has 2 for 3"},
	} {
		s := must(c.comparison.Run(replay.Against(mustParse(t, text)), replay.Ignore(replay.Legality)))
		if f := s.Findings[0]; s.Agrees || !f.Failed || !f.Stopped || !strings.Contains(mustReport(t, s.Err()).Error(), c.want) {
			t.Errorf("%q: %v", text, s)
		}
	}
}

func TestAnEngineIsHeldToAVariantsRecord(t *testing.T) {
	record := mustParse(t, "variant: connected\n"+square+"moves: AC\nBD rejected: crosses a line")
	if err := replay.CheckEngine(rejectingWith(triangles.ErrNotAllowed), replay.Against(record)); err != nil {
		t.Errorf("an engine that asks the hook first: %v", err)
	}
	record = mustParse(t, "variant: connected\n"+square+"moves: AB\nCD rejected")
	for _, start := range []replay.EngineFunc{rejectingWith(triangles.ErrCrosses), engineOf("standard")} {
		if replay.CheckEngine(start, replay.Against(record)) == nil {
			t.Error("a wrong engine passes")
		}
	}
}

func TestARecordThatStopsDoesNotAgree(t *testing.T) {
	noBD := triangles.Rules{Name: "no B-D", Allow: func(_ *triangles.Board, m triangles.Move) bool { return m != triangles.Join(1, 3) }}
	ignore := replay.Ignore(replay.Legality, replay.Ending)
	s := must(replay.Comparison{Rules: &noBD}.Run(replay.Games(4), ignore))
	want := `"The first triangle" agrees
"Two triangles with one line" agrees
"A star inside": stopped at step 5, with 4 of 6 steps compared
"A star in the way, and a draw": stopped at step 2, with 1 of 6 steps compared
"The extra move": stopped at step 4, with 3 of 4 steps compared
"A full game without the extra move": stopped at step 5, with 4 of 16 steps compared
"A full game with the extra move": stopped at step 8, with 7 of 16 steps compared
2 of 7 walkthroughs agree, with 28 of 57 steps compared.
4 of 4 seeded games agree.`
	if diff := cmp.Diff(want, s.String()); diff != "" || s.Agrees || s.Err() != nil || replay.Check(noBD, ignore) != nil {
		t.Errorf("Agrees is %v, with the error %v (-want +got):\n%s", s.Agrees, s.Err(), diff)
	}

	noBD.Worth = area
	report := mustReport(t, replay.Check(noBD, ignore))
	if text := report.Error(); report.Agreed != nil || len(report.Coverage) != 7 || report.Coverage[2].StoppedAt != 5 ||
		!strings.Contains(text, `"A star inside": stopped at step 5`) || !strings.HasSuffix(text, "28 of 57 steps compared") {
		t.Errorf("got %v", report)
	}
	if text := replay.Check(noBD, ignore, replay.Against(replay.Walkthroughs()[4])).Error(); !strings.Contains(text, "3 of 4 steps") {
		t.Errorf("a lone difference hides the stop: %s", text)
	}
}

// A mortal engine breaks down at one of the calls to all its games.
type mortal struct {
	replay.Engine
	life *life
}

type life struct{ calls, last int }

var errLastWords = errors.New("it ended at \"play A-B\":\n" + strings.Repeat("Traceback ", 100) + "the end")

func (l *life) start(of replay.EngineFunc) replay.EngineFunc {
	return func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
		l.calls++
		engine, err := of(b, r)
		return mortal{engine, l}, err
	}
}

func (m mortal) Err() error {
	if m.life.calls >= m.life.last {
		return errLastWords
	}
	return nil
}

func (m mortal) Play(line triangles.Move) (triangles.Turn, error) {
	if m.life.calls++; m.Err() != nil {
		return triangles.Turn{}, triangles.ErrCrosses
	}
	return m.Engine.Play(line)
}

func (m mortal) Score(p triangles.Player) int     { m.life.calls++; return m.Engine.Score(p) }
func (m mortal) ToMove() triangles.Player         { m.life.calls++; return m.Engine.ToMove() }
func (m mortal) Over() bool                       { m.life.calls++; return m.Engine.Over() }
func (m mortal) Winner() (triangles.Player, bool) { m.life.calls++; return m.Engine.Winner() }

func TestABreakdownEndsTheCheckWhereverItComes(t *testing.T) {
	options := []replay.Option{replay.Against(replay.Walkthroughs()[:2]...), replay.Ignore(replay.Reasons)}
	whole := &life{last: 1 << 30}
	must(replay.Comparison{Engine: whole.start(engineWith(drawnTwice)), Seed: 1}.Run(append(options, replay.Games(5))...))
	keptBoth := false
	for last := 1; last <= whole.calls; last++ {
		l := &life{last: last}
		s := must(replay.Comparison{Engine: l.start(engineWith(drawnTwice)), Seed: 1}.Run(append(options, replay.Games(5))...))
		if !s.Broken || s.Agrees || l.calls != last || strings.Count(s.Err().Error(), errLastWords.Error()) != 1 {
			t.Fatalf("dead at call %d, and called %d times: %v", last, l.calls, s)
		}
		mustSurviveJSON(t, s)
		keptBoth = keptBoth || len(s.Smallest) == 2 && !s.Smallest[0].Failed && s.Smallest[1].Failed
	}
	if !keptBoth {
		t.Error("a breakdown during the shrinking loses the difference")
	}
	// A dead engine rejects a line that is to be rejected.
	l := &life{last: 1 << 30}
	options = []replay.Option{replay.Against(mustParse(t, square+"moves: AC\nBD rejected")), replay.Ignore(replay.Legality)}
	if err := replay.CheckEngine(l.start(libraryEngine), options...); err != nil {
		t.Fatal(err)
	}
	l = &life{last: l.calls}
	if d := mustReport(t, replay.CheckEngine(l.start(libraryEngine), options...)).Differences[0]; d.Step != 2 {
		t.Errorf("got %v", d)
	}
}

func TestAnEngineThatHangsOrDiesAtTheStartIsTriedOnce(t *testing.T) {
	for _, cause := range []error{context.DeadlineExceeded, replay.ErrBroken} {
		calls := 0
		s := must(replay.Comparison{Engine: func(*triangles.Board, triangles.Rules) (replay.Engine, error) {
			calls++
			return nil, fmt.Errorf("no answer\x1b[2J: %w", cause)
		}}.Run())
		if text := s.String(); calls != 1 || !s.Broken || strings.Contains(text, "\x1b") || !strings.Contains(text, "not played, with 0 of 16 steps") {
			t.Errorf("after %d calls: %v", calls, s)
		}
	}
}

func TestSeededGamesShowEveryWord(t *testing.T) {
	for text, c := range map[string]struct {
		aspect replay.Aspect
		stars  int // at most, after shrinking
	}{
		"players 3": {replay.TurnOrder, 3}, "players 8": {replay.TurnOrder, 3},
		"lowest-wins": {replay.Winner, 3}, "star-inside": {replay.Triangles, 4}, "area": {replay.Scores, 3},
		"own-sides": {replay.Scores, 4}, "connected": {replay.Legality, 4}, "lines 2": {replay.TurnOrder, 3}, "dice 1": {replay.TurnOrder, 4},
		"max-length 600": {replay.Legality, 4}, "max-length 18446744073709551615": {replay.Legality, 4}, "max-length 2": {replay.Legality, 4},
		"neighbours": {replay.Legality, 4}, "covering": {replay.Triangles, 5},
		"first-to 1": {replay.Ending, 4}, "first-to 5": {replay.Ending, 9}, "first-to 12": {replay.Ending, 16}, "first-to 40": {replay.Ending, 45},
		"lines " + strings.Repeat("1 ", 40) + "2": {replay.TurnOrder, 25},
	} {
		for seed := range *seeds {
			s := must(replay.Comparison{Rules: words(text), Seed: seed}.Run(replay.Games(100)))
			if len(s.Smallest) != 1 || s.Agrees {
				t.Fatalf("%s, seed %d: %v", text, seed, s)
			}
			f := s.Smallest[0]
			if got := f.Differences[0].Aspect; got != c.aspect && (c.aspect != replay.Ending || got != replay.Legality) || len(f.Record.Stars) > c.stars {
				t.Errorf("%s, seed %d: want %v on at most %d stars:\n%v\n%s", text, seed, c.aspect, c.stars, f, mustWrite(t, f.Record))
			}
			if slices.ContainsFunc(f.Record.Steps, func(s replay.Step) bool { return s.Outcome.Rejected }) {
				t.Errorf("%s, seed %d: a line that has nothing to do with it is rejected:\n%s", text, seed, mustWrite(t, f.Record))
			}
			if mustRun(t, f.Record); !cmp.Equal(f.Record.Rules, triangles.Rules{}) || !strings.HasSuffix(s.String()+"\n", mustWrite(t, f.Record)) {
				t.Errorf("%s: the standard game is not what is shown: %v", text, s)
			}
			if c.stars > 14 {
				break // a large game takes long to shrink
			}
		}
	}
}

func TestWordsThatChangeNothingAgree(t *testing.T) {
	for _, text := range []string{"standard", "extra-move", "players 2", "lines 1", "first-to 2000"} {
		done := 0
		s := must(replay.Comparison{Rules: words(text), Progress: func(n, total int) {
			if done++; n != done || total != 27 {
				t.Errorf("call %d of Progress is for %d of %d", done, n, total)
			}
		}}.Run(replay.Games(20)))
		if !s.Agrees || s.Games != 20 || done != 27 || !strings.HasSuffix(s.String(), "57 of 57 steps compared.\n20 of 20 seeded games agree.") {
			t.Errorf("%s: %v", text, s)
		}
	}
}

func TestAnEngineAgainstAVariant(t *testing.T) {
	for _, c := range []struct{ text, lacking string }{
		{"area, first-to 40", "area"}, {"first-to 12", ""}, {"own-sides, connected, dice 1", "own-sides, dice 1"},
		{"players 3, max-length 600", "players 3"}, {"extra-move, star-inside, lowest-wins", "star-inside"},
	} {
		if s := must(replay.Comparison{Rules: words(c.text), Engine: engineOf(c.text)}.Run(replay.Games(20))); !s.Agrees || s.Compared != 57 {
			t.Errorf("%s: %v", c.text, s)
		}
		s := must(replay.Comparison{Rules: words(c.text), Engine: engineOf(c.lacking)}.Run(replay.Games(20)))
		if len(s.Smallest) != 1 {
			t.Fatalf("%q passes for %q: %v", c.lacking, c.text, s)
		}
		saved := mustParse(t, mustWrite(t, s.Smallest[0].Record))
		if mustRun(t, saved); saved.Rules.Name != words(c.text).Name || replay.CheckEngine(engineOf(c.lacking), replay.Against(saved)) == nil {
			t.Errorf("%s: the saved game does not show the fault: %v", c.text, s)
		}
	}
}

func TestAScoreThatDoesNotFitIsLeftOut(t *testing.T) {
	for _, engine := range []replay.EngineFunc{nil, engineOf("area")} {
		s := must(replay.Comparison{Rules: words("area"), Engine: engine}.Run(replay.Games(18), replay.Ignore(replay.Scores, replay.Winner)))
		if !s.Agrees || s.LeftOut == 0 || s.Games+s.LeftOut != 18 || !strings.Contains(s.String(), fmt.Sprint(s.LeftOut, " more left out")) {
			t.Errorf("got %v", s)
		}
	}
	// Here it is the smaller boards on which no score fits.
	rules := triangles.Rules{
		Name: "large boards only", LowestWins: true,
		Worth: func(b *triangles.Board, _ triangles.Triangle) int {
			if b.Len() < 6 {
				panic(triangles.ErrScoreOverflow)
			}
			return 1
		},
	}
	for _, engine := range []replay.EngineFunc{nil, engineOf("")} {
		s := must(replay.Comparison{Rules: &rules, Engine: engine}.Run(replay.Games(18), replay.Against(mustParse(t, square))))
		if len(s.Smallest) != 1 || len(s.Smallest[0].Record.Stars) != 6 || s.Smallest[0].Differences[0].Aspect != replay.Winner {
			t.Errorf("got %v", s)
		}
	}
	s := must(replay.Comparison{Rules: &rules, Engine: engineOf("")}.Run(replay.Against(replay.Walkthroughs()[0])))
	if s.Agrees || s.Findings[0].StoppedAt != 3 || s.Findings[0].Failed {
		t.Errorf("a record whose score does not fit: %v", s)
	}
}

func TestANegativeStarIsTried(t *testing.T) {
	found := mustFind(t, replay.CheckEngine(engineWith(negativeStarPanics), replay.Games(1)))
	if text := found.Error(); len(found.Record.Stars) != 3 || !strings.Contains(text, "Star(-") || !strings.Contains(text, "rejected: no such star") {
		t.Errorf("got %v", found)
	}
	mustSurviveJSON(t, found)
	wraps := scripted{play: func(g *triangles.Game, m triangles.Move) (triangles.Turn, error) {
		if m.A < 0 {
			m.A += triangles.Star(g.Board().Len())
		}
		return g.Play(m)
	}}
	if d := mustFind(t, replay.CheckEngine(wraps.start, replay.Games(1))).Report.Differences[0]; d.Aspect != replay.Legality && d.Aspect != replay.Reasons {
		t.Errorf("got %v", d)
	}
}

func TestAFindingHasBothOutcomes(t *testing.T) {
	outcomes := func(verdicts []replay.Verdict) string {
		v := verdicts[len(verdicts)-1]
		return fmt.Sprint(len(verdicts), " ", v.Turn.Player, " ", v.Turn.Move, v.Turn.Closed, v.Scores, " ", triangles.ReasonWords(v.Err))
	}
	for fault, want := range map[fault][2]string{
		linesMayCross:   {"6 Player 2 B-D [] [2 0] crosses a line", "6 Player 2 B-D [B-C-D A-B-D] [] "},
		extraMoveAlways: {"6 Player 2 B-D [] [2 0] crosses a line", "6 Player 1 B-D [] [2 0] crosses a line"},
	} {
		s := must(replay.Comparison{Engine: engineWith(fault)}.Run())
		f := s.Findings[1]
		if got := [2]string{outcomes(f.Want), outcomes(f.Got)}; got != want || s.Findings[0].Record != nil {
			t.Errorf("%s: got %q, want %q", fault, got, want)
		}
	}
	for _, c := range brokenEngines {
		mustSurviveJSON(t, must(replay.Comparison{Engine: engineWith(c.fault)}.Run(replay.Games(2))))
	}
	f := must(replay.Comparison{Rules: words("lowest-wins")}.Run()).Findings[0]
	if f.Record.Result.Winner != 1 || f.Result.Winner != 2 {
		t.Errorf("the results are %v and %v", f.Record.Result, f.Result)
	}
}

func TestAnEngineWithoutTheExtraMove(t *testing.T) {
	plain := func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
		if r.ExtraMove {
			return nil, errors.New("no extra move")
		}
		return triangles.NewGame(b, r)
	}
	for _, c := range []struct {
		rules            *triangles.Rules
		noExtraMove      bool
		compared, agreed int // steps, and seeded games
	}{
		{nil, false, 37, 1}, {nil, true, 57, 20}, {words("first-to 3"), false, 37, 1}, {words("first-to 3"), true, 57, 20},
		{words("extra-move"), true, 0, 0},
	} {
		options := []replay.Option{replay.Games(20)}
		if c.noExtraMove {
			options = append(options, replay.WithoutExtraMove())
		}
		s := must(replay.Comparison{Engine: plain, Rules: c.rules}.Run(options...))
		if s.Compared != c.compared || s.GamesAgreed != c.agreed || s.Agrees != (c.compared == 57) {
			t.Errorf("%+v: %v", c, s)
		}
	}
}

func TestAgainstEachKeepsOnlyTheFirstDifference(t *testing.T) {
	c := replay.Comparison{Rules: words("lowest-wins")}
	want := must(c.Run(replay.Games(0)))
	var found []replay.Finding
	each := replay.AgainstEach(slices.Values(replay.Walkthroughs()), func(f replay.Finding) { found = append(found, f) })
	got := must(c.Run(each))
	if fmt.Sprint(found) != fmt.Sprint(want.Findings) || len(got.Findings) != 1 || got.Err() == nil || got.Records != 7 || got.RecordsAgreed != 2 || got.Games != 0 {
		t.Errorf("got %v", got)
	}
	for _, records := range [][]*replay.Record{nil, {nil}} {
		if _, err := c.Run(replay.AgainstEach(slices.Values(records), func(replay.Finding) {})); err == nil {
			t.Errorf("%v passes", records)
		}
	}
}

// A fragile engine breaks down at a star that is not on the board.
type fragile struct {
	*triangles.Game
	err *error
}

func (f fragile) Err() error { return *f.err }

func (f fragile) Play(m triangles.Move) (triangles.Turn, error) {
	turn, err := f.Game.Play(m)
	if errors.Is(err, triangles.ErrUnknownStar) {
		*f.err = errLastWords
	}
	return turn, err
}

func TestABreakdownAtAnUnknownStarIsShownInASmallGame(t *testing.T) {
	for seed := range uint64(10) {
		var broken error
		s := must(replay.Comparison{Seed: seed, Engine: func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
			return fragile{must(triangles.NewGame(b, r)), &broken}, nil
		}}.Run())
		if len(s.Smallest) != 1 || !s.Broken || s.Agrees || len(s.Smallest[0].Record.Stars) != 3 || len(s.Smallest[0].Record.Steps) != 1 {
			t.Fatalf("seed %d: %v", seed, s)
		}
	}
}

func TestACheckCannotPassOnNothing(t *testing.T) {
	nothing := triangles.Rules{
		Name:  "nothing",
		Allow: func(*triangles.Board, triangles.Move) bool { return false },
		Worth: func(*triangles.Board, triangles.Triangle) int { return 99 },
	}
	ignore := replay.Ignore(replay.Ending, replay.Legality, replay.Winner)
	for name, err := range map[string]error{
		"rules":        replay.Check(nothing, ignore),
		"records only": replay.Check(nothing, ignore, replay.Games(0)),
		"games only":   replay.Check(nothing, ignore, replay.Against(mustParse(t, square)), replay.Games(20)),
		"an engine": replay.CheckEngine(func(b *triangles.Board, _ triangles.Rules) (replay.Engine, error) {
			return triangles.NewGame(b, nothing)
		}, ignore),
	} {
		if !errors.Is(err, replay.ErrNothingCompared) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if s := must(replay.Comparison{Rules: words("first-to 5")}.Run(ignore)); s.Err() != nil || s.GamesAgreed != 200 {
		t.Errorf("a game that ends early: %v", s)
	}
}

func TestWhatShowsOnlyLateIsFound(t *testing.T) {
	doubleFrom := func(late func(triangles.Position, triangles.Player) bool) func(triangles.Position, triangles.Turn, triangles.Player) int {
		return func(p triangles.Position, turn triangles.Turn, player triangles.Player) int {
			if player != turn.Player {
				return 0
			} else if late(p, player) {
				return 2 * turn.Points
			}
			return turn.Points
		}
	}
	twoThirds := func(_ *triangles.Board, m triangles.Move) bool { return (m.A+m.B)%3 != 0 }
	afterSixth := doubleFrom(func(p triangles.Position, _ triangles.Player) bool { return p.Len() >= 6 })
	after20 := doubleFrom(func(p triangles.Position, player triangles.Player) bool { return p.Score(player) >= 20 })
	ignored := []replay.Aspect{replay.Legality, replay.Ending, replay.Winner}
	for name, c := range map[string]struct {
		rules   triangles.Rules
		ignored []replay.Aspect
	}{
		"Permit":                       {triangles.Rules{Permit: func(p triangles.Position, _ triangles.Move) bool { return p.Len() < 40 }}, nil},
		"Award":                        {triangles.Rules{Award: after20}, nil},
		"Player 2":                     {triangles.Rules{Award: doubleFrom(func(p triangles.Position, _ triangles.Player) bool { return p.Score(2) >= 20 })}, nil},
		"fewer lines, after the sixth": {triangles.Rules{Allow: twoThirds, Award: afterSixth}, ignored},
		"fewer lines, after 20 points": {triangles.Rules{Allow: twoThirds, Award: after20}, ignored},
		"a hook that panics":           {triangles.Rules{Ends: func(p triangles.Position) bool { return 1/(45-p.Len()) > 1 }}, ignored},
	} {
		c.rules.Name = "late"
		if _, ok := errors.AsType[*replay.Counterexample](replay.Check(c.rules, replay.Ignore(c.ignored...))); !ok {
			t.Errorf("%s passes", name)
		}
	}
	for name, rules := range map[string]triangles.Rules{"right": {Allow: twoThirds}, "wrong": {Allow: twoThirds, Award: afterSixth}} {
		s := must(replay.Comparison{Engine: func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
			rules.Name, rules.ExtraMove = "fewer lines", r.ExtraMove
			return triangles.NewGame(b, rules)
		}}.Run(replay.Ignore(ignored...), replay.Ignore(replay.Reasons), replay.Games(20)))
		if (s.Smallest == nil) != (name == "right") {
			t.Errorf("a %s engine: %v", name, s)
		}
	}
}
