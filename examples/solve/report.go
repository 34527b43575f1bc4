package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// A game is all that is found out about one record or board. Its fields are the keys
// of -json, which docs/examples.md lists.
type game struct {
	Name, Title, Record string
	Names               []string
	Resigned            triangles.Player
	Solved              bool   // in full
	Error               string // why not

	End, Start    *outlook // nil if there is not even an estimate
	Line, Opening []ply    // best play from the end, and from the start
	Ratings       []rating // at the end, if that is not solved
	Turns         []turn
	TurnedAt      int              // a step, or 0
	LostFromStart triangles.Player // or 0
}

type ply struct {
	Player triangles.Player
	Move   triangles.Move
	Scores []int
}

type rating struct {
	Move triangles.Move
	outlook
}

// A report prints one game as soon as each part is found, and fills in its game.
type report struct {
	game
	played  *replay.Replay
	out     io.Writer
	options []ai.Option
	task    string // for the line of progress
	proven  bool   // some position has been
}

// study proves what it can, from the end of the game back, and estimates the rest in
// time that it has kept for that. The error is why it could not prove all.
func (r *report) study(ctx context.Context, limit time.Duration) error {
	estimating, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	proving, cancel := context.WithTimeout(ctx, limit-min(limit/4, 5*time.Second))
	defer cancel()

	g := r.played.Game
	if g.Rules().PlayerCount() > 2 && (g.Len() > 0 || !g.Over()) {
		_, err := ai.Solve(proving, r.played.At(0)) // for its error
		return err
	}
	lead, err := r.solveEnd(proving)
	if err != nil {
		r.estimateEnd(estimating)
	}
	if g.Len() == 0 || ctx.Err() != nil {
		return cmp.Or(err, ctx.Err())
	}
	fmt.Fprintln(r.out, "\nMistakes, from the end back:")
	if err == nil {
		err = r.proveTurns(proving, lead)
	}
	r.estimateTurns(estimating)
	r.conclude()
	if err != nil {
		return err
	}
	r.task = "Playing it out"
	r.Opening, _, err = r.bestPlay(estimating, r.played.At(0))
	r.printLine(r.Opening)
	return err
}

// solveEnd returns by how much Player 1 wins from the game's last position.
func (r *report) solveEnd(ctx context.Context) (lead *big.Int, err error) {
	g := r.played.Game
	if g.Over() {
		r.End = new(proven(leadOf(g)))
		return leadOf(g), nil
	}
	r.task = "Solving"
	if r.Line, lead, err = r.bestPlay(ctx, g); err != nil {
		return nil, err
	}
	r.End, r.proven = new(proven(lead)), true
	fmt.Fprintf(r.out, "\nWith best play: %v.\n", r.End)
	r.printLine(r.Line)
	return lead, nil
}

func (r *report) estimateEnd(ctx context.Context) {
	r.task = "Estimating"
	if deadline, _ := ctx.Deadline(); r.played.Game.Len() > 0 { // the turns need time too
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/4)
		defer cancel()
	}
	ratings, err := ai.Rate(ctx, r.played.Game, r.options...)
	if err != nil {
		return // the solver's error tells of it
	}
	r.End = new(estimated(r.played.Game, ratings[0].Margin))
	fmt.Fprintf(r.out, "\nNot solved. The best estimate: %v.\n", r.End)
	for _, line := range ratings[:min(len(ratings), 3)] {
		o := estimated(r.played.Game, line.Margin)
		r.Ratings = append(r.Ratings, rating{line.Move, o})
		fmt.Fprintf(r.out, "  %v: %v, and then %v\n", r.played.Game.ToMove(), line.Move, o)
	}
}

// bestPlay returns a best line of play, and Player 1's lead at its end.
func (r *report) bestPlay(ctx context.Context, g *triangles.Game) (line []ply, lead *big.Int, _ error) {
	moves, err := ai.BestLine(ctx, g, r.options...)
	if err != nil {
		return nil, nil, err
	}
	g = g.Clone()
	for _, m := range moves {
		turn, err := g.Play(m)
		if err != nil {
			return nil, nil, err
		}
		line = append(line, ply{turn.Player, turn.Move, g.Scores()})
	}
	return line, leadOf(g), nil
}

func (r *report) printLine(line []ply) {
	for _, p := range line {
		fmt.Fprintf(r.out, "  %v: %v (%d:%d)\n", p.Player, p.Move, p.Scores[0], p.Scores[1])
	}
}

// introduce prints what a record says beyond its position.
func (r *report) introduce() {
	for i, name := range r.Names {
		fmt.Fprint(r.out, aside(triangles.Player(i+1).String()+" is %s.\n", name))
	}
	if stated := r.played.Record.Result; stated != nil && stated.Resigned != 0 {
		r.Resigned = stated.Resigned
		fmt.Fprintf(r.out, "%s resigns here.\n", r.name(stated.Resigned))
	}
}

func (r *report) name(p triangles.Player) string {
	switch {
	case int(p) > len(r.Names):
		return p.String()
	case r.isComputer(p):
		return p.String() + " (the computer)"
	}
	return p.String() + aside(" (%s)", r.Names[p-1])
}

func (r *report) isComputer(p triangles.Player) bool {
	return int(p) <= len(r.Names) && session.IsComputerName(r.Names[p-1])
}

// aside formats a record's text, if there is any.
func aside(format, text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf(format, render.Printable(text))
}
