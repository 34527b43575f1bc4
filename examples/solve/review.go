package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

// A turn is a line that was drawn, against the best in its place.
type turn struct {
	Step          int // as the record numbers them, rejected ones included
	Player        triangles.Player
	Computer      bool
	Move, Best    triangles.Move
	Comment       string
	Mistake       bool
	Cost          json.Number
	Before, After outlook
}

// unjudged returns the last step whose line is drawn and not among the Turns, or 0.
// Until the review concludes, those run from the end back.
func (r *report) unjudged() int {
	step := len(r.played.Verdicts)
	if n := len(r.Turns); n > 0 {
		step = r.Turns[n-1].Step - 1
	}
	for step > 0 && r.played.Verdicts[step-1].Err != nil {
		step--
	}
	return step
}

// proveTurns goes back from Player 1's lead under best play at the end. It does not
// leave that to Assess, whose margins are rounded, and which gives nothing after Ctrl-C.
func (r *report) proveTurns(ctx context.Context, lead *big.Int) error {
	r.task = fmt.Sprint("Step ", r.unjudged())
	for j, err := range ai.Review(ctx, r.played.Game, r.options...) {
		if err != nil {
			return err
		}
		after, loss := proven(lead), big.NewInt(int64(j.Loss))
		if r.played.Verdicts[r.unjudged()-1].Turn.Player == 2 {
			loss.Neg(loss)
		}
		r.judge(j.Best, json.Number(fmt.Sprint(j.Loss)), proven(lead.Add(lead, loss)), after)
		r.proven, r.task = true, fmt.Sprint("Step ", r.unjudged())
	}
	return nil
}

// estimateTurns judges those that are left.
func (r *report) estimateTurns(ctx context.Context) {
	if r.unjudged() == 0 {
		return
	}
	r.task = "Estimating"
	g := r.played.At(r.unjudged())
	assessments, err := ai.Assess(ctx, g, r.options...)
	if err != nil {
		return // the solver's error tells of it
	}
	fmt.Fprintf(r.out, "  Steps 1 to %d are not solved, but estimated.\n", r.unjudged())
	for _, a := range slices.Backward(assessments) {
		g.Undo()
		after := estimated(g, a.Played.Margin)
		if n := len(r.Turns); n > 0 && r.Turns[n-1].Before.Exact {
			after = r.Turns[n-1].Before
		} else if n == 0 && r.End != nil && r.End.Exact {
			after = *r.End
		}
		r.judge(a.Best.Move, tenths(a.Best.Margin-a.Played.Margin), estimated(g, a.Best.Margin), after)
	}
}

// judge adds the unjudged turn, and prints it if it is a mistake.
func (r *report) judge(best triangles.Move, cost json.Number, before, after outlook) {
	step := r.unjudged()
	drawn := r.played.Verdicts[step-1].Turn
	t := turn{
		Step: step, Player: drawn.Player, Computer: r.isComputer(drawn.Player), Move: drawn.Move, Best: best,
		Comment: r.played.Record.Steps[step-1].Comment, Mistake: best != drawn.Move, Cost: cost, Before: before, After: after,
	}
	r.Turns = append(r.Turns, t)
	format := "  %d. %s: %v costs %s. Better is %v (%v; as played, %v).%s\n"
	if !before.Exact {
		format = "  %d. %s: %v costs about %s. Better seems %v (%v; as played, %v).%s\n"
	}
	if t.Mistake {
		fmt.Fprintf(r.out, format, step, r.name(t.Player), t.Move, cost, best, before, after, aside(" {%s}", t.Comment))
	}
}

// conclude counts the mistakes, and tells the story of the game.
func (r *report) conclude() {
	left := r.unjudged()
	slices.Reverse(r.Turns)
	if left > 0 {
		fmt.Fprintf(r.out, "  Steps 1 to %d are not solved.\n", left)
		return
	}
	var mistakes [2]int
	var turned *turn
	for i, t := range r.Turns {
		if t.Mistake {
			mistakes[t.Player-1]++
		}
		if t.Mistake && t.Before.Winner != t.After.Winner {
			turned = &r.Turns[i]
		}
	}
	if mistakes == [2]int{} {
		fmt.Fprintln(r.out, "  None.")
	} else {
		fmt.Fprintf(r.out, "  In all, %d by %s and %d by %s.\n", mistakes[0], r.name(1), mistakes[1], r.name(2))
	}

	r.Start = &r.Turns[0].Before
	fmt.Fprintln(r.out, "\nWho stood to win after each step:")
	for _, t := range r.Turns {
		fmt.Fprintf(r.out, "  %d. %v: %v, and %v%s\n", t.Step, t.Player, t.Move, t.After, mark(t.After.Exact))
	}
	fmt.Fprintln(r.out)
	winner := r.Start.Winner
	switch {
	case turned != nil:
		r.TurnedAt = turned.Step
		fmt.Fprintf(r.out, "The game turned at step %d, when %s drew %v%s.\n", turned.Step, r.name(turned.Player), turned.Move, mark(turned.Before.Exact))
	case winner != 0 && winner == r.Turns[len(r.Turns)-1].After.Winner:
		r.LostFromStart = 3 - winner
		fmt.Fprintf(r.out, "The game never turned: for %s it was lost from the start%s.\n", r.name(r.LostFromStart), mark(r.Start.Exact))
	default:
		fmt.Fprintf(r.out, "No one line turned the game%s.\n", mark(r.Start.Exact))
	}
	fmt.Fprintf(r.out, "With best play from the start: %v%s.\n", r.Start, mark(r.Start.Exact))
}
