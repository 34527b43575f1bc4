package main

import (
	"slices"
	"strconv"

	"github.com/triangles/triangles/examples/internal/match"
	"github.com/triangles/triangles/variant"
)

// A menu holds the house rules to choose from, for one board.
type menu struct {
	Stars   int               `json:"stars"` // that the board really has
	Choices []choice          `json:"choices"`
	Start   map[string]string `json:"start"` // the rules of -variant, each with its numbers
}

type choice struct {
	Word     string `json:"word"`
	Argument string `json:"argument,omitempty"` // as in [variant.Word]
	Example  string `json:"example,omitempty"`  // of the argument
	Title    string `json:"title"`
	Sentence string `json:"sentence"`
}

func rules(r *request) (any, error) {
	board := r.Game.Board()
	m := menu{Stars: board.Len(), Start: map[string]string{}}
	examples := map[string]string{"players": "3", "lines": "2", "first-to": "3", "max-length": strconv.Itoa(match.UsefulLength(board))}
	words := variant.Words()
	for _, rule := range match.Rules(r.language, r.variant) {
		if m.Start[rule.Name] = rule.Numbers; !slices.Contains(words, rule.Word) {
			words = append(words, rule.Word)
		}
	}
	for _, w := range words {
		title, sentence := match.Explain(r.language, w, board)
		m.Choices = append(m.Choices, choice{w.Name, w.Argument, examples[w.Name], title, sentence})
	}
	return m, nil
}
