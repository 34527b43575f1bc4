package triangles_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
)

func TestStarNames(t *testing.T) {
	for star, name := range map[Star]string{0: "A", 25: "Z", 26: "AA", 27: "AB", 701: "ZZ", 702: "AAA", 999: "ALL"} {
		if got := star.String(); got != name {
			t.Errorf("star %d is named %s, want %s", int(star), got, name)
		}
		if got, err := triangles.ParseStar(strings.ToLower(name)); got != star || err != nil {
			t.Errorf("ParseStar(%s) = %d, %v", name, int(got), err)
		}
	}
	if got, err := triangles.ParseStar(Star(math.MaxInt).String()); got != math.MaxInt || err != nil {
		t.Errorf("the last star reads back as %d, %v", int(got), err)
	}
}

func TestParseMove(t *testing.T) {
	for _, text := range []string{"A-C", "c-a", " a - c\n", "A–C", "A—C", "A−C", "A C", "A\u00a0C", "ac"} {
		if got, err := triangles.ParseMove(text); got != (Move{A: 0, B: 2}) || err != nil {
			t.Errorf("ParseMove(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "A", "A-", "-A", "ABC", "A-B-C", "A B C", "1-2", "é", "@-[", "A-" + strings.Repeat("Z", 500)} {
		if got, err := triangles.ParseMove(text); err == nil || len(err.Error()) > 120 {
			t.Errorf("ParseMove(%q) = %v, %v", text, got, err)
		}
	}
}

func TestJSONRoundTrip(t *testing.T) {
	type saved struct {
		Board *triangles.Board
		Rules Rules
		Turn  Turn
	}
	g := played(boardOf(math.MinInt64, 0, 0, math.MaxInt64, 1, 1), Rules{ExtraMove: true, Players: 3, LowestWins: true}, "AB BC CA")
	data := must(json.Marshal(saved{g.Board(), g.Rules(), g.History()[2]}))
	want := `{"Board":[{"x":-9223372036854775808,"y":0},{"x":0,"y":9223372036854775807},{"x":1,"y":1}],` +
		`"Rules":{"extraMove":true,"players":3,"lowestWins":true},` +
		`"Turn":{"player":3,"move":"A-C","closed":[{"a":"A","b":"B","c":"C"}],"points":1}}`
	if diff := cmp.Diff(want, string(data)); diff != "" {
		t.Error(diff)
	}
	var back saved
	if err := json.Unmarshal(data, &back); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(back.Turn, played(back.Board, back.Rules, "AB BC CA").History()[2]); diff != "" {
		t.Error(diff)
	}
}

func TestBadJSON(t *testing.T) {
	const two = `{"x":0,"y":0},{"x":1,"y":0}`
	for _, third := range []string{``, `,{"x":0,"y":0}`, `,{"x":5}`, `,null`, `,{"x":1.5,"y":2}`, `,{"x":9223372036854775808,"y":2}`} {
		var b triangles.Board
		if err := json.Unmarshal([]byte("["+two+third+"]"), &b); err == nil || b.Len() != 0 {
			t.Errorf("third point %s: %v, with %d stars", third, err, b.Len())
		}
	}
	if b := square(); json.Unmarshal([]byte("["+two+`,{"x":0,"y":1}]`), b) == nil || b.Len() != 4 {
		t.Error("a board in use was overwritten")
	}
	if data, err := json.Marshal(played(square(), Rules{}, "AB")); err == nil {
		t.Errorf("a game is written as %s", data)
	}
	if data, err := (Move{A: -1}).MarshalText(); err == nil {
		t.Errorf("a negative star is written as %s", data)
	}
}

func TestSplitMove(t *testing.T) {
	for _, c := range []struct {
		names string
		stars int
		want  string
	}{
		{"ba", 3, "[B-A]"}, {"AD", 3, "[]"}, {"ABC", 26, "[]"}, {"ABC", 28, "[AB-C]"}, {"ABC", 55, "[A-BC AB-C]"},
		{"A", 3, "[]"}, {"", 3, "[]"}, {"A-B", 1000, "[]"}, {"Aé", 1000, "[]"}, {strings.Repeat("A", 1<<20), 1000, "[]"},
	} {
		if got := fmt.Sprint(triangles.SplitMove(c.names, c.stars)); got != c.want {
			t.Errorf("%.9q among %d stars: %s, want %s", c.names, c.stars, got, c.want)
		}
	}
}

func TestReasonWords(t *testing.T) {
	for words, reason := range map[string]error{
		"no such star": triangles.ErrUnknownStar, "joins a star to itself": triangles.ErrSameStar,
		"already drawn": triangles.ErrAlreadyDrawn, "passes through a star": triangles.ErrThroughStar,
		"not allowed": triangles.ErrNotAllowed, "crosses a line": triangles.ErrCrosses,
		"the game is over": triangles.ErrGameOver, "": nil,
	} {
		// After the end an error matches two reasons, and its own comes first.
		late := &triangles.MoveError{Err: reason, Over: reason != nil}
		if got := triangles.ReasonWords(late); got != words || !errors.Is(triangles.ReasonFor(words), reason) {
			t.Errorf("%v has the words %q, and %q stands for %v", reason, got, words, triangles.ReasonFor(words))
		}
	}
}
