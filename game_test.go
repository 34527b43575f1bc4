package triangles_test

import (
	"errors"
	"math"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
)

func TestNewGameRefuses(t *testing.T) {
	for _, b := range []*triangles.Board{nil, {}} {
		if _, err := triangles.NewGame(b, Rules{}); err == nil {
			t.Errorf("NewGame(%v) succeeded", b)
		}
	}
	for _, r := range []Rules{
		{Players: -1}, {Players: 1}, {Players: 9},
		{Allow: func(*triangles.Board, Move) bool { return true }},
		{Counts: func(*triangles.Board, Triangle) bool { return true }},
		{Worth: func(*triangles.Board, Triangle) int { return 1 }, Name: " "},
		{Again: func(*triangles.Board, Turn) bool { return true }},
	} {
		if _, err := triangles.NewGame(square(), r); !errors.Is(err, triangles.ErrInvalidRules) {
			t.Errorf("NewGame(%+v): %v, want invalid rules", r, err)
		}
	}
}

func TestBadDataDoesNotPanic(t *testing.T) {
	for _, g := range []*triangles.Game{{}, played(square(), Rules{}, ""), played(must(triangles.Ring(40)), Rules{}, "")} {
		for _, bad := range []int{math.MinInt, -1, 40, 1 << 16, math.MaxInt} {
			m := Move{A: 1, B: Star(bad)}
			if _, err := g.Play(m); !errors.Is(err, triangles.ErrUnknownStar) {
				t.Errorf("Play(%v): %v", m, err)
			}
			if _, drawn := g.DrawnBy(m); drawn || g.Score(Player(bad)) != 0 || g.LegalMovesFrom(Star(bad)) != nil {
				t.Errorf("%d is taken for a star or player", bad)
			}
		}
		if _, ok := g.Clone().Undo(); ok || g.Key() != "" || g.Winners() != nil {
			t.Error("a new game has a past")
		}
	}
}

func TestStarsInARowAreADrawFromTheStart(t *testing.T) {
	for _, n := range []int{3, 50} {
		g := played(must(triangles.Grid(1, n)), Rules{}, "")
		if _, won := g.Winner(); !g.Over() || won || len(g.Winners()) != 2 {
			t.Errorf("%d stars: over %v, winners %v", n, g.Over(), g.Winners())
		}
		if err := g.Check(Move{A: 0, B: 1}); !errors.Is(err, triangles.ErrGameOver) {
			t.Errorf("%d stars: A-B gives %v", n, err)
		}
	}
}

func TestRejectionsReadWell(t *testing.T) {
	noDE := Rules{Name: "no D-E", Allow: func(_ *triangles.Board, m Move) bool { return m != Move{A: 3, B: 4} }}
	g := played(boardOf(0, 0, 8, 0, 8, 8, 0, 8, 16, 0), noDE, "AC")
	for move, want := range map[string]string{
		"ZA": "A-Z: there is no star Z",
		"AA": "A-A: joins a star to itself",
		"CA": "A-C: is already drawn",
		"AE": "A-E: passes through star B",
		"DE": "D-E: is not allowed by the rules",
		"BD": "B-D: crosses A-C",
	} {
		if got := g.Check(must(triangles.ParseMove(move))).Error(); got != "triangles: cannot draw "+want {
			t.Errorf("%s: %q, want %q", move, got, want)
		}
	}
}

func TestScoreOverflow(t *testing.T) {
	for _, worth := range []int{math.MaxInt, math.MinInt} {
		r := Rules{Name: "huge", ExtraMove: true, Worth: func(*triangles.Board, Triangle) int { return worth }}
		// Within one turn, and over two.
		for before, last := range map[string]Move{"AB BC CD AD": {A: 0, B: 2}, "AB BC CD AC": {A: 0, B: 3}} {
			g := played(square(), r, before)
			history, scores := g.History(), g.Scores()
			_, err := g.Play(last)
			if !errors.Is(err, triangles.ErrScoreOverflow) || !errors.Is(g.Check(last), triangles.ErrScoreOverflow) {
				t.Errorf("%s %v: %v, want an overflow", before, last, err)
			}
			if !cmp.Equal(history, g.History()) || !cmp.Equal(scores, g.Scores()) {
				t.Errorf("%s %v: the failed move changed the game", before, last)
			}
		}
	}
}

func TestSumMayPassTheLimitOnTheWay(t *testing.T) {
	r := Rules{
		Name:   "nested",
		Counts: func(*triangles.Board, Triangle) bool { return true },
		Worth:  func(_ *triangles.Board, t Triangle) int { return []int{2: math.MaxInt, 3: 5, 4: -7}[t.C] },
	}
	g := played(boardOf(0, 0, 10, 0, 5, 1, 5, 2, 5, 3), r, "AC BC AD BD AE BE")
	if turn, err := g.Play(Move{A: 0, B: 1}); err != nil || turn.Points != math.MaxInt-2 {
		t.Errorf("got %+v, %v; want MaxInt-2 points", turn, err)
	}
}

func TestNothingAliasesTheGame(t *testing.T) {
	r := Rules{Name: "scribbler", ExtraMove: true, Again: func(_ *triangles.Board, turn Turn) bool {
		clear(turn.Closed)
		return true
	}}
	g := played(square(), r, "AB BC")
	turn := must(g.Play(Move{A: 0, B: 2}))
	want := []Triangle{{A: 0, B: 1, C: 2}}
	if diff := cmp.Diff(want, turn.Closed); diff != "" {
		t.Error(diff)
	}
	clear(turn.Closed)
	clear(g.History()[2].Closed)
	clear(g.Scores())
	clear(g.LegalMoves())
	clear(g.Board().Points())
	if !cmp.Equal(g.History()[2].Closed, want) || g.Score(1) != 1 || g.LegalMoves()[0].B != 3 || g.Board().Point(1).X != 8 {
		t.Error("writing to a result changed the game")
	}
}

