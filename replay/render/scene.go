package render

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// A scene is what a picture shows, before it is given a size or a medium.
type scene struct {
	board *triangles.Board
	steps []step
	hint  *triangles.Move
}

// A step is a line that was tried. The last one of a scene is made to stand out.
type step struct {
	triangles.Turn
	err error // nil if the line was drawn
}

func sceneOfGame(g *triangles.Game, c config) (scene, error) {
	if g == nil || g.Board() == nil {
		return scene{}, errors.New("render: no game")
	}
	s := scene{board: g.Board(), hint: c.hint}
	if c.hint != nil && !s.has(c.hint.A, c.hint.B) {
		return scene{}, fmt.Errorf("render: hint %v: %w", *c.hint, triangles.ErrUnknownStar)
	}
	for _, turn := range g.History() {
		s.steps = append(s.steps, step{Turn: turn})
	}
	if c.rejected != nil {
		s.steps = append(s.steps, step{triangles.Turn{Player: g.ToMove(), Move: c.rejected.Move}, c.rejected})
	}
	return s, nil
}

// sceneOfReplay also checks the replay, whose fields anyone may have set.
func sceneOfReplay(r *replay.Replay) (scene, error) {
	if r == nil || r.Record == nil || r.Game == nil || r.Game.Board() == nil {
		return scene{}, errors.New("render: no replay")
	}
	if len(r.Verdicts) > len(r.Record.Steps) {
		return scene{}, errors.New("render: the replay has more verdicts than its record has steps")
	}
	s := scene{board: r.Game.Board()}
	for i, v := range r.Verdicts {
		fits := v.Err != nil || s.has(v.Turn.Move.A, v.Turn.Move.B)
		for _, t := range v.Turn.Closed {
			fits = fits && s.has(t.A, t.B, t.C)
		}
		if !fits || v.Turn.Player < 1 || v.Turn.Player > triangles.MaxPlayers {
			return scene{}, fmt.Errorf("render: step %d does not belong to the replay's game", i+1)
		}
		s.steps = append(s.steps, step{v.Turn, v.Err})
	}
	return s, nil
}

func (s scene) has(stars ...triangles.Star) bool {
	for _, star := range stars {
		if !s.board.Has(star) {
			return false
		}
	}
	return true
}

// blockingStar returns the star that a rejected line would pass through.
func (s scene) blockingStar(st step) (triangles.Star, bool) {
	rejected := rejection(st.err)
	if rejected == nil || !errors.Is(rejected.Err, triangles.ErrThroughStar) {
		return 0, false
	}
	return rejected.Star, s.has(rejected.Star)
}

// blockingLine returns the drawn line that a rejected one would cross or repeat.
func (s scene) blockingLine(st step) (triangles.Move, bool) {
	rejected := rejection(st.err)
	switch {
	case rejected == nil:
	case errors.Is(rejected.Err, triangles.ErrCrosses):
		return rejected.Line, s.has(rejected.Line.A, rejected.Line.B)
	case errors.Is(rejected.Err, triangles.ErrAlreadyDrawn):
		return st.Move, s.has(st.Move.A, st.Move.B)
	}
	return triangles.Move{}, false
}
