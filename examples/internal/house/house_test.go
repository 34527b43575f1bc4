package house

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

var sample = list{
	{"No line may end at star A.", triangles.Rules{Name: "not-a", Allow: func(_ *triangles.Board, m triangles.Move) bool { return m.A != 0 }}},
	{"For three.", triangles.Rules{Name: "trio", Players: 3}},
}

func TestResolve(t *testing.T) {
	for _, c := range []struct{ base, text, want string }{
		{"", "", "standard"},
		{"extra-move", "", "extra-move"},
		{"extra-move", "Area; extra move", "extra-move, area"},
		{"", " NOT-A ", "not-a"},
		{"extra-move", "lowest-wins，not-a", "extra-move, lowest-wins, not-a"},
		{"", "trio", "players 3, trio"},
		{"area", "players 3", "players 3, area"},
		{"not-a", "not-a, standard", "not-a"},
	} {
		base, _ := sample.resolve(c.base, triangles.Rules{})
		if got, err := sample.resolve(c.text, base); err != nil || Text(got) != c.want || got.HasHooks() != (got.Name != "" && got.Name != "trio") {
			t.Errorf("%q on %q: got %q, %v", c.text, c.base, Text(got), err)
		}
	}
	for text, want := range map[string]string{
		"aera": `-variant: unknown word "aera"`, "area, area": "twice", "not-a, area": `"not-a" does not mix with "area"`, "Nota": `nearest is "not-a"`, "not-a, trio": "does not mix",
		"trio, players 4": "for 3 players", "Help": "first-to N", "help": "not-a          No line",
	} {
		_, err := sample.resolve(text, triangles.Rules{})
		if !strings.Contains(fmt.Sprint(err), want) || errors.Is(err, flag.ErrHelp) != strings.EqualFold(text, "help") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestRun(t *testing.T) {
	for heading, want := range map[string]error{"rules: not-a": nil, "rules: Not-A": nil, "variant: max-length 1": nil, "rules: other": replay.ErrOtherRules} {
		record, err := replay.Parse(strings.NewReader(heading + "\nstars: A(0,0) B(8,0) C(4,6)\nmoves: A-B rejected: not allowed"))
		if err == nil {
			_, err = sample.run(record)
		}
		if !errors.Is(err, want) {
			t.Errorf("%s: %v", heading, err)
		}
	}
}

func TestOwnRulesCanBeNamed(t *testing.T) {
	for _, entry := range own {
		name := entry.Rules.Name
		if got, err := Resolve(name, triangles.Rules{}); err != nil || name == "" || got.Name != name {
			t.Errorf("-variant %q gives %q, %v", name, got.Name, err)
		}
	}
}
