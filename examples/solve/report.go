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
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// A report prints one game as soon as each part is found, and fills in its game.
type report struct {
	game
	played   *replay.Replay
	out      io.Writer
	language render.Language
	options  []ai.Option
	bounds   *ai.Progress // on the margin in the last position, as far as they are proven
	task     string       // for the line of progress
	proven   bool         // some position has been
}

const solving = "Solving"

// say prints a row in the language of the report.
func (r *report) say(english, chinese string, args ...any) {
	fmt.Fprintln(r.out, phrase.New(english, chinese, args...).In(phrase.Language(r.language)))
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
	r.task = solving
	r.Line, final, err = r.bestPlay(ctx, r.played.Game)
	if err != nil {
		return nil, err
	}
	end := review.Final(final, 1)
	r.End = new(outlookOf(end))
	if r.Line != nil {
		r.proven = true
		r.say("\n%v", "\n%v", end.Sentence(explain.Explainer{}))
		r.printLine(r.Line)
	}
	return final, nil
}

func (r *report) estimateEnd(ctx context.Context) {
	g := r.played.Game
	r.task = "Estimating"
	var known phrase.Phrase
	if r.bounds != nil {
		known = review.Between(g, explain.Explainer{}, r.bounds.Low, r.bounds.High)
	}
	if !known.IsZero() {
		r.proven = true
		r.say("\nNot solved in full. %v", "\n未完全解出。%v", known)
	}
	if deadline, _ := ctx.Deadline(); g.Len() > 0 { // the turns need time too
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/4)
		defer cancel()
	}
	ratings, err := ai.Rate(ctx, g, r.options...)
	if err != nil {
		return // the solver's error tells of it
	}
	var shift float64 // that brings the estimates within what is proven
	if best := ratings[0].Margin; r.bounds != nil {
		shift = min(max(best, float64(r.bounds.Low)), float64(r.bounds.High)) - best
	}
	for i, line := range ratings[:min(len(ratings), 3)] {
		line.Margin += shift
		o := review.After(g, 1, line)
		if i == 0 {
			r.End = new(outlookOf(o))
		}
		if i == 0 && known.IsZero() {
			r.say("\nNot solved. %v", "\n未解出。%v", o.Sentence(explain.Explainer{}))
		}
		r.Ratings = append(r.Ratings, rating{line.Move, outlookOf(o)})
		r.say("  %v: %v. %v", "  %v：%v。%v", explain.Player(g.ToMove()), line.Move, o.Sentence(explain.Explainer{}))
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
		r.say("  %v: %v (%v)", "  %v：%v（%v）", explain.Player(p.Player), p.Move, explain.Score(p.Scores))
	}
}

// introduce prints what a record says beyond its position.
func (r *report) introduce() {
	for i, name := range r.Names {
		if name != "" {
			r.say("%v is %s.", "%v是 %s。", explain.Player(triangles.Player(i+1)), render.Printable(name))
		}
	}
	if stated := r.played.Record.Result; stated != nil && stated.Resigned != 0 {
		r.Resigned = stated.Resigned
		r.say("%v resigns here.", "%v在此认输。", r.name(stated.Resigned))
	}
}

func (r *report) name(p triangles.Player) phrase.Phrase {
	switch {
	case r.isComputer(p):
		return phrase.New("%v (the computer)", "%v（电脑）", explain.Player(p))
	case int(p) > len(r.Names) || r.Names[p-1] == "":
		return explain.Player(p)
	}
	return phrase.New("%v (%s)", "%v（%s）", explain.Player(p), render.Printable(r.Names[p-1]))
}

func (r *report) isComputer(p triangles.Player) bool {
	return int(p) <= len(r.Names) && session.IsComputerName(r.Names[p-1])
}