func TestKeyIgnoresOrderAndOwner(t *testing.T) {
	for _, b := range []*triangles.Board{square(), must(triangles.Ring(300))} {
		key := func(moves string) string { return played(b, Rules{}, moves).Key() }
		if key("AB CD") != key("DC AB") || key("AB CD") == key("AB BC") || key("AB") == key("") {
			t.Errorf("%d stars: keys do not follow the drawn lines", b.Len())
		}
	}
}

func TestQuietMovesAllocateNothing(t *testing.T) {
	hooked := Rules{Name: "all count", Counts: func(*triangles.Board, Triangle) bool { return true }}
	for _, r := range []Rules{{}, hooked} {
		g := played(must(triangles.Scatter(32, 1)), r, "").Clone()
		moves := g.LegalMoves()
		allocations := testing.AllocsPerRun(5, func() {
			for _, m := range g.AppendLegalMoves(moves[:0]) {
				must(g.Play(m))
				g.Undo()
			}
		})
		if allocations != 0 {
			t.Errorf("rules %q: %v allocations", r.Name, allocations)
		}
	}
}

// This has teeth under the race detector: the board builds its tables on first use.
func TestReadersRunSideBySide(t *testing.T) {
	for _, n := range []int{12, 60} {
		b := must(triangles.Ring(n))
		shared := sync.OnceValue(func() *triangles.Game { return played(b, Rules{}, "AC") })
		var wg sync.WaitGroup
		for range 4 {
			wg.Go(func() {
				own := played(b, Rules{}, "AC")
				if g := shared(); !cmp.Equal(g.LegalMoves(), own.LegalMoves()) || g.Clone().Key() != own.Key() {
					t.Errorf("%d stars: readers disagree", n)
				}
			})
		}
		wg.Wait()
	}
}

func FuzzLegalMovesAgreeWithCheck(f *testing.F) {
	f.Add([]byte("a board of stars"), []byte("and some moves"))
	f.Add([]byte("0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ"), []byte("a board without tables"))
	f.Fuzz(func(t *testing.T, cells, choices []byte) {
		var points []Point
		for _, c := range cells[:min(len(cells), 48)] {
			points = append(points, triangles.Pt(int(c%16), int(c/16)))
		}
		b, err := triangles.NewBoard(uniquePoints(points)...)
		if err != nil {
			return
		}
		g := played(b, Rules{}, "")
		for _, choice := range choices {
			var want []Move
			for p := range Star(b.Len()) {
				for q := p + 1; q < Star(b.Len()); q++ {
					if m := triangles.Join(p, q); g.Check(m) == nil {
						want = append(want, m)
					}
				}
			}
			if diff := cmp.Diff(want, g.LegalMoves()); diff != "" {
				t.Fatal(diff)
			}
			if want == nil {
				return
			}
			must(g.Play(want[int(choice)*7%len(want)]))
		}
	})
}

func uniquePoints(points []Point) (unique []Point) {
	seen := map[Point]bool{}
	for _, p := range points {
		if !seen[p] {
			seen[p], unique = true, append(unique, p)
		}
	}
	return unique
}

func TestAwardDoesNotOverflowAnyScore(t *testing.T) {
	for name, award := range map[string]func(triangles.Position, Turn, Player) int{
		"another's score": func(_ triangles.Position, _ Turn, p Player) int { return math.MaxInt * int(p-1) },
		"its own result": func(p triangles.Position, _ Turn, _ Player) int {
			if p.Len() == 2 {
				panic(triangles.ErrScoreOverflow)
			}
			return 1
		},
	} {
		g := played(square(), Rules{Name: name, Award: award}, "AB")
		_, _ = g.Play(Move{A: 1, B: 2})
		scores, turns := g.Scores(), g.Len()
		if _, err := g.Play(Move{A: 2, B: 3}); !errors.Is(err, triangles.ErrScoreOverflow) || !cmp.Equal(scores, g.Scores()) || g.Len() != turns {
			t.Errorf("%s: %v, and scores %v after %v", name, err, g.Scores(), scores)
		}
	}
}

func TestOtherPanicsOfAHookReachTheCaller(t *testing.T) {
	g := played(square(), Rules{Name: "broken", Worth: func(*triangles.Board, Triangle) int { panic("broken") }}, "AB BC")
	defer func() { same(t, "panic", recover(), "broken") }()
	_, _ = g.Play(Move{A: 0, B: 2})
}

func TestDraftDoesNotSearchForTheEnd(t *testing.T) {
	asked := 0
	first := Rules{Name: "only the first", Counts: func(_ *triangles.Board, t Triangle) bool {
		asked++
		return t == Triangle{A: 0, B: 1, C: 2}
	}}
	g := played(must(triangles.Ring(60)), first, "")
	draft := g.Draft()
	asked = 0
	if must(draft.Play(Move{A: 1, B: 3})); asked != 0 || draft.Over() {
		t.Errorf("a draft asked about %d triangles; over: %v", asked, draft.Over())
	}
	if must(g.Play(Move{A: 1, B: 3})); !g.Over() {
		t.Error("the game itself goes on")
	}
}
