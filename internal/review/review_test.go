package review

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay/render"
)

const square = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func seated(record string, you triangles.Player) *session.Session {
	s := must(session.Open("record", []byte(record), triangles.Rules{}))
	if you != 0 {
		must(0, s.Sit(session.Seats{People: []triangles.Player{you}, Level: "7"}, 0))
	}
	return s
}

// On a square, Player 1 takes both triangles with best play. Once a diagonal and two
// sides from different triangles are drawn, nobody can be kept from one each.
func TestAReviewTellsTheCourse(t *testing.T) {
	for _, c := range []struct {
		record  string
		you     triangles.Player
		leads   []float64
		worst   int
		summary string
	}{
		{square, 1, []float64{0}, 0, "There is no line to review."},
		{square + "moves: AC AB BC CD AD", 2, []float64{-2, -2, -2, -2, -2, -2}, 0,
			"The game was lost from the start: the computer stood to win. No mistakes were found. All of this is proven."},
		{square + "moves: AC AB CD BC AD", 1, []float64{2, 2, 2, 0, 0, 0}, 3,
			"The game turned at line 3: from there on, neither side stood to win. You made 1 mistake. All of this is proven."},
		{square + "moves: AC AB CD BC AD", 2, []float64{-2, -2, -2, 0, 0, 0}, 0,
			"The game turned at line 3: from there on, neither side stood to win. The computer made 1 mistake. None of yours was found. All of this is proven."},
		{square + "moves: AC AB CD", 0, []float64{2, 2, 2, 0}, 3, "Player 1 made 1 mistake."},
		{"lowest-wins: on\nstars: (0,0) (1,0) (0,1)\nmoves: AB BC AC", 2, []float64{1, 1, 1, 1}, 0, "From the start, you stood to win."},
		{"players: 3\nstars: (0,0) (1,0) (0,1)\nmoves: AB BC AC", 3, []float64{1, 1, 1, 1}, 0, "you stood to beat the others' mean"},
	} {
		r := must(Of(t.Context(), seated(c.record, c.you), time.Hour, render.English))
		var leads []float64
		for _, s := range r.Course {
			leads = append(leads, s.Lead)
		}
		if !slices.Equal(leads, c.leads) || r.Worst != c.worst || !strings.Contains(r.Summary, c.summary) {
			t.Errorf("%q as %v: %v, worst %d: %s", c.record, c.you, leads, r.Worst, r.Summary)
		}
	}
}

func TestAReviewTellsAnEstimateFromAProof(t *testing.T) {
	m := must(session.New("scatter", 40, 1, triangles.Rules{}))
	for !m.Over() {
		must(m.Game.Play(m.Game.LegalMoves()[0]))
	}
	r := must(Of(t.Context(), m, time.Second, render.English))
	first, last, spans := r.Course[0], r.Course[m.Game.Len()], r.Spans(m, render.English)
	if first.Exact || !strings.HasPrefix(first.Text, "By estimate") || !last.Exact || !strings.HasPrefix(last.Text, "With best play") ||
		!strings.Contains(r.Summary, "estimate") || !strings.HasSuffix(spans[0], "(an estimate).") {
		t.Errorf("from %v to %v: %s %q", first, last, r.Summary, spans)
	}
}

func TestAHugeCostIsExact(t *testing.T) {
	if strconv.IntSize < 64 {
		t.Skip("the area does not fit")
	}
	const side = 1<<27 + 1
	m := seated("variant: area\nstars: (0,0) (134217729,0) (134217729,134217729) (0,134217729)\nmoves: AC AB CD BC AD", 1)
	got := must(Of(t.Context(), m, time.Hour, render.English)).Mistakes
	if want := strconv.FormatInt(2*side*side, 10); len(got) != 1 || got[0].CostText != want || !strings.Contains(got[0].Text, want+" points") {
		t.Errorf("want %s in %+v", want, got)
	}
}

func TestTryKnowsALineThatIsAsGood(t *testing.T) {
	for tried, want := range map[string]string{
		"A-C": "Yes, A-C is the line.",
		"B-D": "Yes, B-D is as good as any. With best play, you stood to win by 2.",
	} {
		text, good, err := Try(t.Context(), seated(square+"moves: AB BC CD AD", 1), time.Hour, render.English, must(triangles.ParseMove(tried)), triangles.Join(0, 2))
		if text != want || !good || err != nil {
			t.Errorf("%s: %q, %v, %v", tried, text, good, err)
		}
	}
	for you := range triangles.Player(3) {
		text, good, err := Try(t.Context(), seated(square+"moves: AC AB", you), time.Hour, render.English, triangles.Join(0, 3), triangles.Join(1, 2))
		if !strings.HasPrefix(text, "There is better than A-D.") || good || err != nil {
			t.Errorf("as %v: %q, %v, %v", you, text, good, err)
		}
	}
}
