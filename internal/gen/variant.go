package gen

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"github.com/triangles/triangles/internal/words"
)

// Variant draws the clean text of any mix of words, for two players up to most.
// Its numbers suit a small scattered board.
func Variant(t *rapid.T, most int) string {
	ranges := map[string][2]int{words.Players: {2, most}, words.MaxLength: {400, 900}, words.Dice: {0, 1000}}
	var text []string
	for _, w := range words.Table {
		clashes := w.Name == words.Dice && strings.Contains(strings.Join(text, ""), words.Lines)
		if clashes || rapid.IntRange(0, 2).Draw(t, w.Name) > 0 {
			continue
		}
		span, ok := ranges[w.Name]
		if !ok {
			span = [2]int{1, 4}
		}
		count := min(len(w.Argument), 1)
		if w.Name == words.Lines {
			count = rapid.IntRange(1, 3).Draw(t, "numbers")
		}
		item := w.Name
		for range count {
			item += fmt.Sprint(" ", rapid.IntRange(span[0], span[1]).Draw(t, "number"))
		}
		text = append(text, item)
	}
	if text == nil {
		return words.Standard
	}
	return strings.Join(text, ", ")
}
