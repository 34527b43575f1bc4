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

// WithHooks returns r with the Name and the hooks of other in place of its own.
// So r.WithHooks(Rules{}) is r's options alone.
func (r Rules) WithHooks(other Rules) Rules {
	other.ExtraMove, other.Players, other.LowestWins = r.ExtraMove, r.Players, r.LowestWins
	return other
}

// PlayerCount returns the number of players: Players, or 2 if that is 0.
func (r Rules) PlayerCount() int {
	if r.Players == 0 {
		return 2
	}
	return r.Players
}
