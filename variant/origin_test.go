package variant_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/variant"
)

func TestANameOfWordsTakesOnlyTheirHooks(t *testing.T) {
	parse := func(text string) triangles.Rules { return must(variant.Parse(text)) }
	for _, c := range []struct {
		words  string
		change func(*triangles.Rules)
	}{
		{"area", func(r *triangles.Rules) { r.Ends = func(triangles.Position) bool { return false } }},
		{"area", func(r *triangles.Rules) { r.Ends = parse("first-to 3").Ends }},
		{"area", func(r *triangles.Rules) {
			worth := r.Worth
			r.Worth = func(b *triangles.Board, t triangles.Triangle) int { return 2 * worth(b, t) }
		}},
		{"first-to 1", func(r *triangles.Rules) { r.Ends = parse("first-to 3").Ends }},
		{"max-length 9", func(r *triangles.Rules) { r.Allow = parse("max-length 10").Allow }},
		{"dice 1", func(r *triangles.Rules) { r.Next = parse("dice 2").Next }},
		{"area", func(r *triangles.Rules) { r.Again = func(*triangles.Board, triangles.Turn) bool { return false } }},
		{"covering", func(r *triangles.Rules) { r.Permit = nil }},
	} {
		rules := parse(c.words)
		c.change(&rules)
		if err := rules.Validate(); !errors.Is(err, triangles.ErrInvalidRules) || !strings.Contains(err.Error(), "a Name of your own") {
			t.Errorf("%s, changed: %v", c.words, err)
		}
		if text, err := variant.Format(rules); err == nil {
			t.Errorf("%s, changed, is written as %q", c.words, text)
		}
		rules.Name = "mine"
		if err := rules.Validate(); err != nil {
			t.Errorf("%s, changed and renamed: %v", c.words, err)
		}
	}
	again := parse("area, first-to 3")
	again.Ends = parse("extra-move, first to 3, area").Ends
	if err := again.Validate(); err != nil {
		t.Errorf("with the same words' hook: %v", err)
	}
}

func TestRestoreBuildsTheHooksFromTheName(t *testing.T) {
	rules := must(variant.Parse("first-to 1"))
	if err := json.Unmarshal([]byte(`{"name":"variant first-to 3","needs":"Ends"}`), &rules); err != nil {
		t.Fatal(err)
	}
	rules = must(variant.Restore(rules))
	for score, over := range map[int]bool{1: false, 2: false, 3: true} {
		g := must(triangles.NewGameFrom(must(triangles.Ring(5)), rules, triangles.Setup{Scores: []int{score, 0}}))
		if g.Over() != over {
			t.Errorf("at %d points, Over is %v", score, g.Over())
		}
	}
}
