package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
)

// ErrInvalidRecord is the error for a [Record] that is nil or whose fields
// make no sense, such as one that states a ninth player.
var ErrInvalidRecord = errors.New("replay: invalid record")

// validate checks that a record, which may have been built by hand, makes
// sense apart from how its game goes, and returns its board.
func (r *Record) validate() (*triangles.Board, error) {
	if r == nil {
		return nil, invalid(errors.New("it is nil"))
	}
	if r.Rules.HasHooks() {
		return nil, invalid(errors.New("its rules have hooks: keep their Name alone, and pass the hooks to RunWith"))
	}
	options := r.Rules.WithHooks(triangles.Rules{})
	if err := options.Validate(); err != nil {
		return nil, invalid(err)
	}
	players := options.PlayerCount()
	if slices.ContainsFunc(r.Names[min(players, len(r.Names)):], func(name string) bool { return name != "" }) {
		return nil, invalid(fmt.Errorf("it has %d names for %d players", len(r.Names), players))
	}
	board, err := triangles.NewBoard(r.Stars...)
	if err != nil {
		return nil, invalid(err)
	}
	if !isUsualStart(r.Setup) {
		if _, err := triangles.NewGameFrom(board, options, r.Setup); err != nil {
			return nil, invalid(explain.Rejection(err))
		}
	}
	for i, step := range r.Steps {
		if err := step.validate(); err != nil {
			return nil, invalid(fmt.Errorf("step %d: %w", i+1, err))
		}
	}
	if err := cmp.Or(r.Result, &Result{}).validate(players); err != nil {
		return nil, invalid(fmt.Errorf("result: %w", err))
	}
	return board, nil
}

func invalid(cause error) error { return fmt.Errorf("%w: %w", ErrInvalidRecord, cause) }

func (s Step) validate() error {
	switch o := cmp.Or(s.Outcome, &Outcome{}); {
	case s.Scores != nil && (len(s.Scores) < 2 || len(s.Scores) > triangles.MaxPlayers):
		return fmt.Errorf("it must list 2 to %d scores, not %d", triangles.MaxPlayers, len(s.Scores))
	case o.Triangles < 0:
		return fmt.Errorf("a line cannot close %d triangles", o.Triangles)
	case o.Rejected && o.Triangles > 0:
		return errors.New("a rejected line closes no triangle")
	case o.Reason != nil && !o.Rejected:
		return errors.New("a line that is drawn has no reason to be rejected")
	case o.Reason != nil && !isReason(o.Reason):
		return errNotAReason
	}
	return validatePlayer(s.Player)
}

var errNotAReason = errors.New("its reason must be one of the engine's own, such as triangles.ErrCrosses")

// isReason reports whether err is a reason to reject a line, and not just wraps one.
func isReason(err error) bool { return errors.Is(reasonOf(err), err) }

func (r Result) validate(players int) error {
	switch {
	case r.Winner != 0 && !r.Over:
		return errors.New("a game that is not over has no winner")
	case r.Resigned != 0 && r.Over:
		return errors.New("nobody resigns a game that is over")
	case r.Resigned < 0 || int(r.Resigned) > players:
		return fmt.Errorf("there is no %v to resign", r.Resigned)
	}
	return validatePlayer(r.Winner)
}

// validatePlayer accepts 0, which stands for none.
func validatePlayer(p triangles.Player) error {
	if p < 0 || p > triangles.MaxPlayers {
		return fmt.Errorf("there is no Player %d", p)
	}
	return nil
}
