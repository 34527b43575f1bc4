// Package session holds what playing in a terminal and in a browser have in common: one
// game, who plays it, its record, and what to tell the players.
package session

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/replay"
)

// A Session is a game between people and the computer, or among people.
type Session struct {
	Game *triangles.Game

	seats     Seats
	computer  ai.Strategy    // nil among people
	record    replay.Record  // all that a game does not hold, such as names
	source    *replay.Source // nil unless it comes from a text
	resigned  triangles.Player
	explainer *explain.Explainer // kept, as reading the rules' words can take long
}

// Over reports whether the game has ended, on the board or by a resignation.
func (s *Session) Over() bool { return s.Game.Over() || s.resigned != 0 }

// Resigned reports whether the record ends in a resignation, and that still stands.
func (s *Session) Resigned() bool { return s.resigned != 0 }

// ComputerToMove reports whether the game waits for [Session.Reply].
func (s *Session) ComputerToMove() bool {
	return !s.Over() && s.IsComputer(s.Game.ToMove())
}

// Reply has the computer draw one line. Call it only if it is to move.
func (s *Session) Reply(ctx context.Context, limit time.Duration) error {
	move, err := s.choose(ctx, s.computer, limit)
	if err == nil {
		_, err = s.Game.Play(move)
	}
	return err
}

// Hint returns the line that the strongest level would draw.
func (s *Session) Hint(ctx context.Context, limit time.Duration) (triangles.Move, error) {
	return s.choose(ctx, ai.Hard(0), limit)
}

// At a deadline, Choose returns its best move so far.
func (s *Session) choose(ctx context.Context, player ai.Strategy, limit time.Duration) (triangles.Move, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return player.Choose(ctx, s.Game)
}

// Review judges the game so far, on all cores and within [review.Time].
func (s *Session) Review(ctx context.Context) (*review.Review, error) {
	ctx, cancel := context.WithTimeout(ctx, review.Time)
	defer cancel()
	return review.Of(ctx, s.Game, s.Explainer(), ai.Threads(runtime.GOMAXPROCS(0)))
}

// CanUndo reports whether a person has drawn a line, or anyone has resigned.
func (s *Session) CanUndo() bool {
	return s.resigned != 0 || slices.ContainsFunc(s.Game.History(), func(t triangles.Turn) bool { return !s.IsComputer(t.Player) })
}

// Undo takes back a resignation, or else the last line that a person drew and the
// computer's since. It reports whether there was one.
func (s *Session) Undo() bool {
	if !s.CanUndo() {
		return false
	}
	if s.resigned != 0 {
		s.resigned, s.record.Result = 0, nil
		return true
	}
	for {
		if turn, _ := s.Game.Undo(); !s.IsComputer(turn.Player) {
			return true
		}
	}
}

// At returns the game as it was after so many of its lines.
func (s *Session) At(lines int) *triangles.Game {
	g := s.Game.Clone()
	for g.Len() > max(lines, 0) {
		g.Undo()
	}
	return g
}

// Record returns the game so far, with all that the record it was resumed from keeps.
func (s *Session) Record() *replay.Record { return s.record.WithGame(s.Game) }

// Text returns the record as text.
func (s *Session) Text() (string, error) {
	var text strings.Builder
	_, err := s.Record().WriteTo(&text)
	return text.String(), err
}
