package review_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/replay"
)

const square = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func played(record string) *triangles.Game {
	return must(replay.Run(must(replay.Parse(strings.NewReader(record))))).Game
}

// reviewFor reviews a game of one person against the computer, or among people if you is 0.
func reviewFor(ctx context.Context, g *triangles.Game, you triangles.Player) *review.Review {
	e := explain.Explainer{You: you}
	if you != 0 && g.Rules().PlayerCount() == 2 {
		e.Computer = 3 - you
	}
	return must(review.Of(ctx, g, e))
}

// On a square, Player 1 takes both triangles with best play. Once a diagonal and two
// sides from different triangles are drawn, nobody can be kept from one each.
func TestAReviewTellsTheCourse(t *testing.T) {
	for _, c := range []struct {
		record  string
		you     triangles.Player
		leads   []float64
		summary string
	}{
		{square, 1, []float64{0}, "There is no line to review."},
		{square + "moves: AC AB BC CD AD", 2, []float64{-2, -2, -2, -2, -2, -2},
			"For you the game was lost from the start: the computer stood to win. No mistakes were found. All of this is proven."},
		{square + "moves: AC AB CD BC AD", 1, []float64{2, 2, 2, 0, 0, 0},
			"The game turned at line 3: from there on, neither side stood to win. You made 1 mistake. All of this is proven."},
		{square + "moves: AC AB CD BC AD", 2, []float64{-2, -2, -2, 0, 0, 0},
			"The game turned at line 3: from there on, neither side stood to win. The computer made 1 mistake. None of yours was found. All of this is proven."},
		{square + "moves: AC AB CD", 0, []float64{2, 2, 2, 0}, "Player 1 made 1 mistake."},
		{"lowest-wins: on\nstars: (0,0) (1,0) (0,1)\nmoves: AB BC AC", 2, []float64{1, 1, 1, 1}, "From the start, you stood to win."},
		{"players: 3\nstars: (0,0) (1,0) (0,1)\nmoves: AB BC AC", 3, []float64{1, 1, 1, 1}, "Player 3 wins"},
	} {
		r := reviewFor(t.Context(), played(c.record), c.you)
		var leads []float64
		for _, o := range r.Course {
			leads = append(leads, o.Lead)
		}
		if !slices.Equal(leads, c.leads) || !strings.Contains(r.Summary().English(), c.summary) {
			t.Errorf("%q as %v: %v: %v", c.record, c.you, leads, r.Summary())
		}
	}
}

func TestAReviewTellsAnEstimateFromAProof(t *testing.T) {
	g := must(triangles.NewGameFrom(must(triangles.Scatter(40, 1)), triangles.Rules{}, triangles.Setup{Scores: []int{0, 200}}))
	for !g.Over() {
		must(g.Play(g.LegalMoves()[0]))
	}
	r := must(review.Of(t.Context(), g, explain.Explainer{You: 1}, ai.Budget(2000)))
	first, last, summary := r.Position(0).English(), r.Position(g.Len()-1).English(), r.Summary().English()
	if !strings.HasPrefix(first, "By estimate") || !strings.HasPrefix(last, "With best play") ||
		!strings.Contains(summary, "before that it is an estimate") || !strings.HasSuffix(r.Spans()[0].English(), "(an estimate).") {
		t.Errorf("from %q to %q: %s %v", first, last, summary, r.Spans())
	}
	if strings.Contains(summary, "from the start") || r.LostFromStart() != 0 {
		t.Errorf("an estimate is taken for a proof: %s", summary)
	}
}

func TestAReviewOwnsUpToTheTurnsThatItSkipped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r, err := review.Of(ctx, played(square+"moves: AC AB CD BC AD"), explain.Explainer{})
	if summary := r.Summary().English(); err == nil || r.Solved() || !strings.Contains(summary, "no time to look at 5 lines") {
		t.Errorf("%v: %s", err, summary)
	}
	if verdict := r.Turns[2].Verdict().English(); verdict != "There was no time to look at C-D." {
		t.Error(verdict)
	}
}

func TestToBeatTheMeanIsNotToWin(t *testing.T) {
	r := reviewFor(t.Context(), played("players: 3\nstars: (0,0) (1,0) (0,1)\nscores: 3:4:0\nmoves: AB BC AC"), 1)
	if end := r.Position(3).English(); end != "Game over: Player 2 wins, 4 to 3 to 1. You end 0.5 ahead of the others' mean." {
		t.Error(end)
	}
	if summary := r.Summary().English(); !strings.HasPrefix(summary, "Game over: Player 2 wins") || strings.Contains(summary, "proven") {
		t.Error(summary)
	}
}

func TestHugeCostsAndLeadsKeepEveryDigit(t *testing.T) {
	if strconv.IntSize < 64 {
		t.Skip("the area does not fit")
	}
	const side = 1<<27 + 1
	g := played("variant: area\nstars: (0,0) (134217729,0) (134217729,134217729) (0,134217729)\nmoves: AC AB CD BC AD")
	want := strconv.FormatInt(2*side*side, 10)
	for _, you := range []triangles.Player{1, 2} {
		r := reviewFor(t.Context(), g, you)
		if verdict := r.Turns[2].Verdict().English(); verdict != "C-D costs "+want+" points. B-C was better." {
			t.Error(verdict)
		}
		if start := r.Course[0]; start.By != want || !start.Exact || start.Winner() != 1 {
			t.Errorf("want Player 1 by %s in %+v", want, start)
		}
	}
}

func TestARetry(t *testing.T) {
	line := func(text string) triangles.Move { return must(triangles.ParseMove(text)) }
	for _, c := range []struct {
		record, played, better, tried string
		estimated, good               bool
		want                          string
	}{
		{square + "moves: AC AB", "CD", "BC", "BC", false, true, "Yes, B-C is the line."},
		{square + "moves: AC AB", "CD", "BC", "AD", false, false, "There is better than A-D, which costs 2 points."},
		{square + "moves: AC AB", "CD", "BC", "AD", true, false, "By estimate, there is better than A-D."},
		{square + "moves: AB BC CD AD", "", "AC", "BD", false, true, "Yes, B-D is as good as any."},
		{square + "moves: AB BC CD AD", "", "AC", "BD", true, true, "By estimate, B-D is about as good."},
		{square + "moves: AB BC CD AD", "BD", "AC", "BD", false, false, "B-D is the line that was played. Look for a better one."},
		{"variant: first-to 1\nstars: (0,0) (8,0) (8,8) (0,8) (16,4)\nmoves: AB BC CD AD BE", "", "AC", "CE", false, true, "Yes, C-E wins at once."},
	} {
		retry := review.Retry{Before: played(c.record), Better: line(c.better), Tried: line(c.tried), Estimated: c.estimated}
		retry.Played, _ = triangles.ParseMove(c.played)
		if text, good, err := retry.Judge(t.Context(), time.Hour); text.English() != c.want || good != c.good || err != nil {
			t.Errorf("%+v: %q, %v, %v", c, text, good, err)
		}
	}
}

func TestARetryThatCannotBeProvedSaysSo(t *testing.T) {
	g := must(triangles.NewGame(must(triangles.Scatter(60, 1)), triangles.Rules{}))
	retry := review.Retry{Before: g, Better: g.LegalMoves()[0], Tried: g.LegalMoves()[1]}
	if text, good, err := retry.Judge(t.Context(), time.Hour); !strings.Contains(text.English(), "could not be proved in time") || good || err != nil {
		t.Errorf("%q, %v, %v", text, good, err)
	}
}
