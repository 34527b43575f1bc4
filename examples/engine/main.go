// Engine is this library as a program that speaks the protocol of docs/protocol.md on
// its standard input and output. Copy this folder into your own module, and put a player
// of yours in place of the level. Beside it, engine.py is an engine in Python.
//
// Usage:
//
//	engine [-level easy|medium|hard|1..10]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/protocol"
)

const usage = `Usage: engine [flags]

Answers commands on standard input, like "stars 0,0 8,0 4,6", "play A-B", "choose 100",
"state" and "quit". docs/protocol.md has them all.

`

func main() {
	log.SetFlags(0)
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	name := flag.String("level", "medium", "the `level` that chooses: easy, medium, hard, or 1 to 10")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	player, err := level(*name)
	if err != nil {
		log.Print(err)
		os.Exit(2)
	}
	err = protocol.Serve(context.Background(), os.Stdin, os.Stdout, player)
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Op == "write" {
		log.Fatal("cannot write to standard output: ", failure.Err)
	} else if err != nil {
		log.Fatal(err)
	}
}

func level(name string) (ai.Strategy, error) {
	const seed = 1
	switch strings.ToLower(name) {
	case "easy":
		return ai.Easy(seed), nil
	case "medium":
		return ai.Medium(seed), nil
	case "hard":
		return ai.Hard(seed), nil
	}
	n, err := strconv.Atoi(name)
	if err != nil || n < 1 || n > 10 {
		return nil, fmt.Errorf("unknown level %.40q: want easy, medium, hard, or 1 to 10", name)
	}
	return ai.Level(n, seed), nil
}
