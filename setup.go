package triangles

import (
	"errors"
	"fmt"
	"slices"
)

// A Setup is a position to start a game from: a puzzle, a handicap, or just
// another player to begin. The zero value is the usual start.
type Setup struct {
	// Lines are already drawn, by nobody. Their triangles give no points.
	Lines []Move `json:"lines,omitempty"`
	// Scores holds every player's points, Player 1's first. If nil, each has 0.
	Scores []int `json:"scores,omitempty"`
	// ToMove is who begins. 0 means Player 1.
	ToMove Player `json:"toMove,omitempty"`
}

// ErrInvalidSetup means that the Scores or ToMove of a [Setup] do not fit the number of
// players.
var ErrInvalidSetup = errors.New("triangles: invalid setup")

// NewGameFrom is [NewGame] for a game that starts from a position.
//
// The setup's lines must not cross, repeat, pass through a star or be forbidden by the Allow
// hook. If one does, the error is its [*MoveError]. The Permit hook is not asked about them.
//
// They are not part of the game's History or Len, and Undo does not take them back.
func NewGameFrom(b *Board, r Rules, s Setup) (*Game, error) {
	g, err := emptyGame(b, &r)
	if err != nil {
		return nil, err
	}
	switch {
	case len(s.Scores) > 0 && len(s.Scores) != g.players:
		return nil, fmt.Errorf("%w: Scores has %d for %d players", ErrInvalidSetup, len(s.Scores), g.players)
	case s.ToMove < 0 || int(s.ToMove) > g.players:
		return nil, fmt.Errorf("%w: ToMove is %v in a game of %d players", ErrInvalidSetup, s.ToMove, g.players)
	}
	g.setup = &Setup{Scores: append([]int(nil), s.Scores...), ToMove: s.ToMove}
	for _, m := range s.Lines {
		m = Join(m.A, m.B)
		if !g.isOpen(m) {
			return nil, g.firstFault(m)
		}
		p := g.newPly(m, 0)
		g.draw(&p, g.closes(&p))
		g.setup.Lines = append(g.setup.Lines, m)
	}
	copy(g.scores[:], s.Scores)
	g.plain = g.plain && !g.mayOverflow()
	g.toMove = max(s.ToMove, 1)
	g.over = g.ended()
	return g, nil
}

// Setup returns what the game started from, with its lines ascending. For a game
// from [NewGame] it is the zero Setup.
func (g *Game) Setup() Setup {
	if g.setup == nil {
		return Setup{}
	}
	return Setup{slices.Clone(g.setup.Lines), slices.Clone(g.setup.Scores), g.setup.ToMove}
}
