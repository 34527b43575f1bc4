package ai_test

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/variant"
)

// late is a context whose deadline has passed.
func late(t *testing.T) context.Context { return timerless{t.Context(), time.Time{}} }

// drawAnyGame draws a small game under any kind of rules, for up to so many players.
func drawAnyGame(t *rapid.T, players int) *Game {
	b, r := gen.Board(t, 3, 9), gen.Rules(t, players)
	switch rapid.IntRange(0, 2).Draw(t, "kind of rules") {
	case 1:
		r = gen.PositionHooks(t).On(r)
	case 2:
		b, r = must(triangles.Scatter(b.Len(), 1)), must(variant.Parse(gen.Variant(t, players)))
	}
	return must(triangles.NewGameFrom(b, r, gen.Setup(t, b, r)))
}

func better(g *Game, a, b float64) bool { return a != b && (a < b) == g.Rules().LowestWins }

// checkRatings checks what holds of any answer of Rate.
func checkRatings(t rapid.TB, g *Game, ratings []ai.Rating) {
	t.Helper()
	if len(ratings) < 3 && len(ratings) != len(g.LegalMoves()) {
		t.Fatalf("only %v, of %d lines", ratings, len(g.LegalMoves()))
	}
	seen := map[Move]bool{}
	for i, r := range ratings {
		if g.Check(r.Move) != nil || seen[r.Move] || math.IsNaN(r.Margin) || i > 0 && better(g, r.Margin, ratings[i-1].Margin) {
			t.Fatalf("rating %d of %v is illegal, a repeat or out of order", i, ratings)
		}
		seen[r.Move] = true
	}
}

func TestRateUnderAnyRulesAndLimits(t *testing.T) {
	contexts := []context.Context{t.Context(), t.Context(), late(t)}
	rapid.Check(t, func(t *rapid.T) {
		g := drawAnyGame(t, 4)
		if g.Over() {
			t.Skip("nothing to rate")
		}
		ctx := contexts[rapid.IntRange(0, 2).Draw(t, "context")]
		budget, key := ai.Budget(rapid.Int64Range(1, 3000).Draw(t, "budget")), g.Key()
		ratings := must(ai.Rate(ctx, g, budget))
		checkRatings(t, g, ratings)
		if diff := cmp.Diff(ratings, must(ai.Rate(ctx, g, budget))); diff != "" || g.Key() != key {
			t.Fatalf("the game or the answer has changed:\n%s", diff)
		}
		checkRatings(t, g, must(ai.Rate(ctx, g, budget, ai.Threads(2))))
	})
}

func TestAnExactRatingIsRight(t *testing.T) {
	exact, estimated := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		g := drawWorded(t, 13)
		if g.Rules().Award != nil {
			g = drawHooked(t, naiveLines)
		}
		all := must(ai.Analyze(t.Context(), g))
		for _, budget := range []int64{100, 200, 400, 800, 1600} {
			for i, r := range must(ai.Rate(t.Context(), g, ai.Budget(budget))) {
				if !r.Exact {
					estimated++
					continue
				}
				exact++
				if want := margins(all)[r.Move]; r.Margin != float64(want) || i == 0 && want != all[0].Margin {
					t.Fatalf("rating %d is %+v, where the margins are %v", i, r, all)
				}
			}
		}
	})
	if exact < 100 || estimated < 100 {
		t.Errorf("%d exact ratings and %d estimates are too few to tell", exact, estimated)
	}
}

func TestRateProvesEveryLineOfASmallPosition(t *testing.T) {
	for _, words := range []string{"standard", "extra-move", "area, lowest-wins", "connected, first-to 2"} {
		g := playDownTo(scattered(7, 1, must(variant.Parse(words))), 17, 1)
		got := map[Move]int{}
		for _, r := range must(ai.Rate(t.Context(), g)) {
			if r.Exact {
				got[r.Move] = int(r.Margin)
			}
		}
		if diff := cmp.Diff(margins(must(ai.Analyze(t.Context(), g))), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", words, diff)
		}
	}
}

func TestRateGivesTheLeadOverTheMeanOfTheOthers(t *testing.T) {
	g := played(must(triangles.Ring(3)), Rules{Players: 3}, "AB")
	// The next player takes the triangle, which is half a point for the mean of two.
	if got := must(ai.Rate(t.Context(), g)); len(got) != 2 || got[0].Margin != -0.5 {
		t.Errorf("%+v, want two lines at -0.5", got)
	}
}

func TestRateOnLargeBoards(t *testing.T) {
	for _, stars := range []int{100, 300} {
		for _, words := range []string{"standard", "extra-move, area", "own-sides"} {
			g := scattered(stars, 1, must(variant.Parse(words)))
			checkRatings(t, g, must(ai.Rate(t.Context(), g, ai.Budget(20_000))))
			checkRatings(t, g, must(ai.Rate(late(t), g)))
		}
	}
}

func TestRateAndAssessErrors(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	g := played(must(triangles.Ring(4)), Rules{}, "AB")
	for name, call := range map[string]searchFunc{"Rate": dropResult(ai.Rate), "Assess": dropResult(ai.Assess)} {
		if err := call(cancelled, g); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: %v", name, err)
		}
		if call(t.Context(), nil) == nil || call(t.Context(), g, ai.Budget(0)) == nil {
			t.Errorf("%s takes no game, or no budget", name)
		}
	}
	if _, err := ai.Rate(t.Context(), played(must(triangles.Ring(3)), Rules{}, "AB BC AC")); !errors.Is(err, triangles.ErrGameOver) {
		t.Errorf("a finished game: %v", err)
	}
}

