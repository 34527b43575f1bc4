package ai_test

import (
	"context"
	"errors"
	"iter"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/gen"
)

// forEndings checks a property on unfinished games of every kind, each with a way
// to find the margin of its positions.
func forEndings(t *testing.T, check func(t *rapid.T, g *Game, value func(*Game) int)) {
	for name, draw := range map[string]func(*rapid.T) (*Game, func(*Game) int){
		"no hooks": func(t *rapid.T) (*Game, func(*Game) int) {
			r := Rules{ExtraMove: rapid.Bool().Draw(t, "extra move"), LowestWins: rapid.Bool().Draw(t, "lowest wins")}
			return drawEnding(t, gen.Board(t, 4, 10), r, 10), minimax{}.value
		},
		"board hooks": func(t *rapid.T) (*Game, func(*Game) int) {
			return drawEnding(t, gen.Board(t, 4, 10), gen.Rules(t, 2), 10), minimax{}.value
		},
		"position hooks": func(t *rapid.T) (*Game, func(*Game) int) { return drawHooked(t, naiveLines-1), naive },
		"words":          func(t *rapid.T) (*Game, func(*Game) int) { return drawWorded(t, naiveLines-1), naive },
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			g, value := draw(t)
			check(t, g, value)
		}))
	}
}

func TestBestLineAgreesWithMinimax(t *testing.T) {
	forEndings(t, func(t *rapid.T, g *Game, value func(*Game) int) {
		turns := g.Len()
		line := must(ai.BestLine(t.Context(), g))
		if g.Len() != turns {
			t.Fatal("the game has changed")
		}
		for i, m := range line {
			if got, want := marginOf(g, m, value), value(g); got != want {
				t.Fatalf("move %d of %v reaches %d, want %d", i, line, got, want)
			}
			must(g.Play(m))
		}
		if !g.Over() {
			t.Fatalf("%v does not end the game", line)
		}
	})
}

// checkReview holds the judgements of a game's last turns to value, and then stops.
func checkReview(t rapid.TB, g *Game, turns int, value func(*Game) int, options ...ai.Option) {
	t.Helper()
	history, back := g.History(), g.Clone()
	for j, err := range ai.Review(context.Background(), g, options...) {
		turn, _ := back.Undo()
		if err != nil || j.Index != back.Len() {
			t.Fatalf("%+v, %v; want turn %d", j, err, back.Len())
		}
		best := value(back)
		loss := best - marginOf(back, turn.Move, value)
		if g.Rules().LowestWins {
			loss = -loss
		}
		if j.Loss != loss || marginOf(back, j.Best, value) != best || loss == 0 && j.Best != turn.Move {
			t.Fatalf("%v is judged %+v; want a loss of %d, and a line that reaches %d", turn.Move, j, loss, best)
		}
		if turns--; turns == 0 {
			break
		}
	}
	if turns > 0 {
		t.Fatalf("%d turns are not judged", turns)
	}
	if diff := cmp.Diff(history, g.History()); diff != "" {
		t.Fatalf("the game has changed:\n%s", diff)
	}
}

func TestReviewAgreesWithMinimax(t *testing.T) {
	forEndings(t, func(t *rapid.T, g *Game, value func(*Game) int) {
		start, finish := g.Len(), rapid.Bool().Draw(t, "finish")
		for more := true; more && !g.Over(); more = finish || rapid.Bool().Draw(t, "play on") {
			must(g.Play(rapid.SampledFrom(g.LegalMoves()).Draw(t, "line")))
		}
		checkReview(t, g, g.Len()-start, value)
	})
}

// playOut finishes a game with random lines.
func playOut(g *Game, seed uint64) *Game {
	for playDownTo(g, 0, seed); !g.Over(); {
		must(g.Play(g.LegalMoves()[0]))
	}
	return g
}

