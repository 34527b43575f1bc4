package ai_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/variant"
)

// checkMargin checks a position's margin, and that the move given reaches it.
func checkMargin(t *testing.T, g *Game, want int, options ...ai.Option) {
	t.Helper()
	got := must(ai.Solve(t.Context(), g, options...))
	turn := must(g.Play(got.Move))
	defer g.Undo()
	reached := turn.Points
	if !g.Over() {
		rest := must(ai.Solve(t.Context(), g, options...)).Margin
		if g.ToMove() != turn.Player {
			rest = -rest
		}
		reached += rest
	}
	if got.Margin != want || reached != want {
		t.Errorf("%v after %d lines: margin %d by %v, which reaches %d; want %d",
			g.Board().Points(), g.Len()-1, got.Margin, got.Move, reached, want)
	}
}

// The margins in the file come from an independent alpha-beta solver.
func TestSolvedPositions(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/solved.jsonl")))), "\n")
	if len(rows) != 284 {
		t.Fatalf("%d rows, want 284", len(rows))
	}
	for _, text := range rows {
		var row struct {
			Set       string
			Stars     [][2]int64
			ExtraMove bool `json:"extra_move"`
			Drawn     [][2]int
			Margin    int
		}
		if err := json.Unmarshal([]byte(text), &row); err != nil {
			t.Fatal(err)
		}
		if testing.Short() && (row.Set == "start-9" || row.Set == "start-10") {
			continue
		}
		g := played(boardOf(row.Stars...), Rules{ExtraMove: row.ExtraMove}, "")
		for _, line := range row.Drawn {
			must(g.Play(triangles.Join(triangles.Star(line[0]), triangles.Star(line[1]))))
		}
		checkMargin(t, g, row.Margin)
	}
}

func TestConvexMargins(t *testing.T) {
	for extra, margins := range map[bool][]int{false: {1, 2, 1, 2, 1, 2, 1, 2, 3}, true: {1, 0, 1, 0, 1, 0, 1, 0, 1}} {
		for i, want := range margins {
			checkMargin(t, played(must(triangles.Ring(i+3)), Rules{ExtraMove: extra}, ""), want)
		}
	}
}

// Triangle War is problem 1085 of the Peking University Online Judge.
func TestTriangleWar(t *testing.T) {
	g := played(must(triangles.Pyramid(4)), Rules{ExtraMove: true, Name: "war", Allow: func(b *triangles.Board, m Move) bool {
		p, q := b.Point(m.A), b.Point(m.B)
		return (p.X-q.X)*(p.X-q.X)+(p.Y-q.Y)*(p.Y-q.Y) <= 5
	}}, "")
	if n := len(g.LegalMoves()); n != 18 {
		t.Errorf("%d lines, want 18", n)
	}
	checkMargin(t, g, -3)
}

func agreeWithMinimax(t *rapid.T, g *Game) {
	if g.Over() || len(g.LegalMoves()) > 14 {
		t.Skip("nothing to solve, or too much for minimax")
	}
	options := []ai.Option{
		ai.Threads(rapid.IntRange(1, 4).Draw(t, "threads")),
		ai.Memory(rapid.SampledFrom([]int64{1, 1 << 20, ai.DefaultMemory}).Draw(t, "memory")),
	}
	known, key := minimax{}, g.Key()
	want := known.value(g)
	got := must(ai.Solve(t.Context(), g, options...))
	if got.Margin != want || known.valueOf(g, got.Move) != want {
		t.Fatalf("Solve: %+v, want margin %d", got, want)
	}
	all := must(ai.Analyze(t.Context(), g, options...))
	if len(all) != len(g.LegalMoves()) || all[0].Margin != want || g.Key() != key {
		t.Fatalf("Analyze: %+v, want %d moves from margin %d", all, len(g.LegalMoves()), want)
	}
	for i, s := range all {
		if s.Margin != known.valueOf(g, s.Move) {
			t.Fatalf("Analyze: %+v, want margin %d", s, known.valueOf(g, s.Move))
		}
		if i > 0 && s.Margin != all[i-1].Margin && (s.Margin < all[i-1].Margin) == g.Rules().LowestWins {
			t.Fatalf("Analyze is not best first: %+v", all)
		}
	}
	if m := must(ai.Hard(0, options...).Choose(t.Context(), g)); known.valueOf(g, m) != want {
		t.Fatalf("Hard plays %v, for %d, not %d", m, known.valueOf(g, m), want)
	}
}

func TestRandomRulesAgreeWithMinimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := must(triangles.NewGame(gen.Board(t, 5, 12), gen.Rules(t, 2)))
		agreeWithMinimax(t, playDownTo(g, 13, rapid.Uint64().Draw(t, "opening")))
	})
}

// Most reductions are switched off by hooks, so they get games of their own.
func TestPlainRulesAgreeWithMinimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Rules{ExtraMove: rapid.Bool().Draw(t, "extra move"), LowestWins: rapid.Bool().Draw(t, "lowest wins")}
		g := must(triangles.NewGame(gen.Board(t, 6, 16), r))
		agreeWithMinimax(t, playDownTo(g, 13, rapid.Uint64().Draw(t, "opening")))
	})
}

// An Allow hook that allows all and an Again hook that stands for ExtraMove change
// no rule, but turn off the reductions and the merging of like regions. That checks
// them on positions beyond minimax.
func TestReductionsChangeNoMargin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plain := Rules{ExtraMove: rapid.Bool().Draw(t, "extra move"), LowestWins: rapid.Bool().Draw(t, "lowest wins")}
		hooked := plain
		hooked.Name, hooked.ExtraMove = "the same", true // or Again is never asked
		hooked.Allow = func(*triangles.Board, Move) bool { return true }
		hooked.Again = func(*triangles.Board, triangles.Turn) bool { return plain.ExtraMove }
		b, opening := gen.Board(t, 8, 16), rapid.Uint64().Draw(t, "opening")
		var got [2]map[Move]int
		for i, r := range []Rules{plain, hooked} {
			if g := playDownTo(played(b, r, ""), 17, opening); !g.Over() {
				got[i] = margins(must(ai.Analyze(t.Context(), g)))
			}
		}
		if diff := cmp.Diff(got[1], got[0]); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestThreadsAndMemoryChangeNoMargin(t *testing.T) {
	area := func(b *triangles.Board, t triangles.Triangle) int { return int(b.DoubleArea(t).Int64()) }
	for _, g := range []*Game{
		scattered(9, 1, Rules{}), scattered(9, 2, Rules{ExtraMove: true}), scattered(7, 3, Rules{Name: "area", Worth: area}),
	} {
		want := must(ai.Solve(t.Context(), g)).Margin
		checkMargin(t, g, want, ai.Threads(4))
		checkMargin(t, g, want, ai.Threads(2), ai.Memory(1<<20))
	}
}

func TestEndingOfALargeBoard(t *testing.T) {
	for _, extra := range []bool{false, true} {
		g := nearlyFinished(must(triangles.Grid(20, 20)), Rules{ExtraMove: extra}, 9)
		checkMargin(t, g, minimax{}.value(g))
	}
}

func TestHugeWorths(t *testing.T) {
	worth := func(scale int) Rules {
		return Rules{Name: "huge", Worth: func(_ *triangles.Board, t triangles.Triangle) int { return scale - int(t.A+t.B*t.C) }}
	}
	g := scattered(5, 1, worth(math.MaxInt/128))
	checkMargin(t, g, minimax{}.value(g))
	if _, err := ai.Solve(t.Context(), scattered(5, 1, worth(math.MaxInt))); !errors.Is(err, ai.ErrTooLarge) {
		t.Errorf("worths near MaxInt: %v, want too large", err)
	}
}

// errorsOf returns the error of each function that solves a position, by its name.
func errorsOf(ctx context.Context, g *Game) map[string]error {
	errs := map[string]error{}
	_, errs["Solve"] = ai.Solve(ctx, g)
	_, errs["Analyze"] = ai.Analyze(ctx, g)
	_, errs["BestLine"] = ai.BestLine(ctx, g)
	return errs
}

