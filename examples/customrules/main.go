// Customrules shows five variants of the game, and where each departs from the
// seven walkthroughs. Four are in variants.go, to be copied. The fifth, covering, sees
// the position. It is in ../internal/house/rules.go, where the other examples find it too.
//
// Usage:
//
//	go run ./examples/customrules
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/examples/internal/house"
	"github.com/triangles/triangles/replay"
)

func main() {
	cli.Main(1, func(stdout, stderr io.Writer) int {
		if len(os.Args) > 1 {
			fmt.Fprintln(stderr, "usage: customrules\nChecks five variants of the game against the walkthroughs. It takes no arguments.")
			return 2
		}
		if err := run(stdout); err != nil {
			cli.Complain(stderr, err)
			return 1
		}
		return 0
	})
}

func run(w io.Writer) error {
	covering, err := house.Resolve("covering", triangles.Rules{})
	if err != nil {
		return err
	}
	return errors.Join(
		show(w, "Area scoring", areaScoring),
		show(w, "Area scoring, with Ignore(Scores)", areaScoring, replay.Ignore(replay.Scores)),
		show(w, "Lowest score wins", lowestWins),
		show(w, "Triangles with a star inside count", everyTriangle),
		show(w, "Covering", covering),
		show(w, "Triangle War", triangleWar),
		playTriangleWar(w),
	)
}

// show prints how a variant compares with the walkthroughs. To differ is what a
// variant is for, so a report is no failure.
func show(w io.Writer, title string, rules triangles.Rules, options ...replay.Option) error {
	verdict := "All seven walkthroughs agree."
	err := replay.Check(rules, options...)
	if report, ok := errors.AsType[*replay.Report](err); ok {
		verdict = report.Error()
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "== %s ==\n%s\n\n", title, verdict)
	return err
}

// playTriangleWar prints the record of a game on the variant's own board, since
// the walkthroughs' stars are too far apart for it.
func playTriangleWar(w io.Writer) error {
	board, err := triangles.Pyramid(4)
	if err != nil {
		return err
	}
	game, err := triangles.NewGame(board, triangleWar)
	if err != nil {
		return err
	}
	for !game.Over() {
		if _, err := game.Play(game.LegalMoves()[0]); err != nil {
			return err
		}
	}
	record := replay.FromGame(game)
	// The record holds the name of the hooks, so it is replayed with RunWith.
	if _, err := replay.RunWith(record, triangleWar); err != nil {
		return err
	}
	fmt.Fprintln(w, "== Triangle War on its own board, always drawing the first legal line ==")
	_, err = record.WriteTo(w)
	return err
}
