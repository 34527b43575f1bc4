package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay/render"
)

type player struct {
	name     string
	strategy ai.Strategy
}

// enter makes the players. If there are more seats, they are entered again in turn.
func (t *tournament) enter(ctx context.Context, args []string) error {
	switch len(args) {
	case 0:
		args = []string{"easy", "medium", "hard"}
	case 1:
		return errors.New("name at least two levels or programs")
	}
	if err := checkSpelling(args); err != nil {
		return err
	}
	for i := range max(len(args), t.match.Rules.PlayerCount()) {
		var strategy ai.Strategy
		var err error
		name, command, isProgram := strings.Cut(args[i%len(args)], "=")
		if isProgram {
			strategy, err = program(ctx, command)
		} else {
			strategy, err = t.level(name, t.seed+uint64(i)) // so that a level can meet itself
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		t.players = append(t.players, player{name, strategy})
	}
	return nil
}

// checkSpelling comes before any program starts, since half a command may wait for input.
func checkSpelling(players []string) error {
	for _, text := range players {
		name, command, isProgram := strings.Cut(text, "=")
		switch _, err := cli.Level(name, 0); {
		case strings.HasPrefix(name, "-"):
			return fmt.Errorf("%.40q must come before the players", name)
		case name == "" && isProgram:
			return fmt.Errorf("the program %.80q needs a name before its =", command)
		case err != nil && !isProgram:
			return fmt.Errorf(`%w, or a program with its command in quotes, like mine="python3 my_bot.py"`, err)
		}
	}
	return nil
}

func (t *tournament) level(name string, seed uint64) (ai.Strategy, error) {
	level, err := cli.Level(name, seed, ai.Budget(t.budget))
	if err != nil || t.from == "" {
		return level, err
	}
	// All boards are the same, so the games must differ by the seed.
	return ai.StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
		level, _ := cli.Level(name, seed+uint64(arena.BoardNumber(ctx))<<32, ai.Budget(t.budget))
		return level.Choose(ctx, g)
	}), nil
}

// program tries a command once, so that a typing error does not forfeit every game.
func program(ctx context.Context, text string) (ai.Strategy, error) {
	command, err := cli.SplitCommand(text)
	if err != nil {
		return nil, err
	}
	trial, err := protocol.Start(ctx, command)
	if err != nil {
		return nil, err
	}
	return arena.Factory(func(ctx context.Context) (ai.Strategy, error) { return protocol.Start(ctx, command) }), trial.Close()
}

// pairings yields each way to choose so many of the players, with the later ones first.
func pairings(players []player, seats int) iter.Seq[[]player] {
	return func(yield func([]player) bool) {
		if seats == 0 {
			yield(nil)
			return
		}
		for i, last := range players {
			for others := range pairings(players[:i], seats-1) {
				if !yield(append([]player{last}, others...)) {
					return
				}
			}
		}
	}
}

// versus names a pairing from the side of one of its players.
func versus(pairing []player, first int) string {
	var others []string
	for i, p := range pairing {
		if i != first {
			others = append(others, p.name)
		}
	}
	return render.Printable(pairing[first].name + " v " + strings.Join(others, ", "))
}
