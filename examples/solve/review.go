package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/review"
)

// review judges the record's lines, and reports whether all of them are proven. final is
// the end of best play from the last position, or nil if that is not known.
func (r *report) review(ctx context.Context, final *triangles.Game) (solved bool) {
	r.task = "Reviewing"
	options := r.options
	if final != nil { // there is hope of a proof, which the time alone is to limit
		options = append(slices.Clip(options), ai.Budget(math.MaxInt64))
	}
	reviewed, _ := review.Of(ctx, r.played.Game, explain.Explainer{}, options...) // after Ctrl-C it has what is proven
	if final != nil && !r.played.Game.Over() {
		reviewed.EndsAs(final)
	}
	for i, verdict := range r.played.Verdicts {
		if verdict.Err == nil {
			reviewed.Steps = append(reviewed.Steps, i+1)
		}
	}
	r.keep(reviewed)
	r.print(reviewed)
	return reviewed.Solved()
}

// keep fills in the keys of -json.
func (r *report) keep(reviewed *review.Review) {
	for i, t := range reviewed.Turns {
		step := reviewed.Steps[i]
		r.Turns = append(r.Turns, turn{
			Step: step, Player: t.Player, Computer: r.isComputer(t.Player), Move: t.Move, Best: t.Best,
			Comment: r.played.Record.Steps[step-1].Comment,
			Judged:  t.Judged, Mistake: t.Mistake(), Cost: json.Number(t.Cost), CostText: t.Cost,
			Before: outlookOf(reviewed.Course[i]), After: outlookOf(reviewed.Course[i+1]),
		})
		r.proven = r.proven || t.Proven
	}
	r.Start = &r.Turns[0].Before
	r.LostFromStart = reviewed.LostFromStart()
	if i, turned := reviewed.TurnedAt(); turned {
		r.TurnedAt = reviewed.Steps[i]
	}
}

func (r *report) print(reviewed *review.Review) {
	if slices.ContainsFunc(reviewed.Turns, review.Turn.Mistake) {
		fmt.Fprintln(r.out, "\nMistakes:")
	}
	for i, t := range r.Turns {
		if t.Mistake {
			fmt.Fprintf(r.out, "  %d. %s: %v%s\n", t.Step, r.name(t.Player), reviewed.Turns[i].Verdict(), aside(" {%s}", t.Comment))
		}
	}
	fmt.Fprintln(r.out, "\nWho stood to win after each step:")
	for i, t := range r.Turns {
		text := reviewed.Position(i + 1)
		if !t.Judged {
			text = reviewed.Turns[i].Verdict()
		}
		fmt.Fprintf(r.out, "  %d. %v: %v. %v\n", t.Step, t.Player, t.Move, text)
	}
	fmt.Fprintf(r.out, "\n%v\n\nFrom the start. %v\n", reviewed.Summary(), reviewed.Position(0))
}
