// Package match holds what playing in a terminal and in a browser have in
// common: a game, who sits at it, its record, and what to tell the players.
package match

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/say"
	"github.com/triangles/triangles/replay"
)

// A Match is a game between people and the computer, or among people.
type Match struct {
	Game *triangles.Game

	seats    Seats
	computer ai.Strategy    // nil among people
	record   replay.Record  // all that a game does not hold, such as names
	source   *replay.Source // nil unless it comes from a text
	resigned triangles.Player
	teller   *say.Teller // kept, as reading the rules' words can take long
}

// New starts a match on one of the [Layouts].
func New(layout string, stars int, seed uint64, rules triangles.Rules) (*Match, error) {
	board, err := NewBoard(layout, stars, seed)
	if err != nil {
		return nil, err
	}
	game, err := triangles.NewGame(board, rules)
	return &Match{Game: game}, err
}

// Over reports whether the game has ended, on the board or by a resignation.
func (m *Match) Over() bool { return m.Game.Over() || m.resigned != 0 }

// Resigned reports whether the record ends in a resignation, and that still stands.
func (m *Match) Resigned() bool { return m.resigned != 0 }

// ComputerToMove reports whether the game waits for [Match.Reply].
func (m *Match) ComputerToMove() bool {
	return !m.Over() && m.IsComputer(m.Game.ToMove())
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

// CanUndo reports whether a person has drawn a line, or anyone has resigned.
func (m *Match) CanUndo() bool {
	return m.resigned != 0 || slices.ContainsFunc(m.Game.History(), func(t triangles.Turn) bool { return !m.IsComputer(t.Player) })
}

// Undo takes back a resignation, or else the last line that a person drew and the
// computer's since. It reports whether there was one.
func (m *Match) Undo() bool {
	if !m.CanUndo() {
		return false
	}
	if m.resigned != 0 {
		m.resigned, m.record.Result = 0, nil
		return true
	}
	for {
		if turn, _ := m.Game.Undo(); !m.IsComputer(turn.Player) {
			return true
		}
	}
}

// At returns the game as it was after so many of its lines.
func (m *Match) At(lines int) *triangles.Game {
	g := m.Game.Clone()
	for g.Len() > max(lines, 0) {
		g.Undo()
	}
	return g
}

// Record returns the game so far, with all that the record it was resumed from keeps.
func (m *Match) Record() *replay.Record { return m.record.WithGame(m.Game) }

// Text returns the record as text.
func (m *Match) Text() (string, error) {
	var text strings.Builder
	_, err := m.Record().WriteTo(&text)
	return text.String(), err
}
