// Tournament plays the computer's levels and other programs against each other.
//
// Usage:
//
//	tournament [flags] [PLAYER PLAYER...]
//
// A player is a level (by default easy, medium and hard), or NAME=COMMAND for a
// program that speaks the protocol of docs/protocol.md. Every two of them play each
// board once from each seat, on all cores. It prints wins and the mean margin with its
// 95% interval, and ranks three or more players. For levels without -time, the same
// flags always give the same table.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"time"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/examples/internal/cli"
)

const usage = `Usage: tournament [flags] [PLAYER PLAYER...]

Plays every two of the players against each other, on each board from both seats.
A player is a level (easy, medium, hard, or 1 to 10; by default the first three), or a
program that speaks the protocol of docs/protocol.md, like mine="python3 my_bot.py".

`

func main() {
	cli.Main(1, func(stdout, stderr io.Writer) int {
		return cli.UntilSignal(func(ctx context.Context) int { return run(ctx, os.Args[1:], stdout, stderr) })
	})
}

type tournament struct {
	boards
	budget               int64
	moveTime, timeout    time.Duration
	recordsName, logName string
	json                 bool

	players []*player
	ranked  bool // more than two were named
	records *recordFile
	log     *logFile
	stderr  io.Writer
	report  report
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	t := tournament{stderr: stderr}
	flags := cli.Flags("tournament", usage, stderr)
	t.board.Define(flags, 10)
	flags.IntVar(&t.rounds, "boards", 20, "the `number` of boards for each pairing; with -from, of rounds through its records, and then 1 by default if there are several")
	flags.BoolVar(&t.extra, "extra", false, "whoever closes a triangle draws one more line")
	flags.Var(&t.variant, "variant", cli.VariantUsage)
	flags.StringVar(&t.from, "from", "", "go on from the end of each record in this `file`")
	flags.Uint64Var(&t.seed, "seed", 1, "the `number` that picks the boards and the levels' choices")
	flags.Int64Var(&t.budget, "budget", ai.DefaultBudget, "the `nodes` that hard may spend on a move")
	flags.DurationVar(&t.moveTime, "time", 0, "the `time` for a move, like 100ms (default 1s for a program, and no limit for a level)")
	flags.DurationVar(&t.timeout, "timeout", 10*time.Second, "the `time` that a program has to start")
	flags.StringVar(&t.recordsName, "records", "", "write every game to this `file`, which must be new or empty")
	flags.StringVar(&t.logName, "log", "", "write every line to and from each program to this `file`")
	flags.BoolVar(&t.json, "json", false, "print JSON in place of text")
	if err := cli.Parse(flags, args); err != nil {
		return cli.UsageStatus(err)
	}
	err := t.prepare(ctx, flags)
	refused := err != nil && ctx.Err() == nil
	if err == nil {
		err = t.play(ctx, stdout)
	}
	err = cmp.Or(err, t.records.close(), t.log.close())
	switch {
	case refused:
		return cli.Refuse(stdout, stderr, err)
	case err != nil && ctx.Err() != nil:
		fmt.Fprintln(stderr, "Interrupted.")
		return cli.Interrupted
	case err != nil:
		cli.Complain(stderr, err)
		return 1
	}
	return 0
}

// prepare finds all that is wrong before it changes any file.
func (t *tournament) prepare(ctx context.Context, flags *flag.FlagSet) (err error) {
	switch {
	case t.budget < 1:
		return errors.New("-budget must be more than 0")
	case t.moveTime < 0:
		return errors.New("-time must not be negative")
	case t.timeout <= 0:
		return errors.New("-timeout must be more than 0")
	}
	if err := t.open(flags, t.stderr); err != nil {
		return err
	}
	if err := cmp.Or(t.enter(flags.Args()), t.checkOutputs()); err != nil {
		return err
	}
	t.log, err = openLog(t.logName)
	if err != nil {
		return err
	}
	if err := t.tryPrograms(ctx); err != nil {
		return err
	}
	t.records, err = createRecordFile(t.recordsName)
	if err != nil {
		return err
	}
	return t.log.replaceOld()
}

func (t *tournament) checkOutputs() error {
	switch {
	case t.recordsName == "-" || t.logName == "-":
		return errors.New("each of -records and -log needs a file: standard output has the table")
	case t.recordsName != "" && t.logName != "" && cli.SameFile(t.recordsName, t.logName):
		return fmt.Errorf("%s: named for both -records and -log", t.recordsName)
	}
	var games cli.Kind // they cannot be made again
	log := cli.Kind{Name: "log", Mark: regexp.MustCompile("^" + logMark)}
	return cmp.Or(games.Check("records", t.recordsName), log.Check("log", t.logName))
}
