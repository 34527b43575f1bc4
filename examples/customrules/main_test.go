package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/replaytest"
)

// The bonus is meant to change the scores and so the winner, and nothing else.
// The file shows just how it changes them. If you change the rules, delete it to get a new one.
func TestRules(t *testing.T) {
	replaytest.Run(t, rules, replay.Ignore(replay.Scores, replay.Winner))
	replaytest.Golden(t, rules, "testdata/rules.txt")
}

func TestTheBonus(t *testing.T) {
	for _, moves := range []string{"AB BC\nAC (1:0)", "AB CD BC AD\nAC (3:0)"} {
		record, err := replay.Parse(strings.NewReader("stars: A(0,0) B(8,0) C(8,8) D(0,8)\nmoves: " + moves))
		if err == nil {
			_, err = replay.RunWith(record, rules)
		}
		if err != nil {
			t.Errorf("%q: %v", moves, err)
		}
	}
}

func TestRun(t *testing.T) {
	var out strings.Builder
	want := regexp.MustCompile(`(?s)The Award hook of "bonus for three sides" gives.*In 200 games, Player 1 led by \S+ \(.*\nrules: bonus for three sides\n.*result: `)
	if err := run(&out); err != nil || !want.MatchString(out.String()) {
		t.Errorf("%v, after:\n%s", err, &out)
	}
}
