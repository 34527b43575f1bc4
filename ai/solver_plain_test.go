package ai_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/variant"
)

// naiveLines is the most open lines that naive is quick on.
const naiveLines = 7

// naive is the margin under best play. It plays out every order of moves, so it
// assumes nothing of what a hook looks at.
func naive(g *Game) (best int) {
	for i, m := range g.LegalMoves() {
		if v := marginOf(g, m, naive); i == 0 || v != best && (v < best) == g.Rules().LowestWins {
			best = v
		}
	}
	return best
}

// marginOf returns the margin of a move, given a way to find that of a position.
func marginOf(g *Game, m Move, value func(*Game) int) int {
	mover := g.ToMove()
	before := lead(g, mover)
	must(g.Play(m))
	defer g.Undo()
	if g.ToMove() == mover {
		return lead(g, mover) - before + value(g)
	}
	return lead(g, mover) - before - value(g)
}

func lead(g *Game, p triangles.Player) int { return g.Score(p) - g.Score(3-p) }

func countOpen(g *Game) (ends int) {
	for s := range triangles.Star(g.Board().Len()) {
		ends += len(g.OpenMovesFrom(s))
	}
	return ends / 2
}

// narrowDown draws random lines that do not end the game, until at most so many are
// open. It reports whether it got there.
func narrowDown(g *Game, open int, rng *rand.Rand) bool {
	for countOpen(g) > open {
		moves := g.LegalMoves()
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		if !slices.ContainsFunc(moves, func(m Move) bool {
			if must(g.Play(m)); !g.Over() {
				return true
			}
			g.Undo()
			return false
		}) {
			return false
		}
	}
	return !g.Over()
}

// drawEnding draws a game, perhaps from a setup, with at most so many open lines.
func drawEnding(t *rapid.T, b *triangles.Board, r Rules, open int) *Game {
	g := must(triangles.NewGameFrom(b, r, gen.Setup(t, b, r)))
	if !narrowDown(g, open, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "opening"), 0))) {
		t.Skip("the game ends too soon")
	}
	return g
}

func drawHooked(t *rapid.T, open int) *Game {
	return drawEnding(t, gen.Board(t, 4, 7), gen.PositionHooks(t).On(gen.Rules(t, 2)), open)
}

func drawWorded(t *rapid.T, open int) *Game {
	b := must(triangles.Scatter(rapid.IntRange(5, 8).Draw(t, "stars"), rapid.Uint64().Draw(t, "board")))
	return drawEnding(t, b, must(variant.Parse(gen.Variant(t, 2))), open)
}

func margins(solutions []ai.Solution) map[Move]int {
	byMove := map[Move]int{}
	for _, s := range solutions {
		byMove[s.Move] = s.Margin
	}
	return byMove
}

func agreeWithNaive(t *rapid.T, g *Game) {
	want, history := map[Move]int{}, g.History()
	for _, m := range g.LegalMoves() {
		want[m] = marginOf(g, m, naive)
	}
	memory := ai.Memory(rapid.SampledFrom([]int64{ai.DefaultMemory, 1}).Draw(t, "memory"))
	all := must(ai.Analyze(t.Context(), g, memory))
	if diff := cmp.Diff(want, margins(all)); diff != "" {
		t.Fatalf("Analyze (-want +got):\n%s", diff)
	}
	got := must(ai.Solve(t.Context(), g, memory))
	if reached, legal := want[got.Move]; !legal || reached != got.Margin || got.Margin != all[0].Margin {
		t.Fatalf("Solve: %+v, where the margins are %v", got, want)
	}
	for m, margin := range want {
		if margin != got.Margin && (margin < got.Margin) == g.Rules().LowestWins {
			t.Fatalf("Solve: %+v, but %v reaches %d", got, m, margin)
		}
	}
	if diff := cmp.Diff(history, g.History()); diff != "" {
		t.Fatalf("the game has changed:\n%s", diff)
	}
}

func TestPositionHooksAgreeWithMinimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { agreeWithNaive(t, drawHooked(t, naiveLines)) })
}

func TestWordsAgreeWithMinimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { agreeWithNaive(t, drawWorded(t, naiveLines)) })
}

// Under words, the solver takes many orders of play for one position. With a name of
// the user's own, the same hooks get no such trust.
func TestWordsMergeOnlyEqualPositions(t *testing.T) {
	for _, text := range []string{
		"connected, extra-move", "own-sides", "own-sides, extra-move", "own-sides, area, extra-move", "first-to 3",
		"first-to 3, extra-move", "first-to 4, extra-move, lowest-wins",
		"lines 2 1", "lines 2 3 1, extra-move", "dice 7, extra-move, star-inside",
	} {
		worded := must(variant.Parse(text))
		own := worded
		own.Name = "my own"
		for seed := range uint64(8) {
			var got [2]map[Move]int
			for i, r := range []Rules{own, worded} {
				if g := scattered(5+int(seed%2), seed, r); narrowDown(g, 9, rand.New(rand.NewPCG(seed, 0))) {
					got[i] = margins(must(ai.Analyze(t.Context(), g)))
				}
			}
			if diff := cmp.Diff(got[0], got[1]); diff != "" {
				t.Errorf("%s, seed %d (-want +got):\n%s", text, seed, diff)
			}
		}
	}
}

