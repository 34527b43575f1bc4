package ai_test

import (
	"cmp"
	"flag"
	"fmt"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/variant"
)

// Budgets are counted, so these games are the same on every run.

var strength = flag.Bool("strength", false, "play the long matches, whose tests have Strength in their names")

func needStrength(t *testing.T) {
	t.Helper()
	if !*strength {
		t.Skip("these long games need -strength")
	}
}

// share returns how many of some boards or positions a long test takes. The manual's figures
// come from all of them. With -short, enough are left to show a loss of strength.
func share(all int) int {
	if testing.Short() {
		return (all + 4) / 5
	}
	return all
}

// checkLead has a player meet others of one kind, from every seat, on boards that nothing
// was tuned on.
func checkLead(t *testing.T, player, others ai.Strategy, rules Rules, stars, boards int, least float64) {
	t.Helper()
	if testing.Short() && !*strength {
		t.Skip("plays a match")
	}
	m := arena.Match{
		Players: []ai.Strategy{player}, Rules: rules, Boards: boards,
		Board: func(i int) (*triangles.Board, error) { return triangles.Scatter(stars, 600_000+uint64(i)) },
	}
	var total float64 // the points of a game, on average
	m.OnGame = func(g arena.Game) error {
		for _, score := range g.Final.Scores() {
			total += float64(score) / float64(boards*len(g.Seats))
		}
		return g.Forfeit
	}
	for len(m.Players) < m.Rules.PlayerCount() {
		m.Players = append(m.Players, others)
	}
	margin := must(m.Play(t.Context())).Players[0].Margin
	t.Logf("%q, extra move %t, %d boards: %v, of %.0f points", rules.Name, rules.ExtraMove, boards, margin, total)
	if margin.Mean < least {
		t.Errorf("%q, %d stars: it leads by %v, want at least %.2f", rules.Name, stars, margin, least)
	}
}

func TestStrengthOfEasyMediumAndHard(t *testing.T) {
	for _, c := range []struct {
		words         string
		stars, boards int
		budget        int64
		least         float64
	}{
		{"standard", 12, 10, 20_000, 0.3},
		{"extra-move", 12, 10, 20_000, 0.3},
		{"lowest-wins", 9, 20, 5000, 0.1},
		{"first-to 3", 10, 20, 20_000, 0.2},
		{"own-sides", 10, 20, 20_000, 0.2},
	} {
		t.Run(c.words, func(t *testing.T) {
			checkLead(t, ai.Medium(1), ai.Easy(1), must(variant.Parse(c.words)), c.stars, c.boards, c.least)
			if *strength {
				checkLead(t, ai.Hard(1, ai.Budget(c.budget)), ai.Medium(1), must(variant.Parse(c.words)), c.stars, c.boards, c.least)
			}
		})
	}
}

func TestStrengthOfHardWhereItCannotSolve(t *testing.T) {
	needStrength(t)
	for _, c := range []struct {
		words         string
		stars, boards int
		budget        int64
		least         float64
	}{
		{"standard", 24, 20, 10_000, 1.5},
		{"extra-move", 24, 8, 10_000, 10},
		{"players 3", 24, 4, 10_000, 1},
		{"standard", 100, 4, 20_000, 5},
		{"extra-move", 100, 24, 10_000, 20}, // a single board can be off by 70
		{"area", 24, 8, 10_000, 100_000},
	} {
		t.Run(fmt.Sprint(c.words, ", ", c.stars), func(t *testing.T) {
			checkLead(t, ai.Hard(1, ai.Budget(c.budget)), ai.Medium(1), must(variant.Parse(c.words)), c.stars, c.boards, c.least)
		})
	}
}

func TestHardHasIdeasOfItsOwnFromTheStart(t *testing.T) {
	for _, r := range []Rules{{}, {ExtraMove: true}} {
		same := 0
		for seed := range uint64(10) {
			g := playDownTo(scattered(24, seed, r), 200, seed) // far past the solver
			for medium := ai.Medium(seed); must(g.Preview(must(medium.Choose(t.Context(), g)))).Closed != nil; {
				must(g.Play(must(medium.Choose(t.Context(), g))))
			}
			if must(ai.Hard(seed, ai.Budget(20_000)).Choose(t.Context(), g)) == must(ai.Medium(seed).Choose(t.Context(), g)) {
				same++
			}
		}
		if same > 5 {
			t.Errorf("%+v: Hard draws Medium's line %d times in 10", r, same)
		}
	}
}

// With the extra move, whoever solves the ending first mostly wins, so playouts must
// not keep the solver waiting.
func TestHardSolvesAnEndingEarlyInItsBudget(t *testing.T) {
	proven := 0
	for seed := range uint64(20) {
		g := must(triangles.NewGame(must(triangles.Scatter(24, seed)), triangles.Rules{ExtraMove: true}))
		for len(g.LegalMoves()) > 50 {
			must(g.Play(must(ai.Medium(1).Choose(t.Context(), g))))
		}
		var last ai.Progress
		must(ai.Hard(1, ai.Budget(10_000), ai.OnProgress(func(p ai.Progress) { last = p })).Choose(t.Context(), g))
		if last.Nodes > 0 && last.Low == last.High {
			proven++
		}
	}
	if proven < 15 {
		t.Errorf("it solves %d of 20", proven)
	}
}

func TestStrengthOfHardWithNoBudget(t *testing.T) {
	for _, words := range []string{"standard", "extra-move"} {
		checkLead(t, ai.Hard(1, ai.Budget(1)), ai.Easy(1), must(variant.Parse(words)), 20, 5, 5)
	}
}

func TestStrengthOfEachLevel(t *testing.T) {
	needStrength(t)
	for _, words := range []string{"standard", "extra-move"} {
		for n := 2; n <= 10; n++ {
			boards := map[int]int{8: 40, 9: 20, 10: 10}[n]
			checkLead(t, ai.Level(n, 1), ai.Level(n-1, 2), must(variant.Parse(words)), 20, cmp.Or(boards, 100), 0.5)
		}
	}
}
