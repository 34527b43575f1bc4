// Package docs_test holds the manual to the code.
package docs_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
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
		{"picked from a 4x4 grid", among(must(triangles.Grid(4, 4)))},
		{"picked from a pyramid of 6 rows", among(must(triangles.Pyramid(6)))},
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
		t.Log(row)
		if !strings.Contains(string(must(os.ReadFile("recipes.md"))), row) {
			t.Error("the page lacks that row")
		}
	}
}
