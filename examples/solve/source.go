package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/house"
)

// A source is the flags that say which game to solve.
type source struct {
	stars, ring, pyramid  int
	seed                  uint64
	grid, points, variant string
	extra                 bool
}

func (s *source) define(flags *flag.FlagSet) {
	flags.IntVar(&s.stars, "stars", 8, "a board of this `number` of scattered stars")
	flags.Uint64Var(&s.seed, "seed", 1, "the `number` that picks the scattered stars")
	flags.IntVar(&s.ring, "ring", 0, "a board of this `number` of stars on a circle")
	flags.StringVar(&s.grid, "grid", "", "a board of `COLUMNSxROWS` stars, like 3x3")
	flags.IntVar(&s.pyramid, "pyramid", 0, "a board of this many `rows` of 1, 2, 3... stars")
	flags.StringVar(&s.points, "points", "", "a board of this `list` of stars, like \"0,0 8,0 4,6\"")
	flags.BoolVar(&s.extra, "extra", false, "whoever closes a triangle draws one more line")
	flags.StringVar(&s.variant, "variant", "", house.Usage)
}

// game returns the game that the flags give, or nil if there is a file.
func (s *source) game(flags *flag.FlagSet, files []string) (*triangles.Game, error) {
	rules, err := house.Resolve(s.variant, triangles.Rules{ExtraMove: s.extra})
	if err != nil {
		return nil, err
	}
	var layouts []string
	var seed, ruled bool
	flags.Visit(func(f *flag.Flag) {
		seed, ruled = seed || f.Name == "seed", ruled || f.Name == "extra" || f.Name == "variant"
		if slices.Contains([]string{"stars", "ring", "grid", "pyramid", "points"}, f.Name) {
			layouts = append(layouts, f.Name)
		}
	})
	switch {
	case len(files) > 1:
		return nil, fmt.Errorf("unexpected argument %q: give one file of records", files[1])
	case len(files) == 1 && (len(layouts) > 0 || seed || ruled):
		return nil, errors.New("a record has its own board and rules, so it takes no flags for them")
	case len(files) == 1:
		return nil, nil
	case len(layouts) > 1:
		return nil, fmt.Errorf("-%s and -%s each give a board: choose one", layouts[0], layouts[1])
	}
	layout := append(layouts, "stars")[0]
	if seed && layout != "stars" {
		return nil, fmt.Errorf("-seed picks scattered stars, and does not go with -%s", layout)
	}
	board, err := s.board(layout)
	if err != nil {
		return nil, err
	}
	return triangles.NewGame(board, rules)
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