// watched returns a game whose hook calls f once it finds that it runs outside the call
// of a function. It has three players, so that the solver's threads are not among those.
// Its Counts hook keeps the playouts on the game itself.
func watched(function string, f func()) *Game {
	var calls atomic.Int64
	var watching atomic.Bool
	g := playDownTo(scattered(12, 1, Rules{Name: "watched", Players: 3, Counts: (*triangles.Board).Empty, Ends: func(triangles.Position) bool {
		if watching.Load() && calls.Add(1)%64 == 0 {
			if !bytes.Contains(debug.Stack(), []byte(function)) {
				watching.Store(false)
				f()
			}
			time.Sleep(time.Microsecond) // so that a busy machine lets the other run
		}
		return false
	}}), 30, 1)
	watching.Store(true)
	return g
}

// Each file has middle games that take the solver over 100,000 nodes. Rate was tuned on
// hard.jsonl, which has the margin of every line. untuned.jsonl has only that of a best
// line, so it shows no loss.
func TestStrengthOfRate(t *testing.T) {
	needStrength(t)
	t.Parallel()
	for _, c := range []struct {
		file            string
		extra           bool
		bias, off, lost float64 // the most that each mean may be
	}{
		{"hard", false, 0.25, 0.6, 0.2}, {"hard", true, 0.6, 1.4, 1},
		{"untuned", false, 0.25, 0.6, 0}, {"untuned", true, 0.4, 1.1, 0},
	} {
		if c.file == "hard" && testing.Short() {
			continue
		}
		var count, bias, off, lost float64
		for _, row := range middleGames(c.file) {
			if row.Extra != c.extra {
				continue
			}
			g := row.game()
			ratings, best := must(ai.Rate(t.Context(), g)), float64(slices.Max(slices.Collect(maps.Values(row.Margins))))
			for _, r := range ratings {
				if want, known := row.Margins[r.Move]; known && r.Exact && r.Margin != float64(want) {
					t.Errorf("seed %d: %+v, want margin %v", row.Seed, r, want)
				}
			}
			count++
			bias += ratings[0].Margin - best
			off += math.Abs(ratings[0].Margin - best)
			if c.file == "hard" {
				lost += best - float64(row.Margins[ratings[0].Move])
			}
		}
		t.Logf("%s, extra move %t: bias %+.2f, error %.2f and loss %.2f in %v positions", c.file, c.extra, bias/count, off/count, lost/count, count)
		if count == 0 || math.Abs(bias/count) > c.bias || off/count > c.off || lost/count > c.lost {
			t.Errorf("want at most %v, %v and %v", c.bias, c.off, c.lost)
		}
	}
}

// While both players draw Rate's first line, an evaluation bar should hardly move.
func TestStrengthOfTheBarInAnOpening(t *testing.T) {
	const turns = 6 // after which many of these games are solved
	boards, budget := 2, int64(60_000)
	if *strength {
		t.Parallel()
		boards, budget = share(20), ai.DefaultBudget
	}
	var jump float64
	for seed := range uint64(boards) {
		g := scattered(20, 600_000+seed, Rules{})
		var before float64
		for turn := range turns + 1 {
			first := must(ai.Rate(t.Context(), g, ai.Budget(budget)))[0]
			bar := float64(lead(g, 1)) + first.Margin*float64(3-2*g.ToMove())
			if turn > 0 {
				jump += math.Abs(bar-before) / float64(boards*turns)
			}
			before = bar
			must(g.Play(first.Move))
		}
	}
	t.Logf("the bar jumps by %.2f", jump)
	if jump > 0.4 {
		t.Error("want at most 0.4")
	}
}

// The solver counts in the factor that all worths share, and a bound between two of its
// multiples must be rounded the safe way.
func TestRateWhereWorthsShareAFactor(t *testing.T) {
	r := Rules{Name: "three", ExtraMove: true, Worth: func(*triangles.Board, triangles.Triangle) int { return 3 }}
	for seed := range uint64(40) {
		g := playDownTo(scattered(10, seed, r), 24, seed)
		first, want := must(ai.Rate(t.Context(), g))[0], margins(must(ai.Analyze(t.Context(), g)))
		if !first.Exact || first.Margin != float64(want[first.Move]) {
			t.Errorf("seed %d: %+v, want margin %d", seed, first, want[first.Move])
		}
	}
}

// This shows too that playouts and turns are shared among threads.
func TestAHooksPanicInAHelperReachesTheCaller(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	if runtime.GOMAXPROCS(0) < 2 {
		t.Skip("this platform has one thread")
	}
	cause := new(int)
	for name, call := range map[string]searchFunc{"ai.Rate(": dropResult(ai.Rate), "ai.Assess(": dropResult(ai.Assess)} {
		g := watched(name, func() { panic(cause) })
		if got := panicOf(func() { _ = call(t.Context(), g, ai.Threads(2), ai.Budget(30_000)) }); got != cause {
			t.Errorf("%s): the panic is %v", name, got)
		}
	}
}
