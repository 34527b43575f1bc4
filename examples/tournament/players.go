package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay/render"
)

type player struct {
	name    string
	label   string   // the name, with a number if an earlier player has it
	command []string // nil for a level
	seed    uint64   // its own, so that a level can meet itself

	mu    sync.Mutex
	kills []error // that have not been told of yet
}

// enter makes the players. If there are more seats, they are entered again in turn.
// No program starts yet, since half a command may wait for input.
func (t *tournament) enter(args []string) error {
	switch len(args) {
	case 0:
		args = []string{"easy", "medium", "hard"}
	case 1:
		return errors.New("name at least two levels or programs")
	}
	t.ranked = len(args) > 2
	for i := range max(len(args), t.seats()) {
		p, err := parsePlayer(args[i%len(args)])
		if err != nil {
			return err
		}
		p.label, p.seed = p.name, t.firstSeed()+uint64(i)
		namesakes := 0
		for _, other := range t.players {
			if other.name != p.name {
				continue
			}
			if i < len(args) && (p.command != nil || other.command != nil) {
				return fmt.Errorf("two players are named %.40q: give each program a name of its own", p.name)
			}
			namesakes++
			p.label = fmt.Sprintf("%s (%d)", p.name, namesakes+1)
		}
		t.players = append(t.players, p)
	}
	return nil
}

func parsePlayer(text string) (_ *player, err error) {
	name, command, isProgram := strings.Cut(text, "=")
	p := &player{name: name}
	switch {
	case strings.HasPrefix(name, "-"):
		return nil, fmt.Errorf("%.40q must come before the players", name)
	case !isProgram:
		if _, err := session.Level(name, 0); err != nil {
			return nil, fmt.Errorf(`%w, or a program with its command in quotes, like mine="python3 my_bot.py"`, err)
		}
	case name == "":
		return nil, fmt.Errorf("the program %.80q needs a name before its =", command)
	default:
		p.command, err = cli.SplitCommand(command)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return p, nil
}

// tryPrograms starts each once, so that a typing error does not forfeit every game. It
// names all that fail, so that a class need not find them one run at a time.
func (t *tournament) tryPrograms(ctx context.Context) error {
	failures := make([]error, len(t.players))
	var trials sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, p := range t.players {
		if p.command == nil || p.label != p.name {
			continue
		}
		cores <- struct{}{}
		trials.Go(func() {
			defer func() { <-cores }()
			trial, err := t.launch(ctx, p, "trial start")
			if err == nil {
				err = trial.Close()
			}
			failures[i] = err
		})
	}
	trials.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var names []string
	for i, err := range failures {
		if err != nil {
			names = append(names, t.players[i].name)
			fmt.Fprintf(t.stderr, "%s: %s\n", render.Printable(t.players[i].name), cli.LayOut(err))
		}
	}
	if names != nil {
		return fmt.Errorf("no game is played, as these cannot start: %s", strings.Join(names, ", "))
	}
	return nil
}

// strategy returns a player for one pairing.
func (t *tournament) strategy(p *player, pairing string) ai.Strategy {
	if p.command != nil {
		return arena.Factory(func(ctx context.Context) (ai.Strategy, error) {
			e, err := t.launch(ctx, p, gameTitle(pairing, arena.BoardNumber(ctx)))
			e.pairing = pairing
			return e, err
		})
	}
	return ai.StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
		seed := p.seed
		if t.from != "" || !t.board.Seeded() { // boards repeat, so the games must differ by the seed
			seed += uint64(arena.BoardNumber(ctx)) << 32
		}
		level, _ := session.Level(p.name, seed, ai.Budget(t.budget)) // its name has been checked
		return level.Choose(ctx, g)
	})
}

// An engine is one process of a program.
type engine struct {
	*protocol.Client
	player  *player
	pairing string
	log     *processLog
}

func (t *tournament) launch(ctx context.Context, p *player, game string) (e *engine, err error) {
	e = &engine{player: p, log: &processLog{file: t.log, name: p.label}}
	e.log.game.Store(&game)
	options := []protocol.Option{protocol.Timeout(t.timeout)}
	if t.log != nil {
		options = append(options, protocol.Log(e.log))
	}
	e.Client, err = protocol.Start(ctx, p.command, options...)
	return e, err
}

func (e *engine) Choose(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
	e.log.game.Store(new(fmt.Sprintf("%s, as %v", gameTitle(e.pairing, arena.BoardNumber(ctx)), g.ToMove())))
	return e.Client.Choose(ctx, g)
}

func (e *engine) Close() error {
	err := e.Client.Close()
	if kindOf(e.Err()) == fault.Killed {
		e.player.mu.Lock()
		defer e.player.mu.Unlock()
		e.player.kills = append(e.player.kills, e.Err())
	}
	return err
}

// pairings yields each way to choose so many of the players, with the later ones first.
func pairings(players []*player, seats int) iter.Seq[[]*player] {
	return func(yield func([]*player) bool) {
		if seats == 0 {
			yield(nil)
			return
		}
		for i, last := range players {
			for others := range pairings(players[:i], seats-1) {
				if !yield(append([]*player{last}, others...)) {
					return
				}
			}
		}
	}
}

// versus names a pairing from the side of one of its players.
func versus(pairing []*player, first int) string {
	var others []string
	for _, p := range slices.Delete(slices.Clone(pairing), first, first+1) {
		others = append(others, p.name)
	}
	return render.Printable(pairing[first].name + " v " + strings.Join(others, ", "))
}

func gameTitle(pairing string, board int) string {
	return fmt.Sprintf("%s, board %d", pairing, board+1)
}
