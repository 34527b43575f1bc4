package seeded

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
)

func mustGenerate(t *testing.T, seed uint64, index int) (Script, *triangles.Game) {
	t.Helper()
	g := NewGame(seed, index, 0)
	script, _ := g.Play(triangles.Rules{ExtraMove: g.ExtraMove}, false)
	game, err := script.Start()
	if err != nil {
		t.Fatal(err)
	}
	return script, game
}

func TestAScriptFollowsFromSeedAndIndex(t *testing.T) {
	first, _ := mustGenerate(t, 1, 4)
	otherSeed, _ := mustGenerate(t, 2, 4)
	sameKind, _ := mustGenerate(t, 1, 4+Games)
	again, _ := mustGenerate(t, 1, 4)
	if diff := cmp.Diff(first, again); diff != "" {
		t.Errorf("(-first +again):\n%s", diff)
	}
	if slices.Equal(first.Stars, otherSeed.Stars) || slices.Equal(first.Stars, sameKind.Stars) {
		t.Error("another seed or index gives the same board")
	}
}

func TestAShortRunMeetsEverything(t *testing.T) {
	met := map[string]bool{}
	for index := range 20 {
		script, game := mustGenerate(t, 1, index)
		over := false
		for _, line := range script.Lines {
			over = game.Over()
			turn, err := game.Play(line)
			met[triangles.ReasonWords(err)] = true
			met["a double"] = met["a double"] || len(turn.Closed) == 2
			met["ends descending"] = met["ends descending"] || line.A > line.B
		}
		if !over {
			t.Errorf("game %d tries no line after the end", index)
		}
	}
	for _, want := range []string{
		"no such star", "joins a star to itself", "already drawn", "passes through a star",
		"crosses a line", "the game is over", "a double", "ends descending",
	} {
		if !met[want] {
			t.Errorf("no game has %q", want)
		}
	}
}

func TestTheFamilyHasEverySizeWithAndWithoutTheExtraMove(t *testing.T) {
	sizes, extra := map[int]int{}, 0
	for index := range Games {
		g := NewGame(0, index, 0)
		sizes[g.Board.Len()]++
		if g.ExtraMove {
			extra++
		}
	}
	for stars := 4; stars <= 30; stars++ {
		if sizes[stars] < 4 {
			t.Errorf("%d games have %d stars", sizes[stars], stars)
		}
	}
	if sizes[45]*sizes[64]*sizes[100]*sizes[150] != 1 || len(sizes) != 27+4 || extra != Games/2 {
		t.Errorf("the sizes are %v, and %d games have the extra move", sizes, extra)
	}
}

func TestTheLongGameIsBoundedByCounting(t *testing.T) {
	calls := 0
	rules := triangles.Rules{
		Name:   "corner",
		Counts: func(b *triangles.Board, tri triangles.Triangle) bool { calls++; return tri.A == 0 && b.Empty(tri) },
		Ends:   func(p triangles.Position) bool { return p.Score(1) >= 10 },
	}
	long := Long(rules, LargestSide, 0, true)
	if long.Legal(); calls > 2*mostWork || len(long.Lines) == 0 {
		t.Errorf("making up %d lines and playing them takes %d calls", len(long.Lines), calls)
	}
	rules.Counts = func(*triangles.Board, triangles.Triangle) bool { return false }
	if Long(rules, LargestSide, 0, true).Stars != nil {
		t.Error("a game starts that must look at every triangle to do so")
	}
}

func TestShrinkKeepsOnlyWhatShowsTheFault(t *testing.T) {
	closesTwo := func(s Script) (step int, ok bool) {
		game, err := s.Start()
		if err != nil {
			return 0, false
		}
		for i, line := range s.Lines {
			if turn, _ := game.Play(line); len(turn.Closed) == 2 {
				return i + 1, true
			}
		}
		return 0, false
	}
	script, _ := mustGenerate(t, 1, 1)
	script.Rules.Players = 3
	step, ok := closesTwo(script)
	if !ok || len(script.Lines) <= 5 {
		t.Fatalf("there is nothing to shrink in %v", script)
	}
	var smallest Script
	script.Shrink(step, script.Rules, func(s Script) (int, Answer) {
		step, ok := closesTwo(s)
		if !ok {
			return 0, Gone
		}
		smallest = s
		return step, Shows
	})
	if len(smallest.Stars) != 4 || len(smallest.Lines) != 5 || !cmp.Equal(smallest.Rules, triangles.Rules{Players: 3}) {
		t.Errorf("shrunk to %+v, want 4 stars, 5 lines, no extra move and still 3 players", smallest)
	}
}

func TestWithoutStar(t *testing.T) {
	script := Script{
		Stars: []triangles.Point{{X: 0}, {X: 1}, {X: 2}, {X: 3}},
		Lines: []triangles.Move{{A: 0, B: 1}, {A: 3, B: 2}},
	}
	stars := []triangles.Point{{X: 0}, {X: 2}, {X: 3}}
	for replacement, lines := range map[triangles.Star][]triangles.Move{
		1: {{A: 2, B: 1}},
		3: {{A: 0, B: 2}, {A: 2, B: 1}},
	} {
		if diff := cmp.Diff(Script{Stars: stars, Lines: lines}, script.withoutStar(1, replacement)); diff != "" {
			t.Errorf("without B, replacement %v (-want +got):\n%s", replacement, diff)
		}
	}
}
