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
	line = triangles.Join(line.A, line.B)
	switch {
	case errors.Is(err, stated):
		return true
	case stated == nil:
		// Unless the model rejects the line too, the reason is a rule that it does not know.
		if m.ownEngine || m.game == nil || m.hooksUnknown || m.game.Check(line) == nil {
			return true
		}
	case m.game == nil:
		return false
	case m.hooksUnknown && (errors.Is(stated, triangles.ErrNotAllowed) || errors.Is(stated, triangles.ErrGameOver)):
		// Only the hooks could say, so the record is believed.
	case !m.applies(stated, line):
		return false
	}
	return m.ownEngine || slices.ContainsFunc(vocabulary, func(t term) bool {
		return t.kind == tokenReason && errors.Is(err, t.reason) && m.applies(t.reason, line)
	})
}

// applies reports whether there is this reason to reject a line, which is
// ascending, whatever other reasons there are.
func (m *model) applies(reason error, line triangles.Move) bool {
	board := m.game.Board()
	known := board.Has(line.A) && board.Has(line.B)
	switch {
	case errors.Is(reason, triangles.ErrGameOver):
		return m.game.Over()
	case errors.Is(reason, triangles.ErrUnknownStar):
		return !known
	case errors.Is(reason, triangles.ErrSameStar):
		return line.A == line.B
	case !known || line.A == line.B:
		return false
	case errors.Is(reason, triangles.ErrAlreadyDrawn):
		_, drawn := m.game.DrawnBy(line)
		return drawn
	case errors.Is(reason, triangles.ErrThroughStar):
		return len(board.Between(line)) > 0
	case errors.Is(reason, triangles.ErrNotAllowed):
		// A hook is never asked about a line through a star.
		allow := m.game.Rules().Allow
		return allow != nil && len(board.Between(line)) == 0 && !allow(board, line)
	}
	return slices.ContainsFunc(m.drawn, func(drawn triangles.Move) bool { return board.Crosses(line, drawn) })
}
