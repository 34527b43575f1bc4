package session

import (
	"slices"
	"testing"

	"github.com/triangles/triangles"
)

const square = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestWhoWon(t *testing.T) {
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
		if among := m.WhoWon().English(); among != "" {
			t.Errorf("among people: %s", among)
		}
		if err := m.Sit(Seats{test.people, "easy"}, 0); err != nil || m.WhoWon().English() != test.want {
			t.Errorf("for %v, %q, %v; want %q after:\n%s", test.people, m.WhoWon().English(), err, test.want, test.record)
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
