package ai_test

import (
	"math"
	"slices"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/variant"
)

func neverEnds(triangles.Position) bool { return false }

// bonus gives a second point for a triangle whose player drew all three sides.
func bonus(p triangles.Position, turn triangles.Turn, player triangles.Player) int {
	if player != turn.Player {
		return 0
	}
	points := turn.Points
	for _, t := range turn.Closed {
		sides := t.Sides()
		if !slices.ContainsFunc(sides[:], func(side Move) bool {
			drawer, _ := p.DrawnBy(side)
			return side != turn.Move && drawer != player
		}) {
			points++
		}
	}
	return points
}

func TestStrengthOfHardUnderHooks(t *testing.T) {
	needStrength(t)
	for _, c := range []struct {
		rules Rules
		least float64
	}{
		{Rules{}, 2.3},
		{Rules{ExtraMove: true}, 5},
		{Rules{Name: "idle", Ends: neverEnds}, 2},
		{Rules{Name: "idle, extra move", ExtraMove: true, Ends: neverEnds}, 4.5},
		{Rules{Name: "bonus", Award: bonus}, 1},
		{Rules{Name: "bonus, extra move", ExtraMove: true, Award: bonus}, 6},
		{must(variant.Parse("extra-move, covering, area")), 150_000}, // about a tenth of all points
		{must(variant.Parse("extra-move, dice 3")), 0.8},
	} {
		checkLead(t, ai.Hard(1, ai.Budget(40_000)), ai.Medium(1), c.rules, 16, share(100), c.least)
	}
}

func TestHardKeepsItsLeadUnderAnIdleHook(t *testing.T) {
	checkLead(t, ai.Hard(1, ai.Budget(40_000)), ai.Medium(1), Rules{Name: "idle", Ends: neverEnds}, 16, 6, 1.5)
}

// Hard guesses as if an idle hook were not there. That must not pass for a proof.
func TestAGuessIsNotExact(t *testing.T) {
	g := playDownTo(scattered(16, 1, Rules{Name: "idle", Ends: neverEnds}), 42, 1)
	var last ai.Progress
	ratings := must(ai.Rate(t.Context(), g, ai.Budget(40_000), ai.OnProgress(func(p ai.Progress) { last = p })))
	want := must(ai.Solve(t.Context(), playDownTo(scattered(16, 1, Rules{}), 42, 1))).Margin
	if slices.ContainsFunc(ratings, func(r ai.Rating) bool { return r.Exact }) || ratings[0].Margin != float64(want) || last.Nodes > 0 && last.Low == last.High {
		t.Errorf("%v, with the progress %+v; want an estimate of %d", ratings, last, want)
	}
}

// A hook that bites only on the line that Hard likes best shows in no sample playout.
func TestTheGameHasTheLastWordOnAGuess(t *testing.T) {
	hard := ai.Hard(1, ai.Budget(20_000))
	for seed := range uint64(12) {
		choose := func(r Rules) Move {
			g := playDownTo(scattered(16, seed, Rules{}), 50, seed)
			var setup triangles.Setup
			for _, turn := range g.History() {
				setup.Lines = append(setup.Lines, turn.Move)
			}
			return must(hard.Choose(t.Context(), must(triangles.NewGameFrom(g.Board(), r, setup))))
		}
		liked := choose(Rules{Name: "idle", Ends: neverEnds})
		fined := func(p triangles.Position, turn triangles.Turn, to triangles.Player) int {
			switch {
			case to != turn.Player:
				return 0
			case p.Len() == 0 && turn.Move == liked:
				return -8
			}
			return turn.Points
		}
		barred := func(p triangles.Position, m Move) bool { return p.Len() > 0 || m != liked }
		for _, r := range []Rules{{Name: "a fine", Award: fined}, {Name: "a bar", Permit: barred}} {
			if choose(r) == liked {
				t.Errorf("seed %d: it draws %v in spite of %s", seed, liked, r.Name)
			}
		}
	}
}

func TestStrengthOfTheTopLevelsUnderHouseRules(t *testing.T) {
	needStrength(t)
	for _, rules := range houseRules() {
		checkLead(t, ai.Level(8, 1), ai.Medium(1), rules, 16, 24, 0)
	}
	for _, rules := range houseRules()[:4] {
		checkLead(t, ai.Level(9, 1), ai.Medium(1), rules, 20, 12, 0.1)
	}
}

func TestHardDoesNotOverlookATollOrABonus(t *testing.T) {
	for _, rules := range []Rules{toll, shortBonus} {
		checkLead(t, ai.Level(8, 1), ai.Medium(1), rules, 20, 12, 0)
	}
}

// Under this rule, the line that would close a triangle is refused at first, and allowed later.
func TestHardSeesTrianglesThatPermitHoldsBack(t *testing.T) {
	checkLead(t, ai.Level(9, 1), ai.Medium(1), noFollowing, 20, 8, 0.5)
}

func TestARatingIsOfTheRealGame(t *testing.T) {
	for seed := range uint64(3) {
		plain, gifted := playOn(scattered(16, seed, Rules{}), ai.Medium(1), 12), scattered(16, seed, lateGift)
		for _, turn := range plain.History() {
			must(gifted.Play(turn.Move))
		}
		want := float64(must(ai.Solve(t.Context(), plain)).Margin - 8)
		if got := must(ai.Rate(t.Context(), gifted, ai.Budget(60_000)))[0]; math.Abs(got.Margin-want) > 3 {
			t.Errorf("seed %d: %+v, where the margin is %v", seed, got, want)
		}
	}
}
