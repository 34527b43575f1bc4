package triangles_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/triangles/triangles"
)

func throughJSON[T any](v T) (back T) {
	if err := json.Unmarshal(must(json.Marshal(v)), &back); err != nil {
		panic(err)
	}
	return back
}

// It goes by reflection, so that a new hook cannot be forgotten.
func TestNoHookIsLostSilently(t *testing.T) {
	for field := range reflect.TypeFor[Rules]().Fields() {
		if field.Type.Kind() != reflect.Func {
			continue
		}
		hooked := Rules{Name: "mine", Players: 3}
		reflect.ValueOf(&hooked).Elem().FieldByIndex(field.Index).Set(reflect.MakeFunc(field.Type, func([]reflect.Value) []reflect.Value {
			return []reflect.Value{reflect.Zero(field.Type.Out(0))}
		}))
		back := throughJSON(throughJSON(hooked))
		if _, err := triangles.NewGame(square(), back); !hooked.HasHooks() || !errors.Is(err, triangles.ErrInvalidRules) || !strings.Contains(err.Error(), "WithHooks") {
			t.Errorf("without %s: %v", field.Name, err)
		}
		if _, err := triangles.NewGame(square(), back.WithHooks(hooked)); err != nil || back.Players != 3 {
			t.Errorf("with %s back: %v", field.Name, err)
		}
	}
}

func TestANameAndHooksComeTogether(t *testing.T) {
	for name, advice := range map[string]string{
		"area": "WithHooks", "variant one": "WithHooks", "variant extra-move": "WithHooks", "variant Area": "WithHooks",
		"variant area, first-to 40": "variant.Restore",
	} {
		same(t, "JSON", string(must(json.Marshal(Rules{Name: name}))), `{"name":"`+name+`"}`)
		if err := throughJSON(Rules{Name: name}).Validate(); !errors.Is(err, triangles.ErrInvalidRules) || !strings.Contains(err.Error(), advice) {
			t.Errorf("%q without hooks: %v", name, err)
		}
	}
	never := func(triangles.Position) bool { panic("a user's hook was asked") }
	for _, name := range []string{"", " ", "standard", "Standard", " STANDARD "} {
		if err := (Rules{Name: name}).Validate(); err != nil {
			t.Errorf("%q without hooks: %v", name, err)
		}
		if err := (Rules{Name: name, Ends: never}).Validate(); !errors.Is(err, triangles.ErrInvalidRules) {
			t.Errorf("%q with a hook: %v", name, err)
		}
	}
	if err := (Rules{Name: "variant first-to 3", Ends: never}).Validate(); !errors.Is(err, triangles.ErrInvalidRules) {
		t.Errorf("a variant's name with another hook: %v", err)
	}
	if err := (Rules{Name: "variant of mine", Ends: never}).Validate(); err != nil {
		t.Errorf("a name that only starts like a variant's: %v", err)
	}
}

func TestAStructThatEmbedsRulesKeepsItsFields(t *testing.T) {
	type byValue struct {
		ID int
		Rules
	}
	type byPointer struct {
		ID int
		*Rules
	}
	rules := Rules{ExtraMove: true, Players: 3, LowestWins: true, Name: "variant area"}
	same(t, "by value", throughJSON(byValue{7, rules}), byValue{7, rules})
	same(t, "by pointer", throughJSON(byPointer{7, &rules}), byPointer{7, &rules})
}

func TestRejectionsGoThroughJSON(t *testing.T) {
	noDE := Rules{Name: "no D-E", Allow: func(_ *triangles.Board, m Move) bool { return m != Move{A: 3, B: 4} }}
	for _, g := range []*triangles.Game{
		played(boardOf(0, 0, 8, 0, 8, 8, 0, 8, 16, 0), noDE, "AC"), played(must(triangles.Grid(3, 1)), Rules{}, ""),
	} {
		stars := []Star{math.MinInt, -1, 0, 1, 2, 3, 4, 5, math.MaxInt}
		for _, a := range stars {
			for _, b := range stars {
				if want, ok := errors.AsType[*triangles.MoveError](g.Check(Move{A: a, B: b})); ok {
					same(t, "by pointer", throughJSON(want), want)
					same(t, "by value", throughJSON(*want), *want)
				}
			}
		}
	}
	crossing := played(square(), Rules{}, "AC").Check(Move{A: 1, B: 3})
	same(t, "text", string(must(json.Marshal(crossing))), `{"Move":"B-D","Err":"crosses a line","Star":"A","Line":"A-C","Over":false}`)
	for _, bad := range []string{`{"Move":"A-B","Err":"rude"}`, `{"Move":"A","Err":"not allowed"}`, `{"Move":"A-B-C"}`, `{}`, `3`} {
		if err := json.Unmarshal([]byte(bad), new(triangles.MoveError)); err == nil {
			t.Errorf("%s was read", bad)
		}
	}
}

func TestValuesDoNotMarshalAsNothing(t *testing.T) {
	if data, err := json.Marshal(struct{ Game triangles.Game }{*played(square(), Rules{}, "AB")}); err == nil {
		t.Errorf("a game by value is %s", data)
	}
	same(t, "a board by value", must(json.Marshal(*square())), must(json.Marshal(square())))
}

func TestTriangleKey(t *testing.T) {
	want := map[triangles.TriangleKey]int{{A: 0, B: 1, C: 27}: 1, {A: 2, B: 3, C: 4}: 2}
	same(t, "a map", throughJSON(want), want)
	var k triangles.TriangleKey
	if err := k.UnmarshalText([]byte("d-A-b")); err != nil || k != (triangles.TriangleKey{A: 0, B: 1, C: 3}) {
		t.Errorf("d-A-b is %v, %v", k, err)
	}
	for _, bad := range []string{"", "A-B", "A-B-C-D", "A-B-3", "A-B-Star(-1)"} {
		if k.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was read", bad)
		}
	}
}
