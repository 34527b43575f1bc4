package arena_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
)

type (
	Game = triangles.Game
	Move = triangles.Move
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var first = ai.StrategyFunc(func(_ context.Context, g *Game) (Move, error) { return g.LegalMoves()[0], nil })

func scattered(boards int, players ...ai.Strategy) arena.Match {
	return arena.Match{
		Players: players, Rules: triangles.Rules{Players: len(players)}, Boards: boards,
		Board: func(i int) (*triangles.Board, error) { return triangles.Scatter(7, uint64(i)) },
	}
}

// oneTriangle is a match in which the third line takes the only point.
func oneTriangle(boards int, players ...ai.Strategy) arena.Match {
	m := scattered(boards, players...)
	m.Board = func(int) (*triangles.Board, error) { return triangles.Ring(3) }
	return m
}

func collect(m *arena.Match) *[]arena.Game {
	var games []arena.Game
	m.OnGame = func(g arena.Game) error { games = append(games, g); return nil }
	return &games
}

func TestResult(t *testing.T) {
	mean := func(x float64) arena.Estimate { return arena.Estimate{Boards: 12, Mean: x} }
	even := arena.Standing{Won: 12, Lost: 12, Margin: mean(0), OnOdd: mean(0)}
	want := arena.Result{Games: 24, Distinct: 2, Turns: 3, Players: []arena.Standing{even, even}, Lead: mean(0),
		Seats: []arena.Standing{{Won: 24, Margin: mean(1), OnOdd: mean(1)}, {Lost: 24, Margin: mean(-1), OnOdd: mean(-1)}}}
	if diff := cmp.Diff(want, must(oneTriangle(12, first, first).Play(t.Context()))); diff != "" {
		t.Error(diff)
	}
}

func TestSeatMargins(t *testing.T) {
	const huge = math.MaxInt - 1
	for name, c := range map[string]struct {
		rules triangles.Rules
		setup triangles.Setup
		want  []float64
		draws int
	}{
		"lowest wins":     {rules: triangles.Rules{LowestWins: true}, want: []float64{-1, 1}},
		"three":           {rules: triangles.Rules{Players: 3}, want: []float64{-0.5, -0.5, 1}},
		"three, lowest":   {rules: triangles.Rules{Players: 3, LowestWins: true}, want: []float64{0.5, 0.5, -1}, draws: 3},
		"Player 2 begins": {setup: triangles.Setup{ToMove: 2}, want: []float64{-1, 1}},
		"a handicap":      {setup: triangles.Setup{Scores: []int{0, 1}}, want: []float64{0, 0}, draws: 2},
		"already over":    {setup: triangles.Setup{Lines: []Move{{A: 0, B: 1}, {A: 1, B: 2}, {A: 0, B: 2}}}, want: []float64{0, 0}, draws: 2},
		"huge and close":  {setup: triangles.Setup{Scores: []int{huge, huge}}, want: []float64{1, -1}},
		"huge and apart":  {setup: triangles.Setup{Scores: []int{huge, math.MinInt}}, want: []float64{math.MaxUint, -math.MaxUint}},
	} {
		m := oneTriangle(1, slices.Repeat([]ai.Strategy{first}, len(c.want))...)
		m.Rules, m.Setup = c.rules, c.setup
		r := must(m.Play(t.Context()))
		for i, seat := range r.Seats {
			if seat.Margin.Mean != c.want[i] || r.Players[i].Margin.Mean != 0 || r.Draws != c.draws {
				t.Errorf("%s: got %+v", name, r)
			}
		}
	}
}

func TestOpeningAndBoardNumber(t *testing.T) {
	byNumber := ai.StrategyFunc(func(ctx context.Context, g *Game) (Move, error) {
		moves := g.LegalMoves()
		return moves[arena.BoardNumber(ctx)%len(moves)], nil
	})
	m := oneTriangle(2, byNumber, byNumber)
	m.Opening = []Move{{B: 1}}
	games := collect(&m)
	must(m.Play(t.Context()))
	for i, want := range []string{"A-C", "A-C", "B-C", "B-C"} {
		if turns := (*games)[i].Final.History(); turns[0].Move != m.Opening[0] || turns[1].Move.String() != want {
			t.Errorf("game %d: %v", i, turns)
		}
	}
}

func TestEveryoneSitsEverywhere(t *testing.T) {
	for n := 2; n <= triangles.MaxPlayers; n++ {
		m := oneTriangle(60, slices.Repeat([]ai.Strategy{first}, n)...)
		games := collect(&m)
		must(m.Play(t.Context()))
		sat, followers := map[[3]int]bool{}, map[int]bool{}
		for _, g := range *games {
			for seat, player := range g.Seats {
				sat[[3]int{g.Board, seat, player}] = true
			}
			if g.Seats[0] == 0 {
				followers[g.Seats[1]] = true
			}
		}
		if len(*games) != 60*n || len(sat) != 60*n*n || len(followers) != n-1 {
			t.Errorf("%d players: %d games, %d seatings, %d followers", n, len(*games), len(sat), len(followers))
		}
	}
}

func TestParallelChangesNothing(t *testing.T) {
	play := func(parallel int) (arena.Result, string) {
		m := scattered(40, ai.Easy(1), ai.Medium(2), ai.Easy(3))
		m.Parallel = parallel
		games := collect(&m)
		r := must(m.Play(t.Context()))
		var log strings.Builder
		for _, g := range *games {
			fmt.Fprintln(&log, g.Board, g.Seats, g.Final.History())
		}
		return r, log.String()
	}
	want, wantLog := play(1)
	if medium := want.Players[1]; medium.Margin.Low <= 0 || medium.Won+medium.Drawn+medium.Lost != 120 {
		t.Errorf("Medium has %+v", medium)
	}
	for _, parallel := range []int{0, 7, math.MaxInt} {
		if got, log := play(parallel); !cmp.Equal(want, got) || log != wantLog {
			t.Errorf("%d at once: other games, or %s", parallel, cmp.Diff(want, got))
		}
	}
}

func TestForfeits(t *testing.T) {
	for want, fault := range map[string]func(*Game) (Move, error){
		"panic: oops":        func(*Game) (Move, error) { panic("oops") },
		"ended its":          func(*Game) (Move, error) { runtime.Goexit(); panic("unreachable") },
		"no idea":            func(*Game) (Move, error) { return Move{}, errors.New("no idea") },
		"overflows":          func(*Game) (Move, error) { return Move{}, triangles.ErrScoreOverflow },
		"already drawn":      func(g *Game) (Move, error) { return g.History()[0].Move, nil },
		"no star":            func(*Game) (Move, error) { return Move{A: -1}, nil },
		"out of time":        func(g *Game) (Move, error) { time.Sleep(time.Second + arena.Grace + 1); return g.LegalMoves()[0], nil },
		"no move in 1s":      func(*Game) (Move, error) { time.Sleep(time.Hour); panic("long after") },
		"changed the game":   func(g *Game) (Move, error) { return must(g.Play(g.LegalMoves()[0])).Move, nil },
		"changed the game t": func(g *Game) (Move, error) { g.Undo(); must(g.Play(Move{A: 1, B: 2})); return Move{B: 2}, nil },
		"it changed":         func(g *Game) (Move, error) { *g = Game{}; return Move{B: 2}, nil },
	} {
		synctest.Test(t, func(t *testing.T) {
			// It breaks down in the second seat of the second board.
			boards := []*triangles.Board{must(triangles.Ring(3)), must(triangles.Ring(3)), must(triangles.Ring(3))}
			m := scattered(3, first, ai.StrategyFunc(func(ctx context.Context, g *Game) (Move, error) {
				if g.Board() == boards[1] && g.ToMove() == 2 {
					return fault(g)
				}
				time.Sleep(time.Second + arena.Grace - 1)
				return first(ctx, g)
			}))
			m.Board, m.MoveTime = func(i int) (*triangles.Board, error) { return boards[i], nil }, time.Second
			games := collect(&m)
			r := must(m.Play(t.Context()))
			margin := arena.Estimate{Boards: 2}
			players := []arena.Standing{{Won: 3, Lost: 3, Margin: margin, OnOdd: margin}, {Won: 3, Lost: 3, Forfeits: 1, Margin: margin, OnOdd: margin}}
			if r.Games != 6 || r.Forfeits != 1 || r.Turns != 3 || !slices.Equal(r.Players, players) || r.Seats[1].Forfeits != 1 {
				t.Errorf("%s: got %+v", want, r)
			}
			g := (*games)[2]
			if !strings.Contains(fmt.Sprint(g.Forfeit), want) || g.Final.Len() != 1 ||
				errors.Is(g.Forfeit, arena.ErrOverrun) != strings.HasPrefix(fmt.Sprint(g.Forfeit), "out of time") {
				t.Errorf("%s: %v, after %d lines", want, g.Forfeit, g.Final.Len())
			}
			time.Sleep(time.Hour)
		})
	}
}

// An instance fails its third game, and panics if it is shared or used when closed.
type instance struct {
	ctx   context.Context
	open  *atomic.Int32
	busy  atomic.Bool
	games int
}

func (i *instance) Choose(ctx context.Context, g *Game) (Move, error) {
	if i.busy.Swap(true) {
		panic("busy")
	}
	defer i.busy.Store(false)
	runtime.Gosched()
	if g.Len() < 2 {
		if i.games++; i.games == 3 {
			return Move{}, errWorn
		}
	}
	return first(ctx, g)
}

func (i *instance) Close() error {
	i.busy.Store(true)
	if i.ctx.Err() == nil { // a process is asked to quit before it is killed
		i.open.Add(-1)
	}
	return nil
}

var errWorn = errors.New("worn out")

func TestFactory(t *testing.T) {
	var open, made atomic.Int32
	factory := arena.Factory(func(ctx context.Context) (ai.Strategy, error) {
		if made.Add(1); open.Add(1) > 4 {
			t.Error("more instances than games in progress")
		}
		return &instance{ctx: ctx, open: &open}, nil
	})
	m := scattered(30, first, factory)
	m.Parallel = 4
	games := collect(&m)
	r := must(m.Play(t.Context()))
	if r.Games != 60 || r.Forfeits < 17 || r.Forfeits > 20 || int(made.Load()) > r.Forfeits+4 || open.Load() != 0 {
		t.Errorf("%d made, %d still open, and %+v", made.Load(), open.Load(), r)
	}
	for _, g := range *games {
		if g.Forfeit != nil && !errors.Is(g.Forfeit, errWorn) {
			t.Error(g.Forfeit)
		}
	}
	g := must(triangles.NewGame(must(triangles.Ring(3)), triangles.Rules{}))
	if m, err := factory.Choose(t.Context(), g); m != (Move{B: 1}) || err != nil || open.Load() != 0 {
		t.Errorf("alone: %v, %v, with %d open", m, err, open.Load())
	}
}

func TestFactoryThatFails(t *testing.T) {
	for want, factory := range map[string]arena.Factory{
		"worn out": func(context.Context) (ai.Strategy, error) { return (*instance)(nil), errWorn },
		"made nil": func(context.Context) (ai.Strategy, error) { return nil, nil },
		"panic":    nil,
	} {
		m := scattered(1, first, factory, first)
		games := collect(&m)
		r := must(m.Play(t.Context()))
		if r.Players[1].Forfeits != 3 || r.Players[0].Drawn != 3 || r.Draws != 0 || !strings.Contains((*games)[0].Forfeit.Error(), want) {
			t.Errorf("%s: %v in %+v", want, (*games)[0].Forfeit, r)
		}
	}
}

func TestEndOfContextKeepsFinishedGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// The first game hangs, while the others run ahead as far as they may.
		hung, asked := must(triangles.Ring(3)), 0
		m := scattered(1_000_000, first, ai.StrategyFunc(func(ctx context.Context, g *Game) (Move, error) {
			if _, timed := ctx.Deadline(); timed {
				t.Error("a player sees the match's deadline")
			}
			if g.Board() == hung && g.ToMove() == 2 {
				time.Sleep(time.Hour)
			}
			return first(ctx, g)
		}))
		m.Parallel, m.Board = 2, func(i int) (*triangles.Board, error) {
			if asked++; i == 0 {
				return hung, nil
			}
			return triangles.Ring(3)
		}
		games, start := collect(&m), time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		r, err := m.Play(ctx)
		if !errors.Is(err, context.DeadlineExceeded) || time.Since(start) != time.Minute || asked > 40 ||
			r.Games != 63 || len(*games) != 63 || r.Forfeits != 0 || r.Seats[0].Margin.Boards != 31 {
			t.Errorf("%v after %v and %d boards, with %+v", err, time.Since(start), asked, r)
		}
		time.Sleep(time.Hour)
	})
}

