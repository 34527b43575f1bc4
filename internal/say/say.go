// Package say is the one home of the sentences that explain a game, in English and
// Chinese: what its rules are, why a line is not allowed, why a triangle scored what it
// did, who moves and why the game ended. The checks and the games both speak through it.
package say

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// A Language has the values of render's, so that each converts to the other.
type Language int

// The languages.
const (
	English Language = iota
	Chinese
)

// Say formats whichever of two wordings is in the language.
func (l Language) Say(english, chinese string, args ...any) string {
	if l == Chinese {
		return fmt.Sprintf(chinese, args...)
	}
	return fmt.Sprintf(english, args...)
}

// Join makes one text of the sentences that are not empty.
func (l Language) Join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" }), l.Say(" ", ""))
}

// Player names a player: "Player 1".
func (l Language) Player(p triangles.Player) string { return l.Say("Player %d", "玩家%d", int(p)) }

// Score gives the scores in the order of the players: "3:6".
func (l Language) Score(scores []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(scores), "[]"), " ", l.Say(":", "比"))
}

// Points gives an amount: "1 point".
func (l Language) Points(n int) string { return l.count(n, "point", "分") }

func (l Language) count(n int, english, chinese string) string {
	if n != 1 {
		english += "s"
	}
	return l.Say("%[1]d %[2]s", "%[1]d%[3]s", n, english, chinese)
}

// A Teller explains games under one set of rules. Each method returns whole sentences,
// or "" if it has nothing to say.
type Teller struct {
	Language
	// Checking is for whoever wrote the rules or the engine. They are told the name of the
	// hook that decided, and also what a player takes for granted.
	Checking bool
	// You and Computer are players to call so, or 0.
	You, Computer triangles.Player

	rules triangles.Rules
	words words.Set // of own rules, only those that need no hook
	own   bool      // the hooks are a user's
}

// Of returns the teller for some rules. Only [Teller.Rules] and [Teller.Name] will do
// for rules that have lost their hooks.
func (l Language) Of(rules triangles.Rules) Teller {
	text, err := variant.Format(rules)
	t := Teller{Language: l, rules: rules, own: err != nil}
	if t.own {
		text, _ = variant.Format(rules.WithHooks(triangles.Rules{}))
	}
	t.words, _ = words.Parse(text)
	return t
}

// Has reports whether a word is among the rules.
func (t Teller) Has(word string) bool { return t.words.Has(word) }

// hook names a hook of the user's own.
func (t Teller) hook(name string) string {
	return t.Say("the %[1]s hook of %.80[2]q", "规则 %.80[2]q 的 %[1]s 钩子", name, t.rules.Name)
}

// Called names a player within a sentence.
func (t Teller) Called(p triangles.Player) string {
	switch p {
	case t.You:
		return t.Say("you", "你")
	case t.Computer:
		return t.Say("the computer", "电脑")
	}
	return t.Player(p)
}

// Named is [Teller.Called] for the start of a row.
func (t Teller) Named(p triangles.Player) string { return capital(t.Called(p)) }

// Subject starts a sentence about a player, with the English verb that follows: one
// form goes with "you", and the other with anyone else.
func (t Teller) Subject(p triangles.Player, withYou, verb string) string {
	if p == t.You {
		verb = withYou
	}
	return t.Say("%[1]s %[2]s", "%[1]s", t.Named(p), verb)
}

// sentence makes one of a clause.
func (t Teller) sentence(clause string) string { return capital(clause) + t.Say(".", "。") }

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
