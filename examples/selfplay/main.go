// Selfplay asks whether it is better to go first. Medium plays Medium on eight stars, with
// and without the extra move. It prints a table of the results, and a picture of the last
// game. Copy this folder into your own module to start from.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/replay/render"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 {
		log.Fatal("selfplay takes no arguments: copy it, and change the match in main.go")
	}
	var report bytes.Buffer
	if err := run(&report); err != nil {
		log.Fatal(err)
	}
	if _, err := report.WriteTo(os.Stdout); err != nil {
		log.Fatal("cannot write to standard output: ", errors.Unwrap(err))
	}
}

func run(w io.Writer) error {
	const row = "%-10v  %5v  %5v  %5v  %v\n"
	fmt.Fprint(w, "How Player 1 fares when Medium plays Medium on 8 stars:\n\n")
	fmt.Fprintf(w, row, "Extra move", "Won", "Drawn", "Lost", "Mean lead (95% interval)")

	var last *triangles.Game
	for _, extra := range []bool{false, true} {
		result, err := arena.Match{
			Players: []ai.Strategy{ai.Medium(1), ai.Medium(2)},
			Rules:   triangles.Rules{ExtraMove: extra},
			Boards:  100,
			Board:   func(i int) (*triangles.Board, error) { return triangles.Scatter(8, uint64(i)) },
			OnGame: func(g arena.Game) error {
				last = g.Final
				return nil
			},
		}.Play(context.Background())
		if err != nil {
			return err
		}
		first := result.Seats[0]
		fmt.Fprintf(w, row, extra, first.Won, first.Drawn, first.Lost, first.Margin)
	}

	fmt.Fprint(w, "\nThe last game:\n\n")
	return render.Text(w, last)
}
