package protocol_test

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
	"github.com/triangles/triangles/web"
)

// tampered draws some words, and may add, replace or remove a hook, and change the name.
func tampered(t *rapid.T) triangles.Rules {
	rules := must(variant.Parse(gen.Variant(t, 3)))
	donor := rapid.SampledFrom([]triangles.Rules{
		{}, rules, must(variant.Parse(gen.Variant(t, 2))), gen.PositionHooks(t).On(gen.Rules(t, 2)),
	}).Draw(t, "donor")
	hook := rapid.SampledFrom([]string{"Allow", "Counts", "Worth", "Again", "Permit", "Award", "Next", "Ends"}).Draw(t, "hook")
	reflect.ValueOf(&rules).Elem().FieldByName(hook).Set(reflect.ValueOf(donor).FieldByName(hook))
	rules.Name = rapid.SampledFrom([]string{rules.Name, rules.Name, rules.Name, donor.Name, "mine", "Standard", rules.Name + " "}).Draw(t, "name")
	return rules
}

// behaviour tries every line in a seeded order, and notes all that a game shows.
func behaviour(e replay.Engine, b *triangles.Board, seed uint64) (notes []any) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for range 12 * b.Len() {
		turn, err := e.Play(triangles.Join(triangles.Star(rng.IntN(b.Len())), triangles.Star(rng.IntN(b.Len()))))
		notes = append(notes, err == nil, len(turn.Closed), e.ToMove(), e.Score(1), e.Score(2), e.Over())
	}
	return notes
}

// Each way that rules can travel must refuse them, or bring back rules that play the same.
func TestRulesNeverComeBackAsOtherRules(t *testing.T) {
	client := start(t, "no command")
	arrived := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		rules, seed := tampered(t), rapid.Uint64().Draw(t, "seed")
		board := must(triangles.Scatter(7, seed))
		game, refused := triangles.NewGame(board, rules)
		compare := func(way string, back replay.Engine) {
			if refused != nil {
				t.Fatalf("rules that start no game came through %s: %v", way, refused)
			}
			if diff := cmp.Diff(behaviour(game.Clone(), board, seed), behaviour(back, board, seed)); diff != "" {
				t.Fatalf("after %s:\n%s", way, diff)
			}
			arrived[way]++
		}
		open := func(way, text string) {
			if played, err := replay.Run(must(replay.Parse(strings.NewReader(text)))); err == nil {
				compare(way, must(triangles.NewGame(board, played.Game.Rules())))
			}
		}

		// A variant's name without hooks is how a record holds it, and an engine is told the words.
		if back, err := client.NewGame(board, rules); err == nil && rules.HasHooks() {
			compare("the protocol", back)
		}
		if handler, err := web.Handler(web.Config{Rules: rules}); err == nil {
			answer := httptest.NewRecorder()
			handler.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/api/new", nil))
			var page struct{ Record string }
			must(0, json.NewDecoder(answer.Body).Decode(&page))
			open("a download", page.Record)
		}
		if refused != nil {
			return
		}
		var text strings.Builder
		must(replay.FromGame(game).WriteTo(&text))
		open("text", text.String())

		var stored triangles.Rules
		must(0, json.Unmarshal(must(json.Marshal(rules)), &stored))
		if back, err := variant.Restore(stored); err == nil {
			compare("JSON", must(triangles.NewGame(board, back)))
		}
	})
	if len(arrived) != 4 {
		t.Errorf("by some ways no rules arrived, which shows nothing: %v", arrived)
	}
}
