package ai_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/variant"
)

// A blameCount counts estimated mistakes, and those of them that are real.
type blameCount struct{ checked, real int }

// countBlame checks the estimated mistakes of a game at each of some budgets, as far back as the
// solver gets within a count of nodes.
func countBlame(t *testing.T, counts []blameCount, g *Game, reach int64, budgets []int64) {
	t.Helper()
	var reviews [][]ai.Assessment
	for _, budget := range budgets {
		reviews = append(reviews, must(ai.Assess(t.Context(), g, ai.Budget(budget))))
	}
	for g = g.Clone(); g.Len() > 0; {
		g.Undo()
		known := map[Move]int{}
		for i, all := range reviews {
			a := all[g.Len()]
			if a.Best == a.Played || a.Best.Exact {
				continue
			}
			if !g.Rules().ExtraMove && a.Best.Margin-a.Played.Margin < 1.99 {
				t.Errorf("turn %d: a mistake costs 2 at least: %+v", g.Len(), a)
			}
			if !solveLine(t, g, a.Best.Move, reach, known) || !solveLine(t, g, a.Played.Move, reach, known) {
				return
			}
			counts[i].checked++
			if known[a.Best.Move] > known[a.Played.Move] {
				counts[i].real++
			}
		}
	}
}

// solveLine notes the margin of a line, unless that takes more than some nodes.
func solveLine(t *testing.T, g *Game, m Move, nodes int64, margins map[Move]int) bool {
	t.Helper()
	if _, known := margins[m]; known {
		return true
	}
	turn := must(g.Play(m))
	defer g.Undo()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	rest, err := ai.Solve(ctx, g, ai.OnProgress(func(p ai.Progress) {
		if p.Nodes > nodes {
			cancel()
		}
	}))
	if g.ToMove() != turn.Player {
		rest.Margin = -rest.Margin
	}
	margins[m] = turn.Points + rest.Margin
	return err == nil || g.Over()
}

func checkBlame(t *testing.T, games int, reach int64, budgets ...int64) {
	t.Helper()
	for _, extra := range []bool{false, true} {
		counts := make([]blameCount, len(budgets))
		for i := range games {
			seed := 700_000 + uint64(i)
			countBlame(t, counts, playOn(scattered(20, seed, Rules{ExtraMove: extra}), ai.Level(1+i%8, seed), 99), reach, budgets)
		}
		for i, c := range counts {
			t.Logf("extra move %t, budget %d: %d of %d are real", extra, budgets[i], c.real, c.checked)
			if c.checked < 10 || c.real*5 < c.checked*4 {
				t.Errorf("extra move %t, budget %d: too few estimated mistakes are real", extra, budgets[i])
			}
		}
	}
}

func TestBlameIsRarelyWrong(t *testing.T) { checkBlame(t, 16, 20_000, 1) }

func TestStrengthOfBlame(t *testing.T) {
	needStrength(t)
	t.Parallel()
	checkBlame(t, max(share(80), 40), 200_000, 1, 300, 3000)
}

// blunder returns a line after which the next player closes two triangles at once, where
// one was on offer or none.
func blunder(g *Game) (Move, bool) {
	most := func() (points int) {
		for _, m := range g.LegalMoves() {
			points = max(points, len(must(g.Preview(m)).Closed))
		}
		return points
	}
	if most() != 1 {
		return Move{}, false
	}
	for _, m := range g.LegalMoves() {
		if drawnFrom(g, m.A) == 0 || drawnFrom(g, m.B) == 0 {
			continue
		}
		closed := must(g.Play(m)).Closed
		handed := most()
		g.Undo()
		if closed == nil && handed == 2 {
			return m, true
		}
	}
	return Move{}, false
}

func drawnFrom(g *Game, s triangles.Star) (lines int) {
	for range g.Neighbours(s) {
		lines++
	}
	return lines
}

