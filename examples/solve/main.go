// Solve prints the result of a game of Triangles under best play.
//
// Usage:
//
//	solve [-stars N [-seed N] | -ring N | -grid CxR | -pyramid ROWS | -points LIST] [-extra] [-variant WORDS]
//	solve FILE
//
// It prints who wins from the board, or from the end of each record in FILE, and a
// best line of play. For the lines in a record it also marks each mistake, working
// back from the end for as long as -time allows. Run "solve -h" for every flag.
//
// The exit status is 0 if something was solved, 1 if nothing could be, 2 for bad
// usage, a bad record or output that cannot be written, and 130 after Ctrl-C.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"time"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

const usage = `Usage: solve [flags] [FILE]

Prints the result under best play, for a board or for each record in FILE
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
	limit := flags.Duration("time", time.Minute, "the most `time` to spend on a game")
	threads := flags.Int("threads", runtime.GOMAXPROCS(0), "the `number` of threads")
	memory := flags.Int64("memory", ai.DefaultMemory>>20, "the most memory for the search, in `MiB`")
	files, err := cli.ParseAround(flags, args)
	if err != nil {
		return cli.UsageStatus(err)
	}
	if err := checkLimits(*limit, *threads, *memory); err != nil {
		cli.Complain(stderr, err)
		return 2
	}
	game, err := from.game(flags, files)
	if err != nil {
		return cli.Refuse(stdout, stderr, err)
	}
	progress := cli.NewProgress(stderr)
	defer progress.Clear()
	p := program{
		stdout: progress.Beside(stdout), stderr: progress, limit: *limit,
		options: []ai.Option{ai.Threads(*threads), ai.Memory(*memory << 20)},
	}
	if game == nil {
		return p.solveAll(ctx, cli.Entries(files[0], stdin, progress))
	}
	return p.solveAll(ctx, func(yield func(cli.Entry, error) bool) { yield(cli.Entry{Record: replay.FromGame(game)}, nil) })
}

type program struct {
	stdout  io.Writer
	stderr  *cli.Progress
	limit   time.Duration
	options []ai.Option

	games, solved int
	started       bool // some position has been solved
}

func (p *program) solveAll(ctx context.Context, entries iter.Seq2[cli.Entry, error]) int {
	bad := false
	for entry, err := range entries {
		if p.games++; p.games == 1 {
			// Only now, and only once, so that Ctrl-C still ends a wait for standard input.
			var stop func()
			ctx, stop = signal.NotifyContext(ctx, os.Interrupt)
			defer stop()
			context.AfterFunc(ctx, stop)
		}
		var loaded cli.Loaded
		if err == nil {
			loaded, err = entry.Play()
		}
		if err == nil && len(loaded.Disagreements) > 0 {
			err = loaded.Disagreements[0]
		}
		if err != nil {
			cli.Complain(p.stderr, err)
			bad = true
		} else if err := p.solve(ctx, entry, loaded.Replay); err != nil {
			cli.Complain(p.stderr, err)
			return 2
		}
		if ctx.Err() != nil {
			fmt.Fprintln(p.stderr, "Interrupted.")
			return 130
		}
	}
	if p.games > 1 {
		fmt.Fprintf(p.stdout, "%d of %d games are solved in full.\n", p.solved, p.games)
	}
	switch {
	case bad:
		return 2
	case !p.started:
		return 1
	}
	return 0
}

// solve prints one game. Its error is that the game cannot be shown.
func (p *program) solve(ctx context.Context, entry cli.Entry, played *replay.Replay) error {
	screen, place, number := cli.Screen(p.stdout, render.English), "", ""
	if entry.Several {
		place, number = entry.Name()+": ", fmt.Sprintf("Game %d. ", p.games)
		screen = append(screen, render.Title(place+cmp.Or(entry.Record.Title, "a game")))
		defer fmt.Fprint(p.stdout, "\n\n")
	}
	if err := render.Text(p.stdout, played.Game, screen...); err != nil {
		return err
	}
	r := &report{Replay: played, out: p.stdout}
	r.options = append(slices.Clone(p.options), ai.OnProgress(func(s ai.Progress) {
		p.stderr.Show("%s%s: %d positions, margin from %+d to %+d", number, r.task, s.Nodes, s.Low, s.High)
	}))
	r.introduce()
	ctx, cancel := context.WithTimeout(ctx, p.limit)
	defer cancel()
	switch err := r.print(ctx); {
	case err == nil:
		p.solved, r.solved = p.solved+1, true
	case errors.Is(err, context.DeadlineExceeded):
		fmt.Fprintf(p.stderr, "%sOut of time after %v; -time allows more.\n", render.Printable(place), p.limit)
	case !errors.Is(err, context.Canceled):
		cli.Complain(p.stderr, fmt.Errorf("%s%w", place, err))
	}
	p.started = p.started || r.solved
	return nil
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