func TestErrorsEndTheMatch(t *testing.T) {
	for want, c := range map[string]struct {
		change func(*arena.Match)
		games  int
	}{
		"invalid rules": {change: func(m *arena.Match) { m.Rules.Players = 9 }},
		"3 seats":       {change: func(m *arena.Match) { m.Rules.Players = 3 }},
		"player is nil": {change: func(m *arena.Match) { m.Players[1] = nil }},
		"no boards":     {change: func(m *arena.Match) { m.Boards = 0 }},
		"and Board":     {change: func(m *arena.Match) { m.Board = nil }},
		"MoveTime":      {change: func(m *arena.Match) { m.MoveTime = -1 }},
		"Parallel":      {change: func(m *arena.Match) { m.Parallel = -1 }},
		"invalid setup": {change: func(m *arena.Match) { m.Setup.ToMove = 3 }},
		"already drawn": {change: func(m *arena.Match) { m.Opening = []Move{{B: 1}, {B: 1}, {B: 2}} }},
		"overflows":     {change: func(m *arena.Match) { m.Setup.Scores = []int{math.MaxInt, 0} }},
		"worn out":      {func(m *arena.Match) { m.OnGame = func(arena.Game) error { return errWorn } }, 1},
		"board 2":       {func(m *arena.Match) { m.Board = func(i int) (*triangles.Board, error) { return triangles.Ring(4 - i) } }, 4},
	} {
		m := oneTriangle(5, first, first)
		c.change(&m)
		if r, err := m.Play(t.Context()); !strings.Contains(fmt.Sprint(err), want) || r.Games != c.games {
			t.Errorf("%s: %v, after %d games", want, err, r.Games)
		}
	}
}

