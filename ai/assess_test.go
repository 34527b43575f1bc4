package ai_test

import (
	"context"
	"errors"
	"math"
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
		if !a.Judged && (a.Best != a.Played || a.Best.Exact) || a.Played.Move != turn.Move || g.Check(a.Best.Move) != nil || a.Best.Exact != a.Played.Exact ||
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
				Judged: true,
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

// Between two players, such a gift is as good as a harmless line about half the time.
func TestAssessMarksAGiftInTheOpeningOnlyAmongMorePlayers(t *testing.T) {
	for _, words := range []string{"standard", "extra-move", "players 3"} {
		for seed := range uint64(2) {
			g := playOn(scattered(30, seed, must(variant.Parse(words))), ai.Medium(seed), 3)
			must(g.Play(gift(g)))
			playOn(g, ai.Medium(seed), 2)
			for i, a := range must(ai.Assess(t.Context(), g, ai.Budget(15_000))) {
				if (a.Best != a.Played) != (i == 3 && words == "players 3") {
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
		g := withBlunder(16, 1, Rules{Name: "slow", Ends: func(triangles.Position) bool {
			time.Sleep(tick)
			return false
		}})
		at := g.Len() - 1
		playOn(g, ai.Medium(1), 99)

		tick = time.Microsecond
		start := time.Now()
		all := must(ai.Assess(timerless{t.Context(), start.Add(limit)}, g))
		if took := time.Since(start); took > limit || took < limit/2 {
			t.Errorf("it took %v of %v", took, limit)
		}
		if all[at].Best == all[at].Played || all[at].Best.Exact || !all[len(all)-1].Best.Exact {
			t.Errorf("the blunder has %+v, and the last turn %+v", all[at], all[len(all)-1])
		}
	})
}

// squareGame has one mistake: its third line costs 2.
func squareGame() *Game {
	return played(boardOf([2]int64{0, 0}, [2]int64{8, 0}, [2]int64{8, 8}, [2]int64{0, 8}), Rules{}, "AC AB CD BC AD")
}

func TestAssessPastItsDeadlineFindsPlainBlunders(t *testing.T) {
	for i, a := range must(ai.Assess(late(t), squareGame())) {
		if loss := a.Best.Margin - a.Played.Margin; !a.Judged || !a.Best.Exact || loss != map[int]float64{2: 2}[i] {
			t.Errorf("on the square, turn %d: %+v", i, a)
		}
	}
	for _, words := range []string{"standard", "extra-move", "players 3"} {
		g := withBlunder(24, 1, must(variant.Parse(words)))
		at := g.Len() - 1
		all := must(ai.Assess(late(t), playOn(g, ai.Medium(1), 99)))
		if all[at].Best == all[at].Played || slices.ContainsFunc(all, func(a ai.Assessment) bool { return !a.Judged }) {
			t.Errorf("%s: the blunder has %+v, or some turn is not judged", words, all[at])
		}
	}
}

func TestAssessMarksTheTurnsThatItDidNotLookAt(t *testing.T) {
	for stars, wantSome := range map[int]bool{100: true, 200: false} {
		g := playOn(scattered(stars, 1, Rules{}), ai.Easy(1), 150)
		all := must(ai.Assess(late(t), g))
		checkAssessments(t, g, all)
		if all[0].Judged || all[len(all)-1].Judged != wantSome {
			t.Errorf("%d stars, past the deadline: the first turn has %+v, and the last %+v", stars, all[0], all[len(all)-1])
		}
	}
	g := playOn(scattered(200, 1, Rules{}), ai.Easy(1), 5)
	if a := must(ai.Assess(t.Context(), g, ai.Budget(1)))[4]; a.Judged {
		t.Errorf("with no budget: %+v", a)
	}
}

func TestWhatIsProvenSurvivesACancel(t *testing.T) {
	g := playOn(scattered(20, 1, Rules{}), ai.Easy(1), 99)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var proofs []ai.Judgement
	all, err := ai.Assess(ctx, g, ai.OnProof(func(j ai.Judgement) {
		proofs = append(proofs, j)
		if len(proofs) == 10 {
			cancel()
		}
	}))
	if !errors.Is(err, context.Canceled) || len(proofs) < 10 || all[0].Judged {
		t.Fatalf("%v after %d proofs; the first turn has %+v", err, len(proofs), all[0])
	}
	checkAssessments(t, g, all)
	for _, j := range proofs {
		if a := all[j.Index]; !a.Best.Exact || a.Best.Move != j.Best || a.Best.Margin-a.Played.Margin != float64(j.Loss) {
			t.Errorf("%+v, where %+v is proven", a, j)
		}
	}
}

func TestARoundedMarginIsNotExact(t *testing.T) {
	if math.MaxInt == math.MaxInt32 {
		t.Skip("no int is that large")
	}
	const side = 100_000_001
	area := must(variant.Parse("area"))
	g := played(boardOf([2]int64{0, 0}, [2]int64{side, 0}, [2]int64{0, side}), area, "")
	if slices.ContainsFunc(must(ai.Rate(t.Context(), g)), func(r ai.Rating) bool { return r.Exact }) {
		t.Error("Rate calls a rounded margin Exact")
	}
	g = played(boardOf([2]int64{0, 0}, [2]int64{side, 0}, [2]int64{side, side}, [2]int64{0, side}), area, "AC AB CD BC AD")
	var loss int64
	all := must(ai.Assess(t.Context(), g, ai.OnProof(func(j ai.Judgement) { loss += int64(j.Loss) })))
	if a := all[2]; a.Best.Exact || a.Played.Exact || a.Best == a.Played || loss != 2*side*side {
		t.Errorf("the mistake has %+v, and a loss of %d", a, loss)
	}
	if course := ai.Course(g, all, 1); course[0].Exact || course[2].Exact || course[5] != (ai.Outlook{Exact: true}) {
		t.Errorf("the course is %v", course)
	}
}

func TestALineThatWinsAtOnceIsNoMistake(t *testing.T) {
	found := 0
	for seed := range uint64(60) {
		g := playOn(scattered(7, seed, must(variant.Parse("first-to 2"))), ai.Level(1, seed), 99)
		for j, err := range ai.Review(t.Context(), g) {
			j = must(j, err)
			if winner, _ := g.Winner(); j.Loss > 0 && winner == g.History()[j.Index].Player {
				found++
				all := must(ai.Assess(t.Context(), g))
				if a := all[j.Index]; a.Best != a.Played {
					t.Errorf("seed %d: %+v", seed, a)
				}
				checkExactOutlooks(t, g, all)
			}
			break
		}
	}
	if found == 0 {
		t.Error("in no game could the last line have won by more")
	}
}
