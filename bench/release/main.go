// Release measures today's library beside release 1. Start it with the script run in
// this folder, which first exports that release as the module release1.
//
// Any package of release 1 can be imported here, as "release1/ai". So can
// "release1/bench/workload", which is today's workload on release 1's library.
package main

import (
	"flag"
	"fmt"
	"log"
	"strings"
)

var (
	rounds = flag.Int("rounds", 21, "the `number` of rounds for each job")
	boards = flag.Int("boards", 0, "the `number` of boards for each solver and match (default: its own)")
	only   = flag.String("only", "", "measure only the rows with this `text` in their names")
)

var parts = map[string]func(){"jobs": compareJobs, "solver": compareSolvers, "hard": playMatches}

func main() {
	log.SetFlags(0)
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"jobs"}
	}
	for _, name := range names {
		if parts[name] == nil || *rounds < 1 || *boards < 0 {
			log.Fatal("usage: bench/release/run [-rounds N] [-boards N] [-only TEXT] [jobs|solver|hard ...], with N at least 1")
		}
	}
	for _, name := range names {
		fmt.Println("==", name)
		parts[name]()
	}
	if rows == 0 {
		log.Fatalf("no row has %q in its name", *only)
	}
}

var rows int // that were chosen

// chosen reports whether a row is to be measured.
func chosen(name string) bool {
	if !strings.Contains(name, *only) {
		return false
	}
	rows++
	return true
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func modeName(extraMove bool) string {
	if extraMove {
		return "extra move"
	}
	return "standard"
}
