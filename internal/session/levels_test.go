package session_test

import (
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/session"
)

func TestNamesGiveThePlayersOfThoseNames(t *testing.T) {
	const seed = 5
	board, err := triangles.Scatter(14, 1)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]ai.Strategy{
		"easy": ai.Easy(seed), "3": ai.Easy(seed), "Medium": ai.Medium(seed), "7": ai.Medium(seed), "1": ai.Level(1, seed),
		"HARD": ai.Hard(seed, ai.Budget(2000)),
	} {
		got, err := session.Level(name, seed, ai.Budget(2000))
		if err != nil {
			t.Fatal(err)
		}
		g, _ := triangles.NewGame(board, triangles.Rules{})
		for !g.Over() {
			wanted, _ := want.Choose(t.Context(), g)
			if chosen, err := got.Choose(t.Context(), g); err != nil || chosen != wanted {
				t.Fatalf("%q draws %v after %d lines, with the error %v; want %v", name, chosen, g.Len(), err, wanted)
			}
			if _, err := g.Play(wanted); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestOtherLevelsAreRefused(t *testing.T) {
	for _, name := range []string{"", "0", "11", "07", "+7", "harder"} {
		if _, err := session.Level(name, 1); err == nil {
			t.Errorf("%q is taken for a level", name)
		}
	}
}
