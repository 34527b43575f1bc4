package web

import (
	"cmp"
	"errors"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay/render"
)

func show(r *request) (any, error) { return r.view() }

// pick lists the stars that can be joined to one.
func pick(r *request) (any, error) {
	from, err := triangles.ParseStar(r.query.Get("star"))
	if err != nil || !r.Game.Board().Has(from) {
		return nil, r.invalid("star", "the name of a star on the board")
	}
	v, err := r.view()
	v.Picked = from.String()
	for _, m := range r.Game.LegalMovesFrom(from) {
		v.Joinable = append(v.Joinable, m.A+m.B-from) // its other end
	}
	return v, err
}

func play(r *request) (any, error) {
	move, err := triangles.ParseMove(r.query.Get("move"))
	switch {
	case err != nil:
		return nil, err
	case r.ComputerToMove():
		return nil, phrase.Errorf("it is the computer's turn", "现在轮到电脑。")
	case r.Resigned():
		return nil, phrase.Errorf("a player has resigned: undo that first", "有玩家已经认输，请先悔棋。")
	}
	_, rejection := r.Game.Play(move)
	if rejection == nil {
		r.hinted = nil
	}
	v, err := r.view(render.Rejected(rejection))
	if rejection != nil {
		v.Error = r.whyNot(move, rejection)
	}
	return v, err
}

// whyNot gives the reason that house rules have for a rejection, or else the game's own.
func (r *request) whyNot(move triangles.Move, rejection error) string {
	return cmp.Or(r.Explainer().Refusal(r.Game, move).In(r.language), move.String()+" "+r.language.Outcome(triangles.Turn{}, rejection))
}

func reply(r *request) (any, error) {
	if !r.ComputerToMove() {
		return nil, phrase.Errorf("it is not the computer's turn", "现在没有轮到电脑。")
	}
	if err := r.Reply(r.Context(), r.think); err != nil {
		return nil, unchosen(err)
	}
	r.hinted = nil
	return r.view()
}

func hint(r *request) (any, error) {
	move, err := r.Hint(r.Context(), r.think)
	if err != nil {
		return nil, unchosen(err)
	}
	r.hinted = &move
	return r.view()
}

// unchosen words the one way for a player's game to leave the computer without a line.
func unchosen(err error) error {
	if errors.Is(err, triangles.ErrScoreOverflow) {
		return phrase.Errorf("every line would make a score too large to count", "每条线都会使分数大到无法计算。")
	}
	return err
}

func undo(r *request) (any, error) {
	if !r.Undo() {
		return nil, phrase.Errorf("there is no line to take back", "没有可以撤回的线。")
	}
	r.hinted = nil
	return r.view()
}

func (r *request) draw(g *triangles.Game, options ...render.Option) (string, error) {
	if options = append(options, render.In(r.language)); r.hinted != nil {
		options = append(options, render.Hint(*r.hinted))
	}
	var svg strings.Builder
	err := render.SVG(&svg, g, options...)
	return svg.String(), err
}
