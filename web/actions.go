package web

import (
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
	if err != nil || !r.session.Game.Board().Has(from) {
		return nil, r.invalid("star", "the name of a star on the board")
	}
	v, err := r.view()
	v.Picked = from.String()
	for _, m := range r.session.Game.LegalMovesFrom(from) {
		v.Joinable = append(v.Joinable, m.A+m.B-from) // its other end
	}
	return v, err
}

func play(r *request) (any, error) {
	move, err := triangles.ParseMove(r.query.Get("move"))
	switch {
	case err != nil:
		return nil, err
	case r.session.ComputerToMove():
		return nil, phrase.Errorf("it is the computer's turn", "现在轮到电脑。")
	case r.session.Resigned():
		return nil, phrase.Errorf("a player has resigned: undo that first", "有玩家已经认输，请先悔棋。")
	}
	_, rejection := r.session.Game.Play(move)
	if rejection == nil {
		r.hinted = nil
	}
	v, err := r.view(render.Rejected(rejection))
	if rejection != nil {
		v.Error = r.session.Explainer().Line(r.session.Game, move).In(phrase.Language(r.language))
		v.NotAllowed = errors.Is(rejection, triangles.ErrNotAllowed)
	}
	return v, err
}

func reply(r *request) (any, error) {
	if !r.session.ComputerToMove() {
		return nil, phrase.Errorf("it is not the computer's turn", "现在没有轮到电脑。")
	}
	if err := r.session.Reply(r.ctx, r.server.think); err != nil {
		return nil, unchosen(err)
	}
	r.hinted = nil
	return r.view()
}

func hint(r *request) (any, error) {
	move, err := r.session.Hint(r.ctx, r.server.think)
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
	if !r.session.Undo() {
		return nil, phrase.Errorf("there is no line to take back", "没有可以撤回的线。")
	}
	r.hinted = nil
	return r.view()
}

func (r *request) draw(g *triangles.Game, options ...render.Option) (string, error) {
	options = append(options, render.In(r.language))
	if r.hinted != nil {
		options = append(options, render.Hint(*r.hinted))
	}
	var svg strings.Builder
	err := render.SVG(&svg, g, options...)
	return svg.String(), err
}
