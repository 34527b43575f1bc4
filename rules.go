package triangles

import (
	"errors"
	"fmt"
	"strings"

	"github.com/triangles/triangles/internal/words"
)

// MaxPlayers is the most players that a game may have.
const MaxPlayers = 8

// Rules choose a variant of the game. The zero value is the standard game.
//
// Its functions are called hooks. A hook must always give the same answer to the same
// question, since it may be called any number of times, from any goroutine. It gets a
// Move or Triangle with its stars in order. It is never asked about a line through a
// star, a flat triangle, or a triangle with a star on a side.
//
// Allow, Counts, Worth and Again see only the board. Permit, Award, Next and Ends see
// the whole [Position], and slow the computer players and the solver down. When a line
// is drawn, the hooks are called in this order:
//
//  1. Allow and then Permit may refuse it.
//  2. Counts and Worth say which triangles it closes and what they are worth. Award
//     is then asked once for each player. All these see the position before the line.
//  3. The line is drawn and the scores change. Again and Next say who moves.
//  4. The game is over if Ends says so, if no triangle that counts can still be
//     closed, or if Permit refuses every open line. [NewGame] makes the same test.
//
// A Name and hooks come together, because records and JSON can hold only the name.
// Rules that are read from either start no game until their hooks are back. Call
// variant.Restore for rules that were made from words, and [Rules.WithHooks] for your own.
type Rules struct {
	// ExtraMove lets a player who closes a triangle, or several, draw one more line.
	ExtraMove bool `json:"extraMove,omitempty"`
	// Players is how many take turns, from 2 to MaxPlayers. 0 means 2.
	Players int `json:"players,omitempty"`
	// LowestWins makes the fewest points win.
	LowestWins bool `json:"lowestWins,omitempty"`
	// Name stands for the hooks in a record. Set it if, and only if, a hook is set. If
	// you change a hook of rules from variant.Parse, give them a new name too.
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

	// Permit says whether the player to move may draw an open line now. If nil, they
	// may. It is not asked once the game is over.
	Permit func(Position, Move) bool `json:"-"`
	// Award is asked once for each player, and gives the points that they get for a turn. The
	// Points of the Turn that it sees are the worth of the triangles closed. If Award is nil, the
	// player who drew the line gets those points, and the others get none.
	Award func(Position, Turn, Player) int `json:"-"`
	// Next says who moves now. It is given the player who would move without it. Its
	// answer wraps round, so with two players, 3 means Player 1 and 0 means Player 2.
	Next func(Position, Player) Player `json:"-"`
	// Ends says whether the game is over early. If nil, it never is.
	Ends func(Position) bool `json:"-"`
}

// ErrInvalidRules is matched by every error from [Rules.Validate].
var ErrInvalidRules = errors.New("triangles: invalid rules")

// Validate returns the error, if any, that [NewGame] would give for these rules. It refuses a
// wrong number of players, hooks without a name, and a name without hooks. To call rules
// "standard" is the same as to give them no name. It also refuses rules from variant.Parse
// whose hooks you have changed, unless you have renamed them.
func (r Rules) Validate() error {
	if n := r.PlayerCount(); n < 2 || n > MaxPlayers {
		return fmt.Errorf("%w: Players is %d, and a game takes 2 to %d", ErrInvalidRules, n, MaxPlayers)
	}
	switch named := !words.IsStandard(r.Name); {
	case !named && r.HasHooks():
		return fmt.Errorf("%w: hooks need a Name other than %q, so that a record can say which rules it needs", ErrInvalidRules, words.Standard)
	case !named:
		return nil
	case !r.HasHooks() && words.Named(r.Name) != nil:
		return fmt.Errorf("%w: %.80q has lost its hooks: variant.Restore brings them back", ErrInvalidRules, r.Name)
	case !r.HasHooks():
		return fmt.Errorf("%w: %.80q has no hooks: put them back with WithHooks, or clear the Name if it is only a label", ErrInvalidRules, r.Name)
	case strings.HasPrefix(r.Name, words.NamePrefix) && !r.madeFromName() && words.Named(r.Name) != nil:
		return fmt.Errorf("%w: the hooks are not those that variant.Parse makes for %.80q: give the rules a Name of your own", ErrInvalidRules, r.Name)
	}
	return nil
}

// HasHooks reports whether any hook is set.
func (r Rules) HasHooks() bool {
	return r.Allow != nil || r.Counts != nil || r.Worth != nil || r.Again != nil ||
		r.Permit != nil || r.Award != nil || r.Next != nil || r.Ends != nil
}

// WithHooks returns r with the Name and the hooks of other in place of its own.
// So r.WithHooks(Rules{}) has only r's ExtraMove, Players and LowestWins.
func (r Rules) WithHooks(other Rules) Rules {
	other.ExtraMove, other.Players, other.LowestWins = r.ExtraMove, r.Players, r.LowestWins
	return other
}

// EarnsExtraMove reports whether a turn lets its player draw one more line. A Next hook
// can use it to tell such lines from the others.
func (r Rules) EarnsExtraMove(b *Board, turn Turn) bool {
	return r.ExtraMove && len(turn.Closed) > 0 && (r.Again == nil || r.Again(b, turn.clone()))
}

// PlayerCount returns the number of players: Players, or 2 if that is 0.
func (r Rules) PlayerCount() int {
	if r.Players == 0 {
		return 2
	}
	return r.Players
}
