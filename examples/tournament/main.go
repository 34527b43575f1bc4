// Tournament plays the computer's levels against each other.
//
// Usage:
//
//	tournament [-stars N] [-boards N] [-extra] [-seed N] [-budget N] [LEVEL LEVEL...]
//
// Every two of the levels named (by default easy, medium and hard) play each board
// twice, once from each seat, on all cores. It prints wins and the mean margin with
// its 95% interval. The same flags always give the same table.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/examples/internal/cli"
)

const usage = `Usage: tournament [flags] [LEVEL LEVEL...]

Plays every two of the levels (easy, medium, hard; by default all) against each
other, on each board from both seats.

`

const mostBoards = 1_000_000

func main() {
	cli.Main(1, func(stdout, stderr io.Writer) int {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		return run(ctx, os.Args[1:], stdout, stderr)
	})
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var m match
	flags := cli.Flags("tournament", usage, stderr)
	flags.IntVar(&m.stars, "stars", 10, "the `number` of stars on each board")
	flags.IntVar(&m.boards, "boards", 20, "the `number` of boards for each pairing")
	flags.BoolVar(&m.rules.ExtraMove, "extra", false, "whoever closes a triangle draws one more line")
	flags.Uint64Var(&m.seed, "seed", 1, "the `number` that picks the boards and the players' choices")
	budget := flags.Int64("budget", ai.DefaultBudget/10, "the `nodes` that hard may spend on a move")
	if err := flags.Parse(args); err != nil {
		return cli.UsageStatus(err)
	}
	names := flags.Args()
	if len(names) == 0 {
		names = []string{"easy", "medium", "hard"}
	}
	players, err := enter(names, m, *budget)
	if err != nil {
		fmt.Fprintln(stderr, err)
		return 2
	}

	const row = "%-16s %6v %6v %6v  %s\n"
	fmt.Fprintf(stdout, "%d boards of %d stars, each from both seats; extra move: %t\n\n", m.boards, m.stars, m.rules.ExtraMove)
	if _, err := fmt.Fprintf(stdout, row, "Pairing", "Won", "Drawn", "Lost", "Mean margin (95% interval)"); err != nil {
		cli.Complain(stderr, err)
		return 1
	}
	for i := range players {
		for j := range i {
			t, err := m.play(ctx, players[i], players[j])
			if errors.Is(err, context.Canceled) {
				fmt.Fprintln(stderr, "Interrupted.")
				return 130
			} else if err != nil {
				fmt.Fprintln(stderr, err)
				return 1
			}
			mean, radius := t.interval()
			fmt.Fprintf(stdout, row, names[i]+" v "+names[j], t.won, t.drawn, t.lost,
				fmt.Sprintf("%+.2f (%+.2f to %+.2f)", mean, mean-radius, mean+radius))
		}
	}
	return 0
}

// enter checks the flags and returns a player for each name.
func enter(names []string, m match, budget int64) (players []ai.Strategy, err error) {
	for i, name := range names {
		seed := m.seed + uint64(i) // so that a level can meet itself
		switch strings.ToLower(name) {
		case "easy":
			players = append(players, ai.Easy(seed))
		case "medium":
			players = append(players, ai.Medium(seed))
		case "hard":
			players = append(players, ai.Hard(seed, ai.Budget(budget)))
		default:
			return nil, fmt.Errorf("unknown level %.40q: want easy, medium or hard, after the flags", name)
		}
	}
	switch {
	case len(players) < 2:
		return nil, errors.New("name at least two levels")
	case m.boards < 2 || m.boards > mostBoards:
		return nil, fmt.Errorf("-boards must be from 2, which an interval needs, to %d", mostBoards)
	case budget < 1:
		return nil, errors.New("-budget must be more than 0")
	}
	_, err = triangles.Scatter(m.stars, m.seed)
	return players, err
}
