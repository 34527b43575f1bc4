package triangles_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/triangles/triangles"
)

func lines(text string) (moves []Move) {
	for _, m := range strings.Fields(text) {
		moves = append(moves, must(triangles.ParseMove(m)))
	}
	return moves
}

func TestBadSetupNamesItsLineOrField(t *testing.T) {
	noAD := Rules{Name: "no A-D", Allow: func(_ *triangles.Board, m Move) bool { return m != Move{A: 0, B: 3} }}
	for _, b := range []*triangles.Board{square(), must(triangles.Ring(40))} {
		for _, c := range []struct {
			setup triangles.Setup
			want  error
			names string
		}{
			{triangles.Setup{Lines: lines("AC DB")}, triangles.ErrCrosses, "B-D: crosses A-C"},
			{triangles.Setup{Lines: lines("AC CA")}, triangles.ErrAlreadyDrawn, "A-C"},
			{triangles.Setup{Lines: lines("A-ZZ")}, triangles.ErrUnknownStar, "ZZ"},
			{triangles.Setup{Lines: lines("AD")}, triangles.ErrNotAllowed, "A-D"},
			{triangles.Setup{Scores: []int{1}}, triangles.ErrInvalidSetup, "Scores"},
			{triangles.Setup{Scores: []int{1, 2, 3}}, triangles.ErrInvalidSetup, "Scores"},
			{triangles.Setup{ToMove: 3}, triangles.ErrInvalidSetup, "ToMove"},
			{triangles.Setup{ToMove: -1}, triangles.ErrInvalidSetup, "ToMove"},
		} {
			if g, err := triangles.NewGameFrom(b, noAD, c.setup); g != nil || !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.names) {
				t.Errorf("%+v: %v, want %v naming %q", c.setup, err, c.want, c.names)
			}
		}
	}
}

func TestSetupIsInTheKeyAndCannotBeUndone(t *testing.T) {
	setup := triangles.Setup{Lines: lines("AB CD"), Scores: []int{1, 2}}
	g := must(triangles.NewGameFrom(square(), Rules{}, setup))
	clear(setup.Lines)
	clear(g.Setup().Scores)
	if _, ok := g.Undo(); ok || g.Key() != played(square(), Rules{}, "CD AB").Key() {
		t.Error("the setup is not part of the position")
	}
	same(t, "Setup", g.Setup(), triangles.Setup{Lines: lines("AB CD"), Scores: []int{1, 2}})
}

func TestSetupScoresDoNotOverflow(t *testing.T) {
	for _, b := range []*triangles.Board{square(), must(triangles.Ring(40))} {
		g := must(triangles.NewGameFrom(b, Rules{}, triangles.Setup{Lines: lines("AB BC"), Scores: []int{math.MaxInt, 0}}))
		m := Move{A: 0, B: 2}
		if _, err := g.Play(m); !errors.Is(err, triangles.ErrScoreOverflow) || !errors.Is(g.Check(m), triangles.ErrScoreOverflow) || g.Len() != 0 {
			t.Errorf("%d stars: %v, and scores %v", b.Len(), err, g.Scores())
		}
	}
}
