package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
)

// A source is the flags that say which game to solve.
type source struct {
	board         cli.Board
	ring, pyramid int
	seed          uint64
	grid, points  string
	variant       cli.Variant
	extra         bool
}

func (s *source) define(flags *flag.FlagSet) {
	s.board.Define(flags, 8)
	flags.Uint64Var(&s.seed, "seed", 1, "the `number` that picks the scattered stars")
	flags.IntVar(&s.ring, "ring", 0, "a board of this `number` of stars on a circle")
	flags.StringVar(&s.grid, "grid", "", "a board of `COLUMNSxROWS` stars, like 3x3")
	flags.IntVar(&s.pyramid, "pyramid", 0, "a board of this many `rows` of 1, 2, 3... stars")
	flags.StringVar(&s.points, "points", "", "a board of this `list` of stars, like \"0,0 8,0 4,6\"")
	flags.BoolVar(&s.extra, "extra", false, "whoever closes a triangle draws one more line")
	flags.Var(&s.variant, "variant", cli.VariantUsage)
}

var errOwnRules = errors.New("a record has its own board and rules, so it takes no flags for them")

// withRules gives the rules of the flags to each entry that is only a board, and refuses any other.
func (s *source) withRules(flags *flag.FlagSet, entries iter.Seq2[cli.Entry, error]) iter.Seq2[cli.Entry, error] {
	if given := cli.Given(flags); !given["extra"] && !given["variant"] {
		return entries
	}
	rules, _ := cli.AddWords(s.variant.String(), triangles.Rules{ExtraMove: s.extra}) // game has checked them
	return func(yield func(cli.Entry, error) bool) {
		for entry, err := range entries {
			switch {
			case err != nil:
			case entry.Source.StatesRules() || len(entry.Record.Steps) > 0:
				err = fmt.Errorf("%s: %w", entry.Name(), errOwnRules)
			default:
				entry.Record.Rules = rules.WithHooks(triangles.Rules{Name: rules.Name})
			}
			if !yield(entry, err) {
				return
			}
		}
	}
}

// game returns the game that the flags give, or nil if there is a file.
func (s *source) game(flags *flag.FlagSet, files []string, stderr io.Writer) (*triangles.Game, error) {
	rules, err := cli.AddWords(s.variant.String(), triangles.Rules{ExtraMove: s.extra})
	if err != nil {
		return nil, err
	}
	given := cli.Given(flags)
	layouts := slices.DeleteFunc([]string{"board", "stars", "ring", "grid", "pyramid", "points"}, func(name string) bool {
		return !given[name] || name == "stars" && given["board"]
	})
	switch {
	case len(files) > 1:
		return nil, fmt.Errorf("unexpected argument %q: give one file of records", files[1])
	case len(files) == 1 && (len(layouts) > 0 || given["seed"]):
		return nil, errOwnRules
	case len(files) == 1:
		return nil, nil
	case len(layouts) > 1:
		return nil, fmt.Errorf("-%s and -%s each give a board: choose one", layouts[0], layouts[1])
	}
	if err := s.board.Open(flags, stderr); err != nil {
		return nil, err
	}
	layout := append(layouts, "stars")[0]
	if given["seed"] && layout != "stars" && (layout != "board" || !s.board.Seeded()) {
		return nil, fmt.Errorf("-seed picks scattered stars, and does not go with this -%s", layout)
	}
	board, err := s.make(layout)
	if err != nil {
		return nil, err
	}
	return triangles.NewGame(board, rules)
}

func (s *source) make(layout string) (*triangles.Board, error) {
	switch layout {
	case "ring":
		return triangles.Ring(s.ring)
	case "pyramid":
		return triangles.Pyramid(s.pyramid)
	case "grid":
		columns, rows, ok := pair(strings.ToLower(s.grid), "x", 32)
		if !ok {
			return nil, fmt.Errorf("-grid %.40q: want columns and rows, like 3x3", s.grid)
		}
		return triangles.Grid(int(columns), int(rows))
	case "points":
		var points []triangles.Point
		for _, text := range strings.Fields(s.points) {
			x, y, ok := pair(text, ",", 64)
			if !ok {
				return nil, fmt.Errorf("-points: %.40q is not two integers, like 4,6", text)
			}
			points = append(points, triangles.Pt(x, y))
		}
		return triangles.NewBoard(points...)
	}
	return s.board.Make(s.seed)
}

func pair(text, separator string, bits int) (a, b int64, ok bool) {
	first, second, _ := strings.Cut(text, separator)
	a, errA := strconv.ParseInt(first, 10, bits)
	b, errB := strconv.ParseInt(second, 10, bits)
	return a, b, errA == nil && errB == nil
}