func TestSolveRefuses(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	small := scattered(4, 1, Rules{})
	for _, c := range []struct {
		ctx  context.Context
		game *Game
		want error
	}{
		{cancelled, small, context.Canceled},
		{late, small, context.DeadlineExceeded},
		{timerless{t.Context(), time.Now()}, small, context.DeadlineExceeded},
		{t.Context(), scattered(4, 1, Rules{Players: 3}), ai.ErrTooManyPlayers},
		{t.Context(), scattered(17, 1, Rules{}), ai.ErrTooLarge},
		{t.Context(), scattered(1000, 1, Rules{}), ai.ErrTooLarge},
		{t.Context(), played(must(triangles.Ring(3)), Rules{}, "AB BC AC"), triangles.ErrGameOver},
	} {
		for call, err := range errorsOf(c.ctx, c.game) {
			if !errors.Is(err, c.want) {
				t.Errorf("%s: %v, want %v", call, err, c.want)
			}
		}
	}
	for name, option := range map[string]ai.Option{"Threads": ai.Threads(0), "Memory": ai.Memory(-1), "Budget": ai.Budget(0)} {
		_, solveErr := ai.Solve(t.Context(), small, option)
		_, chooseErr := ai.Hard(0, option).Choose(t.Context(), small)
		if solveErr == nil || chooseErr == nil || !strings.Contains(solveErr.Error(), name) {
			t.Errorf("a bad %s gives %v and %v", name, solveErr, chooseErr)
		}
	}
	if _, err := ai.Solve(t.Context(), nil); err == nil {
		t.Error("a nil game was solved")
	}
}

func TestCancelStopsASearch(t *testing.T) {
	for threads := 1; threads <= 2; threads++ {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := ai.Solve(ctx, scattered(16, 1, Rules{}), ai.Threads(threads), ai.OnProgress(func(p ai.Progress) {
			if p.Nodes > 1000 {
				cancel()
			}
		}))
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%d threads: %v, want cancelled", threads, err)
		}
	}
}

// A timerless context has a deadline but never ends, as on js/wasm while a search
// holds the only thread.
type timerless struct {
	context.Context
	deadline time.Time
}

func (c timerless) Deadline() (time.Time, bool) { return c.deadline, true }

func TestADeadlineNeedsNoTimer(t *testing.T) {
	for name, search := range map[string]searchFunc{
		"Solve": dropResult(ai.Solve), "Analyze": dropResult(ai.Analyze), "BestLine": dropResult(ai.BestLine),
		"Review": func(ctx context.Context, g *Game, options ...ai.Option) error {
			_, err := collect(ai.Review(ctx, g, options...))
			return err
		},
	} {
		for _, r := range []Rules{{}, must(variant.Parse("connected"))} {
			synctest.Test(t, func(t *testing.T) {
				g := scattered(16, 1, r)
				must(g.Play(g.LegalMoves()[0]))
				ctx := timerless{t.Context(), time.Now().Add(time.Hour)}
				err := search(ctx, g, ai.OnProgress(func(ai.Progress) {
					if !time.Now().Before(ctx.deadline) {
						t.Fatalf("%s under %q searches on past its deadline", name, r.Name)
					}
					time.Sleep(time.Hour)
				}))
				if !errors.Is(err, context.DeadlineExceeded) {
					t.Errorf("%s under %q: %v, want the deadline", name, r.Name, err)
				}
			})
		}
	}
}

func TestProgressClosesInOnTheMargin(t *testing.T) {
	var reports []ai.Progress
	got := must(ai.Solve(t.Context(), scattered(9, 1, Rules{LowestWins: true, ExtraMove: true}),
		ai.OnProgress(func(p ai.Progress) { reports = append(reports, p) })))
	if want := (ai.Progress{Nodes: got.Nodes, Low: got.Margin, High: got.Margin}); len(reports) < 2 || reports[len(reports)-1] != want {
		t.Fatalf("reports %+v, want several that end in %+v", reports, want)
	}
	for i, p := range reports[1:] {
		if before := reports[i]; p.Nodes < before.Nodes || p.Low < before.Low || p.High > before.High {
			t.Errorf("%+v follows %+v", p, before)
		}
	}
}