// A review keeps one table for all its positions, where Solve starts afresh.
func TestReviewOfAWholeGameAgreesWithSolve(t *testing.T) {
	solve := func(g *Game) int {
		if g.Over() {
			return 0
		}
		return must(ai.Solve(t.Context(), g)).Margin
	}
	odd := func(_ *triangles.Board, t triangles.Triangle) int { return 2 + int(t.A+t.C)%3 }
	first := func(_ *triangles.Board, turn triangles.Turn) bool { return turn.Player == 1 }
	for i, g := range []*Game{
		scattered(9, 1, Rules{}), scattered(8, 2, Rules{ExtraMove: true}), scattered(8, 3, Rules{LowestWins: true}),
		scattered(7, 4, Rules{ExtraMove: true, LowestWins: true}), scattered(7, 5, Rules{Name: "odd", Worth: odd}),
		scattered(6, 6, Rules{Name: "first", ExtraMove: true, Again: first}),
	} {
		playOut(g, uint64(i))
		checkReview(t, g, g.Len(), solve, ai.Threads(1+i%2))
	}
}

// collect returns a review's judgements, and the error that ended it.
func collect(review iter.Seq2[ai.Judgement, error]) (all []ai.Judgement, last error) {
	for j, err := range review {
		if last != nil {
			panic("the review goes on after " + last.Error())
		}
		if last = err; err == nil {
			all = append(all, j)
		}
	}
	return all, last
}

func TestReviewKeepsTheGameAsItStood(t *testing.T) {
	g := played(must(triangles.Ring(4)), Rules{}, "AB BC CD")
	review := ai.Review(t.Context(), g)
	want := must(collect(review))
	g.Undo()
	if got := must(collect(review)); len(want) != 3 || !cmp.Equal(got, want) {
		t.Errorf("first %+v and then %+v, want the same three turns", want, got)
	}
}

func TestReviewOfNoTurnsIsEmpty(t *testing.T) {
	if got, err := collect(ai.Review(t.Context(), scattered(30, 1, Rules{}))); got != nil || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestReviewSearchesNoMoreAfterABreak(t *testing.T) {
	reports, atBreak := 0, 0
	review := ai.Review(t.Context(), playOut(scattered(8, 1, Rules{}), 1), ai.OnProgress(func(ai.Progress) { reports++ }))
	for _, err := range review {
		if err != nil {
			t.Fatal(err)
		}
		atBreak = reports
		break
	}
	if atBreak == 0 || reports != atBreak {
		t.Errorf("%d reports of progress at the break, and %d in the end", atBreak, reports)
	}
}

func TestReviewEndsWithItsFirstError(t *testing.T) {
	finished := playOut(scattered(6, 1, Rules{}), 1)
	for name, c := range map[string]struct {
		game *Game
		want error
	}{
		"three players":      {playOut(scattered(4, 1, Rules{Players: 3}), 1), ai.ErrTooManyPlayers},
		"unfinished and big": {played(must(triangles.Ring(20)), Rules{}, "AB"), ai.ErrTooLarge},
	} {
		if got, err := collect(ai.Review(t.Context(), c.game)); got != nil || !errors.Is(err, c.want) {
			t.Errorf("%s: %+v, %v; want %v", name, got, err, c.want)
		}
	}
	for _, review := range []iter.Seq2[ai.Judgement, error]{
		ai.Review(t.Context(), nil), ai.Review(t.Context(), new(Game)), ai.Review(t.Context(), finished, ai.Threads(0)),
	} {
		if got, err := collect(review); got != nil || err == nil {
			t.Errorf("a bad argument gives %+v, %v", got, err)
		}
	}

	// Each turn taken back opens two more lines, until they are too many for a hook.
	g := playOut(floorPlan(9, 8, Rules{Name: "nine turns", Ends: func(p triangles.Position) bool { return p.Len() == 9 }}), 1)
	if got, err := collect(ai.Review(t.Context(), g)); len(got) != 1 || !errors.Is(err, ai.ErrTooLarge) {
		t.Errorf("%+v, %v; want one turn, and then too large", got, err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range ai.Review(ctx, finished) {
		errs = append(errs, err)
		cancel()
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
		t.Errorf("cancelled after one turn: %v", errs)
	}
}
