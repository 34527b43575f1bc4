package replay_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

func TestARuleIsNeverPassedOver(t *testing.T) {
	const addKey = `write "variant:" or "#" before it`
	rows := map[string]string{
		"first-to 2": addKey, "Area": addKey, "area, first to 2": addKey, "MAX_LENGTH 9": addKey, "standard": addKey,
		"first-to": `"variant: first-to N"`, "frist-to 2": `"variant: first-to N"`, "First to 5 points": `"variant: first-to N"`,
		"aera": `"variant: area"`, "Scored by area": `"variant: area"`, "**area**": `"variant: area"`, "area,,,": addKey,
		"neighbors only": `"variant: neighbours"`, "with own sides": `"variant: own-sides"`,
		"3 players": `"players: N"`, "a four-player game": `"players: N"`, "8players": `"players: N"`,
		"score and go again": `"extra-move: on"`, "bonus_turn": `"extra-move: on"`,
		"fewest points to win": `"lowest-wins: on"`, "misère": `"lowest-wins: on"`,
		"Player 2 to move": `"to-move: Player 2"`, "rules double": `"rules: NAME"`,
		"Player 2 starts": `"to-move: Player 2"`, "P2 goes first": `"to-move: Player 2"`, "玩家2先手": `"to-move: Player 2"`,
		"low score wins": `"lowest-wins: on"`, "max len 5": `"variant: max-length`, "额外回合": `"extra-move: on"`, "三人游戏": `"players: N"`,
		"stars inside count": `"variant: star-inside"`, "Triangula": `"variant: covering"`, "Triangle War": `"variant: neighbours"`,
	}
	for _, w := range variant.Words() {
		rows[w.Name+" 3"] = `"#" before it`
	}
	for _, record := range []string{square, "extra-move: off\n" + square, "variant: dice 1\n" + square, "x,y\n0,0\n8,0\n4,6"} {
		refusedAt(t, 1, "", "\n"+record, rows)
	}
	refusedAt(t, 1, "", "\nvariant: first-to 3\n"+square, map[string]string{"First to 5 points": "could be a rule"})
	mustParse(t, "First to 5 points\nvariant: first-to 5\n"+square)
}

func TestAStarIsNeverPassedOver(t *testing.T) {
	rows := map[string]string{}
	for _, row := range []string{"10,2O", "1O,20", "l0,2O", "O,O", "10,twenty", "10 cm,20 cm", "Sirius,10,20", "Sirius 10 20", "P1;10;20", "A(1O,20)", "x,20"} {
		rows[row] = row
	}
	refusedAt(t, 1, "", "\n80,5\n45,60\n7,7", rows)
	refusedAt(t, 1, "", "\n80,5\n45,60\n7,7", map[string]string{"NaN,NaN": "coordinate", "1O,2": `a star such as "10,20"`})
	refusedAt(t, 1, "", "\n80 5\n45 60\n7 7", map[string]string{"10 2O": "10 2O", "ten 20": "could be a star"})
	refusedAt(t, 1, "", "\n"+square, map[string]string{"10,2O": "10,2O"})
}

func TestHeadersThatCouldBeMisread(t *testing.T) {
	const ambiguous = `add the header "x,y"`
	refusedAt(t, 1, "", "", map[string]string{
		"0,1\n10,20\n80,5\n45,60": ambiguous, "0\t1\n10\t20\n80\t5\n45\t60": ambiguous, `"0";"1"` + "\n10;20\n80;5\n45;60": ambiguous,
		",0,1\n,10,20\n,80,5\n,45,60":           ambiguous,
		"ycoord,xcoord\n20,10\n5,80\n60,45":     `"y,x"`,
		"y (a, b),x (a, b)\n20,10\n5,80\n60,45": `"y,x"`,
	})
	refusedAt(t, 3, ",0,1\n0,10,20\n", "\n2,45,60", map[string]string{"80,5": "an index and two whole numbers"})

	want := []triangles.Point{{X: 10, Y: 20}, {X: 80, Y: 5}, {X: 45, Y: 60}}
	for _, text := range []string{
		",0,1/0,10,20/1,80,5/2,45,60", ";0;1/7;10.0;20.0/8;80.0;5.0/9;45.0;60.0", "\t0\t1/0\t10\t20/1\t80\t5/2\t45\t60",
		"    0   1/0  10  20/1  80   5/2  45  60", "|   | 0 | 1 |/|--:|--:|--:|/| 0 | 10 | 20 |/| 1 | 80 | 5 |/| 2 | 45 | 60 |",
		",0,1/B,80,5/A,10,20/C,45,60", `"y, mm","x, mm"/20,10/5,80/60,45`, `"y; mm","x; mm"/20,10/5,80/60,45`, "east,north/10,20/80,5/45,60",
	} {
		if got := mustParse(t, strings.ReplaceAll(text, "/", "\n")).Stars; !slices.Equal(got, want) {
			t.Errorf("%q reads as %v", text, got)
		}
	}
	for _, text := range []string{"x,y/0,1/8,0/4,6", "stars:/0,1/8,0/4,6", "A,0,1/B,8,0/C,4,6", "8,0/0,1/4,6"} {
		if got := mustParse(t, strings.ReplaceAll(text, "/", "\n")).Stars; !slices.Contains(got, triangles.Pt(0, 1)) {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

func TestTheStandardVariantTakesNoHooks(t *testing.T) {
	mine := triangles.Rules{Name: "mine", Worth: area}
	for text, want := range map[string]error{
		"variant: standard": replay.ErrOtherRules, "variant: Standard, extra-move": replay.ErrOtherRules, "variant: extra-move": nil,
	} {
		record := mustParse(t, text+"\n"+square)
		mustRun(t, record)
		if _, err := replay.RunWith(record, mine); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}
