// Package explain is the one home of the sentences that explain a game: what its rules
// are, why a line is not allowed, why a triangle scored what it did, who moves and why
// the game ended. The checks and the games both use it.
package explain

import (
	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// Player names a player: "Player 1".
func Player(p triangles.Player) phrase.Phrase { return phrase.New("Player %d", "玩家%d", int(p)) }

// Score gives the scores in the order of the players: "3:6".
func Score(scores []int) phrase.Phrase { return numbers(scores, ":", "比") }

// numbers lists some numbers, with a separator for each language.
func numbers[N ~int](all []N, english, chinese string) phrase.Phrase {
	return phrase.New(phrase.Numbers(all, english), phrase.Numbers(all, chinese))
}

// Points gives an amount: "1 point".
func Points(n int) phrase.Phrase { return phrase.Count(n, "point", "分") }

func lineCount(n int) phrase.Phrase { return phrase.Count(n, "line", "条线") }

// An Explainer explains games under one set of rules. Each method returns whole
// sentences, or the zero phrase if it has nothing to say.
type Explainer struct {
	// ForAuthor is set for whoever wrote the rules or the engine. They are told the name
	// of the hook that decided, and also what a player takes for granted.
	ForAuthor bool
	// You and Computer are players to call so, or 0.
	You, Computer triangles.Player

	rules triangles.Rules
	words words.Set // of own rules, only those that need no hook
	own   bool      // the hooks are a user's
}

// New returns the explainer for some rules. Only [Explainer.Rules] and [Explainer.Name]
// will do for rules that have lost their hooks.
func New(rules triangles.Rules) Explainer {
	text, err := variant.Format(rules)
	e := Explainer{rules: rules, own: err != nil}
	if e.own {
		text, _ = variant.Format(rules.WithHooks(triangles.Rules{}))
	}
	e.words, _ = words.Parse(text)
	return e
}

// Has reports whether a word is among the rules.
func (e Explainer) Has(word string) bool { return e.words.Has(word) }

// hook names a hook of the user's own.
func (e Explainer) hook(name string) phrase.Phrase {
	return phrase.New("the %[1]s hook of %.80[2]q", "规则 %.80[2]q 的 %[1]s 钩子", name, e.rules.Name)
}

// Called names a player within a sentence.
func (e Explainer) Called(p triangles.Player) phrase.Phrase {
	switch p {
	case e.You:
		return phrase.New("you", "你")
	case e.Computer:
		return phrase.New("the computer", "电脑")
	}
	return Player(p)
}

// Doing names a player with the English verb that follows: one form goes with "you", and
// the other with anyone else.
func (e Explainer) Doing(p triangles.Player, withYou, verb string) phrase.Phrase {
	if p == e.You {
		verb = withYou
	}
	return phrase.New("%[1]s %[2]s", "%[1]s", e.Called(p), verb)
}

// subject is [Explainer.Doing] at the start of a sentence.
func (e Explainer) subject(p triangles.Player, withYou, verb string) phrase.Phrase {
	return e.Doing(p, withYou, verb).Capital()
}
