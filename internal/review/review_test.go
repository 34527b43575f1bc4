package review_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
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
			"For you the game was lost from the start: the computer stood to win. The computer had the last line, which is an advantage. No mistakes were found. All of this is proven."},
		{square + "moves: AC AB CD BC AD", 1, []float64{2, 2, 2, 0, 0, 0},
			"The game turned at line 3: from there on, neither side stood to win. You had the last line, which is an advantage. You made 1 mistake. All of this is proven."},
		{square + "moves: AC AB CD BC AD", 2, []float64{-2, -2, -2, 0, 0, 0},
			"The game turned at line 3: from there on, neither side stood to win. The computer had the last line, which is an advantage. The computer made 1 mistake. None of yours was found. All of this is proven."},
		{square + "moves: AC AB", 2, []float64{-2, -2, -2}, "From the start until now, the computer stood to win. The computer has the last line"},
		{square + "drawn: AC\nmoves: AB", 0, []float64{-2, -2}, "Player 2 has the last line"},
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
		if verdict := r.Turns[2].Verdict().English(); !strings.HasPrefix(verdict, "C-D costs "+want+" points. B-C was better. ") {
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
		{square + "moves: AC AB", "CD", "BC", "AD", true, false, "There is better than A-D, which costs 2 points."},
		{square + "moves: AC AB", "CD", "AD", "AD", true, false, "There is better than A-D, which costs 2 points."},
		{square + "moves: AC AB", "BC", "AD", "BC", true, true, "Yes, B-C is as good as any."},
		{square + "moves: AB BC CD AD", "", "AC", "BD", false, true, "Yes, B-D is as good as any."},
		{square + "moves: AB BC CD AD", "", "AC", "BD", true, true, "Yes, B-D is as good as any."},
		{square + "moves: AB BC CD AD", "BD", "AC", "BD", false, false, "B-D is the line that was played. Look for a better one."},
		{"variant: first-to 1\nstars: (0,0) (8,0) (8,8) (0,8) (16,4)\nmoves: AB BC CD AD BE", "", "AC", "CE", false, true, "Yes, C-E wins at once."},
	} {
		retry := review.Retry{Before: played(c.record), Better: line(c.better), Tried: line(c.tried), Estimated: c.estimated}
		retry.Played, _ = triangles.ParseMove(c.played)
		if text, good, err := retry.Judge(t.Context()); text.English() != c.want || good != c.good || err != nil {
			t.Errorf("%+v: %q, %v, %v", c, text, good, err)
		}
	}
}

func TestARetryThatCannotBeProvedGetsAnEstimate(t *testing.T) {
	// A-B and B-C are on the outline of a ring, so A-C is on offer, and C-D hands over more.
	for _, players := range []int{2, 3} {
		g := must(triangles.NewGame(must(triangles.Ring(40)), triangles.Rules{Players: players, ExtraMove: true}))
		must(g.Play(triangles.Join(0, 1)))
		must(g.Play(triangles.Join(1, 2)))
		must(g.Play(triangles.Join(10, 11)))
		must(g.Play(triangles.Join(11, 12)))
		past, cancel := context.WithTimeout(t.Context(), 0)
		defer cancel()
		for tried, want := range map[string]string{
			"A-C": "By estimate, A-C is better. It is the line that the review found.",
			"K-M": "By estimate, K-M is no blunder. Whether it is the best is too close to call.",
			"C-D": "By estimate, there is better than C-D.",
			"U-V": "By estimate, there is better than U-V.",
		} {
			retry := review.Retry{Before: g, Played: triangles.Join(20, 21), Better: triangles.Join(0, 2), Tried: must(triangles.ParseMove(tried)), Estimated: true}
			if text, good, err := retry.Judge(past); text.English() != want || good == strings.Contains(want, "there is better") || err != nil {
				t.Errorf("%d players: %q, %v, %v; want %q", players, text, good, err, want)
			}
		}
	}
}

// The review had only an estimate of these positions, and a short proof corrects it.
func TestARetryIsProvenWhereThatCanBeDone(t *testing.T) {
	const (
		b = "138,643 261,79 675,953 459,41 747,359 998,366 756,95 264,512 132,929 894,60 457,612 903,789 868,541 5,533 471,222 375,955 189,303 961,220 49,174 987,657"
		c = "796,306 106,713 128,178 995,568 152,531 604,466 343,914 883,684 577,171 324,130 613,12 750,770 996,329 866,190 10,423 911,898 207,937 527,633 477,42 286,523"
	)
	for _, c := range []struct{ stars, lines, tried, want string }{
		{b, "E-P E-Q F-R D-E F-J J-R", "C-J", "Yes, C-J is as good as any."},
		{c, "F-K I-J F-H H-K B-T E-O G-Q C-R H-L F-L E-T O-T B-E B-O", "J-R", "Yes, J-R is as good as any."},
		{c, "F-K I-J F-H H-K B-T E-O G-Q C-R H-L F-L E-T O-T B-E B-O", "Q-T", "Yes, Q-T is as good as any."},
	} {
		g := played("stars:\n" + strings.ReplaceAll(c.stars, " ", "\n") + "\nmoves: " + c.lines)
		retry := review.Retry{Before: g, Tried: must(triangles.ParseMove(c.tried)), Estimated: true}
		if text, _, err := retry.Judge(t.Context()); text.English() != c.want || err != nil {
			t.Errorf("%q, %v; want %q", text, err, c.want)
		}
	}
}

