package main

import (
	"context"
	"fmt"
	"io"
	"math/big"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// A report prints best play in one game, as soon as it is found. Its results are
// leads: by how much Player 1 wins in the end, which need not fit an int.
type report struct {
	*replay.Replay
	out     io.Writer
	options []ai.Option
	task    string // for the line of progress
	solved  bool   // some position has been
}

// print solves the game's position, and then reviews the lines that led to it.
func (r *report) print(ctx context.Context) error {
	end := r.Game
	if !end.Over() {
		r.task = "Solving"
		line, err := ai.BestLine(ctx, end, r.options...)
		if err != nil {
			return err
		}
		var rows string
		if end, rows, err = playOut(end, line); err != nil {
			return err
		}
		r.solved = true
		fmt.Fprintf(r.out, "\nWith best play: %s.\n%s", result(leadOf(end)), rows)
	}
	if r.Game.Len() == 0 {
		return nil
	}
	lead, err := r.review(ctx, leadOf(end))
	if err != nil {
		return err
	}
	fmt.Fprintf(r.out, "\nWith best play from the start: %s.\n", result(lead))
	r.task = "Playing it out"
	start := r.At(0)
	line, err := ai.BestLine(ctx, start, r.options...)
	if err != nil {
		return err
	}
	_, rows, err := playOut(start, line)
	fmt.Fprint(r.out, rows)
	return err
}

// review goes back from the lead under best play at the end, to that at the start.
func (r *report) review(ctx context.Context, lead *big.Int) (*big.Int, error) {
	fmt.Fprintln(r.out, "\nMistakes, from the end back:")
	step, mistakes := len(r.Verdicts)+1, 0
	back := func() { // to the next line that was drawn
		for step--; step > 0 && r.Verdicts[step-1].Err != nil; {
			step--
		}
		r.task = fmt.Sprint("Step ", step)
	}
	back()
	for j, err := range ai.Review(ctx, r.Game, r.options...) {
		if err != nil {
			fmt.Fprintf(r.out, "  Steps 1 to %d are not solved.\n", step)
			return nil, err
		}
		if r.solved = true; j.Loss > 0 {
			turn, after := r.Verdicts[step-1].Turn, result(lead)
			if turn.Player == 1 {
				lead.Add(lead, big.NewInt(int64(j.Loss)))
			} else {
				lead.Sub(lead, big.NewInt(int64(j.Loss)))
			}
			mistakes++
			fmt.Fprintf(r.out, "  %d. %s: %v costs %d. Better is %v (%s; as played, %s).%s\n",
				step, r.name(turn.Player), turn.Move, j.Loss, j.Best, result(lead), after, aside(" {%s}", r.Record.Steps[step-1].Comment))
		}
		back()
	}
	if mistakes == 0 {
		fmt.Fprintln(r.out, "  None.")
	}
	return lead, nil
}

// introduce prints what a record says beyond its position.
func (r *report) introduce() {
	for i, name := range r.Record.Names {
		fmt.Fprint(r.out, aside(triangles.Player(i+1).String()+" is %s.\n", name))
	}
	if stated := r.Record.Result; stated != nil && stated.Resigned != 0 {
		fmt.Fprintf(r.out, "%s resigns here.\n", r.name(stated.Resigned))
	}
}

func (r *report) name(p triangles.Player) string {
	if int(p) > len(r.Record.Names) {
		return p.String()
	}
	return p.String() + aside(" (%s)", r.Record.Names[p-1])
}

// aside formats a record's text, if there is any.
func aside(format, text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf(format, render.Printable(text))
}

// playOut returns a copy of a game after some lines, and a row for each.
func playOut(g *triangles.Game, line []triangles.Move) (_ *triangles.Game, rows string, _ error) {
	g = g.Clone()
	for _, m := range line {
		turn, err := g.Play(m)
		if err != nil {
			return nil, "", err
		}
		rows += fmt.Sprintf("  %v: %v (%d:%d)\n", turn.Player, turn.Move, g.Score(1), g.Score(2))
	}
	return g, rows, nil
}

func leadOf(g *triangles.Game) *big.Int {
	one, two := big.NewInt(int64(g.Score(1))), big.NewInt(int64(g.Score(2)))
	if g.Rules().LowestWins {
		one, two = two, one
	}
	return one.Sub(one, two)
}

func result(lead *big.Int) string {
	switch lead.Sign() {
	case 1:
		return fmt.Sprint("Player 1 wins by ", lead)
	case -1:
		return fmt.Sprint("Player 2 wins by ", new(big.Int).Neg(lead))
	}
	return "a draw"
}
