package match

import (
	"slices"
	"strconv"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/variant"
)

const square = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryLayoutTakesEveryNumberOfStars(t *testing.T) {
	for _, layout := range []string{"scatter", "ring", "grid", "pyramid"} {
		for _, stars := range []int{3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 45, 60, 991, 1000} {
			board := must(NewBoard(layout, stars, 1))
			if off := board.Len() - stars; off*off > stars {
				t.Errorf("a %s for %d stars has %d", layout, stars, board.Len())
			}
			if rules := must(variant.Parse("max-length " + strconv.Itoa(UsefulLength(board)))); stars <= 60 && must(triangles.NewGame(board, rules)).Over() {
				t.Errorf("%s leaves no game on a %s of %d", rules.Name, layout, stars)
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	const three, shared = "players: 3\n" + square, "moves: AB BC AC CD\n"
	for _, test := range []struct {
		record string
		people []triangles.Player
		want   string
	}{
		{square + shared, []triangles.Player{1}, ""},
		{square + shared + "AD", []triangles.Player{1}, "You win!"},
		{"lowest-wins: on\n" + square + shared + "AD", []triangles.Player{1}, "The computer wins."},
		{square + shared + "result: Player 2 resigns", []triangles.Player{1}, "You win!"},
		{three + shared + "result: Player 2 resigns", []triangles.Player{1}, ""},
		{three + shared + "AD", []triangles.Player{1}, "The computer wins."}, // 0:1:1
		{three + shared + "AD", []triangles.Player{2}, "It is a draw."},
		{three + shared + "AD", []triangles.Player{2, 3}, ""},
	} {
		m := must(Open("record", []byte(test.record), triangles.Rules{}))
		if among := m.Verdict(render.English); among != "" {
			t.Errorf("among people: %s", among)
		}
		if err := m.Sit(Seats{test.people, "easy"}, 0); err != nil || m.Verdict(render.English) != test.want {
			t.Errorf("for %v, %q, %v; want %q after:\n%s", test.people, m.Verdict(render.English), err, test.want, test.record)
		}
	}
}

func TestAPersonsNameIsNeverReplaced(t *testing.T) {
	for names, want := range map[string][]string{
		"player 1: Ann\n":                     {"Ann", "Computer (easy)", "Computer (easy)"},
		"player 1: 电脑\nplayer 3: computer\n":  {"", "Computer (easy)", "Computer (easy)"},
		"player 2: Bo\nplayer 3: Computer\n":  {"", "Bo", ""}, // to name Player 3 alone would say that Bo is a person
		"player 2: Computer (my own bot 2)\n": {"", "Computer (my own bot 2)", ""},
	} {
		m := must(Open("record", []byte("players: 3\n"+names+square), triangles.Rules{}))
		if err := m.Sit(Seats{[]triangles.Player{1}, "Easy"}, 0); err != nil {
			t.Fatal(err)
		}
		if m.StateSeats(); !slices.Equal(m.Record().Names, want) {
			t.Errorf("%q became %q, want %q", names, m.Record().Names, want)
		}
	}
}

func TestRulesNamedCoveringAreTheWord(t *testing.T) {
	for _, heading := range []string{"rules: covering", "rules: Covering", "variant: covering"} {
		m := must(Open("record", []byte(heading+"\nstars: A(0,0) B(8,0) C(4,6) D(4,2)\nmoves: AB BC\nAC (1:0)"), triangles.Rules{}))
		if !m.Over() || m.Record().Rules.Name != "variant covering" {
			t.Errorf("%s opens as %q", heading, m.Record().Rules.Name)
		}
	}
}
