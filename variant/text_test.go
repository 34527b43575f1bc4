package variant_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/variant"
)

func TestMain(m *testing.M) {
	gen.Seed(300)
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestAnyMixSurvivesTextAndJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clean := gen.Variant(t, triangles.MaxPlayers)
		typed := strings.ToUpper(strings.Join(rapid.Permutation(strings.Split(clean, ", ")).Draw(t, "order"), ";"))
		rules := must(variant.Parse(typed))
		var stored triangles.Rules
		if err := json.Unmarshal(must(json.Marshal(rules)), &stored); err != nil || rules.HasHooks() != (stored.Validate() != nil) {
			t.Fatalf("through JSON: %v, and valid: %v", err, stored.Validate())
		}
		restored := must(variant.Restore(stored))
		for _, r := range []triangles.Rules{rules, stored, restored} {
			if got := must(variant.Format(r)); got != clean || restored.Validate() != nil || restored.HasHooks() != rules.HasHooks() {
				t.Fatalf("%q comes back as %q", clean, got)
			}
		}
	})
}

func TestParseForgives(t *testing.T) {
	for typed, want := range map[string]string{
		"": "standard", " Standard ": "standard", ",": "standard", "standard, area": "area",
		"first to 5": "first-to 5", "first_to=5": "first-to 5", "FirstTo: 05": "first-to 5", "first-to-5": "first-to 5", "first–to5": "first-to 5",
		"first-to 40 area": "area, first-to 40", "ａｒｅａ，\u00a0extra move;": "extra-move, area", "\ufefflines 3  1\n dice": "",
		"Covering; star inside; Neighbors; max-length 5": "max-length 5, neighbours, star-inside, covering",
		"lines 3 1 6 2": "lines 3 1 6 2", "dice 0": "dice 0", "max-length 18446744073709551615": "max-length 18446744073709551615",
	} {
		rules, err := variant.Parse(typed)
		if got, _ := variant.Format(rules); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q: %q, %v; want %q", typed, got, err, want)
		}
	}
	if r := must(variant.Parse("standard")); !reflect.ValueOf(r).IsZero() {
		t.Errorf("standard is %+v", r)
	}
	if r := must(variant.Parse("first-to 40, players 3, area")); r.Name != "variant area, first-to 40" || r.Players != 3 {
		t.Errorf("got %+v", r)
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		"aera": `unknown word "aera": the nearest is "area"`, "frist to 4": `the nearest is "first-to"`, "conected": `"connected"`,
		"area, area": `"area" is given twice`, "lines 2, dice 1": "choose one", "area 2": `takes nothing after it, not "2"`,
		"first-to": "needs a number", "first-to many": "needs a number", "first-to 0": `not "0"`, "first-to -3": `not "-3"`,
		"first-to 1.5": `not "1.5"`, "first-to 1e3": `not "1e3"`, "first-to 9223372036854775808": "needs a whole number",
		"first-to 1 2": "takes one number", "players 1": "from 2 to 8", "players 9": "from 2 to 8", "lines 2 0": `not "0"`,
		"lines 3,1": `"1" follows no word`, "dice -1": `not "-1"`, "\x1b[2J": `"\x1b[2j"`, strings.Repeat("x", 1<<20): "unknown word",
	} {
		_, err := variant.Parse(typed)
		if !errors.Is(err, triangles.ErrInvalidRules) || !strings.Contains(err.Error(), want) || len(err.Error()) > 200 {
			t.Errorf("%.20q: %.200v, want %q", typed, err, want)
		}
	}
}

func TestFormatRefusesHooksOfYourOwn(t *testing.T) {
	worth := func(*triangles.Board, triangles.Triangle) int { return 2 }
	replaced, added, dropped := must(variant.Parse("area")), must(variant.Parse("connected")), must(variant.Parse("area, connected"))
	replaced.Worth, added.Worth, dropped.Permit = worth, worth, nil
	for _, r := range []triangles.Rules{
		replaced, added, dropped, {Name: "area", Worth: worth}, {Worth: worth}, {Name: "area"}, {Players: 9},
	} {
		if text, err := variant.Format(r); err == nil {
			t.Errorf("%+v is %q", r, text)
		}
	}
}

func TestEveryWordParsesAndDoesSomething(t *testing.T) {
	var names []string
	for _, w := range variant.Words() {
		names = append(names, w.Name)
		text := w.Name
		if w.Argument != "" {
			text += " 8"
		}
		r := must(variant.Parse(text))
		if r.Validate() != nil || (r.Name != "") != r.HasHooks() || reflect.ValueOf(r).IsZero() || !strings.HasSuffix(w.Sentence, ".") {
			t.Errorf("%+v gives %+v", w, r)
		}
	}
	const want = "extra-move players lowest-wins max-length neighbours star-inside covering area own-sides connected lines dice first-to"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the words are %s", got)
	}
}
