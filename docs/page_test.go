// Package docs_test has the code and the figures of recipes.md.
package docs_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

func read(name string) string { return string(must(os.ReadFile(name))) }

// words drops layout, and the comment marks before an example's output.
func words(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "// ", "")), " ")
}

func TestThePageHasEveryRecipeWhole(t *testing.T) {
	page, code := words(read("recipes.md")), read("recipes_test.go")
	examples := regexp.MustCompile(`(?ms)^func Example\w+\(\) \{\n(.*?)// Output:\n(.*?)^\}`).FindAllStringSubmatch(code, -1)
	for _, e := range examples {
		if !strings.Contains(page, words("```go "+e[1]+"``` ```text "+e[2]+"```")) {
			t.Errorf("the page lacks:\n%s", e[0])
		}
	}
	if blocks := strings.Count(page, "```go"); blocks != len(examples)+1 { // and must
		t.Errorf("the page has %d blocks of Go for %d examples", blocks, len(examples))
	}
}

// among returns a kind of board whose stars are some of another board's.
func among(places *triangles.Board) func(int, uint64) (*triangles.Board, error) {
	return func(stars int, seed uint64) (*triangles.Board, error) {
		points := places.Points()
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
		return triangles.NewBoard(points[:stars]...)
	}
}

func TestLastLine(t *testing.T) {
	if testing.Short() {
		t.Skip("solves hundreds of boards")
	}
	const boards = 180 // of each kind
	for _, kind := range []struct {
		name  string
		board func(stars int, seed uint64) (*triangles.Board, error)
	}{
		{"scattered", triangles.Scatter},
		{"from a 4x4 grid", among(must(triangles.Grid(4, 4)))},
		{"from a pyramid of 6 rows", among(must(triangles.Pyramid(6)))},
	} {
		outcomes := map[int]int{}
		for seed := range boards {
			board := must(kind.board(5+seed%6, uint64(seed)))
			margin := must(ai.Solve(t.Context(), must(triangles.NewGame(board, triangles.Rules{})))).Margin
			if lines, _ := board.Triangulation(); lines%2 == 0 {
				margin = -margin // the last is Player 2's
			}
			outcomes[max(min(margin, 1), -1)]++
		}
		row := fmt.Sprintf("| %s | %d | %d | %d | %d |", kind.name, boards, outcomes[1], outcomes[0], outcomes[-1])
		if t.Log(row); !strings.Contains(read("recipes.md"), row) {
			t.Error("the page lacks that row")
		}
	}
}
