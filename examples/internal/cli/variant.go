package cli

import (
	"cmp"
	"flag"
	"fmt"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/variant"
)

// VariantUsage describes the -variant flag.
const VariantUsage = "house rules, as `words` like \"area, first-to 40\"; help lists them"

// A Variant is the text of -variant. Each use of the flag adds to it.
type Variant string

func (v *Variant) String() string { return string(*v) }

// Set adds more words.
func (v *Variant) Set(text string) error {
	if *v != "" {
		text = "," + text
	}
	*v += Variant(text)
	return nil
}

// AddWords returns base, which holds -extra and the like or a record's rules, with the
// words of a -variant text added. For "help", the error lists them all and matches
// [flag.ErrHelp].
func AddWords(text string, base triangles.Rules) (triangles.Rules, error) {
	if strings.EqualFold(strings.TrimSpace(text), "help") {
		return triangles.Rules{}, fmt.Errorf("%s%.0w", listWords(), flag.ErrHelp) // %.0w wraps, and prints nothing
	}
	added, err := variant.Parse(text)
	switch {
	case err != nil:
		return triangles.Rules{}, fmt.Errorf("-%w (-variant help lists the rules)", err)
	case base.Name != "" && added.Name != "" && base.Name != added.Name:
		return triangles.Rules{}, fmt.Errorf("-variant: %.80q does not mix with %.80q: only extra-move, players and lowest-wins can be added",
			Words(triangles.Rules{}.WithHooks(base)), Words(triangles.Rules{}.WithHooks(added)))
	case base.Players != 0 && added.Players != 0 && base.Players != added.Players:
		return triangles.Rules{}, fmt.Errorf("-variant: the game is for %d players, not %d", base.Players, added.Players)
	case added.Name != "":
		base = base.WithHooks(added)
	}
	base.ExtraMove, base.LowestWins = base.ExtraMove || added.ExtraMove, base.LowestWins || added.LowestWins
	base.Players = cmp.Or(base.Players, added.Players)
	return base, base.Validate()
}

// Words returns some rules as -variant takes them.
func Words(r triangles.Rules) string {
	text, _ := variant.Format(r) // the programs know no rules but words
	return text
}

func listWords() string {
	text := "-variant takes these words, with commas between them:"
	for _, w := range variant.Words() {
		text += fmt.Sprintf("\n  %-14s %s", strings.TrimSpace(w.Name+" "+w.Argument), w.Sentence)
	}
	return text + "\n\nRules that have no word are written in Go, in your own module: see examples/customrules."
}
