package replay_test

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/replay"
)

func TestTheSmallestGameNamesTheWordOrHook(t *testing.T) {
	type (
		board    = *triangles.Board
		position = triangles.Position
		player   = triangles.Player
	)
	// Hooks that decide nothing stand beside the one that does.
	own := func(r triangles.Rules) *triangles.Rules {
		r.Name = "mine"
		if r.Ends == nil {
			r.Ends = func(position) bool { return false }
		}
		if r.Permit == nil {
			r.Permit = func(position, triangles.Move) bool { return true }
		}
		if r.Next == nil {
			r.Next = func(_ position, p player) player { return p }
		}
		return &r
	}
	for want, rules := range map[string]*triangles.Rules{
		"long, and the limit is 600.":             words("max-length 600"),
		"is 1.41 long, and the limit is 1.":       words("max-length 1"),
		"is inside the circle that has":           words("neighbours"),
		"the triangle is worth twice its area.":   words("area"),
		"Player 1 has reached 40.":                words("first-to 40"),
		"Player 1 loses 1 point: A-B-C covers":    words("covering"),
		"C-D is inside the closed triangle A-B-C": words("covering"),
		"counts, although":                        words("star-inside"),
		"Player 1 did not draw":                   words("own-sides"),
		"shares no star with a drawn line.":       words("connected"),
		"Player 1 rolled 2.":                      words("dice 1"),
		"Player 1 draws 3 lines in this turn.":    words("lines 3"),
		"3 players take turns":                    words("players 3"),
		"The fewest points win":                   words("lowest-wins"),

		`Allow hook of "mine" refuses`:            own(triangles.Rules{Allow: func(_ board, m triangles.Move) bool { return m.B != m.A+3 }}),
		`Counts hook of "mine" does not count it`: own(triangles.Rules{Counts: func(b board, t triangles.Triangle) bool { return t.A > 0 && b.Empty(t) }}),
		`Counts hook of "mine" counts none`:       own(triangles.Rules{Counts: func(board, triangles.Triangle) bool { return false }}),
		`Worth hook of "mine" makes`:              own(triangles.Rules{Worth: func(board, triangles.Triangle) int { return 0 }}),
		`Again hook of "mine" gives no extra`:     own(triangles.Rules{Again: func(board, triangles.Turn) bool { return false }}),
		`Permit hook of "mine" refuses`:           own(triangles.Rules{Permit: func(p position, _ triangles.Move) bool { return p.Len() < 2 }}),
		`Award hook of "mine" gives 3 points`:     own(triangles.Rules{Award: func(position, triangles.Turn, player) int { return 3 }}),
		`Next hook of "mine" gives the turn to`:   own(triangles.Rules{Next: func(position, player) player { return 1 }}),
		`Ends hook of "mine" ends the game after`: own(triangles.Rules{Ends: func(p position) bool { return p.Len() == 17 }}),
	} {
		s := must(replay.Comparison{Rules: rules}.Run(replay.Games(100)))
		causes := fmt.Sprint(s.Smallest[0].Causes)
		if !strings.Contains(causes, want) || strings.Count(causes, "hook of") > strings.Count(causes, strings.Fields(want)[0]+" hook of") {
			t.Errorf("want %q, and no other hook, in %v", want, s.Smallest[0])
		}
	}
}

func TestAnEngineThatEndsAtTheWrongTimeIsToldOfAnOpenLine(t *testing.T) {
	s := must(replay.Comparison{Engine: engineOf("first-to 1")}.Run(replay.Against(replay.Walkthroughs()[2])))
	if got := s.Findings[0].Causes[0].English; got != "C-D is still open." {
		t.Errorf("too soon: %v", s)
	}
	s = must(replay.Comparison{Engine: engineOf("standard"), Rules: words("first-to 1")}.Run(replay.Against(mustParse(t, square+"moves: AB BC AC"))))
	if got := s.Findings[0].Causes[0].English; got != "Player 1 has reached 1. No line is still open." {
		t.Errorf("too late: %v", s)
	}
}

func TestAHookThatPanicsIsLocated(t *testing.T) {
	_, _, line, _ := runtime.Caller(0)
	rules := triangles.Rules{Name: "slip", Ends: func(p triangles.Position) bool { return p.Turn(p.Len()-1).Points > 1 }}
	s := must(replay.Comparison{Rules: &rules}.Run())
	if want := fmt.Sprintf("The code at cause_test.go:%d panics.", line+1); s.Findings[0].Causes[0].English != want {
		t.Errorf("want %q in %v", want, s.Findings[0])
	}
}

