package main

import (
	"fmt"
	"slices"
	"time"

	workload1 "release1/bench/workload"

	"github.com/triangles/triangles/bench/workload"
)

// compareJobs times the work on which no release may get slower.
func compareJobs() {
	fmt.Printf("%-30s %12s %12s  %s\n", "", "today, µs", "release 1", "ratio (quartiles)")
	jobs1 := workload1.Jobs()
	for i, job := range workload.Jobs() {
		if chosen(job.Name) {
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
