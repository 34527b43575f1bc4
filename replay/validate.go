package replay

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/message"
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
	if err := r.Rules.Validate(); err != nil {
		return nil, invalid(message.Unprefixed(err))
	}
	board, err := triangles.NewBoard(r.Stars...)
	if err != nil {
		return nil, invalid(message.Unprefixed(err))
	}
	for i, step := range r.Steps {
		if err := step.validate(); err != nil {
			return nil, invalid(fmt.Errorf("step %d: %w", i+1, err))
		}
	}
	if r.Result != nil {
		if err := r.Result.validate(); err != nil {
			return nil, invalid(fmt.Errorf("result: %w", err))
		}
	}
	return board, nil
}

func invalid(cause error) error { return fmt.Errorf("%w: %w", ErrInvalidRecord, cause) }

func (s Step) validate() error {
	if n := len(s.Scores); s.Scores != nil && (n < 2 || n > triangles.MaxPlayers) {
		return fmt.Errorf("it must list 2 to %d scores, not %d", triangles.MaxPlayers, n)
	}
	if s.Outcome != nil {
		if err := s.Outcome.validate(); err != nil {
			return err
		}
	}
	return validatePlayer(s.Player)
}

func (o Outcome) validate() error {
	switch {
	case o.Triangles < 0:
		return fmt.Errorf("a line cannot close %d triangles", o.Triangles)
	case o.Rejected && o.Triangles > 0:
		return errors.New("a rejected line closes no triangle")
	case o.Reason != nil && !o.Rejected:
		return errors.New("a line that is drawn has no reason to be rejected")
	case !errors.Is(reasonOf(o.Reason), o.Reason): // a record cannot hold an error that wraps a reason
		return errors.New("its reason must be one of the engine's own, such as triangles.ErrCrosses")
	}
	return nil
}

func (r Result) validate() error {
	if r.Winner != 0 && !r.Over {
		return errors.New("a game that is not over has no winner")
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
