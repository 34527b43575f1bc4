// Solve prints the result of a game of Triangles under best play.
//
// Usage:
//
//	solve [-board NAME|FILE] [-stars N] [-seed N] [-extra] [-variant WORDS] [-lang zh] [-json]
//	solve [-lang zh] [-json] FILE
//
// It prints who wins from the board, or from the end of each record in FILE, and a
// best line of play. For the lines in a record it also marks each mistake, and says
// where the game turned. What it cannot prove within -time, it estimates. Run
// "solve -h" for every flag.
//
// The exit status is 0 if something was solved, 1 if nothing could be, 2 for bad
// usage, a bad record or output that cannot be written, and 130 after Ctrl-C.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

const usage = `Usage: solve [flags] [FILE]

Prints the result under best play, for a board or for each record in FILE
("-" is standard input), and marks the mistakes in a record. What it cannot prove
in time, it estimates.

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
	var language render.Language
	flags.TextVar(&language, "lang", render.English, "the `language` of the results: en or zh")
	asJSON := flags.Bool("json", false, "print JSON in place of text")
	files, err := cli.ParseAround(flags, args)
	if err != nil {
		return cli.UsageStatus(err)
	}
	if err := checkLimits(*limit, *threads, *memory); err != nil {
		return cli.Refuse(stdout, stderr, err)
	}
	game, err := from.game(flags, files, stderr)
	if err != nil {
		return cli.Refuse(stdout, stderr, err)
	}
	progress := cli.NewProgress(stderr)
	defer progress.Clear()
	p := program{
		stdout: progress.Beside(stdout), json: io.Discard, stderr: progress, limit: *limit, language: language,
		options: []ai.Option{ai.Threads(*threads), ai.Memory(*memory << 20)},
	}
	if *asJSON {
		p.stdout, p.json = p.json, p.stdout
	}
	if game == nil {
		return p.solveAll(ctx, from.withRules(flags, cli.Entries(files[0], stdin, progress)))
	}
	return p.solveAll(ctx, func(yield func(cli.Entry, error) bool) { yield(cli.Entry{Record: replay.FromGame(game)}, nil) })
}

type program struct {
	stdout, json io.Writer // one of them is io.Discard
	stderr       *cli.Progress
	limit        time.Duration
	language     render.Language
	options      []ai.Option

	games, solved int
	started       bool // some position has been solved
}

func (p *program) solveAll(ctx context.Context, entries iter.Seq2[cli.Entry, error]) int {
	bad, interrupted := false, false
	fmt.Fprintf(p.json, `{"Games": [`)
	for entry, err := range entries {
		p.games++
		if p.games == 1 && !signal.Ignored(os.Interrupt) {
			// Only now, and only once, so that Ctrl-C still ends a wait for standard input.
			var stop func()
			ctx, stop = signal.NotifyContext(ctx, os.Interrupt)
			defer stop()
			context.AfterFunc(ctx, stop)
		}
		r := &report{game: game{Name: entry.Name()}, out: p.stdout, language: p.language}
		if err == nil {
			r.played, err = entry.Agreed()
		}
		if err != nil {
			cli.Complain(p.stderr, err)
			r.Error, bad = err.Error(), true
		} else if err := p.solve(ctx, entry, r); err != nil {
			cli.Complain(p.stderr, err)
			return 2
		}
		if err := p.addJSON(r.game); err != nil {
			cli.Complain(p.stderr, err)
			return 2
		}
		interrupted = ctx.Err() != nil
		if interrupted {
			break
		}
	}
	fmt.Fprintf(p.json, "\n], \"Solved\": %d, \"Interrupted\": %t}\n", p.solved, interrupted)
	if p.games > 1 && !interrupted {
		fmt.Fprintln(p.stdout, phrase.New("%d of %d games are solved in full.", "%[2]d局中有%[1]d局已完全解出。", p.solved, p.games).In(phrase.Language(p.language)))
	}
	switch {
	case interrupted:
		fmt.Fprintln(p.stderr, "Interrupted.")
		return cli.Interrupted
	case bad:
		return 2
	case !p.started:
		return 1
	}
	return 0
}

// addJSON prints a game as it is done, so that a file may have any number.
func (p *program) addJSON(g game) error {
	text, err := json.Marshal(g)
	if err != nil {
		return err
	}
	if p.games > 1 {
		fmt.Fprintf(p.json, ",")
	}
	_, err = fmt.Fprintf(p.json, "\n%s", text)
	return err
}

// solve prints one game. Its error is that the game cannot be shown.
func (p *program) solve(ctx context.Context, entry cli.Entry, r *report) error {
	screen := cli.Screen(p.stdout, p.language)
	var place, number string
	if entry.Several {
		place, number = entry.Name()+": ", fmt.Sprintf("Game %d. ", p.games)
		screen = append(screen, render.Title(place+cmp.Or(entry.Record.Title, "a game")))
	}
	if err := render.Text(p.stdout, r.played.Game, screen...); err != nil {
		return err
	}
	var record strings.Builder
	_, _ = entry.Record.WriteTo(&record) // one that is too large to write is left out
	r.Record = record.String()
	r.Title, r.Names = entry.Record.Title, entry.Record.Names
	r.options = append(slices.Clone(p.options), ai.OnProgress(func(s ai.Progress) {
		if r.task == solving && (r.bounds == nil || r.bounds.Low != r.bounds.High) { // or it is of a later position
			r.bounds = &s
		}
		p.stderr.Show("%s%s: %d positions, margin from %+d to %+d", number, r.task, s.Nodes, s.Low, s.High)
	}))
	r.introduce()
	switch err := r.find(ctx, p.limit); {
	case err == nil:
		p.solved++
		r.Solved = true
	case errors.Is(err, context.Canceled):
		r.Error = "Interrupted."
	case errors.Is(err, context.DeadlineExceeded):
		r.Error = fmt.Sprintf("Out of time after %v; -time allows more.", p.limit)
	default:
		r.Error = err.Error()
	}
	if r.Error != "" && ctx.Err() == nil {
		fmt.Fprintln(p.stderr, render.Printable(place+r.Error))
	}
	if entry.Several {
		fmt.Fprint(p.stdout, "\n\n")
	}
	p.started = p.started || r.proven || r.Solved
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
