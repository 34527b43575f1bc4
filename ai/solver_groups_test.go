package ai_test

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/internal/plane"
)

// uncounted is the standard game, but its hook keeps the solver from counting groups.
var uncounted = Rules{Name: "uncounted", Worth: func(*triangles.Board, triangles.Triangle) int { return 1 }}

// asSetup returns a game's position as a setup, under some rules.
func asSetup(g *Game, r Rules) *Game {
	setup := triangles.Setup{Scores: g.Scores(), ToMove: g.ToMove()}
	for _, turn := range g.History() {
		setup.Lines = append(setup.Lines, turn.Move)
	}
	return must(triangles.NewGameFrom(g.Board(), r, setup))
}

// drawPosition draws lines until at most so many are open. It puts joins off more often
// than chance would, as they are what is hard.
func drawPosition(t *rapid.T, mostStars, open int) *Game {
	g := must(triangles.NewGame(gen.Board(t, 4, mostStars), Rules{}))
	rng, tries := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "lines"), 0)), rapid.IntRange(0, 6).Draw(t, "tries")
	for moves := g.LegalMoves(); len(moves) > open; moves = g.LegalMoves() {
		m, groups := moves[rng.IntN(len(moves))], plane.GroupsOf(g)
		for i := 0; i < tries && groups.Joins(m); i++ {
			m = moves[rng.IntN(len(moves))]
		}
		must(g.Play(m))
	}
	if g.Over() {
		t.Skip("nothing to solve")
	}
	return g
}

func TestTheCountOfGroupsAgreesWithMinimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawPosition(t, 14, 14)
		if rapid.Bool().Draw(t, "setup") {
			g = asSetup(g, Rules{})
		}
		agreeWithMinimax(t, g)
	})
}

// These positions are too large for minimax.
func TestTheCountOfGroupsChangesNoMargin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawPosition(t, 20, rapid.IntRange(15, 36).Draw(t, "open"))
		memory := ai.Memory(rapid.SampledFrom([]int64{1, ai.DefaultMemory}).Draw(t, "memory"))
		got := margins(must(ai.Analyze(t.Context(), g, memory, ai.Threads(rapid.IntRange(1, 2).Draw(t, "threads")))))
		want := must(ai.Analyze(t.Context(), asSetup(g, uncounted)))
		if !maps.Equal(got, margins(want)) {
			t.Fatalf("the margins are %v, want %v", got, margins(want))
		}
		if best := must(ai.Solve(t.Context(), g)); best.Margin != want[0].Margin || got[best.Move] != best.Margin {
			t.Fatalf("Solve gives %+v, where the margins are %v", best, got)
		}
	})
}

// connected returns a game in which random joins connect all the stars, and so many more lines follow.
func connected(b *triangles.Board, more int) *Game {
	g, rng := must(triangles.NewGame(b, Rules{})), rand.New(rand.NewPCG(1, 1))
	for groups := plane.GroupsOf(g); groups.Count > 1 || more > 0; groups = plane.GroupsOf(g) {
		moves := g.LegalMovesFrom(triangles.Star(rng.IntN(b.Len())))
		for _, i := range rng.Perm(len(moves)) {
			if groups.Joins(moves[i]) || groups.Count == 1 {
				must(g.Play(moves[i]))
				if groups.Count == 1 {
					more--
				}
				break
			}
		}
	}
	return g
}

func TestSizeDoesNotMatterOnceTheStarsAreConnected(t *testing.T) {
	stars := 1000
	if testing.Short() {
		stars = 100
	}
	path := played(must(triangles.Ring(stars)), Rules{}, "")
	for s := range triangles.Star(stars - 1) {
		must(path.Play(triangles.Join(s, s+1)))
	}
	// No room is there, so the player who does not have the last line can only hold the other to a draw.
	checkMargin(t, path, (stars-2)%2)
	for _, g := range []*Game{path, connected(must(triangles.Scatter(stars, 1)), stars/2), connected(must(triangles.Grid(stars/10, 10)), 31)} {
		best := must(ai.Solve(t.Context(), g))
		checkMargin(t, g, best.Margin)
		ratings := must(ai.Rate(t.Context(), g, ai.Budget(1)))
		if len(ratings) < 3 || ratings[0].Margin != float64(best.Margin) || !ratings[0].Exact || !ratings[2].Exact {
			t.Errorf("the ratings are %v, and the margin is %d", ratings, best.Margin)
		}
	}
}

// Whatever the other player does, Hard gets the margin that the count promises.
func TestHardPlaysAConnectedBoardPerfectly(t *testing.T) {
	for seed := range uint64(4) {
		g := connected(must(triangles.Scatter(40, seed)), 10+int(seed))
		hard, lead := g.ToMove(), func() int { return g.Score(1) - g.Score(2) }
		promised := must(ai.Solve(t.Context(), g)).Margin + lead()*int(3-2*hard)
		if best := must(ai.BestLine(t.Context(), g)); len(best) < 40 {
			t.Fatalf("best play is %v", best)
		}
		for !g.Over() {
			must(g.Play(must(ai.Hard(seed, ai.Budget(1)).Choose(t.Context(), g))))
		}
		if got := lead() * int(3-2*hard); got != promised {
			t.Errorf("seed %d: Hard against Hard ends at %d, want %d", seed, got, promised)
		}
	}
}

func TestOnlyRegionsWithAJoinCountTowardsTheLimit(t *testing.T) {
	// A ring of 40 stars round two more, which a line from the ring cuts off with two of its stars.
	points := append(must(triangles.Ring(40)).Points(), triangles.Pt(540, 8), triangles.Pt(580, 14))
	g := played(must(triangles.NewBoard(points...)), Rules{}, "")
	for s := range triangles.Star(40) {
		must(g.Play(triangles.Join(s, (s+1)%40)))
	}
	if err := refusal(t, g); !errors.Is(err, ai.ErrTooLarge) {
		t.Errorf("with joins in the large region: %v", err)
	}
	must(g.Play(triangles.Join(0, 4)))
	if open, groups := countOpen(g), plane.GroupsOf(g).Count; open < 4*ai.MaxOpenLines || groups != 3 {
		t.Fatalf("%d lines are open, and there are %d groups", open, groups)
	}
	checkMargin(t, g, must(ai.Analyze(t.Context(), g))[0].Margin)
}

func TestTheCountRefusesScoresThatCouldOverflow(t *testing.T) {
	g := must(triangles.NewGameFrom(must(triangles.Ring(4)), Rules{}, triangles.Setup{Scores: []int{math.MaxInt - 1, 0}}))
	if _, err := ai.Solve(t.Context(), g); !errors.Is(err, ai.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestEveryMarginOfTheHardPositions(t *testing.T) {
	if testing.Short() {
		t.Skip("-short")
	}
	for i, p := range middleGames("hard") {
		if !p.Extra && i%4 == 0 {
			if got := margins(must(ai.Analyze(t.Context(), p.game()))); !maps.Equal(got, p.Margins) {
				t.Errorf("row %d: %v, want %v", i+1, got, p.Margins)
			}
		}
	}
}
