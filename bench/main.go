// Bench measures the library's speed and memory, mostly as ratios from
// one run. Start it with the script bench/run; docs/performance.md has the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"slices"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/bench/baseline"
)

var (
	boards   = flag.Int("boards", 0, "the `number` of boards (default: each comparison's own)")
	patience = flag.Duration("patience", time.Minute, "the most `time` for one solve")
)

type comparison struct {
	name string
	run  func()
}

var comparisons = []comparison{
	{"game", compareGames}, {"large", compareSizes}, {"solver", compareSolvers}, {"reach", measureReach},
	{"threads", compareThreads}, {"assess", measureAssess}, {"deadline", timeDeadlines},
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	var chosen []comparison
	for _, name := range flag.Args() {
		i := slices.IndexFunc(comparisons, func(c comparison) bool { return c.name == name })
		if i < 0 {
			log.Fatalf("no comparison %q", name)
		}
		chosen = append(chosen, comparisons[i])
	}
	if chosen == nil {
		chosen = comparisons
	}
	for _, c := range chosen {
		fmt.Println("==", c.name)
		c.run()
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
