package cli

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/triangles/triangles"
)

func TestAddWords(t *testing.T) {
	for _, c := range []struct{ base, text, want string }{
		{"", "", "standard"},
		{"extra-move", "", "extra-move"},
		{"extra-move", "Area; extra move", "extra-move, area"},
		{"extra-move", "lowest-wins，COVERING", "extra-move, lowest-wins, covering"},
		{"area", "players 3", "players 3, area"},
		{"area", "area, standard", "area"},
	} {
		base, _ := AddWords(c.base, triangles.Rules{})
		if got, err := AddWords(c.text, base); err != nil || Words(got) != c.want || got.HasHooks() != (got.Name != "") {
			t.Errorf("%q on %q: got %q, %v", c.text, c.base, Words(got), err)
		}
	}
	base, _ := AddWords("players 3, connected", triangles.Rules{})
	for text, want := range map[string]string{
		"aera": `-variant: unknown word "aera"`, "area, area": "twice", "area": `"connected" does not mix with "area"`,
		"players 4": "for 3 players", "Help": "first-to N", "help": "covering       A triangle",
	} {
		_, err := AddWords(text, base)
		if !strings.Contains(fmt.Sprint(err), want) || errors.Is(err, flag.ErrHelp) != strings.EqualFold(text, "help") {
			t.Errorf("%q: %v", text, err)
		}
	}
}