// withBlunder returns a game in which Medium has played but for two lines: the last, which is
// a blunder, and the one before it.
func withBlunder(stars int, seed uint64, rules Rules) *Game {
	for g := scattered(stars, seed, rules); ; playOn(g, ai.Medium(seed), 1) {
		for _, first := range g.LegalMoves() {
			if drawnFrom(g, first.A) == 0 || drawnFrom(g, first.B) == 0 {
				continue
			}
			must(g.Play(first))
			if m, found := blunder(g); found {
				must(g.Play(m))
				return g
			}
			g.Undo()
		}
	}
}

func TestAPlainBlunderIsFoundOnAnyBoard(t *testing.T) {
	for _, words := range []string{"standard", "extra-move", "neighbours", "players 3"} {
		for seed, stars := range []int{20, 30, 31, 60} {
			g := withBlunder(stars, uint64(seed), must(variant.Parse(words)))
			for _, ctx := range []context.Context{t.Context(), late(t)} {
				all := must(ai.Assess(ctx, g, ai.Budget(5000)))
				if a := all[g.Len()-1]; a.Best == a.Played {
					t.Errorf("%s, %d stars: the blunder has %+v", words, stars, a)
				}
			}
		}
	}
}

func gameOn(points, lines string) *Game {
	var stars [][2]int64
	for _, text := range strings.Fields(points) {
		var p [2]int64
		must(fmt.Sscanf(text, "%d,%d", &p[0], &p[1]))
		stars = append(stars, p)
	}
	return played(boardOf(stars...), Rules{}, lines)
}

func TestAGiftThatKeepsTheWinIsNotBlamed(t *testing.T) {
	g := gameOn("372,594 198,843 640,676 744,514 462,115 301,64 974,939 104,730 831,792 834,944 964,32 600,194 44,138 12,580 393,913 "+
		"988,686 253,291 930,535 778,356 96,294", "I-Q Q-R H-M E-T B-I A-T L-R L-Q F-K C-H M-T")
	for _, budget := range []int64{1, 1000, 10_000} {
		if a := must(ai.Assess(t.Context(), g, ai.Budget(budget)))[10]; a.Best != a.Played {
			t.Errorf("with a budget of %d: %+v", budget, a)
		}
	}
}

func TestTheBarMovesByWhatAMistakeCosts(t *testing.T) {
	games := []*Game{played(must(triangles.Scatter(30, 2)), Rules{}, "H-AD D-S H-AB N-V D-P K-V B-K P-S D-W K-N Q-R B-N E-F H-Y")}
	for seed, words := range []string{"standard", "extra-move", "area", "extra-move, players 3", "lowest-wins"} {
		games = append(games, playOn(scattered(30, uint64(seed), must(variant.Parse(words))), ai.Level(2, 1), 99))
	}
	mistakes := 0
	for _, g := range games {
		all := must(ai.Assess(t.Context(), g, ai.Budget(1000)))
		for i, a := range all {
			course := ai.Course(g, all, g.History()[i].Player)
			fall, cost := course[i].Lead-course[i+1].Lead, max(a.Best.Margin-a.Played.Margin, a.Played.Margin-a.Best.Margin)
			if a.Best != a.Played && !a.Best.Exact {
				mistakes++
				if max(fall-cost, cost-fall) > 1e-6 {
					t.Errorf("%q, turn %d: it costs %v, and the bar falls by %v", g.Rules().Name, i, cost, fall)
				}
			}
		}
	}
	if mistakes < 20 {
		t.Errorf("only %d mistakes were estimated", mistakes)
	}
}

func TestAssessKeepsItsTimeUnderASlowHook(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var tick time.Duration
		g := playOn(scattered(30, 1, Rules{Name: "slow", Ends: func(triangles.Position) bool {
			time.Sleep(tick)
			return false
		}}), ai.Easy(1), 99)
		tick = 200 * time.Microsecond
		for _, limit := range []time.Duration{-time.Second, 100 * time.Millisecond} {
			start := time.Now()
			all := must(ai.Assess(timerless{t.Context(), start.Add(limit)}, g))
			if took := time.Since(start); took > max(limit, 0)+100*time.Millisecond || !all[len(all)-1].Judged {
				t.Errorf("it took %v of %v, and the last turn has %+v", took, limit, all[len(all)-1])
			}
		}
	})
}
