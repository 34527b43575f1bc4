// Package variant makes house rules from words, like "area, first-to 40", so that
// they can come from a flag, a menu or a record and need no Go.
//
// [Words] lists them. They combine freely, and a word's meaning never changes.
package variant

import (
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
)

// A Word is one rule that [Parse] knows.
type Word struct {
	Name     string // like "first-to"
	Argument string // "N", "SEED", "N..." for one number or more, or "" for none
	Sentence string // what it means, for a help text or a menu
}

// Words returns every word, in the order in which [Format] writes them.
func Words() []Word {
	var all []Word
	for _, w := range words.Table {
		all = append(all, Word{w.Name, w.Argument, w.Sentence})
	}
	return all
}

// Parse returns the rules for some words, separated by commas or semicolons, in
// any order and letter case. "first to 5" and "first_to=5" are "first-to 5", and
// both "standard" and "" are the zero Rules.
//
// If the words need hooks, the rules' Name is "variant " followed by those words. An unknown
// word, a repeat, a bad number, and "lines" with "dice" are errors, which match
// [triangles.ErrInvalidRules].
func Parse(text string) (triangles.Rules, error) {
	set, err := words.Parse(text)
	if err != nil {
		return triangles.Rules{}, fmt.Errorf("variant: %s%.0w", err.Error(), triangles.ErrInvalidRules)
	}
	r := triangles.Rules{ExtraMove: set.Has(words.ExtraMove), LowestWins: set.Has(words.LowestWins)}
	r.Players = int(set.Number(words.Players))
	return r.WithHooks(hooksFor(set)), nil
}

// Format returns the words of some rules, in a fixed order and spelling. [Parse] reads them
// back as the same rules. It is "standard" for the zero Rules.
//
// It is an error if the rules have a name or hooks of the user's own, or are
// invalid. A variant's name without its hooks is no error, so Format takes the rules of a
// record.
func Format(r triangles.Rules) (string, error) {
	set := words.Named(r.Name)
	if set == nil && !words.IsStandard(r.Name) {
		return "", fmt.Errorf("variant: no words stand for the hooks of %.80q", r.Name)
	}
	if !r.HasHooks() {
		r = r.WithHooks(triangles.Rules{})
	}
	if err := r.Validate(); err != nil {
		return "", err
	}
	if set == nil {
		set = words.Set{}
	}
	if r.ExtraMove {
		set[words.ExtraMove] = nil
	}
	if r.Players != 0 {
		set[words.Players] = []uint64{uint64(r.Players)}
	}
	if r.LowestWins {
		set[words.LowestWins] = nil
	}
	return set.String(), nil
}

// Restore gives a variant its hooks back, which JSON and records cannot hold. It builds
// them from the name, in place of any that r has. Rules with any other name stay as they
// are. It returns an error if the result is not valid, for example because hooks of your own
// are still missing.
func Restore(r triangles.Rules) (triangles.Rules, error) {
	if set := words.Named(r.Name); set != nil {
		r = r.WithHooks(hooksFor(set))
	}
	if err := r.Validate(); err != nil {
		return triangles.Rules{}, err
	}
	return r, nil
}
