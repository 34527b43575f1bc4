package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
)

// A source is the flags that say which game to solve.
type source struct {
	stars, ring, pyramid int
	seed                 uint64
	grid, points         string
	extra                bool
}

func (s *source) define(flags *flag.FlagSet) {
	flags.IntVar(&s.stars, "stars", 8, "a board of this `number` of scattered stars")
	flags.Uint64Var(&s.seed, "seed", 1, "the `number` that picks the scattered stars")
	flags.IntVar(&s.ring, "ring", 0, "a board of this `number` of stars on a circle")
	flags.StringVar(&s.grid, "grid", "", "a board of `COLUMNSxROWS` stars, like 3x3")
	flags.IntVar(&s.pyramid, "pyramid", 0, "a board of this many `rows` of 1, 2, 3... stars")
	flags.StringVar(&s.points, "points", "", "a board of this `list` of stars, like \"0,0 8,0 4,6\"")
	flags.BoolVar(&s.extra, "extra", false, "whoever closes a triangle draws one more line")
}

// load returns the game, and the record's step number for each of its lines.
func (s *source) load(flags *flag.FlagSet, stdin io.Reader) (game *triangles.Game, steps []int, err error) {
	var layouts []string
	var seed, extra bool
	flags.Visit(func(f *flag.Flag) {
		seed, extra = seed || f.Name == "seed", extra || f.Name == "extra"
		if slices.Contains([]string{"stars", "ring", "grid", "pyramid", "points"}, f.Name) {
			layouts = append(layouts, f.Name)
		}
	})
	switch {
	case flags.NArg() > 1:
		return nil, nil, fmt.Errorf("unexpected argument %q: give the flags first, then one record", flags.Arg(1))
	case flags.NArg() == 1 && (len(layouts) > 0 || seed || extra):
		return nil, nil, errors.New("a record has its own board and rules, so it takes no flags for them")
	case flags.NArg() == 1:
		return loadRecord(flags.Arg(0), stdin)
	case len(layouts) > 1:
		return nil, nil, fmt.Errorf("-%s and -%s each give a board: choose one", layouts[0], layouts[1])
	}
	layout := append(layouts, "stars")[0]
	if seed && layout != "stars" {
		return nil, nil, fmt.Errorf("-seed picks scattered stars, and does not go with -%s", layout)
	}
	board, err := s.board(layout)
	if err != nil {
		return nil, nil, err
	}
	game, err = triangles.NewGame(board, triangles.Rules{ExtraMove: s.extra})
	return game, nil, err
}

func (s *source) board(layout string) (*triangles.Board, error) {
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
	return triangles.Scatter(s.stars, s.seed)
}

func pair(text, separator string, bits int) (a, b int64, ok bool) {
	first, second, _ := strings.Cut(text, separator)
	a, errA := strconv.ParseInt(first, 10, bits)
	b, errB := strconv.ParseInt(second, 10, bits)
	return a, b, errA == nil && errB == nil
}

func loadRecord(name string, stdin io.Reader) (game *triangles.Game, steps []int, err error) {
	loaded, err := cli.LoadArgument(name, stdin)
	if err != nil {
		return nil, nil, err
	}
	if len(loaded.Disagreements) > 0 {
		return nil, nil, loaded.Disagreements[0]
	}
	for i, verdict := range loaded.Verdicts {
		if verdict.Err == nil {
			steps = append(steps, i+1)
		}
	}
	return loaded.Game, steps, nil
}
