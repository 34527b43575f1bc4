package arena_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

func TestAHookThatPanicsFailsTheMatch(t *testing.T) {
	type position = triangles.Position
	late := func(p position) bool {
		if p.Len() > 4 {
			panic("oops")
		}
		return false
	}
	for hook, rules := range map[string]triangles.Rules{
		"Allow":  {Allow: func(*triangles.Board, Move) bool { panic("oops") }},
		"Counts": {Counts: func(*triangles.Board, triangles.Triangle) bool { panic("oops") }},
		"Worth":  {Worth: func(*triangles.Board, triangles.Triangle) int { panic("oops") }},
		"Permit": {Permit: func(p position, _ Move) bool { return !late(p) }},
		"Again":  {ExtraMove: true, Again: func(*triangles.Board, triangles.Turn) bool { panic("oops") }},
		"Next":   {Next: func(p position, next triangles.Player) triangles.Player { late(p); return next }},
		"Award":  {Award: func(p position, _ triangles.Turn, _ triangles.Player) int { late(p); return 0 }},
		"Ends":   {Ends: late},
	} {
		rules.Name = "mine"
		// Hard meets the panic as it looks ahead, on a goroutine of its own.
		for _, player := range []ai.Strategy{first, ai.Hard(1, ai.Threads(2))} {
			for _, withStart := range []bool{false, true} {
				m := scattered(2, player, player)
				m.Rules = rules
				if withStart && rules.Allow == nil && rules.Counts == nil && rules.Worth == nil { // which NewGame asks
					board := m.Board
					m.Board, m.Rules = nil, triangles.Rules{}
					m.Start = func(i int) (*Game, error) { return triangles.NewGame(must(board(i)), rules) }
				}
				r, err := m.Play(t.Context())
				if want := `the ` + hook + ` hook of "mine" panics: oops`; !strings.Contains(fmt.Sprint(err), want) || r.Forfeits > 0 {
					t.Errorf("%s: %d forfeits and the error %v, want none and %s", hook, r.Forfeits, err, want)
				}
			}
		}
	}
}
