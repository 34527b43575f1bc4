// Engine is this library as a program that speaks the protocol of docs/protocol.md on
// its standard input and output. Beside it, engine.py is one in Python, to copy.
//
// Usage:
//
//	engine [-level easy|medium|hard|1..10]
package main

import (
	"context"
	"io"
	"os"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/preset"
	"github.com/triangles/triangles/protocol"
)

const usage = `Usage: engine [flags]

Answers commands on standard input, like "stars 0,0 8,0 4,6", "play A-B", "choose 100",
"state" and "quit". docs/protocol.md has them all.

`

func main() {
	cli.Main(1, func(stdout, stderr io.Writer) int { return run(os.Args[1:], os.Stdin, stdout, stderr) })
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := cli.Flags("engine", usage, stderr)
	level := flags.String("level", "medium", "the `level` that chooses: "+preset.Levels)
	if err := flags.Parse(args); err != nil {
		return cli.UsageStatus(err)
	}
	if flags.NArg() > 0 {
		flags.Usage()
		return 2
	}
	player, err := preset.Level(*level, 1)
	if err != nil {
		return cli.Refuse(stdout, stderr, err)
	}
	if err := protocol.Serve(context.Background(), stdin, stdout, player); err != nil {
		cli.Complain(stderr, err)
		return 1
	}
	return 0
}
