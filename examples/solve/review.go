package main

import (
	"context"
	"encoding/json"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/replay/render"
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
		r.say("\nMistakes:", "\n失误：")
	}
	for i, t := range r.Turns {
		var comment string
		if t.Comment != "" {
			comment = " {" + render.Printable(t.Comment) + "}"
		}
		if t.Mistake {
			r.say("  %d. %v: %v%s", "  %d. %v：%v%s", t.Step, r.name(t.Player), reviewed.Turns[i].Verdict(), comment)
		}
	}
	r.say("\nWho stood to win after each step:", "\n每一步之后谁能赢：")
	for i, t := range r.Turns {
		text := reviewed.Position(i + 1)
		if !t.Judged && !reviewed.Course[i+1].Exact {
			text = reviewed.Turns[i].Verdict()
		}
		r.say("  %d. %v: %v. %v", "  %d. %v：%v。%v", t.Step, explain.Player(t.Player), t.Move, text)
	}
	r.say("\n%v\n\nFrom the start. %v", "\n%v\n\n从开局算起。%v", reviewed.Summary(), reviewed.Position(0))
}
