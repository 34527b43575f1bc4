package ai_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

// checkExactOutlooks holds each Exact outlook of a two-player game to the solver.
func checkExactOutlooks(t rapid.TB, g *Game, turns []ai.Assessment) (exact int) {
	t.Helper()
	first, second := ai.Course(g, turns, 1), ai.Course(g, turns, 2)
	g = g.Clone()
	for i, o := range slices.Backward(first) {
		if second[i] != (ai.Outlook{Lead: -o.Lead, Exact: o.Exact}) {
			t.Fatalf("before turn %d, the players have %v and %v", i, o, second[i])
		}
		if o.Exact {
			exact++
			want := g.Score(1) - g.Score(2)
			if !g.Over() {
				want += must(ai.Solve(context.Background(), g)).Margin * (3 - 2*int(g.ToMove()))
			}
			if g.Rules().LowestWins {
				want = -want
			}
			if o.Lead != float64(want) {
				t.Fatalf("before turn %d: %v, want %d", i, o, want)
			}
		}
		g.Undo()
	}
	return exact
}

func TestCourseUnderAnyRules(t *testing.T) {
	exact := 0
	rapid.Check(t, func(t *rapid.T) {
		g := playOn(drawAnyGame(t, 8), ai.Easy(1), rapid.IntRange(0, 30).Draw(t, "lines"))
		turns := must(ai.Assess(t.Context(), g, ai.Budget(300)))
		if g.Rules().PlayerCount() == 2 {
			exact += checkExactOutlooks(t, g, turns)
			return
		}
		var sum float64
		for p := range triangles.Player(g.Rules().PlayerCount()) {
			course := ai.Course(g, turns, p+1)
			first := slices.IndexFunc(course, func(o ai.Outlook) bool { return o.Exact })
			if len(course) != g.Len()+1 || first >= 0 && (first < g.Len() || !g.Over()) {
				t.Fatalf("%v has %v", p+1, course)
			}
			sum += course[g.Len()].Lead
		}
		if g.Over() && math.Abs(sum) > 1e-6 {
			t.Fatalf("the final leads add up to %v", sum)
		}
	})
	if exact < 20 {
		t.Errorf("only %d outlooks were exact", exact)
	}
}

func TestCourseEndsOnTheLeadOverTheOthersMean(t *testing.T) {
	for lowestWins, want := range map[bool]float64{false: 0.5, true: -0.5} {
		rules := Rules{Players: 3, LowestWins: lowestWins}
		g := must(triangles.NewGameFrom(must(triangles.Ring(3)), rules, triangles.Setup{Scores: []int{3, 4, 0}}))
		turns := must(ai.Assess(t.Context(), playOn(g, ai.Easy(1), 3)))
		if got := ai.Course(g, turns, 1); !slices.Equal(got, []ai.Outlook{{Lead: want}, {Lead: want}, {Lead: want}, {Lead: want, Exact: true}}) {
			t.Errorf("at %v, with LowestWins %t: %v", g.Scores(), lowestWins, got)
		}
	}
}

func TestCourseClaimsNothingOfTurnsThatAreNotJudged(t *testing.T) {
	g := squareGame()
	turns := must(ai.Assess(t.Context(), g))
	for i := range 3 {
		turns[i].Judged = false
	}
	want := []ai.Outlook{{Lead: 0}, {Lead: 0}, {Lead: 0}, {Lead: 0, Exact: true}, {Lead: 0, Exact: true}, {Lead: 0, Exact: true}}
	if got := ai.Course(g, turns, 1); !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
	if got := ai.Course(g, nil, 1); len(got) != 6 || got[4].Exact || !got[5].Exact {
		t.Errorf("with no assessments: %v", got)
	}
	if ai.Course(g, turns, 0) != nil || ai.Course(g, turns, 3) != nil || ai.Course(nil, turns, 1) != nil {
		t.Error("there is a course with no such player, or no game")
	}
}

func TestTurningPoint(t *testing.T) {
	const none = -1
	for name, c := range map[string]struct {
		course []ai.Outlook
		want   int
	}{
		"no course":                {nil, none},
		"no turns":                 {[]ai.Outlook{{Lead: 2, Exact: true}}, none},
		"always ahead":             {[]ai.Outlook{{Lead: 0.5}, {Lead: 4, Exact: true}, {Lead: 1, Exact: true}}, none},
		"the last of two changes":  {[]ai.Outlook{{Lead: 1, Exact: true}, {Lead: -1, Exact: true}, {Lead: 1, Exact: true}, {Lead: 3, Exact: true}}, 1},
		"from a win to a draw":     {[]ai.Outlook{{Lead: 2, Exact: true}, {Lead: 0, Exact: true}, {Lead: 0, Exact: true}}, 0},
		"estimates near a draw":    {[]ai.Outlook{{Lead: 0.4}, {Lead: -0.4}, {Lead: 0, Exact: true}}, none},
		"a small lead is proven":   {[]ai.Outlook{{Lead: -0.25}, {Lead: 0.25, Exact: true}}, 0},
		"the same lead is proven":  {[]ai.Outlook{{Lead: 0.25}, {Lead: 0.25, Exact: true}}, none},
		"from an even game to won": {[]ai.Outlook{{Lead: 0.2}, {Lead: 0.3}, {Lead: 2, Exact: true}}, 1},
	} {
		if turn, ok := ai.TurningPoint(c.course); ok != (c.want != none) || turn != max(c.want, 0) {
			t.Errorf("%s: %d, %t; want %d", name, turn, ok, c.want)
		}
	}
}
