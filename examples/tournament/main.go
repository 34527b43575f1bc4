// Tournament plays the computer's levels and other programs against each other.
//
// Usage:
//
//	tournament [flags] [PLAYER PLAYER...]
//
// A player is easy, medium or hard (by default all three), or NAME=COMMAND for a
// program that speaks the protocol of docs/protocol.md. Every two of them play each
// board once from each seat, on all cores. It prints wins and the mean margin with its
// 95% interval. For levels without -time, the same flags always give the same table.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/examples/internal/house"
)

const usage = `Usage: tournament [flags] [PLAYER PLAYER...]

Plays every two of the players against each other, on each board from both seats.
A player is a level (easy, medium, hard; by default all), or a program that speaks
the protocol of docs/protocol.md, like mine="python3 my_bot.py".

`

const mostBoards = 1_000_000

func main() {
	cli.Main(1, func(stdout, stderr io.Writer) int {
		return cli.UntilSignal(func(ctx context.Context) int { return run(ctx, os.Args[1:], stdout, stderr) })
	})
}

type tournament struct {
	match                  arena.Match // all but its players
	stars                  int
	seed                   uint64
	budget                 int64
	variant, from, records string
	players                []player
	forfeited              []string // the names of those who have
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var t tournament
	flags := cli.Flags("tournament", usage, stderr)
	flags.IntVar(&t.stars, "stars", 10, "the `number` of stars on each board")
	flags.IntVar(&t.match.Boards, "boards", 20, "the `number` of boards for each pairing")
	flags.BoolVar(&t.match.Rules.ExtraMove, "extra", false, "whoever closes a triangle draws one more line")
	flags.StringVar(&t.variant, "variant", "", house.Usage)
	flags.StringVar(&t.from, "from", "", "start every game from the end of the record in this `file`")
	flags.Uint64Var(&t.seed, "seed", 1, "the `number` that picks the boards and the levels' choices")
	flags.Int64Var(&t.budget, "budget", ai.DefaultBudget/10, "the `nodes` that hard may spend on a move")
	flags.DurationVar(&t.match.MoveTime, "time", 0, "the `time` for a move, like 100ms (default 1s for a program, and no limit for a level)")
	flags.StringVar(&t.records, "records", "", "write every game to this `file`")
	if err := cli.Parse(flags, args); err != nil {
		return cli.UsageStatus(err)
	}
	records, err := t.prepare(ctx, flags, stderr)
	if err != nil && ctx.Err() == nil {
		return cli.Refuse(stdout, stderr, err)
	} else if err == nil {
		err = errors.Join(t.play(ctx, records, stdout, stderr), records.close())
	}
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "Interrupted.")
		return 130
	case err != nil:
		cli.Complain(stderr, err)
		return 1
	}
	return 0
}

// prepare finds all that is wrong before it touches the file for the records.
func (t *tournament) prepare(ctx context.Context, flags *flag.FlagSet, stderr io.Writer) (_ *recordFile, err error) {
	starsSet := false
	flags.Visit(func(f *flag.Flag) { starsSet = starsSet || f.Name == "stars" })
	switch {
	case t.match.Boards < 2 || t.match.Boards > mostBoards:
		err = fmt.Errorf("-boards must be from 2 to %d", mostBoards)
	case t.budget < 1:
		err = errors.New("-budget must be more than 0")
	case t.match.MoveTime < 0:
		err = errors.New("-time must not be negative")
	case t.from != "" && starsSet:
		err = errors.New("-stars does not go with -from, whose record has the board")
	case t.from != "":
		err = t.startFromRecord(stderr)
	default:
		t.match.Board = func(i int) (*triangles.Board, error) { return triangles.Scatter(t.stars, t.seed+uint64(i)) }
		if t.match.Rules, err = house.Resolve(t.variant, t.match.Rules); err == nil {
			_, err = t.match.Board(0)
		}
	}
	if err == nil {
		err = t.enter(ctx, flags.Args())
	}
	if err != nil {
		return nil, err
	}
	return createRecordFile(t.records, t.from)
}

func (t *tournament) startFromRecord(stderr io.Writer) error {
	loaded, err := cli.LoadArgument(t.from, os.Stdin)
	if err != nil {
		return err
	}
	if cli.Notice(stderr, t.from, loaded.Source); len(loaded.Disagreements) > 0 {
		return loaded.Disagreements[0]
	}
	m, g := &t.match, loaded.Game
	rules := g.Rules()
	rules.ExtraMove = rules.ExtraMove || m.Rules.ExtraMove
	if m.Rules, err = house.Resolve(t.variant, rules); err != nil {
		return err
	}
	t.stars, m.Setup = g.Board().Len(), g.Setup()
	m.Board = func(int) (*triangles.Board, error) { return g.Board(), nil }
	for _, turn := range g.History() {
		m.Opening = append(m.Opening, turn.Move)
	}
	if house.Text(m.Rules) != house.Text(g.Rules()) {
		// Under other rules, the same turns would lead to another position.
		scores := make([]int, m.Rules.PlayerCount())
		copy(scores, g.Scores())
		m.Setup, m.Opening = triangles.Setup{Lines: append(m.Setup.Lines, m.Opening...), Scores: scores, ToMove: g.ToMove()}, nil
		if g, err = triangles.NewGameFrom(g.Board(), m.Rules, m.Setup); err != nil {
			return fmt.Errorf("%s: %w", t.from, err)
		}
	}
	if g.Over() {
		return fmt.Errorf("%s: the game is over", t.from)
	}
	return nil
}
