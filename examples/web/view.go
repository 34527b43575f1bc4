package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// A view is all that the page shows, so that it needs to know no rule.
type view struct {
	Record  string `json:"record"` // to send with the next request
	SVG     string `json:"svg"`
	Status  string `json:"status"`
	Stars   int    `json:"stars"`
	Extra   bool   `json:"extra"`
	Over    bool   `json:"over"`
	Waiting bool   `json:"waiting"` // for the computer: ask for its reply
	CanUndo bool   `json:"canUndo"`
	Players []seat `json:"players"`
	Lines   []line `json:"lines"`

	Picked   string           `json:"picked,omitempty"`
	Joinable []triangles.Star `json:"joinable,omitempty"` // to the picked star
	Hint     string           `json:"hint,omitempty"`
	Error    string           `json:"error,omitempty"` // why a line was rejected
}

type seat struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	Computer bool   `json:"computer"`
	Active   bool   `json:"active"` // is to move or, after the end, has the best score
}

type line struct {
	Player  triangles.Player `json:"player"`
	Move    triangles.Move   `json:"move"`
	Outcome string           `json:"outcome"`
	Points  int              `json:"points"`
}

// view returns a view to add to, even with an error.
func (r *request) view(options ...render.Option) (*view, error) {
	g := r.Game
	var svg strings.Builder
	drawErr := render.SVG(&svg, g, append(options, render.In(r.language))...)
	record, recordErr := r.Record()
	if len(record) > maxBody || errors.Is(recordErr, replay.ErrTooLarge) {
		recordErr = errOutgrown
	}
	v := &view{
		Record: record, SVG: svg.String(), Status: r.language.Status(g),
		Stars: g.Board().Len(), Extra: g.Rules().ExtraMove,
		Over: g.Over(), Waiting: r.ComputerToMove(), CanUndo: r.CanUndo(),
		Lines: []line{},
	}
	for i, score := range g.Scores() {
		p := triangles.Player(i + 1)
		active := !g.Over() && p == g.ToMove() || slices.Contains(g.Winners(), p)
		v.Players = append(v.Players, seat{r.language.Player(p), score, r.IsComputer(p), active})
	}
	for _, turn := range g.History() {
		v.Lines = append(v.Lines, line{turn.Player, turn.Move, r.language.Outcome(turn, nil), turn.Points})
	}
	return v, errors.Join(drawErr, recordErr)
}
