package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/variant"
)

const mostBoards = 1_000_000

// boards are the flags that say where games start.
type boards struct {
	board   cli.Board
	from    string
	rounds  int
	seed    uint64
	extra   bool
	variant cli.Variant

	starts []start // one without -from
}

// A start is a game to go on from, or else the rules for a board from -board.
type start struct {
	game   *triangles.Game
	rules  triangles.Rules
	reroll bool // its dice come from -variant, and so differ from board to board
}

func (b *boards) count() int { return b.rounds * len(b.starts) }
func (b *boards) seats() int { return b.starts[0].rules.PlayerCount() }

// firstSeed returns the seed of board 0. Each -seed has a range of its own, so that two runs
// share no board.
func (b *boards) firstSeed() uint64 { return 1 + (b.seed-1)*mostBoards }

func (b *boards) open(flags *flag.FlagSet, stderr io.Writer) error {
	given := cli.Given(flags)
	rules, err := cli.AddWords(b.variant.String(), triangles.Rules{ExtraMove: b.extra})
	switch {
	case err != nil:
	case b.from == "":
		b.starts = []start{{rules: rules, reroll: hasDice(rules)}}
		err = b.board.Open(flags, stderr)
	case given["stars"] || given["board"]:
		err = errors.New("-stars and -board do not go with -from, whose records have the boards")
	default:
		err = b.readStarts(stderr)
	}
	if err != nil {
		return err
	}
	if len(b.starts) > 1 && !given["boards"] {
		b.rounds = 1
	}
	if least, most := 1+1/len(b.starts), mostBoards/len(b.starts); b.rounds < least || b.rounds > most {
		return fmt.Errorf("-boards must be from %d to %d", least, most)
	}
	return nil
}

func (b *boards) readStarts(stderr io.Writer) error {
	progress := cli.NewProgress(stderr)
	defer progress.Clear()
	for entry, err := range cli.Entries(b.from, os.Stdin, progress) {
		if err != nil {
			return err
		}
		g, err := entry.Agreed()
		if err != nil {
			return err
		}
		s, err := b.startFrom(g.Game)
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", entry.Name(), err)
		case s.game.Over():
			return fmt.Errorf("%s: the game is over", entry.Name())
		case b.starts != nil && s.rules.PlayerCount() != b.seats():
			return fmt.Errorf("%s: this game is for %d players, and the first for %d", entry.Name(), s.rules.PlayerCount(), b.seats())
		case len(b.starts) == mostBoards:
			return fmt.Errorf("%s: -from takes at most %d records", entry.Name(), mostBoards)
		}
		b.starts = append(b.starts, s)
	}
	return nil
}

func (b *boards) startFrom(g *triangles.Game) (s start, err error) {
	s.game, s.rules = g, g.Rules()
	s.rules.ExtraMove = s.rules.ExtraMove || b.extra
	s.rules, err = cli.AddWords(b.variant.String(), s.rules)
	if err != nil || cli.Words(s.rules) == cli.Words(g.Rules()) {
		return s, err
	}
	// Under other rules, the same turns would lead to another position.
	setup := triangles.Setup{Lines: g.Setup().Lines, Scores: make([]int, s.rules.PlayerCount()), ToMove: g.ToMove()}
	copy(setup.Scores, g.Scores())
	for _, turn := range g.History() {
		setup.Lines = append(setup.Lines, turn.Move)
	}
	s.reroll = hasDice(s.rules) && !hasDice(g.Rules())
	s.game, err = triangles.NewGameFrom(g.Board(), s.rules, setup)
	return s, err
}

// game returns the game that board i goes on from.
func (b *boards) game(i int) (*triangles.Game, error) {
	s := b.starts[i%len(b.starts)]
	if s.reroll { // or one run of luck would be taken for the rules' own bias
		set := words.Named(s.rules.Name)
		set[words.Dice][0] += uint64(i)
		rolled, err := variant.Parse(set.String())
		if err != nil {
			return nil, err
		}
		s.rules = s.rules.WithHooks(rolled)
	}
	switch {
	case s.game != nil && s.reroll:
		return triangles.NewGameFrom(s.game.Board(), s.rules, s.game.Setup())
	case s.game != nil:
		return s.game, nil
	}
	board, err := b.board.Make(b.firstSeed() + uint64(i))
	if err != nil {
		return nil, err
	}
	return triangles.NewGame(board, s.rules)
}

func hasDice(r triangles.Rules) bool { return words.Named(r.Name).Has(words.Dice) }

// describe returns the part of the report that tells of the boards.
func (b *boards) describe() (r report) {
	first, seats := b.starts[0], "both seats"
	span := func(from uint64) []string { return []string{fmt.Sprint(from), fmt.Sprint(from + uint64(b.count()-1))} }
	r.Boards = b.count()
	r.Board, r.Stars = b.board.Name, b.board.Stars
	switch {
	case len(b.starts) > 1:
		r.Board, r.Stars = b.from, 0
		r.Heading = fmt.Sprintf("%d boards from the ends of the %d records in %s", r.Boards, len(b.starts), b.from)
	case b.from != "":
		r.Board, r.Stars = b.from, first.game.Board().Len()
		r.Heading = fmt.Sprintf("%d rounds from the end of %s", r.Boards, b.from)
	case b.board.Seeded():
		r.Seeds = span(b.firstSeed())
		r.Heading = fmt.Sprintf("%d boards of %d stars (seeds %s to %s)", r.Boards, r.Stars, r.Seeds[0], r.Seeds[1])
	default:
		r.Heading = fmt.Sprintf("%d rounds on one board of %d stars (%s)", r.Boards, r.Stars, r.Board)
	}
	if b.seats() > 2 {
		seats = "every seat"
	}
	r.Heading += ", each from " + seats
	rules := first.rules
	if slices.ContainsFunc(b.starts, func(s start) bool { return cli.Words(s.rules) != cli.Words(rules) }) {
		r.Heading += "; each under its own rules"
	} else {
		r.Rules = cli.Words(rules)
		r.Heading += fmt.Sprintf("; extra move: %t", rules.ExtraMove)
		rules.ExtraMove = false
		if cli.Words(rules) != words.Standard {
			r.Heading += "; variant: " + cli.Words(rules)
		}
	}
	if i := slices.IndexFunc(b.starts, func(s start) bool { return s.reroll }); i >= 0 {
		r.DiceSeeds = span(words.Named(b.starts[i].rules.Name)[words.Dice][0])
		r.Heading += fmt.Sprintf("; each board has its own rolls, from dice seeds %s to %s", r.DiceSeeds[0], r.DiceSeeds[1])
	} else if slices.ContainsFunc(b.starts, func(s start) bool { return hasDice(s.rules) }) {
		r.Heading += "; a record keeps its own rolls in every round"
	}
	r.Heading = render.Printable(r.Heading)
	return r
}