func TestEveryDifferenceHasACauseInBothLanguages(t *testing.T) {
	seen := map[replay.Aspect]bool{}
	check := func(t failer, c replay.Comparison) {
		s := must(c.Run(replay.Games(4)))
		for _, f := range append(s.Findings, s.Smallest...) {
			for i, d := range f.Differences {
				seen[d.Aspect] = true
				cause := f.Causes[i]
				if !strings.HasSuffix(cause.English, ".") || strings.ContainsFunc(cause.English, func(r rune) bool { return unicode.Is(unicode.Han, r) }) ||
					!strings.HasSuffix(cause.Chinese, "。") || strings.Contains(cause.English+cause.Chinese, "%!") || strings.Contains(cause.English, "hook") {
					t.Fatalf("%v: %#v", d, cause)
				}
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) { check(t, replay.Comparison{Rules: words(gen.Variant(t, 4))}) })
	for _, c := range brokenEngines {
		check(t, replay.Comparison{Engine: engineWith(c.fault)})
	}
	if len(seen) != 7 {
		t.Errorf("only %v came up", seen)
	}
}

func TestGamesIsAnOptionOfEveryCheck(t *testing.T) {
	short := triangles.Rules{Name: "short", Ends: func(p triangles.Position) bool { return p.Len() >= 17 }}
	if err := errors.Join(replay.Check(short, replay.Against(replay.Walkthroughs()...)), replay.Check(short, replay.Games(100), replay.Games(0))); err != nil {
		t.Error(err)
	}
	if found := mustFind(t, replay.Check(short)); len(found.Record.Steps) != 17 {
		t.Errorf("got %v", found)
	}
	if s := must(replay.Comparison{}.Run()); s.Games != 200 || !s.Agrees {
		t.Errorf("with no option: %v", s)
	}
	for _, bad := range []replay.Option{replay.Games(-1), replay.Within(2), replay.Within(0)} {
		if _, err := (replay.Comparison{}).Run(bad); err == nil {
			t.Error("a bad option passes")
		}
	}
}

func TestWithinKeepsEveryBoardSmall(t *testing.T) {
	for _, size := range []int64{3, 4, 7, 1000, math.MaxInt64} {
		var low, high int64 = math.MaxInt64, 0
		start := func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
			for _, p := range b.Points() {
				low, high = min(low, p.X, p.Y), max(high, p.X, p.Y)
			}
			return triangles.NewGame(b, r)
		}
		tiny := replay.Against(mustParse(t, "stars: (1,1) (2,1) (1,2)"))
		s := must(replay.Comparison{Engine: start, Rules: words("first-to 12")}.Run(tiny, replay.Games(24), replay.Within(size)))
		if !s.Agrees || s.Games != 24 || low != 0 || high != size-1 {
			t.Errorf("within %d, the coordinates go from %d to %d: %v", size, low, high, s)
		}
	}
	if replay.CheckEngine(engineWith(drawnTwice), replay.Games(20), replay.Within(3)) == nil {
		t.Error("a line drawn twice passes")
	}
	if err := replay.CheckEngine(engineWith(productOverflow), replay.Games(40), replay.Within(7)); err != nil {
		t.Error(err)
	}
}

func TestCausesDoNotMislead(t *testing.T) {
	const five = "stars: A(0,0) B(8,0) C(8,8) D(0,8) E(4,2)\n"
	double := &triangles.Rules{Name: "double", Worth: func(*triangles.Board, triangles.Triangle) int { return 2 }}
	for _, c := range []struct {
		rules        *triangles.Rules
		record, want string
	}{
		{words("area"), five + "moves:\nAB\nAE\nBE\nCD (1:0)", "says 16:0\n    A-B-E scores 16:"},
		{nil, five + "moves:\nAB\nAE\nBE\nCD (0:1)", "A-B-E has no star inside"},
		{words("players 3"), square + "moves: AB BC\nAC (1:0)", "the record says 1:0, but the engine says 0:0:1"},
		{words("players 3"), square + "moves: AB BC\nAC (0:0)", "the engine says 0:0:1"},
		{nil, square + "drawn: AB BC CD AD AC\nresult: unfinished", "The setup, with its 5 lines, leaves no triangle"},
		{double, square + "moves: AB BC CD AD\nAC (2:0)", `The Worth hook of "double" makes A-B-C worth 2 points and A-C-D worth 2 points.`},
	} {
		if got := must(replay.Comparison{Rules: c.rules}.Run(replay.Against(mustParse(t, c.record)))).String(); !strings.Contains(got, c.want) {
			t.Errorf("want %q in:\n%s", c.want, got)
		}
	}
	stars := must(replay.Comparison{Rules: words("players 3")}.Run()).Smallest[0].Record.Stars
	if fmt.Sprint(stars) != "[(0, 2) (1, 0) (2, 2)]" {
		t.Errorf("three players are shown on %v", stars)
	}
}
