// Bench measures the library's speed, memory and strength, mostly as ratios from
// one run. Start it with the script bench/run; docs/performance.md has the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/bench/baseline"
)

var (
	boards    = flag.Int("boards", 0, "the `number` of boards (default: each comparison's own)")
	patience  = flag.Duration("patience", time.Minute, "the most `time` for one solve")
	tableBits = flag.Int("table", 24, "the baseline's table has 2^`bits` entries of 16 bytes")
)

var comparisons = map[string]func(){
	"game": compareGames, "large": compareSizes, "solver": compareSolvers, "twelve": solveTwelve,
	"threads": compareThreads, "strength": compareStrength, "levels": compareLevels, "deadline": timeDeadlines,
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"game", "large", "solver", "twelve", "threads", "strength", "levels", "deadline"}
	}
	for _, name := range names {
		if comparisons[name] == nil {
			log.Fatalf("no comparison %q", name)
		}
	}
	for _, name := range names {
		fmt.Println("==", name)
		comparisons[name]()
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func newBaseline(b *triangles.Board, extraMove bool, tableBits int) *baseline.Engine {
	var stars [][2]int64
	for _, p := range b.Points() {
		stars = append(stars, [2]int64{p.X, p.Y})
	}
	return baseline.New(stars, extraMove, tableBits)
}

func newGame(b *triangles.Board, extraMove bool) *triangles.Game {
	return must(triangles.NewGame(b, triangles.Rules{ExtraMove: extraMove}))
}

func geometricMean(values []float64) float64 {
	var sum float64
	for _, v := range values {
		sum += math.Log(v)
	}
	return math.Exp(sum / float64(len(values)))
}
