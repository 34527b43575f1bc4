package ai_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/variant"
)

// playOn has a player draw so many lines, or finish the game.
func playOn(g *Game, player ai.Strategy, lines int) *Game {
	for ; lines > 0 && !g.Over(); lines-- {
		must(g.Play(must(player.Choose(context.Background(), g))))
	}
	return g
}

// checkAssessments checks what holds of any answer of Assess.
func checkAssessments(t rapid.TB, g *Game, all []ai.Assessment) {
	t.Helper()
	if len(all) != g.Len() {
		t.Fatalf("%d assessments of %d turns", len(all), g.Len())
	}
	g = g.Clone()
	for i, a := range slices.Backward(all) {
		turn, _ := g.Undo()
		if a.Played.Move != turn.Move || g.Check(a.Best.Move) != nil || a.Best.Exact != a.Played.Exact ||
			a.Best != a.Played && (a.Best.Move == turn.Move || !better(g, a.Best.Margin, a.Played.Margin)) {
			t.Fatalf("turn %d, %v: %+v", i, turn.Move, a)
		}
	}
}

func TestAssessUnderAnyRulesAndLimits(t *testing.T) {
	past := late(t)
	rapid.Check(t, func(t *rapid.T) {
		g := playOn(drawAnyGame(t, 4), ai.Easy(1), rapid.IntRange(0, 20).Draw(t, "lines"))
		budget := ai.Budget(rapid.Int64Range(1, 600).Draw(t, "budget"))
		all := must(ai.Assess(t.Context(), g, budget))
		checkAssessments(t, g, all)
		if diff := cmp.Diff(all, must(ai.Assess(t.Context(), g, budget))); diff != "" {
			t.Fatalf("the answer has changed:\n%s", diff)
		}
		checkAssessments(t, g, must(ai.Assess(t.Context(), g, budget, ai.Threads(2))))
		checkAssessments(t, g, must(ai.Assess(past, g)))
	})
}

func TestAssessOfASmallGameIsExact(t *testing.T) {
	for _, words := range []string{"standard", "extra-move", "area, lowest-wins", "own-sides, lines 2"} {
		g := playOn(scattered(6, 1, must(variant.Parse(words))), ai.Easy(1), 99)
		for i, a := range slices.Backward(must(ai.Assess(t.Context(), g))) {
			g.Undo()
			all := must(ai.Analyze(t.Context(), g))
			want := ai.Assessment{
				Played: ai.Rating{Move: a.Played.Move, Margin: float64(margins(all)[a.Played.Move]), Exact: true},
				Best:   ai.Rating{Move: a.Best.Move, Margin: float64(all[0].Margin), Exact: true},
			}
			if a != want || margins(all)[a.Best.Move] != all[0].Margin {
				t.Errorf("%s, turn %d: %+v, where the margins are %v", words, i, a, all)
			}
		}
	}
}

// gift returns a line after which the next player takes a triangle and leaves none.
func gift(g *Game) Move {
	offers := func() []Move {
		return slices.DeleteFunc(g.LegalMoves(), func(m Move) bool { return must(g.Preview(m)).Closed == nil })
	}
	moves := g.LegalMoves()
	return moves[slices.IndexFunc(moves, func(m Move) bool {
		must(g.Play(m))
		defer g.Undo()
		taken := offers()
		if len(taken) != 1 {
			return false
		}
		must(g.Play(taken[0]))
		defer g.Undo()
		return len(offers()) == 0
	})]
}

func TestAssessMarksAGiftAndNothingElseInTheOpening(t *testing.T) {
	for _, words := range []string{"standard", "extra-move", "area", "players 3"} {
		for seed := range uint64(2) {
			g := playOn(scattered(30, seed, must(variant.Parse(words))), ai.Medium(seed), 3)
			must(g.Play(gift(g)))
			playOn(g, ai.Medium(seed), 3)
			for i, a := range must(ai.Assess(t.Context(), g, ai.Budget(15_000))) {
				if (a.Best != a.Played) != (i == 3) {
					t.Errorf("%s, seed %d, turn %d: %+v", words, seed, i, a)
				}
			}
		}
	}
}

// The clock moves on with each call of a hook, so the work on each turn shows.
func TestAssessSharesItsDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit = 100 * time.Millisecond
		var tick time.Duration
		g := scattered(16, 1, Rules{Name: "slow", Ends: func(triangles.Position) bool {
			time.Sleep(tick)
			return false
		}})
		playOn(g, ai.Medium(1), 1)
		must(g.Play(gift(g)))
		playOn(g, ai.Medium(1), 99)

		tick = time.Microsecond
		start := time.Now()
		all := must(ai.Assess(timerless{t.Context(), start.Add(limit)}, g))
		if took := time.Since(start); took > limit || took < limit/2 {
			t.Errorf("it took %v of %v", took, limit)
		}
		if all[1].Best == all[1].Played || all[1].Best.Exact || !all[len(all)-1].Best.Exact {
			t.Errorf("the gift has %+v, and the last turn %+v", all[1], all[len(all)-1])
		}
	})
}
