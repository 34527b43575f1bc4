// Solve prints the result of a game of Triangles under best play.
//
// Usage:
//
//	solve [-stars N [-seed N] | -ring N | -grid CxR | -pyramid ROWS | -points LIST] [-extra]
//	solve FILE
//
// It prints who wins from the board, or from the end of the record in FILE, and a
// best line of play. For the lines in a record it also marks each mistake, working
// back from the end for as long as -time allows. Run "solve -h" for every flag.
//
// The exit status is 0 if something was solved, 1 if nothing could be, 2 for bad
// usage, a bad record or output that cannot be written, and 130 after Ctrl-C.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"time"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay/render"
)

const usage = `Usage: solve [flags] [FILE]

Prints the result under best play, for a board or for the record in FILE
("-" is standard input), and marks the mistakes in a record.

`

func main() {
	cli.Main(2, func(stdout, stderr io.Writer) int {
		return run(context.Background(), os.Args[1:], os.Stdin, stdout, stderr)
	})
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := cli.Flags("solve", usage, stderr)
	var from source
	from.define(flags)
	limit := flags.Duration("time", time.Minute, "the most `time` to spend in all")
	threads := flags.Int("threads", runtime.GOMAXPROCS(0), "the `number` of threads")
	memory := flags.Int64("memory", ai.DefaultMemory>>20, "the most memory for the search, in `MiB`")
	if err := flags.Parse(args); err != nil {
		return cli.UsageStatus(err)
	}
	if err := checkLimits(*limit, *threads, *memory); err != nil {
		cli.Complain(stderr, err)
		return 2
	}
	game, steps, err := from.load(flags, stdin)
	if err == nil {
		err = render.Text(stdout, game, cli.Screen(stdout, render.English)...)
	}
	if err != nil {
		cli.Complain(stderr, err)
		return 2
	}

	// Only now, so that Ctrl-C still ends a wait for standard input.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, *limit)
	defer cancel()
	a := analyst{out: stdout, terminal: cli.Terminal(stderr), options: []ai.Option{ai.Threads(*threads), ai.Memory(*memory << 20)}}
	err = a.report(ctx, game, steps)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "Interrupted.")
		return 130
	case errors.Is(err, context.DeadlineExceeded):
		fmt.Fprintf(stderr, "Out of time after %v; -time allows more.\n", *limit)
	default:
		cli.Complain(stderr, err)
	}
	if a.solved {
		return 0
	}
	return 1
}

func checkLimits(limit time.Duration, threads int, memory int64) error {
	switch {
	case limit <= 0:
		return errors.New("-time must be more than 0")
	case threads < 1:
		return errors.New("-threads must be more than 0")
	case memory < 1 || memory > 1<<30:
		return errors.New("-memory must be from 1 to 2^30 MiB")
	}
	return nil
}
