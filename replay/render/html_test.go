package render_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// How the page behaves is tested in a browser, by the module in browsertest.

func TestPageHoldsEverything(t *testing.T) {
	var replays []*replay.Replay
	for n := range 7 {
		replays = append(replays, walkthrough(n+1))
	}
	for l, wants := range map[render.Language][]string{
		render.English: {`lang="en"`, "rejected: crosses a line (A-C)", "Game over: Player 2 wins, 6 to 3.", "Unfinished at 1:0."},
		render.Chinese: {`lang="zh"`, "被拒绝：会经过一颗星星（B）", "游戏结束：玩家2获胜，6比3。", ">回合<"},
	} {
		page := output(render.HTML, replays, render.In(l))
		for _, want := range wants {
			if !strings.Contains(page, want) {
				t.Errorf("the %v page lacks %q", l, want)
			}
		}
		if rows := strings.Count(page, "<tr class="); rows != 57 {
			t.Errorf("the %v page has %d steps, want 57", l, rows)
		}
		if link := regexp.MustCompile(`src=|url\(|@import|href="[^#d]`).FindString(page); link != "" {
			t.Errorf("the %v page is not self-contained: %s", l, link)
		}
	}
}

func TestPageShowsADisagreement(t *testing.T) {
	r := run("stars:\nA 0 8\nB 5 0\nC 10 8\nmoves:\nA-B (7:0)\nresult: Player 2 wins")
	page := output(render.HTML, []*replay.Replay{r})
	for _, want := range []string{"The record says: 7:0", "<td>0:0</td>", "The record says: Player 2 wins"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestPageHasALimitOnSteps(t *testing.T) {
	if longest := 3*triangles.MaxStars - 6; render.MaxPageSteps < 2*longest {
		t.Errorf("a game of %d lines has little room for rejected ones", longest)
	}
	rejected := func(steps int) *replay.Replay {
		return run("stars: (0,0) (1,0) (0,1)\nmoves:\n" + strings.Repeat("AA rejected\n", steps))
	}
	half := rejected(render.MaxPageSteps / 2)
	if rows := strings.Count(output(render.HTML, []*replay.Replay{half, half}), "<tr class="); rows != render.MaxPageSteps {
		t.Errorf("a full page has %d steps", rows)
	}
	for _, replays := range [][]*replay.Replay{{rejected(render.MaxPageSteps + 1)}, {half, half, rejected(1)}} {
		var out strings.Builder
		var err error
		// Drawing even one of the games would allocate for each of its steps.
		allocations := testing.AllocsPerRun(1, func() { err = render.HTML(&out, replays) })
		if !errors.Is(err, render.ErrTooManySteps) || out.Len() > 0 || allocations > 100 {
			t.Errorf("%d games: %v, after %d bytes and %v allocations", len(replays), err, out.Len(), allocations)
		}
	}
}

func TestPageGrowsLinearly(t *testing.T) {
	size := func(stars int) (bytes, steps int) {
		g := played(must(triangles.Scatter(stars, 1)), triangles.Rules{})
		return len(output(render.HTML, []*replay.Replay{must(replay.Run(replay.FromGame(g)))})), g.Len()
	}
	small, smallSteps := size(30)
	large, largeSteps := size(240)
	if large/largeSteps > small/smallSteps {
		t.Errorf("%d steps take %d bytes, but %d take %d", smallSteps, small, largeSteps, large)
	}
}
