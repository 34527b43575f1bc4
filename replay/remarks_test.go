package replay_test

import (
	"errors"
	"strings"
	"testing"

	cause "github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/replay"
)

func TestCommentsAreKeptWhereverTheyStand(t *testing.T) {
	for text, want := range map[string]string{
		"S/moves:/AB {too/  early}/BC":               "|A-B {too early}; B-C",
		"S/moves: AB {a long/note: one/here} BC":     "|A-B {a long note: one here}; B-C",
		"S/moves: AB {/too early/}/BC":               "|A-B {too early}; B-C",
		"S/moves: AB/{too early}/{ok}/BC":            "|A-B {too early ok}; B-C",
		"S/moves: AB {one} {game #2} {B C}":          "|A-B {one game #2}; B-C",
		"S/moves: AB/{too early} BC":                 "|A-B {too early}; B-C",
		"S/moves: AB/｛太早/了｝":                         "|A-B {太早 了}",
		"S/moves: AB/result: unfinished/{so far}":    "|A-B {so far}",
		"S/moves: {A B} {nice}/{B C}":                "|A-B {nice}; B-C",
		"S/moves: {/P1: AB/P2: BC/}":                 "|Player 1: A-B; Player 2: B-C",
		"S/moves:/{P1} AB":                           "|Player 1: A-B",
		"S/moves: {at last} AB":                      "at last|A-B",
		"{our/first}/S/{game}/note: See/moves: AB":   "See our first game|A-B",
		"title: a {/S/note: b }":                     "b }|",
		"{/stars: {/{0,0} {8,0}/{8,8}/}/moves: AB/}": "|A-B",
	} {
		record := mustParse(t, replace(text, "S/", square, "/", "\n"))
		if got := record.Note + "|" + stepsOf(record); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	refusedAt(t, 3, square+"moves:\n", "", map[string]string{"{A X}": "unknown star", "AB {too\nearly": `between "{" and "}"`})
}

func TestBarePoints(t *testing.T) {
	want := mustParse(t, "stars: A(0,0) B(8,0) C(4,6)")
	for _, text := range []string{
		"x,y\n0,0\n8,0\n4,6\n", "0 0\n8 0\n4 6", "\ufeff\"X\";\"Y\"\r\n0;0\r\n8;0\r\n4;6\r\n;\r\n", "Our board,\nname,x,y\nA,0,0\nB,8,0\nC,4,6",
	} {
		mustEqual(t, want, mustParse(t, text))
	}
	refusedAt(t, 2, "x,y\n", "\n8,0\n4,6\n1,1", map[string]string{
		"#DIV/0!,0": "spreadsheet's error", "0,0,checked": "two whole numbers", "0.5,0": "whole number",
	})
	if got := mustParse(t, "extra-move: on\n0,0\n8,0\n4,6\nmoves: AB"); !got.Rules.ExtraMove || stepsOf(got) != "A-B" {
		t.Errorf("got %+v", got)
	}
}

func TestFilesThatHoldNoText(t *testing.T) {
	for text, want := range map[string]error{
		"": cause.ErrEmpty, "\xff\xfe\r\x00\n\x00": cause.ErrEmpty, "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": cause.ErrNotText,
		"PK\x03\x04" + strings.Repeat("\x00\x00\x00\xff", 50): cause.ErrNotText, square + "\x00": nil, "# later": nil,
	} {
		_, err := replay.Parse(strings.NewReader(text))
		if err == nil || errors.Is(err, cause.ErrEmpty) != errors.Is(want, cause.ErrEmpty) || errors.Is(err, cause.ErrNotText) != errors.Is(want, cause.ErrNotText) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestCommentsCostAboutAsMuchAsSteps(t *testing.T) {
	allocations := func(start, part string) float64 {
		text := square + start + strings.Repeat(part, 12_000/len(part))
		return testing.AllocsPerRun(1, func() { mustParse(t, text) })
	}
	steps := allocations("moves:\n", "AB\n")
	for _, start := range []string{"", "moves: AB ", "moves: AB\n"} {
		for _, part := range []string{"{c}", "{c}\n"} {
			if got := allocations(start, part); got > 2*steps {
				t.Errorf("%q after %q takes %v allocations, and as many bytes of steps %v", part, start, got, steps)
			}
		}
	}
}
