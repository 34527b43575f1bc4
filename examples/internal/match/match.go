// Package match holds what playing in a terminal and in a browser have in
// common: a game, who sits at it, and its record.
package match

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
)

// A Match is a game between one person and the computer, or among people.
type Match struct {
	Game *triangles.Game

	computer ai.Strategy      // nil among people
	seat     triangles.Player // the person's; the computer has all others
	resumed  *replay.Record   // the record that it goes on from, if any
}

// New starts a match on scattered stars.
func New(stars int, seed uint64, extraMove bool) (*Match, error) {
	board, err := triangles.Scatter(stars, seed)
	if err != nil {
		return nil, err
	}
	game, err := triangles.NewGame(board, triangles.Rules{ExtraMove: extraMove})
	return &Match{Game: game}, err
}

// Resume goes on from the end of a record, given what [cli.Load] returned. It
// refuses one that disagrees with the rules.
func Resume(loaded cli.Loaded, err error) (*Match, error) {
	if err != nil {
		return nil, err
	}
	if len(loaded.Disagreements) > 0 {
		return nil, loaded.Disagreements[0]
	}
	return &Match{Game: loaded.Game, resumed: loaded.Record}, nil
}

// Sit puts the person in a seat, and the computer at that level in the others.
// At the level "human", people have them all.
func (m *Match) Sit(seat int, level string, seed uint64) error {
	if players := m.Game.Rules().PlayerCount(); seat < 1 || seat > players {
		return fmt.Errorf("no seat %d: want 1 to %d", seat, players)
	}
	switch strings.ToLower(level) {
	case "easy":
		m.computer = ai.Easy(seed)
	case "medium":
		m.computer = ai.Medium(seed)
	case "hard":
		m.computer = ai.Hard(seed)
	case "human":
		m.computer = nil
	default:
		return fmt.Errorf("unknown level %.40q: want easy, medium, hard or human", level)
	}
	m.seat = triangles.Player(seat)
	return nil
}

// IsComputer reports whether the computer plays for p.
func (m *Match) IsComputer(p triangles.Player) bool {
	return m.computer != nil && p != m.seat
}

// ComputerToMove reports whether the game waits for [Match.Reply].
func (m *Match) ComputerToMove() bool {
	return !m.Game.Over() && m.IsComputer(m.Game.ToMove())
}

// Reply has the computer draw one line. Call it only if it is to move.
func (m *Match) Reply(ctx context.Context, limit time.Duration) error {
	move, err := m.choose(ctx, m.computer, limit)
	if err == nil {
		_, err = m.Game.Play(move)
	}
	return err
}

// Hint returns the line that the strongest level would draw.
func (m *Match) Hint(ctx context.Context, limit time.Duration) (triangles.Move, error) {
	return m.choose(ctx, ai.Hard(0), limit)
}

// At a deadline, Choose returns its best move so far.
func (m *Match) choose(ctx context.Context, s ai.Strategy, limit time.Duration) (triangles.Move, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return s.Choose(ctx, m.Game)
}

// CanUndo reports whether a person has drawn a line.
func (m *Match) CanUndo() bool {
	return slices.ContainsFunc(m.Game.History(), func(t triangles.Turn) bool { return !m.IsComputer(t.Player) })
}

// Undo takes back the last line that a person drew, and the computer's since.
// It reports whether there was one.
func (m *Match) Undo() bool {
	if !m.CanUndo() {
		return false
	}
	for {
		if turn, _ := m.Game.Undo(); !m.IsComputer(turn.Player) {
			return true
		}
	}
}

// Record returns the game so far as text, with all that the record it was resumed from keeps.
func (m *Match) Record() (string, error) {
	var text strings.Builder
	_, err := m.resumed.WithGame(m.Game).WriteTo(&text)
	return text.String(), err
}