func TestStartGivesEachBoardItsOwnGame(t *testing.T) {
	board := must(triangles.Ring(5))
	opened := must(triangles.NewGame(board, triangles.Rules{ExtraMove: true}))
	must(opened.Play(triangles.Join(0, 2)))
	starts := []*triangles.Game{opened, must(triangles.NewGameFrom(board, triangles.Rules{}, triangles.Setup{Scores: []int{9, 0}}))}
	m := arena.Match{
		Players: []ai.Strategy{ai.Easy(1), ai.Medium(1)}, Boards: 2,
		Start: func(i int) (*triangles.Game, error) { return starts[i], nil },
		OnGame: func(g arena.Game) error {
			if first := g.Board == 0; g.Final.Rules().ExtraMove != first || first && g.Final.History()[0].Move != triangles.Join(0, 2) || !first && g.Final.Score(1) < 9 {
				t.Errorf("board %d ends as %v", g.Board, g.Final.History())
			}
			return nil
		},
	}
	if r, err := m.Play(t.Context()); err != nil || r.Games != 4 || opened.Len() != 1 {
		t.Errorf("%d games, and the start has %d lines: %v", r.Games, opened.Len(), err)
	}
	for _, bad := range []*triangles.Game{nil, {}, must(triangles.NewGame(board, triangles.Rules{Players: 3}))} {
		starts[1] = bad
		if r, err := m.Play(t.Context()); err == nil || r.Games != 2 {
			t.Errorf("%d games: %v", r.Games, err)
		}
	}
}
