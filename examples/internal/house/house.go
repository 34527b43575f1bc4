// Package house gives the example programs their rules: the words of package variant,
// and the rules of this clone's own, which rules.go lists.
package house

import (
	"cmp"
	"flag"
	"fmt"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

// Usage describes the -variant flag.
const Usage = "house rules, as `words` like \"area, first-to 40\"; help lists them"

// Resolve returns base, which holds -extra and the like or a record's rules, with the
// rules of a -variant text added. That has words, or one name from rules.go and words
// that need no hooks. For "help", the error lists them all and matches [flag.ErrHelp].
func Resolve(text string, base triangles.Rules) (triangles.Rules, error) {
	return own.resolve(text, base)
}

// Run is [replay.Run], and also knows the rules of rules.go.
func Run(record *replay.Record) (*replay.Replay, error) { return own.run(record) }

// Text returns some rules as -variant takes them.
func Text(r triangles.Rules) string {
	if text, err := variant.Format(r); err == nil {
		return text
	}
	options, _ := variant.Format(r.WithHooks(triangles.Rules{})) // a game's options are valid
	return strings.TrimPrefix(options+", "+r.Name, "standard, ")
}

// Sentence returns what rules.go says of the rules with a name, or "" if it has none such.
func Sentence(name string) string {
	found, _ := own.find(name)
	return found.Sentence
}

// Sendable returns an error if another program cannot be told these rules.
func Sendable(r triangles.Rules) error {
	if _, err := variant.Format(r); err != nil {
		return fmt.Errorf("-variant: %.80q is written in Go, and another program can be told only the words that -variant help lists", r.Name)
	}
	return nil
}

// A list holds named rules. Letter case aside, a name must differ from the others
// and have no comma or semicolon.
type list []entry

type entry struct {
	Sentence string
	Rules    triangles.Rules
}

func (l list) find(name string) (entry, bool) {
	for _, e := range l {
		if strings.EqualFold(e.Rules.Name, strings.TrimSpace(name)) {
			return e, true
		}
	}
	return entry{}, false
}

func (l list) run(record *replay.Record) (*replay.Replay, error) {
	named, found := l.find(record.Rules.Name)
	if found {
		named.Rules.Name = record.Rules.Name // in its letter case
	}
	return replay.RunWith(record, named.Rules)
}

func (l list) resolve(text string, rules triangles.Rules) (_ triangles.Rules, err error) {
	if strings.EqualFold(strings.TrimSpace(text), "help") {
		return triangles.Rules{}, fmt.Errorf("%s%.0w", l.help(), flag.ErrHelp) // %.0w wraps, and prints nothing
	}
	var others []string
	var parts []triangles.Rules
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;，；、\n", r) }) {
		if named, found := l.find(item); found {
			parts = append(parts, named.Rules)
		} else {
			others = append(others, item)
		}
	}
	worded, err := variant.Parse(strings.Join(others, ","))
	if err != nil {
		err = cmp.Or(l.misspelt(others), err)
		return triangles.Rules{}, fmt.Errorf("-%w (-variant help lists the rules)", err)
	}
	for _, part := range append(parts, worded) {
		if rules, err = add(rules, part); err != nil {
			return triangles.Rules{}, err
		}
	}
	return rules, rules.Validate()
}

// misspelt returns an error if one of the items is no word, but nearly a name in the list.
func (l list) misspelt(items []string) error {
	for _, item := range items {
		item = strings.ToLower(strings.TrimSpace(item))
		for _, e := range l {
			if _, err := variant.Parse(item); err != nil && words.Distance(item, strings.ToLower(e.Rules.Name)) <= 2 {
				return fmt.Errorf("variant: unknown name %q: the nearest is %q", item, e.Rules.Name)
			}
		}
	}
	return nil
}

func add(a, b triangles.Rules) (triangles.Rules, error) {
	switch {
	case a.Name != "" && b.Name != "" && !strings.EqualFold(a.Name, b.Name):
		return a, fmt.Errorf("-variant: %.80q does not mix with %.80q: only extra-move, players and lowest-wins can be added",
			strings.TrimPrefix(a.Name, "variant "), strings.TrimPrefix(b.Name, "variant "))
	case a.Players != 0 && b.Players != 0 && a.Players != b.Players:
		return a, fmt.Errorf("-variant: the game is for %d players, not %d", a.Players, b.Players)
	case b.Name != "":
		a = a.WithHooks(b)
	}
	a.ExtraMove, a.LowestWins, a.Players = a.ExtraMove || b.ExtraMove, a.LowestWins || b.LowestWins, cmp.Or(a.Players, b.Players)
	return a, nil
}

func (l list) help() string {
	const row = "\n  %-14s %s"
	text := "-variant takes these words, with commas between them:"
	for _, w := range variant.Words() {
		text += fmt.Sprintf(row, strings.TrimSpace(w.Name+" "+w.Argument), w.Sentence)
	}
	if len(l) > 0 {
		text += "\n\nOr one of these names, with any of the first three words:"
	}
	for _, e := range l {
		text += fmt.Sprintf(row, e.Rules.Name, e.Sentence)
	}
	return text + "\n\nRules of your own, in Go, go in examples/internal/house/rules.go."
}
