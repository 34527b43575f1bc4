package replay

import (
	"errors"
	"slices"

	"github.com/triangles/triangles"
)

// A reference knows what a record leaves out: which triangles a line closes, and
// every reason to reject one. Several reasons can apply to a line, and the
// record and the engine need not pick the same, but each must pick one that
// applies. Where a reference cannot tell, it holds nothing against the engine.
type reference interface {
	// follow is given a line that the engine has drawn, and returns the
	// triangles that it closes, or none if there is nothing to compare.
	follow(line triangles.Move) []triangles.Triangle
	// accepts reports whether err is a fair way to reject a line for which the
	// record states another reason, or nil.
	accepts(line triangles.Move, stated, err error) bool
}

func referenceFor(engine Engine, board *triangles.Board, rules triangles.Rules, setup triangles.Setup) reference {
	if own, ok := engine.(libraryEngine); ok {
		return own
	}
	game, _ := triangles.NewGameFrom(board, rules, setup) // nil on an error
	return &parallelGame{game: game, lacksHooks: lacksHooks(rules)}
}

// A libraryEngine is a game that this package started from the very board and
// rules that it was given. It is its own reference, so only the record can be wrong.
// A user's EngineFunc may return a *triangles.Game too, but of other rules.
type libraryEngine struct{ *triangles.Game }

func (libraryEngine) follow(triangles.Move) []triangles.Triangle { return nil }

func (e libraryEngine) accepts(line triangles.Move, stated, _ error) bool {
	return stated == nil || isAny(stated, e.Reasons(line)...)
}

// A parallelGame is the reference for any other engine: this library's game, played beside it.
type parallelGame struct {
	game       *triangles.Game // nil once the record has drawn a line that the library would not
	lacksHooks bool            // the rules have a name, and only the engine knows what it stands for
}

func (s *parallelGame) follow(line triangles.Move) []triangles.Triangle {
	if s.game == nil {
		return nil
	}
	turn, err := s.game.Play(line)
	if err != nil {
		s.game = nil
	}
	if s.lacksHooks {
		return nil
	}
	return turn.Closed
}

func (s *parallelGame) accepts(line triangles.Move, stated, err error) bool {
	if s.game == nil {
		return stated == nil
	}
	reasons := s.game.Reasons(line)
	// This library does not ask a hook about a line that is barred anyway, but an engine may.
	if rules := s.game.Rules(); rules.Permit != nil && len(reasons) > 0 || rules.Allow != nil && isAny(triangles.ErrThroughStar, reasons...) {
		reasons = append(reasons, triangles.ErrNotAllowed)
	}
	if stated == nil {
		// The engine's reason may be a rule that this library does not know.
		return s.lacksHooks || len(reasons) == 0 || isAny(err, reasons...)
	}
	onlyHooksKnow := s.lacksHooks && isAny(stated, triangles.ErrNotAllowed, triangles.ErrGameOver)
	return (onlyHooksKnow || isAny(stated, reasons...)) && isAny(err, reasons...)
}

func isAny(err error, reasons ...error) bool {
	return slices.ContainsFunc(reasons, func(reason error) bool { return errors.Is(err, reason) })
}
