package web

import (
	"strconv"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/replay/render"
)

func reviewGame(r *request) (any, error) {
	return review.Of(r.Context(), r.Session, review.Time, r.language)
}

// A glance is an earlier position of the game.
type glance struct {
	SVG    string   `json:"svg"`
	Scores []string `json:"scores"`
	Text   string   `json:"text,omitempty"` // what became of a line that was tried
	Good   bool     `json:"good,omitempty"` // it is as good as the better one
}

// look draws the game as it was after so many lines.
func look(r *request) (any, error) {
	if err := r.rewind(); err != nil {
		return nil, err
	}
	svg, err := r.draw(r.Game)
	return glance{SVG: svg, Scores: scores(r.Game)}, err
}

// try draws another line there, and tells whether it is as good as a better one.
func try(r *request) (any, error) {
	if err := r.rewind(); err != nil {
		return nil, err
	}
	move, err := triangles.ParseMove(r.query.Get("move"))
	if err != nil {
		return nil, r.invalid("move", "a line, like A-B")
	}
	better, err := triangles.ParseMove(r.query.Get("better"))
	if err != nil {
		return nil, r.invalid("better", "a line, like A-B")
	}
	var g glance
	rejection := r.Game.Check(move)
	if rejection != nil {
		g.Text = r.whyNot(move, rejection)
	} else if g.Text, g.Good, err = review.Try(r.Context(), r.Session, r.think, r.language, move, better); err != nil {
		return nil, err
	}
	g.Scores = scores(r.Game)
	g.SVG, err = r.draw(r.Game, render.Rejected(rejection))
	return g, err
}

func (r *request) rewind() error {
	lines, err := strconv.Atoi(r.query.Get("lines"))
	if err != nil || lines < 0 || lines > r.Game.Len() {
		return r.invalid("lines", "a number from 0 to "+strconv.Itoa(r.Game.Len()))
	}
	r.Game = r.At(lines)
	return nil
}
