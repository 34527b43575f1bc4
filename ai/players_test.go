package ai_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/variant"
)

// levels returns the three, with Hard on a budget that keeps tests quick.
func levels(seed uint64) []ai.Strategy {
	return []ai.Strategy{ai.Easy(seed), ai.Medium(seed), ai.Hard(seed, ai.Budget(5000))}
}

func TestLevelsPlayLegallyUnderAnyRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawAnyGame(t, triangles.MaxPlayers)
		players := levels(rapid.Uint64().Draw(t, "seed"))
		for !g.Over() {
			key := g.Key()
			m := must(players[g.Len()%3].Choose(t.Context(), g))
			if g.Key() != key || m.A > m.B {
				t.Fatalf("Choose changed the game, or %v is not ascending", m)
			}
			must(g.Play(m))
		}
	})
}

func TestLevelsOnLargeBoards(t *testing.T) {
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	b := must(triangles.Scatter(1000, 1))
	rare := Rules{Name: "rare", Players: 8, Allow: func(_ *triangles.Board, m Move) bool { return m.A > 990 },
		Counts: func(*triangles.Board, triangles.Triangle) bool { return true }}
	for i, g := range []*Game{played(b, Rules{}, ""), played(b, rare, ""), nearlyFinished(b, Rules{ExtraMove: true}, 700)} {
		for _, ctx := range []context.Context{t.Context(), late} {
			for level, s := range levels(1) {
				m, err := s.Choose(ctx, g)
				if err = errors.Join(err, g.Check(m)); err != nil {
					t.Errorf("game %d, level %d: %v", i, level, err)
				}
			}
		}
	}
}

// A ticking context has no timer, and its clock moves on whenever it is asked about.
type ticking struct{ timerless }

func (c ticking) Deadline() (time.Time, bool) {
	time.Sleep(time.Millisecond)
	return c.timerless.Deadline()
}

func TestHardStopsAtTheFirstLookPastItsDeadline(t *testing.T) {
	for _, words := range []string{"standard", "extra-move", "players 3", "area", "own-sides"} {
		for _, stars := range []int{13, 24, 100} {
			for _, limit := range []time.Duration{2 * time.Millisecond, 50 * time.Millisecond} {
				synctest.Test(t, func(t *testing.T) {
					g, start := scattered(stars, 1, must(variant.Parse(words))), time.Now()
					m, err := ai.Hard(1).Choose(ticking{timerless{t.Context(), start.Add(limit)}}, g)
					if err = errors.Join(err, g.Check(m)); err != nil || time.Since(start) != limit {
						t.Errorf("%s, %d stars: %v after %v of %v", words, stars, err, time.Since(start), limit)
					}
				})
			}
		}
	}
}

// Here the clock moves on with each call of Allow, so a scan of the board shows.
func TestLevelsDoNotScanABoardPastTheirDeadline(t *testing.T) {
	const stars, limit = 300, 1000 * time.Microsecond
	synctest.Test(t, func(t *testing.T) {
		var tick time.Duration
		rules := Rules{Name: "slow", Allow: func(_ *triangles.Board, m Move) bool {
			time.Sleep(tick)
			return m.A >= stars/2
		}}
		g := must(triangles.NewGame(must(triangles.Scatter(stars, 1)), rules))
		for s := triangles.Star(stars / 2); s < stars*9/10; s++ {
			for _, m := range g.LegalMovesFrom(s) {
				must(g.Play(m))
			}
			if s%30 != 0 {
				continue
			}
			for level, player := range []ai.Strategy{ai.Easy(1), ai.Medium(1), ai.Hard(1)} {
				start := time.Now()
				tick = time.Microsecond
				must(player.Choose(timerless{t.Context(), start.Add(limit)}, g))
				if tick = 0; time.Since(start) > limit+2*stars*time.Microsecond {
					t.Errorf("level %d, after star %d: %v", level, s, time.Since(start))
				}
			}
		}
	})
}

func TestChooseErrors(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	g, over := scattered(6, 1, Rules{}), played(must(triangles.Ring(3)), Rules{}, "AB BC AC")
	for level, s := range levels(0) {
		want := must(s.Choose(t.Context(), g))
		if _, err := s.Choose(cancelled, g); !errors.Is(err, context.Canceled) {
			t.Errorf("level %d, cancelled: %v", level, err)
		}
		if got := must(s.Choose(t.Context(), g)); got != want {
			t.Errorf("level %d: %v after a cancel, %v before", level, got, want)
		}
		if _, err := s.Choose(t.Context(), over); !errors.Is(err, triangles.ErrGameOver) {
			t.Errorf("level %d, finished game: %v", level, err)
		}
		if _, err := s.Choose(t.Context(), nil); err == nil {
			t.Errorf("level %d chose a move for no game", level)
		}
	}
}

func TestLevelsAvoidOverflow(t *testing.T) {
	r := Rules{Name: "huge", Worth: func(*triangles.Board, triangles.Triangle) int { return math.MaxInt }}
	for level, s := range levels(0) {
		// A-C would close two.
		g := played(must(triangles.Ring(5)), r, "AB BC CD AD")
		if m := must(s.Choose(t.Context(), g)); g.Check(m) != nil {
			t.Errorf("level %d plays %v", level, m)
		}
		if _, err := s.Choose(t.Context(), played(must(triangles.Ring(4)), r, "AB BC CD AD")); !errors.Is(err, triangles.ErrScoreOverflow) {
			t.Errorf("level %d, with no move that fits: %v", level, err)
		}
	}
}

