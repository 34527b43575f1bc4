package session

import (
	"strconv"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/variant"
)

func TestEveryLayoutTakesEveryNumberOfStars(t *testing.T) {
	for _, layout := range []string{"scatter", "ring", "grid", "pyramid"} {
		for _, stars := range []int{3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 45, 60, 991, 1000} {
			board := must(Board(layout, stars, 1))
			if off := board.Len() - stars; off*off > stars {
				t.Errorf("a %s for %d stars has %d", layout, stars, board.Len())
			}
			if rules := must(variant.Parse("max-length " + strconv.Itoa(UsefulLength(board)))); stars <= 60 && must(triangles.NewGame(board, rules)).Over() {
				t.Errorf("%s leaves no game on a %s of %d", rules.Name, layout, stars)
			}
		}
	}
}
