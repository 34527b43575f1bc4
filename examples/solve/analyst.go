package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

// An analyst solves positions and prints what it finds, as soon as it finds it.
// Its results are final leads: Player 1's score less Player 2's at the end.
type analyst struct {
	out      io.Writer
	terminal *os.File // for progress; nil if nobody is watching
	options  []ai.Option
	solved   bool // some position has been
}

// report solves the game's position, and then reviews the lines that led to it.
func (a *analyst) report(ctx context.Context, g *triangles.Game, steps []int) error {
	lead, best, err := a.solve(ctx, g, "Solving")
	if err != nil {
		return err
	}
	if !g.Over() {
		if err := a.printBest(ctx, "With best play", g, lead, best); err != nil {
			return err
		}
	}
	if g.Len() == 0 {
		return nil
	}
	return a.review(ctx, g.Clone(), steps, lead)
}

// review takes back line after line. A line was a mistake if the result under best
// play was different before it.
func (a *analyst) review(ctx context.Context, g *triangles.Game, steps []int, lead int) error {
	fmt.Fprintln(a.out, "\nMistakes, from the end back:")
	var best triangles.Move
	mistakes := 0
	for g.Len() > 0 {
		turn, _ := g.Undo()
		step, after := steps[g.Len()], lead
		var err error
		if lead, best, err = a.solve(ctx, g, fmt.Sprint("Step ", step)); err != nil {
			fmt.Fprintf(a.out, "  Steps 1 to %d are not solved.\n", step)
			return err
		}
		if lead != after {
			mistakes++
			fmt.Fprintf(a.out, "  %d. %v: %v costs %d. Better is %v (%s; as played, %s).\n",
				step, turn.Player, turn.Move, max(lead-after, after-lead), best, result(g, lead), result(g, after))
		}
	}
	if mistakes == 0 {
		fmt.Fprintln(a.out, "  None.")
	}
	return a.printBest(ctx, "With best play from the start", g, lead, best)
}

// printBest prints a solved position's result, and plays a copy of it out.
func (a *analyst) printBest(ctx context.Context, heading string, g *triangles.Game, lead int, best triangles.Move) error {
	fmt.Fprintf(a.out, "\n%s: %s.\n", heading, result(g, lead))
	for g = g.Clone(); !g.Over(); {
		turn, err := g.Play(best)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.out, "  %v: %v (%d:%d)\n", turn.Player, turn.Move, g.Score(1), g.Score(2))
		if _, best, err = a.solve(ctx, g, "Playing it out"); err != nil {
			return err
		}
	}
	return nil
}

// solve returns the final lead under best play and, unless the game is over, a best move.
func (a *analyst) solve(ctx context.Context, g *triangles.Game, task string) (lead int, best triangles.Move, err error) {
	lead = g.Score(1) - g.Score(2)
	if g.Over() {
		return lead, best, nil
	}
	options := a.options
	if a.terminal != nil {
		shown, width := time.Now(), 0
		options = append(slices.Clone(options), ai.OnProgress(func(p ai.Progress) {
			if time.Since(shown) > 200*time.Millisecond {
				text := fmt.Sprintf("%s: %d positions, margin from %+d to %+d", task, p.Nodes, p.Low, p.High)
				text = text[:min(len(text), a.columns())]
				shown, width = time.Now(), min(max(width, len(text)), a.columns())
				fmt.Fprintf(a.terminal, "\r%-*s", width, text)
			}
		}))
		defer func() {
			if width > 0 {
				fmt.Fprintf(a.terminal, "\r%s\r", strings.Repeat(" ", width+len("^C")))
			}
		}()
	}
	solution, err := ai.Solve(ctx, g, options...)
	a.solved = a.solved || err == nil
	if g.ToMove() == 2 {
		solution.Margin = -solution.Margin
	}
	return lead + solution.Margin, solution.Move, err
}

// columns returns how long a line of progress can be without wrapping, even with
// the "^C" that a terminal adds.
func (a *analyst) columns() int {
	columns, _, err := term.GetSize(int(a.terminal.Fd()))
	if err != nil || columns == 0 {
		columns = 80
	}
	return max(columns-3, 0)
}

func result(g *triangles.Game, lead int) string {
	if lead == 0 {
		return "a draw"
	}
	winner := triangles.Player(1)
	if (lead < 0) != g.Rules().LowestWins {
		winner = 2
	}
	return fmt.Sprintf("%v wins by %d", winner, max(lead, -lead))
}
