package replay_test

import (
	"errors"
	"flag"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

var stressSeeds = flag.Uint64("stress.seeds", 3, "how many seeds to try Stress with")

func libraryEngine(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
	return triangles.NewGame(b, r)
}

func mustFind(t *testing.T, err error) *replay.Counterexample {
	t.Helper()
	found, ok := errors.AsType[*replay.Counterexample](err)
	if !ok {
		t.Fatalf("Stress = %v, want a counterexample", err)
	}
	return found
}

func TestStressAcceptsCorrectEngines(t *testing.T) {
	for seed := range *stressSeeds {
		for _, start := range []replay.EngineFunc{libraryEngine, engineWith(noFault)} {
			if err := replay.Stress(start, seed, 36); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestStressCatchesWhatTheWalkthroughsCannot(t *testing.T) {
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
			if err := replay.CheckEngine(start); err != nil {
				t.Fatalf("the walkthroughs already show it: %v", err)
			}
			for seed := range *stressSeeds {
				found := mustFind(t, replay.Stress(start, seed, c.games))
				if len(found.Record.Stars) > c.stars || len(found.Record.Steps) > c.steps {
					t.Errorf("want at most %d stars and %d steps: %v", c.stars, c.steps, found)
				}
				saved := mustParse(t, mustWrite(t, found.Record))
				mustRun(t, saved)
				if diff := cmp.Diff(found.Report, mustReport(t, replay.CheckEngine(start, replay.Against(saved)))); diff != "" {
					t.Errorf("seed %d (-Stress +Against):\n%s", seed, diff)
				}
			}
		})
	}
}

func TestStressCatchesWhatTheWalkthroughsCan(t *testing.T) {
	for _, c := range brokenEngines {
		t.Run(string(c.fault), func(t *testing.T) {
			found := mustFind(t, replay.Stress(engineWith(c.fault), 1, 50))
			if got := found.Report.Differences[0].Aspect; got != c.aspect {
				t.Errorf("differs in %v, want %v: %v", got, c.aspect, found)
			}
		})
	}
}

func TestStressIgnores(t *testing.T) {
	if err := replay.Stress(engineWith(vagueErrors), 1, 16, replay.Reasons); err != nil {
		t.Error(err)
	}
	found := mustFind(t, replay.Stress(engineWith(doubleScoresOne), 1, 100, replay.Scores))
	if got := found.Report.Differences[0].Aspect; got != replay.Winner {
		t.Errorf("differs in %v, want the winner", got)
	}
}

func TestStressIsRepeatable(t *testing.T) {
	text := func(seed uint64) string {
		return mustWrite(t, &replay.Record{Stars: mustFind(t, replay.Stress(engineWith(productOverflow), seed, 20)).Record.Stars})
	}
	if first := text(1); first != text(1) || first == text(2) {
		t.Error("the counterexample does not follow from the seed")
	}
}

func TestCounterexampleHoldsItsReportAndRecord(t *testing.T) {
	err := replay.Stress(engineWith(drawnTwice), 1, 20)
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

func TestStressOfAnEngineThatCannotStart(t *testing.T) {
	start := func(*triangles.Board, triangles.Rules) (replay.Engine, error) { return nil, errors.New("no") }
	if r := mustFind(t, replay.Stress(start, 1, 1)).Record; len(r.Stars) != 3 || len(r.Steps) != 0 {
		t.Errorf("shrunk to %d stars and %d steps, want 3 and none", len(r.Stars), len(r.Steps))
	}
}
