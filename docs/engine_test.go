package docs_test

import (
	"slices"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/replaytest"
)

// This file has the code of engines.md.

type myEngine struct {
	board     *triangles.Board
	extraMove bool
	lines     []triangles.Move
	scores    [3]int // of Players 1 and 2
	toMove    triangles.Player
}

func newMyEngine(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
	return &myEngine{board: b, extraMove: r.ExtraMove, toMove: 1}, nil
}

func (e *myEngine) drawn(a, b triangles.Star) bool {
	return slices.Contains(e.lines, triangles.Join(a, b))
}

func (e *myEngine) check(m triangles.Move) error {
	crosses := func(line triangles.Move) bool { return e.board.Crosses(m, line) }
	switch {
	case e.Over():
		return triangles.ErrGameOver
	case !e.board.Has(m.A) || !e.board.Has(m.B):
		return triangles.ErrUnknownStar
	case m.A == m.B:
		return triangles.ErrSameStar
	case e.drawn(m.A, m.B):
		return triangles.ErrAlreadyDrawn
	case len(e.board.Between(m)) > 0:
		return triangles.ErrThroughStar
	case slices.ContainsFunc(e.lines, crosses):
		return triangles.ErrCrosses
	}
	return nil
}

func (e *myEngine) Play(m triangles.Move) (triangles.Turn, error) {
	var turn triangles.Turn
	if err := e.check(m); err != nil {
		return turn, err
	}
	for c := range triangles.Star(e.board.Len()) {
		t := triangles.Tri(m.A, m.B, c)
		if e.drawn(m.A, c) && e.drawn(m.B, c) && e.board.Empty(t) {
			turn.Closed = append(turn.Closed, t)
		}
	}
	e.lines = append(e.lines, triangles.Join(m.A, m.B))
	e.scores[e.toMove] += len(turn.Closed)
	if !e.extraMove || len(turn.Closed) == 0 {
		e.toMove = 3 - e.toMove
	}
	return turn, nil
}

func (e *myEngine) Score(p triangles.Player) int { return e.scores[p] }
func (e *myEngine) ToMove() triangles.Player     { return e.toMove }

func (e *myEngine) Over() bool {
	_, all := e.board.Triangulation()
	return e.scores[1]+e.scores[2] == all
}

func (e *myEngine) Winner() (triangles.Player, bool) {
	switch {
	case !e.Over() || e.scores[1] == e.scores[2]:
		return 0, false
	case e.scores[1] > e.scores[2]:
		return 1, true
	}
	return 2, true
}

func TestMyEngine(t *testing.T) {
	replaytest.RunEngine(t, newMyEngine)
}