// Only the fast solver takes more than MaxOpenLines in all.
func TestWordsThatNeedNoPositionKeepTheFastSolver(t *testing.T) {
	for text, want := range map[string]int{
		"players 2": 2, "extra-move": 162, "lowest-wins": 2, "max-length 100000": 2, "star-inside": 2,
		"area, star-inside, max-length 100000, extra-move": 162,
	} {
		g := floorPlan(9, 9, must(variant.Parse(text)))
		if g.Rules().Worth != nil {
			want *= int(g.Board().DoubleArea(triangles.Tri(0, 1, 10)).Int64())
		}
		if got, err := ai.Solve(t.Context(), g); err != nil || got.Margin != want {
			t.Errorf("%s: margin %d, %v; want %d", text, got.Margin, err, want)
		}
	}
}

func TestPlainSolverRefusesOverflow(t *testing.T) {
	awarding := func(points int, scores ...int) *Game {
		r := Rules{Name: "award", Award: func(_ triangles.Position, turn triangles.Turn, p triangles.Player) int {
			if p == turn.Player {
				return 0
			}
			return points + int(turn.Move.A)
		}}
		return must(triangles.NewGameFrom(must(triangles.Ring(4)), r, triangles.Setup{Scores: scores}))
	}
	for _, g := range []*Game{awarding(min(math.MaxInt/16, 1<<51)), awarding(1, math.MaxInt-20, math.MaxInt-20)} {
		if got, err := ai.Solve(t.Context(), g); err != nil || got.Margin != naive(g) {
			t.Errorf("margin %d, %v; want %d", got.Margin, err, naive(g))
		}
	}
	vast := boardOf([2]int64{0, 0}, [2]int64{math.MaxInt64, 0}, [2]int64{0, math.MaxInt64})
	for name, g := range map[string]*Game{
		"a huge award":   awarding(math.MaxInt / 2),
		"a huge penalty": awarding(math.MinInt),
		"a high score":   awarding(10, math.MaxInt-15, 0),
		"a low score":    awarding(-10, 0, math.MinInt+15),
		"a huge area":    played(vast, must(variant.Parse("area, connected")), ""),
	} {
		for call, err := range errorsOf(t.Context(), g) {
			if !errors.Is(err, ai.ErrTooLarge) {
				t.Errorf("%s, %s: %v, want too large", name, call, err)
			}
		}
	}
}

// byDefinition is naive, but for positions with the same turns in another order. Under
// words, those go on alike.
func byDefinition(known map[string]int, g *Game) int {
	var turns []string
	for _, turn := range g.History() {
		if g.Rules().Award != nil {
			turns = append(turns, fmt.Sprint(turn))
		} else if turn.Closed != nil && g.Rules().Next != nil {
			turns = append(turns, "closed")
		}
	}
	slices.Sort(turns)
	key := fmt.Sprint(g.Key(), g.ToMove(), g.Scores(), turns)
	best, ok := known[key]
	if ok {
		return best
	}
	for i, m := range g.LegalMoves() {
		v := marginOf(g, m, func(g *Game) int { return byDefinition(known, g) })
		if i == 0 || v != best && (v < best) == g.Rules().LowestWins {
			best = v
		}
	}
	known[key] = best
	return best
}

// The search merges positions of one shape only with more lines than naive can manage.
func TestWordsAgreeWithMinimaxOnMoreLines(t *testing.T) {
	if testing.Short() {
		t.Skip("minimax is slow on so many")
	}
	rapid.Check(t, func(t *rapid.T) {
		b := must(triangles.Scatter(rapid.IntRange(5, 8).Draw(t, "stars"), rapid.Uint64().Draw(t, "board")))
		r, open := must(variant.Parse(gen.Variant(t, 2))), 10
		if r.Award != nil {
			open = 8
		}
		g, known := drawEnding(t, b, r, open), map[string]int{}
		for _, s := range must(ai.Analyze(t.Context(), g)) {
			if want := marginOf(g, s.Move, func(g *Game) int { return byDefinition(known, g) }); s.Margin != want {
				t.Fatalf("%+v, want margin %d", s, want)
			}
		}
	})
}

// On a ring, first-to 1 is Dawson's Kayles (OEIS A002187).
func TestFirstTriangleOnARing(t *testing.T) {
	for stars := 3; stars <= 16; stars++ {
		want := 1
		if slices.Contains([]int{5, 9, 15}, stars) {
			want = -1
		}
		if stars > 10 && testing.Short() {
			break
		}
		g := played(must(triangles.Ring(stars)), must(variant.Parse("first-to 1")), "")
		if got := must(ai.Solve(t.Context(), g)).Margin; got != want {
			t.Errorf("%d stars: margin %d, want %d", stars, got, want)
		}
	}
}

// The margins come from a separate bit-set search.
func TestEmptyBoardsUnderWords(t *testing.T) {
	for _, c := range []struct {
		words       string
		stars, want int
	}{{"first-to 3", 8, 1}, {"lines 2", 8, 0}, {"own-sides", 8, 0}, {"first-to 3", 9, 1}, {"lines 2", 9, 1}} {
		if c.stars > 8 && testing.Short() {
			continue
		}
		if got := must(ai.Solve(t.Context(), scattered(c.stars, 5, must(variant.Parse(c.words))))).Margin; got != c.want {
			t.Errorf("%s, %d stars: margin %d, want %d", c.words, c.stars, got, c.want)
		}
	}
}