func TestEveryMistakeHasAReason(t *testing.T) {
	for _, words := range []string{"standard", "extra-move", "own-sides"} {
		var mistakes, compared, punished int
		for seed := range uint64(30) {
			g := must(triangles.NewGame(must(triangles.Scatter(map[bool]int{false: 10, true: 6}[words == "own-sides"], seed)), must(variant.Parse(words))))
			for !g.Over() {
				must(g.Play(must(ai.Easy(seed).Choose(t.Context(), g))))
			}
			for _, turn := range reviewFor(t.Context(), g, 0).Turns {
				verdict := turn.Verdict()
				switch english := verdict.English(); {
				case !turn.Mistake():
					continue
				case strings.Contains(english, ", while ") && strings.Contains(verdict.Chinese(), "；而 "):
					compared++
				case strings.Contains(english, "punish") || strings.Contains(english, "could go on"):
					punished++
				}
				mistakes++
			}
		}
		t.Logf("%s: of %d mistakes, %d are compared and %d punished", words, mistakes, compared, punished)
		if compared+punished != mistakes || punished == 0 || words != "own-sides" && compared*3 < mistakes*2 {
			t.Errorf("%s: too few have a reason", words)
		}
	}
}

func TestAReasonNeverSpeaksForTheMistakeAlone(t *testing.T) {
	var sacrifices, counts int
	for seed := range uint64(30) {
		g := must(triangles.NewGame(must(triangles.Scatter(8, seed)), triangles.Rules{ExtraMove: true}))
		for !g.Over() {
			must(g.Play(must(ai.Medium(seed).Choose(t.Context(), g))))
		}
		for _, turn := range reviewFor(t.Context(), g, 0).Turns {
			verdict := turn.Verdict().English()
			better, mistake, _ := strings.Cut(verdict, ", while ")
			pays := strings.HasSuffix(verdict, "wins more back later.")
			if strings.Contains(better, "lets "+(3-turn.Player).String()) && strings.Contains(mistake, "leaves no triangle") && !strings.Contains(better, "closes") {
				sacrifices++
				if !pays {
					t.Error(verdict)
				}
			}
			if strings.Contains(better, "would give no triangle away") {
				counts++
				if pays || !strings.Contains(mistake, "punishes") {
					t.Error(verdict)
				}
			}
		}
	}
	if sacrifices == 0 || counts == 0 {
		t.Errorf("%d sacrifices and %d counts of safe lines", sacrifices, counts)
	}
}

// connected returns a game on a ring, whose last line has connected all the stars.
func connected(stars int) *triangles.Game {
	g := must(triangles.NewGame(must(triangles.Ring(stars)), triangles.Rules{}))
	for s := range triangles.Star(stars - 1) {
		must(g.Play(triangles.Join(s, s+1)))
	}
	return g
}

func TestAReviewKnowsTheResultOnceTheStarsAreConnected(t *testing.T) {
	g := connected(40)
	r := must(review.Of(t.Context(), g, explain.Explainer{}, ai.Budget(100)))
	want := review.After(g, 1, ai.Rating{Move: g.LegalMoves()[0], Margin: float64(must(ai.Solve(t.Context(), g)).Margin), Exact: true})
	if end := r.Course[g.Len()]; end != want || r.Turns[g.Len()-1].Proven {
		t.Errorf("the end is %+v, want %+v", end, want)
	}
	if summary := r.Summary().English(); !strings.Contains(summary, want.Sentence(explain.Explainer{}).English()+" That is proven") {
		t.Error(summary)
	}
}

func TestAStoryLeavesOutWhatWasNotSeenOrIsTooMuch(t *testing.T) {
	r := must(review.Of(t.Context(), connected(20), explain.Explainer{}, ai.Budget(100)))
	for i := range r.Course {
		r.Course[i].Lead, r.Course[i].Exact = float64(min(i, 15)%2*2-1), false
	}
	for i := range r.Turns {
		r.Turns[i].Judged = true
	}
	if spans := r.Spans(); len(spans) != 9 || spans[0].English() != "The outlook changed 7 times at first." {
		t.Error(spans)
	}
	if summary := r.Summary().English(); !strings.Contains(summary, "line 15") {
		t.Error(summary)
	}
	r.Turns[17].Judged = false
	if summary := r.Summary().English(); !strings.HasPrefix(summary, "No line was found that turned the game.") {
		t.Error(summary)
	}
}
