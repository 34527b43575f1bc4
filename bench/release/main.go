// Release times today's library beside release 1. Start it with the script run in
// this folder, which first exports that release as the module release1.
//
// Any package of release 1 can be imported here, as "release1/ai". So can
// "release1/bench/workload", which is today's workload on release 1's library.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	workload1 "release1/bench/workload"

	"github.com/triangles/triangles/bench/workload"
)

func main() {
	log.SetFlags(0)
	rounds := flag.Int("rounds", 21, "the `number` of rounds for each job")
	only := flag.String("only", "", "time only the jobs with this `text` in their names")
	if flag.Parse(); *rounds < 1 || flag.NArg() > 0 {
		log.Fatal("usage: bench/release/run [-rounds N] [-only TEXT], with N at least 1")
	}
	jobs, jobs1 := workload.Jobs(), workload1.Jobs()
	chosen := func(job workload.Job) bool { return strings.Contains(job.Name, *only) }
	if !slices.ContainsFunc(jobs, chosen) {
		log.Fatalf("no job has %q in its name", *only)
	}
	fmt.Printf("%-30s %12s %12s  %s\n", "", "today, µs", "release 1", "ratio (quartiles)")
	for i, job := range jobs {
		if chosen(job) {
			compare(job.Name, job.Prepare(), jobs1[i].Prepare(), *rounds)
		}
	}
}

// compare prints the median times, and today's over release 1's. A machine's speed
// drifts, so each round gives a ratio of its own, and the two take turns to go first.
func compare(name string, today, release1 func(), rounds int) {
	today() // the first call may fill a board's caches
	release1()
	calls := 1
	for workload.Time(calls, release1) < 50*time.Millisecond {
		calls *= 2
	}
	var times [2][]float64
	var ratios []float64
	for round := range rounds {
		for _, side := range []int{round % 2, 1 - round%2} {
			took := workload.Time(calls, []func(){today, release1}[side])
			times[side] = append(times[side], took.Seconds()*1e6/float64(calls))
		}
		ratios = append(ratios, times[0][round]/times[1][round])
	}
	fmt.Printf("%-30s %12.1f %12.1f  %.2f (%.2f to %.2f)\n", name,
		quartile(times[0], 2), quartile(times[1], 2), quartile(ratios, 2), quartile(ratios, 1), quartile(ratios, 3))
}

func quartile(values []float64, n int) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*n/4]
}
