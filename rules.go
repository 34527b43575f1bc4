package triangles

import (
	"errors"
	"fmt"
	"strings"
)

// MaxPlayers is the most players that a game may have.
const MaxPlayers = 8

// Rules choose a variant of the game. The zero value is the standard game.
//
// Allow, Counts, Worth and Again are hooks. A hook must be pure: it may be called
// any number of times, from any goroutine, and must always give the same answer.
// It sees the board, not the position. Its Move or Triangle is ascending, and it
// is never asked about a line through a star, a flat triangle, or a triangle with
// a star on a side.
//
// Under any rules, the game is over when no triangle that counts can still be
// closed. JSON holds all but the hooks.
type Rules struct {
	// ExtraMove lets a player who closes a triangle, or several, draw one more line.
	ExtraMove bool `json:"extraMove,omitempty"`
	// Players is how many take turns, from 2 to MaxPlayers. 0 means 2.
	Players int `json:"players,omitempty"`
	// LowestWins makes the fewest points win.
	LowestWins bool `json:"lowestWins,omitempty"`
	// Name stands for the hooks in a record. It is required if any hook is set.
	Name string `json:"name,omitempty"`

	// Allow says which lines may be drawn. If nil, all may.
	Allow func(*Board, Move) bool `json:"-"`
	// Counts says which triangles count. If nil, those with no star inside do.
	Counts func(*Board, Triangle) bool `json:"-"`
	// Worth gives the points for a triangle that counts, which may be 0 or
	// negative. If nil, each is worth 1.
	Worth func(*Board, Triangle) int `json:"-"`
	// Again says, when ExtraMove is on, whether a turn that closed a triangle that
	// counts earns the extra move. If nil, every such turn does, even for 0 points.
	Again func(*Board, Turn) bool `json:"-"`
}

// ErrInvalidRules is matched by every error from [Rules.Validate].
var ErrInvalidRules = errors.New("triangles: invalid rules")

// Validate returns the error, if any, that [NewGame] would give for these rules.
func (r Rules) Validate() error {
	if n := r.PlayerCount(); n < 2 || n > MaxPlayers {
		return fmt.Errorf("%w: Players is %d, and a game takes 2 to %d", ErrInvalidRules, n, MaxPlayers)
	}
	if r.HasHooks() && strings.TrimSpace(r.Name) == "" {
		return fmt.Errorf("%w: hooks need a Name, so that a record can say which rules it needs", ErrInvalidRules)
	}
	return nil
}

// HasHooks reports whether any of Allow, Counts, Worth and Again is set.
func (r Rules) HasHooks() bool {
	return r.Allow != nil || r.Counts != nil || r.Worth != nil || r.Again != nil
}

// PlayerCount returns the number of players: Players, or 2 if that is 0.
func (r Rules) PlayerCount() int {
	if r.Players == 0 {
		return 2
	}
	return r.Players
}

// The reasons to reject a line. Where several apply, the first in this list is
// given. Match them with [errors.Is].
var (
	// ErrUnknownStar means that an end of the line is not on the board.
	ErrUnknownStar = errors.New("triangles: no such star")
	// ErrSameStar means that both ends are the same star.
	ErrSameStar = errors.New("triangles: line joins a star to itself")
	// ErrAlreadyDrawn means that someone has drawn the line before.
	ErrAlreadyDrawn = errors.New("triangles: line is already drawn")
	// ErrThroughStar means that a star lies on the line, between its ends.
	ErrThroughStar = errors.New("triangles: line passes through a star")
	// ErrNotAllowed means that the Allow hook of the [Rules] forbids the line.
	ErrNotAllowed = errors.New("triangles: line is not allowed by the rules")
	// ErrCrosses means that the line crosses a drawn one.
	ErrCrosses = errors.New("triangles: line crosses a drawn line")
	// ErrGameOver means that no triangle can be closed any more. After the end,
	// every rejection matches it as well as its own reason.
	ErrGameOver = errors.New("triangles: the game is over")
)

// ErrScoreOverflow means that a line is legal, but its points or the score after
// it would not fit an int. Only a Worth hook can bring that about.
var ErrScoreOverflow = errors.New("triangles: score overflows int")

// A MoveError says why a line was rejected.
type MoveError struct {
	Move Move  // the line, ascending
	Err  error // the reason: one of ErrUnknownStar to ErrGameOver
	Star Star  // for ErrThroughStar, the lowest star in the way; for ErrUnknownStar, that star
	Line Move  // for ErrCrosses, the earliest drawn line in the way
	Over bool  // whether the game was over, whatever the reason
}

// Error returns text like "triangles: cannot draw B-D: crosses A-C".
func (e *MoveError) Error() string {
	return fmt.Sprintf("triangles: cannot draw %v: %s", e.Move, e.Reason())
}

// Reason returns the cause alone, like "crosses A-C", for showing to a player.
func (e *MoveError) Reason() string {
	switch {
	case e.Err == nil:
		return "rejected"
	case errors.Is(e.Err, ErrUnknownStar):
		return fmt.Sprintf("there is no star %v", e.Star)
	case errors.Is(e.Err, ErrThroughStar):
		return fmt.Sprintf("passes through star %v", e.Star)
	case errors.Is(e.Err, ErrCrosses):
		return fmt.Sprintf("crosses %v", e.Line)
	}
	return strings.TrimPrefix(strings.TrimPrefix(e.Err.Error(), "triangles: "), "line ")
}

// Unwrap returns the reason, Err.
func (e *MoveError) Unwrap() error { return e.Err }

// Is makes every rejection after the end of the game match [ErrGameOver].
func (e *MoveError) Is(target error) bool { return e.Over && target == ErrGameOver }
