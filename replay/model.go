package replay

import (
	"errors"
	"slices"

	"github.com/triangles/triangles"
)

// A model is this library's game, kept in step with an engine under check. It
// knows what a record leaves out: which triangles a line closes, and every
// reason that there is to reject one.
type model struct {
	// game is nil once the record has drawn a line that the library would not.
	game  *triangles.Game
	drawn []triangles.Move

	// ownEngine is set if the engine is the game itself, and so needs no second opinion.
	ownEngine bool
	// hooksUnknown is set if the rules have a name but the model lacks the hooks behind it.
	hooksUnknown bool
}

// A libraryEngine is a game that this package started from the very board and
// rules that it was given. A user's EngineFunc may return a *triangles.Game
// too, but of other rules.
type libraryEngine struct{ *triangles.Game }

func startLibrary(board *triangles.Board, rules triangles.Rules) (Engine, error) {
	game, err := triangles.NewGame(board, rules)
	return libraryEngine{game}, err
}

func newModel(engine Engine, board *triangles.Board, rules triangles.Rules) *model {
	if own, ok := engine.(libraryEngine); ok {
		return &model{game: own.Game, ownEngine: true}
	}
	game, _ := triangles.NewGame(board, rules) // nil, and so no model, on an error
	return &model{game: game, hooksUnknown: rules.Name != ""}
}

// draw follows a line that the engine has drawn, and returns the triangles that
// it closes if the model has an opinion of its own.
func (m *model) draw(line triangles.Move) (closed []triangles.Triangle, known bool) {
	m.drawn = append(m.drawn, triangles.Join(line.A, line.B))
	if m.game == nil || m.ownEngine {
		return nil, false
	}
	turn, err := m.game.Play(line)
	if err != nil {
		m.game = nil
	}
	return turn.Closed, err == nil && !m.hooksUnknown
}

// accepts reports whether err is a fair way to reject a line for which the
// record gives the stated reason, or nil. Several reasons can apply to one
// line, and the record and the engine need not pick the same.
func (m *model) accepts(line triangles.Move, stated, err error) bool {
	if errors.Is(err, stated) {
		return true
	}
	if stated == nil && (m.ownEngine || m.game == nil || m.hooksUnknown) {
		return true
	}
	reasons := m.reasons(triangles.Join(line.A, line.B))
	if m.hooksUnknown && (errors.Is(stated, triangles.ErrNotAllowed) || errors.Is(stated, triangles.ErrGameOver)) {
		reasons = append(reasons, stated)
	}
	if stated == nil && len(reasons) == 0 {
		return true // a rule that only the record and the engine know
	}
	return (stated == nil || slices.Contains(reasons, stated)) &&
		slices.ContainsFunc(reasons, func(reason error) bool { return errors.Is(err, reason) })
}

// reasons returns every reason to reject a line, which is ascending.
func (m *model) reasons(line triangles.Move) (reasons []error) {
	if m.game == nil {
		return nil
	}
	add := func(applies bool, reason error) {
		if applies {
			reasons = append(reasons, reason)
		}
	}
	board := m.game.Board()
	known := board.Has(line.A) && board.Has(line.B)
	add(m.game.Over(), triangles.ErrGameOver)
	add(!known, triangles.ErrUnknownStar)
	add(line.A == line.B, triangles.ErrSameStar)
	if !known || line.A == line.B {
		return reasons
	}
	_, drawn := m.game.DrawnBy(line)
	add(drawn, triangles.ErrAlreadyDrawn)
	through := len(board.Between(line)) > 0
	add(through, triangles.ErrThroughStar)
	// A hook is never asked about a line through a star.
	allow := m.game.Rules().Allow
	add(!through && allow != nil && !allow(board, line), triangles.ErrNotAllowed)
	add(slices.ContainsFunc(m.drawn, func(d triangles.Move) bool { return board.Crosses(line, d) }), triangles.ErrCrosses)
	return reasons
}
