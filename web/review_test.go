package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/replay"
)

const blundered = square + "moves: AC AB CD BC AD"

func TestLookGoesBack(t *testing.T) {
	base := serve(t, time.Second)
	for lines, scores := range map[int][]string{0: {"0", "0"}, 4: {"0", "1"}, 5: {"1", "1"}} {
		p, _ := postFor[position](t, base, fmt.Sprint("look?lines=", lines), blundered)
		if drawn := strings.Count(p.SVG, `<g class="line`); drawn != lines || !slices.Equal(p.Scores, scores) {
			t.Errorf("after %d lines it shows %d, and %v", lines, drawn, p.Scores)
		}
	}
}

func TestTryJudgesAndDrawsTheTriedLine(t *testing.T) {
	base := serve(t, time.Second)
	for query, want := range map[string]position{
		"move=A-D&better=B-C": {Scores: []string{"0", "0"}, Text: "There is better than A-D, which costs 2 points."},
		"move=B-C&better=A-D": {Scores: []string{"1", "0"}, Text: "Yes, B-C is as good as any.", Good: true},
		"move=D-C&better=B-C": {Scores: []string{"0", "0"}, Text: "C-D is the line that was played. Look for a better one."},
		"move=B-D&better=B-C": {Scores: []string{"0", "0"}, Text: "B-D rejected: crosses a line (A-C)"},
	} {
		got, _ := postFor[position](t, base, "try?lines=2&"+query, blundered)
		if got.Text != want.Text || got.Good != want.Good || !slices.Equal(got.Scores, want.Scores) {
			t.Errorf("%s: %q, %v, %v", query, got.Text, got.Good, got.Scores)
		}
	}
}

const twentyStars = `stars: A(551,633) B(618,205) C(950,90) D(291,626) E(557,824) F(996,896) G(795,694) H(365,140) I(908,399) J(742,78) ` +
	`K(63,103) L(766,901) M(726,452) N(627,956) O(182,495) P(340,810) Q(47,288) R(926,574) S(410,361) T(46,997)
moves: CN DQ CS OP ES GR FN CJ CF BK AN QT ET FI CI IN FL LN AE AS AC EN NT MN CM AM DS DE QS KQ KS BS BC BJ JK HK EP PT DP DO PQ OQ HJ BH IR GI GN GL FR LR`

func TestTryAgreesWithAnalyze(t *testing.T) {
	if testing.Short() {
		t.Skip("solves middle games on 20 stars")
	}
	base := serve(t, time.Second)
	game := must(replay.Run(must(replay.Parse(strings.NewReader(twentyStars)))))
	for _, lines := range []int{16, 22, 30} {
		solutions := must(ai.Analyze(t.Context(), game.At(lines)))
		best, answered := solutions[0], 0
		for i, s := range solutions {
			if i%4 != 1 || s.Move == game.Game.History()[lines].Move {
				continue
			}
			got, _ := postFor[position](t, base, fmt.Sprintf("try?lines=%d&move=%v&better=%v", lines, s.Move, best.Move), twentyStars)
			if strings.Contains(got.Text, "could not be proved in time") && !got.Good {
				continue
			}
			answered++
			if loss := best.Margin - s.Margin; got.Good != (loss == 0) || loss > 0 && !strings.Contains(got.Text, fmt.Sprint("costs ", loss, " point")) {
				t.Errorf("after %d lines, %v loses %d: %s", lines, s.Move, loss, got.Text)
			}
		}
		if answered == 0 {
			t.Errorf("after %d lines, nothing was proved", lines)
		}
	}
}

func TestTryNeverCallsAnEqualLineWorse(t *testing.T) {
	if testing.Short() {
		t.Skip("solves a middle game on 20 stars")
	}
	// Both lines have the margin -3, though an estimate tells them apart.
	got, _ := postFor[position](t, serve(t, time.Second), "try?lines=12&move=A-C&better=K-N", twentyStars)
	if !got.Good && !strings.Contains(got.Text, "could not be proved in time") {
		t.Error(got.Text)
	}
	t.Log(got.Text)
}

// In seeded games, the review must open on the turning point even where another mistake costs more.
func TestTheReviewOpensOnTheMistakeThatTurnedTheGame(t *testing.T) {
	base, cheaper := serve(t, time.Second), 0
	for seed := range uint64(12) {
		g := must(triangles.NewGame(must(triangles.Scatter(7, seed)), triangles.Rules{ExtraMove: true}))
		for !g.Over() {
			must(g.Play(must(ai.Level(1, seed).Choose(t.Context(), g))))
		}
		var record strings.Builder
		must(replay.FromGame(g).WriteTo(&record))
		v, _ := postFor[reviewView](t, base, "review?level=easy", record.String())
		turn, turned := ai.TurningPoint(ai.Course(g, must(ai.Assess(t.Context(), g)), 1))
		var want, costliest mistake
		for _, m := range v.Mistakes {
			if !m.Computer && m.Cost > costliest.Cost {
				costliest = m
			}
			if !m.Computer && turned && m.Line == turn+1 {
				want = m
			}
		}
		if want.Line == 0 {
			want = costliest
		}
		if want.Cost < costliest.Cost {
			cheaper++
		}
		if v.Worst != want.Line {
			t.Errorf("seed %d: it opens on line %d, want %d: %s", seed, v.Worst, want.Line, v.Summary)
		}
	}
	if cheaper == 0 {
		t.Error("no game turned on a mistake that was not the costliest")
	}
}
