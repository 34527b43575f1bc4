package main

import (
	"errors"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/match"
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
		return nil, errors.New("it is the computer's turn")
	case r.Resigned():
		return nil, errors.New("a player has resigned: undo that first")
	}
	turn, rejection := r.Game.Play(move)
	if rejection == nil {
		r.hinted = nil
	}
	v, err := r.view(render.Rejected(rejection))
	if rejection != nil {
		v.Error = move.String() + " " + r.language.Outcome(turn, rejection)
	}
	return v, err
}

func reply(r *request) (any, error) {
	if !r.ComputerToMove() {
		return nil, errors.New("it is not the computer's turn")
	}
	if err := r.Reply(r.Context(), r.think); err != nil {
		return nil, err
	}
	r.hinted = nil
	return r.view()
}

func hint(r *request) (any, error) {
	move, err := r.Hint(r.Context(), r.think)
	if err != nil {
		return nil, err
	}
	r.hinted = &move
	return r.view()
}

func undo(r *request) (any, error) {
	if !r.Undo() {
		return nil, errors.New("there is no line to take back")
	}
	r.hinted = nil
	return r.view()
}

func review(r *request) (any, error) {
	return r.Review(r.Context(), match.ReviewTime, r.language), nil
}

// look draws the game as it was after so many lines.
func look(r *request) (any, error) {
	lines, err := strconv.Atoi(r.query.Get("lines"))
	if err != nil || lines < 0 || lines > r.Game.Len() {
		return nil, r.invalid("lines", "a number from 0 to "+strconv.Itoa(r.Game.Len()))
	}
	g := r.At(lines)
	svg, err := r.draw(g)
	return struct {
		SVG    string   `json:"svg"`
		Scores []string `json:"scores"`
	}{svg, scores(g)}, err
}

func (r *request) draw(g *triangles.Game, options ...render.Option) (string, error) {
	if options = append(options, render.In(r.language)); r.hinted != nil {
		options = append(options, render.Hint(*r.hinted))
	}
	var svg strings.Builder
	err := render.SVG(&svg, g, options...)
	return svg.String(), err
}
