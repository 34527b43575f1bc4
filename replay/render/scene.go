package render

import (
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/replay"
)

// A scene is what a picture shows, before it is given a size or a medium.
type scene struct {
	board *triangles.Board
	setup []triangles.Move     // drawn by nobody
	given []triangles.Triangle // closed by nobody
	steps []step
	hint  *triangles.Move
	// covered has the triangles that the rules of covering take away, each with the index
	// of the step that does.
	covered map[triangles.Triangle]int
	marked  bool // the last step is where two games differ
}

// A step is a line that was tried. The last one of a scene is made to stand out.
type step struct {
	triangles.Turn
	err   error // nil if the line was drawn
	gains []int // every player's, if it may give points to others
}

// sceneOfSetup returns what a game had before its first turn.
func sceneOfSetup(g *triangles.Game) scene {
	s := scene{board: g.Board(), setup: g.Setup().Lines}
	for _, line := range s.setup {
		for apex := range g.Neighbours(line.B) {
			t := triangles.Triangle{A: line.A, B: line.B, C: apex}
			if closer, closed := g.ClosedBy(t); apex > line.B && closed && closer == 0 {
				s.given = append(s.given, t)
			}
		}
	}
	return s
}

// noteGains works out what each step gave each player, from the scores after each.
func (s scene) noteGains(g *triangles.Game, after func(step int) []int) {
	before := make([]int, g.Rules().PlayerCount())
	copy(before, g.Setup().Scores)
	for i := range s.steps {
		for player, score := range after(i)[:min(len(before), len(after(i)))] {
			s.steps[i].gains = append(s.steps[i].gains, score-before[player])
			before[player] = score
		}
	}
}

// noteCovered is for a scene that has all its steps.
func (s *scene) noteCovered(rules triangles.Rules) {
	if !explain.New(rules).Has(words.Covering) {
		return
	}
	s.covered = map[triangles.Triangle]int{}
	var inView []triangles.Triangle
	for i, st := range s.steps {
		inView = append(inView, st.Closed...)
		inView = slices.DeleteFunc(inView, func(t triangles.Triangle) bool {
			_, covered := plane.Cover(s.board, st.Closed, t)
			if covered {
				s.covered[t] = i
			}
			return covered
		})
	}
}

func sceneOfGame(g *triangles.Game, c config) (scene, error) {
	if g == nil || g.Board() == nil {
		return scene{}, errors.New("render: no game")
	}
	s := sceneOfSetup(g)
	s.hint = c.hint
	if c.hint != nil && !s.has(c.hint.A, c.hint.B) {
		return scene{}, fmt.Errorf("render: hint %v: %w", *c.hint, triangles.ErrUnknownStar)
	}
	for _, turn := range g.History() {
		s.steps = append(s.steps, step{Turn: turn})
	}
	if g.Rules().Award != nil {
		steps := replay.FromGame(g).Steps
		s.noteGains(g, func(i int) []int { return steps[i].Scores })
		s.noteCovered(g.Rules())
	}
	if c.rejected != nil {
		s.steps = append(s.steps, step{Turn: triangles.Turn{Player: g.ToMove(), Move: c.rejected.Move}, err: c.rejected})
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
	s := sceneOfSetup(r.Game)
	for i, v := range r.Verdicts {
		if !s.fits(v) || !isPlayer(v.Turn.Player) {
			return scene{}, fmt.Errorf("render: step %d does not belong to the replay's game", i+1)
		}
		s.steps = append(s.steps, step{Turn: v.Turn, err: v.Err})
	}
	if r.Game.Rules().Award != nil {
		s.noteGains(r.Game, func(i int) []int { return r.Verdicts[i].Scores })
		s.noteCovered(r.Game.Rules())
	}
	return s, nil
}

func isPlayer(p triangles.Player) bool { return 1 <= p && p <= triangles.MaxPlayers }

// fits reports whether all that a verdict draws is on the board.
func (s scene) fits(v replay.Verdict) bool {
	fits := v.Err != nil || s.has(v.Turn.Move.A, v.Turn.Move.B)
	for _, t := range v.Turn.Closed {
		fits = fits && s.has(t.A, t.B, t.C)
	}
	return fits
}

func (s scene) has(stars ...triangles.Star) bool {
	return s.board.Has(slices.Min(stars)) && s.board.Has(slices.Max(stars))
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
