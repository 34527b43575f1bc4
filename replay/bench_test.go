package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// BenchmarkLarge reads and runs awkward records at two sizes. Time is linear if
// both sizes of a shape have the same MB/s.
func BenchmarkLarge(b *testing.B) {
	const small = "stars: (0,0) (1,0) (0,1)\n"
	full, crossing := fullBoard(b)
	for _, shape := range []struct{ name, start, repeat string }{
		{"blank lines", small, "\n"},
		{"long title", small + "title: ", "é"},
		{"long heading", "", "word "},
		{"long number", small + "moves: ", "9"},
		{"long word", small + "moves: ", "x"},
		{"one row of moves", small + "moves: ", "AB "},
		{"rows of moves", small + "moves:\n", "AB\n"},
		{"comments in a row", small + "moves: AB ", "{so far} "},
		{"rows of comments", small + "moves: AB\n", "{so far}\n"},
		{"open braces", small + "moves: AB\n", "{so far\n"},
		{"wrong scores", small + "moves:\n", "AA rejected 1:1\n"},
		{"rejected on 1000 stars", full, crossing.String() + " rejected\n"},
		{"other reason on 1000 stars", full, crossing.String() + " rejected game over\n"},
	} {
		for _, size := range []int{replay.MaxSize / 4, replay.MaxSize} {
			text := shape.start + strings.Repeat(shape.repeat, (size-len(shape.start))/len(shape.repeat))
			b.Run(fmt.Sprintf("%s/%dMiB", shape.name, size>>20), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if record, err := replay.Parse(strings.NewReader(text)); err == nil {
						_, _ = replay.Run(record) // most of these disagree
					}
				}
			})
		}
	}
}

// fullBoard returns a whole game on the largest board, and a line that crosses
// only the last one drawn.
func fullBoard(b *testing.B) (text string, crossing triangles.Move) {
	board, err := triangles.Scatter(triangles.MaxStars, 1)
	if err != nil {
		b.Fatal(err)
	}
	game, err := triangles.NewGame(board, triangles.Rules{})
	if err != nil {
		b.Fatal(err)
	}
	for from := range triangles.Star(board.Len()) {
		for to := range from {
			if game.Check(triangles.Join(from, to)) == nil {
				_, _ = game.Play(triangles.Join(from, to))
			}
		}
	}
	record := replay.FromGame(game)
	record.Result = nil
	for crossing == (triangles.Move{}) {
		last, _ := game.Undo()
		for _, line := range game.LegalMoves() {
			if board.Crosses(line, last.Move) {
				crossing = line
			}
		}
	}
	return mustWrite(b, record), crossing
}

// BenchmarkParseAll reads full games from one stream. Time is linear if both sizes
// have the same MB/s, and memory is constant if they have the same live-B.
func BenchmarkParseAll(b *testing.B) {
	game := mustWrite(b, replay.Walkthroughs()[5])
	for _, games := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(games, "games"), func(b *testing.B) {
			b.SetBytes(int64(games * len(game)))
			b.ReportAllocs()
			for b.Loop() {
				b.ReportMetric(float64(liveAfter(b, game, games)), "live-B")
			}
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	for b.Loop() {
		if err := replay.Check(triangles.Rules{}, replay.Games(0)); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSeededGames(b *testing.B) {
	for b.Loop() {
		if err := seededGames(libraryEngine, 1, 100); err != nil {
			b.Fatal(err)
		}
	}
}
