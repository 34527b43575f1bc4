package review

import (
	"context"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/phrase"
)

// findReasons gives each mistake what a player can see of it. Where that does not speak for
// the better line, it adds the reply that punishes the mistake.
func (r *Review) findReasons(ctx context.Context) {
	for g := r.game.Clone(); g.Len() > 0; {
		g.Undo()
		t := &r.Turns[g.Len()]
		if !t.Mistake() {
			continue
		}
		c := r.explainer.Compare(g, t.Move, t.Best)
		switch t.reason = c.Sentence; {
		case c.Gain < 0 && t.Proven:
			t.reason = phrase.Join(t.reason, phrase.New("So %v gives up points now, and wins more back later.", "%v 是先弃后取，以后能赢回更多。", t.Best))
		case c.Gain <= 0 && !c.ByCount:
			t.reason = phrase.Join(t.reason, r.punishment(ctx, g.Clone()))
		}
	}
}

// punishment plays the mistake that was made in a position, and then good lines until
// another player has replied.
func (r *Review) punishment(ctx context.Context, g *triangles.Game) phrase.Phrase {
	mistake := r.Turns[g.Len()]
	_, _ = g.Play(mistake.Move) // it was legal then
	var lines []phrase.Phrase
	proven := true
	for asPlayed := true; !g.Over(); {
		var m triangles.Move
		if i := g.Len(); asPlayed && i < len(r.Turns) && r.Turns[i].Proven {
			m, asPlayed = r.Turns[i].Best, !r.Turns[i].Mistake()
		} else {
			m, _ = ai.Hard(0).Choose(ctx, g)
			asPlayed, proven = false, false
		}
		turn, err := g.Play(m)
		if err != nil { // the review was cancelled
			return phrase.Phrase{}
		}
		lines = append(lines, phrase.Verbatim(m.String()))
		if turn.Player != mistake.Player {
			break
		}
	}
	all := phrase.List(phrase.New(", ", "、"), lines...)
	switch {
	case lines == nil:
		return phrase.Phrase{}
	case len(lines) > 1 || g.History()[g.Len()-1].Player == mistake.Player:
		return phrase.New("After %v, play could go on with %s.", "%v 之后可能接着走 %s。", mistake.Move, all)
	case proven:
		return phrase.New("The reply %[2]s punishes %[1]v.", "对手可以用 %[2]s 惩罚 %[1]v。", mistake.Move, all)
	}
	return phrase.New("The reply %[2]s seems to punish %[1]v.", "对手似乎可以用 %[2]s 惩罚 %[1]v。", mistake.Move, all)
}
