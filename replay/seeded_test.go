package replay_test

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

var seeds = flag.Uint64("seeds", 3, "how many seeds to try the seeded games with")

func libraryEngine(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
	return triangles.NewGame(b, r)
}

// seededGames checks an engine on seeded games alone.
func seededGames(start replay.EngineFunc, seed uint64, games int, ignore ...replay.Aspect) error {
	onlySeeded := func(s *replay.Settings) { s.SkipRecords = true }
	return must(replay.Comparison{Engine: start, Seed: seed}.Run(onlySeeded, replay.Games(games), replay.Ignore(ignore...))).Err()
}

func mustFind(t *testing.T, err error) *replay.Counterexample {
	t.Helper()
	found, ok := errors.AsType[*replay.Counterexample](err)
	if !ok {
		t.Fatalf("got %v, want a counterexample", err)
	}
	return found
}

func TestSeededGamesAcceptCorrectEngines(t *testing.T) {
	for seed := range *seeds {
		for _, start := range []replay.EngineFunc{libraryEngine, engineWith(noFault)} {
			if err := seededGames(start, seed, 36); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestSeededGamesCatchWhatTheWalkthroughsCannot(t *testing.T) {
	for _, c := range []struct {
		fault        fault
		games        int // enough to catch it
		stars, steps int // at most, after shrinking
	}{
		{productOverflow, 20, 6, 10},
		{differenceOverflow, 20, 6, 10},
		{floatCoordinates, 20, 6, 10},
		{floatProducts, 20, 6, 10},
		{drawnTwice, 20, 3, 2},
		{drawnTwiceReversed, 20, 3, 2},
		{twoExtraAtFirst, 20, 5, 7},
		{loopsAllowed, 20, 3, 1},
		{unknownStarPanics, 20, 3, 1},
		{flatGameGoesOn, 20, 3, 1},
	} {
		t.Run(string(c.fault), func(t *testing.T) {
			start := engineWith(c.fault)
			if err := replay.CheckEngine(start, replay.Games(0)); err != nil {
				t.Fatalf("the walkthroughs already show it: %v", err)
			}
			for seed := range *seeds {
				found := mustFind(t, seededGames(start, seed, c.games))
				if len(found.Record.Stars) > c.stars || len(found.Record.Steps) > c.steps {
					t.Errorf("want at most %d stars and %d steps: %v", c.stars, c.steps, found)
				}
				saved := mustParse(t, mustWrite(t, found.Record))
				mustRun(t, saved)
				if diff := cmp.Diff(found.Report, mustReport(t, replay.CheckEngine(start, replay.Against(saved)))); diff != "" {
					t.Errorf("seed %d (-seeded +Against):\n%s", seed, diff)
				}
			}
		})
	}
}

func TestSeededGamesCatchWhatTheWalkthroughsCan(t *testing.T) {
	for _, c := range brokenEngines {
		t.Run(string(c.fault), func(t *testing.T) {
			found := mustFind(t, seededGames(engineWith(c.fault), 1, 50))
			if got := found.Report.Differences[0].Aspect; got != c.aspect {
				t.Errorf("differs in %v, want %v: %v", got, c.aspect, found)
			}
		})
	}
}

func TestSeededGamesIgnoreAspects(t *testing.T) {
	if err := seededGames(engineWith(vagueErrors), 1, 16, replay.Reasons); err != nil {
		t.Error(err)
	}
	found := mustFind(t, seededGames(engineWith(doubleScoresOne), 1, 100, replay.Scores))
	if got := found.Report.Differences[0].Aspect; got != replay.Winner {
		t.Errorf("differs in %v, want the winner", got)
	}
}

func TestSeededGamesAreRepeatable(t *testing.T) {
	text := func(seed uint64) string {
		return mustWrite(t, &replay.Record{Stars: mustFind(t, seededGames(engineWith(productOverflow), seed, 20)).Record.Stars})
	}
	if first := text(1); first != text(1) || first == text(2) {
		t.Error("the counterexample does not follow from the seed")
	}
}

func TestCounterexampleHoldsItsReportAndRecord(t *testing.T) {
	err := seededGames(engineWith(drawnTwice), 1, 20)
	found := mustFind(t, err)
	if mustReport(t, err) != found.Report {
		t.Error("it does not unwrap to its report")
	}
	report, record, _ := strings.Cut(err.Error(), "\n\n")
	if report != found.Report.Error() {
		t.Errorf("its text starts with %q", report)
	}
	mustEqual(t, found.Record, mustParse(t, record))
	if empty := new(replay.Counterexample); empty.Error() == "" || empty.Unwrap() != nil {
		t.Error("the zero Counterexample is not harmless")
	}
}

func TestSeededGamesOfAnEngineThatCannotStart(t *testing.T) {
	start := func(*triangles.Board, triangles.Rules) (replay.Engine, error) { return nil, errors.New("no") }
	if r := mustFind(t, seededGames(start, 1, 1)).Record; len(r.Stars) != 3 || len(r.Steps) != 0 {
		t.Errorf("shrunk to %d stars and %d steps, want 3 and none", len(r.Stars), len(r.Steps))
	}
}

func TestTheExtraMoveBelongsToAGame(t *testing.T) {
	double := triangles.Rules{Name: "double", ExtraMove: true, Worth: func(*triangles.Board, triangles.Triangle) int { return 2 }}
	if err := errors.Join(replay.Check(triangles.Rules{ExtraMove: true}), replay.Check(double, replay.Ignore(replay.Scores))); err != nil {
		t.Error(err)
	}
}

func TestSeededGamesFindRulesThatSeldomMatter(t *testing.T) {
	type (
		position = triangles.Position
		player   = triangles.Player
	)
	for name, c := range map[string]struct {
		rules   triangles.Rules
		ignored []replay.Aspect
		want    replay.Aspect
	}{
		"three lines in a row": {want: replay.TurnOrder, rules: triangles.Rules{Next: func(p position, next player) player {
			if n := p.Len(); n >= 4 && p.Turn(n-2).Player == next && p.Turn(n-3).Player == next && p.Turn(n-4).Player == next {
				return 3 - next
			}
			return next
		}}},
		"the first 15 stars":   {rules: triangles.Rules{Allow: func(_ *triangles.Board, m triangles.Move) bool { return m.B < 15 }}},
		"one line":             {rules: triangles.Rules{Allow: func(_ *triangles.Board, m triangles.Move) bool { return m != triangles.Join(77, 99) }}},
		"the first 200 stars":  {rules: triangles.Rules{Allow: func(_ *triangles.Board, m triangles.Move) bool { return m.B < 200 }}},
		"nine lines at a star": {rules: triangles.Rules{Permit: func(p position, m triangles.Move) bool { return max(p.Degree(m.A), p.Degree(m.B)) < 9 }}},
		"first to 1,700":       {rules: *words("first-to 1700"), want: replay.Ending},
		"a loss after 30 points": {want: replay.Winner, ignored: []replay.Aspect{replay.Scores}, rules: triangles.Rules{
			Award: func(p position, turn triangles.Turn, who player) int {
				if who != turn.Player {
					return 0
				} else if p.Score(who) >= 30 {
					return -1000 * turn.Points
				}
				return 2 * turn.Points
			},
		}},
		"a panic in a list": {ignored: []replay.Aspect{replay.Legality}, rules: triangles.Rules{
			Permit: func(p position, m triangles.Move) bool { return p.Len() == 0 || 1/(12-int(m.B-m.A)) < 2 },
		}},
	} {
		c.rules.Name = name
		found, ok := errors.AsType[*replay.Counterexample](replay.Check(c.rules, replay.Ignore(c.ignored...)))
		if !ok || !slices.ContainsFunc(found.Report.Differences, func(d replay.Difference) bool { return d.Aspect == c.want }) {
			t.Errorf("%s: want a difference in %v: %v", name, c.want, found)
		}
	}
}

// A listing engine lists its legal lines backwards, and leaves out those that skip says.
type listing struct {
	*triangles.Game
	skip func(triangles.Move) bool
}

func (l listing) LegalMoves() (moves []triangles.Move) {
	for _, m := range slices.Backward(slices.DeleteFunc(l.Game.LegalMoves(), l.skip)) {
		moves = append(moves, triangles.Move{A: m.B, B: m.A})
	}
	return moves
}

func TestAnEnginesListIsCompared(t *testing.T) {
	skipping := func(line triangles.Move) replay.EngineFunc {
		return func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
			game, err := triangles.NewGame(b, r)
			return listing{game, func(m triangles.Move) bool { return m == line && game.Len() == 3 }}, err
		}
	}
	if err := seededGames(skipping(triangles.Move{}), 0, 20); err != nil {
		t.Error(err)
	}
	if d := mustFind(t, seededGames(skipping(triangles.Join(2, 7)), 0, 20)).Report.Differences[0]; d.Got != "C-H is not in LegalMoves" {
		t.Errorf("got %v", d)
	}
}

func TestSeededGamesReachPastAnEnginesLimits(t *testing.T) {
	for _, f := range []fault{sixteenStarsInside, thirtyTwoLinesCrossed, sixteenStarsBetween} {
		mustRun(t, mustFind(t, replay.CheckEngine(engineWith(f))).Record)
	}
}
