package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// A report prints one game as soon as each part is found, and fills in its game.
type report struct {
	game
	played  *replay.Replay
	out     io.Writer
	options []ai.Option
	task    string // for the line of progress
	proven  bool   // some position has been
}

// find proves what it can within a time, and estimates the rest. The error is why it could
// not prove all.
func (r *report) find(ctx context.Context, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	g := r.played.Game
	if g.Rules().PlayerCount() > 2 && (g.Len() > 0 || !g.Over()) {
		return ai.ErrTooManyPlayers
	}
	final, err := r.solveEnd(ctx, limit-min(limit/4, 5*time.Second))
	if err != nil {
		r.estimateEnd(ctx)
	}
	if g.Len() == 0 || errors.Is(ctx.Err(), context.Canceled) {
		return err
	}
	solved := r.review(ctx, final)
	if err != nil || !solved {
		return cmp.Or(err, ctx.Err(), context.DeadlineExceeded)
	}
	r.task = "Playing it out"
	r.Opening, _, err = r.bestPlay(ctx, r.played.At(0))
	r.printLine(r.Opening)
	return err
}

// solveEnd returns the end of best play from the game's last position.
func (r *report) solveEnd(ctx context.Context, limit time.Duration) (final *triangles.Game, err error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	r.task = "Solving"
	r.Line, final, err = r.bestPlay(ctx, r.played.Game)
	if err != nil {
		return nil, err
	}
	end := review.Final(final, 1)
	r.End = new(outlookOf(end))
	if r.Line != nil {
		r.proven = true
		fmt.Fprintf(r.out, "\n%v\n", end.Sentence(explain.Explainer{}))
		r.printLine(r.Line)
	}
	return final, nil
}

func (r *report) estimateEnd(ctx context.Context) {
	g := r.played.Game
	r.task = "Estimating"
	if deadline, _ := ctx.Deadline(); g.Len() > 0 { // the turns need time too
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/4)
		defer cancel()
	}
	ratings, err := ai.Rate(ctx, g, r.options...)
	if err != nil {
		return // the solver's error tells of it
	}
	for i, line := range ratings[:min(len(ratings), 3)] {
		o := review.After(g, 1, line)
		if i == 0 {
			r.End = new(outlookOf(o))
			fmt.Fprintf(r.out, "\nNot solved. %v\n", o.Sentence(explain.Explainer{}))
		}
		r.Ratings = append(r.Ratings, rating{line.Move, outlookOf(o)})
		fmt.Fprintf(r.out, "  %v: %v. %v\n", g.ToMove(), line.Move, o.Sentence(explain.Explainer{}))
	}
}

// bestPlay returns a best line of play, and the game at its end.
func (r *report) bestPlay(ctx context.Context, g *triangles.Game) (line []ply, final *triangles.Game, _ error) {
	if g.Over() {
		return nil, g, nil
	}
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
	return line, g, nil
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