func TestMoveDependsOnSeedAndPositionAlone(t *testing.T) {
	b := must(triangles.Scatter(13, 1))
	g := playDownTo(played(b, Rules{}, ""), 45, 1)
	reversed := played(b, Rules{}, "")
	for _, turn := range slices.Backward(g.History()) {
		must(reversed.Play(turn.Move))
	}
	for level := range 3 {
		seen := map[Move]bool{}
		for seed := range uint64(10) {
			s := levels(seed)[level]
			var moves [3]Move
			var wg sync.WaitGroup
			for i, g := range []*Game{g, g, reversed} {
				wg.Go(func() { moves[i] = must(s.Choose(t.Context(), g)) })
			}
			if wg.Wait(); moves[0] != moves[1] || moves[0] != moves[2] {
				t.Errorf("level %d, seed %d: %v in one position", level, seed, moves)
			}
			seen[must(s.Choose(t.Context(), played(b, Rules{}, "")))] = true
		}
		if len(seen) < 3 {
			t.Errorf("level %d opens only with %v", level, seen)
		}
	}
}

func TestEasyOftenTakesATriangle(t *testing.T) {
	g, taken := played(must(triangles.Ring(9)), Rules{}, "AB BC"), 0
	for seed := range uint64(100) {
		taken += must(g.Preview(must(ai.Easy(seed).Choose(t.Context(), g)))).Points
	}
	if taken < 50 || taken > 85 {
		t.Errorf("taken %d times in 100", taken)
	}
}

func TestMediumPlaysAsDescribed(t *testing.T) {
	walkthrough := boardOf([][2]int64{{1, 2}, {10, 0}, {19, 3}, {5, 5}, {15, 7}, {2, 14}, {8, 12}, {15, 16}}...)
	ring := must(triangles.Ring(5))
	for name, c := range map[string]struct {
		game *Game
		want []string
	}{
		"takes the offer":           {played(must(triangles.Ring(40)), Rules{}, "AB BC"), []string{"A-C"}},
		"takes two rather than one": {played(walkthrough, Rules{}, "AB AF BF AD BD CE EH"), []string{"D-F"}},
		"gives nothing away":        {played(ring, Rules{ExtraMove: true}, "AB"), []string{"C-D", "C-E", "D-E"}},
		"gives one to get two":      {played(walkthrough, Rules{}, "AB AF BF"), []string{"A-D", "B-D", "D-F"}},
		"shuns points":              {played(must(triangles.Ring(4)), Rules{LowestWins: true}, "AB BC"), []string{"A-D", "B-D", "C-D"}},
	} {
		for seed := range uint64(10) {
			if m := must(ai.Medium(seed).Choose(t.Context(), c.game)); !slices.Contains(c.want, m.String()) {
				t.Errorf("%s, seed %d: %v, want one of %v", name, seed, m, c.want)
			}
		}
	}
}

func TestLevelNumbers(t *testing.T) {
	g := playDownTo(scattered(9, 1, Rules{}), 22, 1)
	for seed := range uint64(5) {
		for n, same := range map[int]ai.Strategy{3: ai.Easy(seed), 7: ai.Medium(seed), 10: ai.Hard(seed)} {
			if got, want := must(ai.Level(n, seed).Choose(t.Context(), g)), must(same.Choose(t.Context(), g)); got != want {
				t.Errorf("level %d, seed %d: %v, want %v", n, seed, got, want)
			}
		}
	}
	for n := -1; n <= 11; n++ {
		m, err := ai.Level(n, 1).Choose(t.Context(), g)
		if err = errors.Join(err, g.Check(m)); (err == nil) != (1 <= n && n <= 10) {
			t.Errorf("level %d: %v", n, err)
		}
	}
}

func TestHardTakesWhatIsOnOfferWithNoTimeOrBudget(t *testing.T) {
	for _, stars := range []int{8, 30, 100} {
		g, offers := scattered(stars, 1, Rules{}), 0
		for !g.Over() {
			if g.Len()%(1+stars/25) == 0 && must(g.Preview(must(ai.Medium(1).Choose(t.Context(), g)))).Closed != nil {
				offers++
				for _, m := range []Move{must(ai.Hard(1).Choose(late(t), g)), must(ai.Hard(1, ai.Budget(1)).Choose(t.Context(), g))} {
					if must(g.Preview(m)).Closed == nil {
						t.Fatalf("%d stars, after %d lines: %v takes nothing", stars, g.Len(), m)
					}
				}
			}
			playOn(g, ai.Level(1, 1), 1)
		}
		if offers < stars/4 {
			t.Errorf("%d stars: only %d offers", stars, offers)
		}
	}
}

func TestLevelsEightAndNineAreHardOnTheirBudgets(t *testing.T) {
	for level, budget := range map[int]int64{8: 7000, 9: 25_000} {
		for seed := range uint64(6) {
			g := playOn(scattered(16, seed, Rules{}), ai.Medium(seed), 8)
			want := must(ai.Hard(seed, ai.Budget(budget)).Choose(t.Context(), g))
			if got := must(ai.Level(level, seed).Choose(t.Context(), g)); got != want {
				t.Errorf("level %d, seed %d: %v, want %v", level, seed, got, want)
			}
		}
	}
}
