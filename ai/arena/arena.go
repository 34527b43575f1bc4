// Package arena plays matches between strategies, on all cores, and reports how
// each player and each seat fared. So it tells which player is stronger and, with
// equal players, whether some rules are fair.
//
// A player that breaks down loses that one game, and the match goes on.
package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
)

// A Match is some players, and the boards and rules on which they meet.
//
// A seat is a place in the order of play, such as Player 1. Each board is played once for
// every seat, and the players move on by one seat each time. With more than two players it
// also matters who follows whom, so their order is shuffled for each board, in the same way
// in every match.
type Match struct {
	// Players has one strategy for each seat of the Rules. Each serves several
	// games at once, unless it is a [Factory].
	Players []ai.Strategy
	Rules   triangles.Rules
	// Every game starts from Setup, and then has the lines of Opening played. Those
	// are turns like any other, so hooks see who drew them.
	Setup   triangles.Setup
	Opening []triangles.Move

	// Boards is how many boards are played. Board returns board i, counting from 0, and is
	// called only when that board's games are about to begin.
	Boards int
	Board  func(i int) (*triangles.Board, error)
	// Start, if set, takes the place of Board, Rules, Setup and Opening: it returns the
	// game that board i goes on from, which must have a seat for each of the Players.
	// So each board can have its own rules and position. The match plays on copies.
	Start func(i int) (*triangles.Game, error)

	// MoveTime is the deadline for each move; see [Grace]. If it is 0 there is
	// none, and a player that hangs holds up the match until that is cancelled.
	MoveTime time.Duration
	// Parallel is how many games are played at once. 0 means GOMAXPROCS.
	Parallel int

	// OnGame, if set, is given each finished game, in the order that they began.
	// An error from it ends the match.
	OnGame func(Game) error
}

// A Game is one game of a [Match], played out or forfeited.
type Game struct {
	// Board is the number that [Match.Board] or [Match.Start] was asked for.
	Board int
	// Seats says who sat where: Player p was Match.Players[Seats[p-1]].
	Seats []int
	// Final is the last position, with its history. It is the caller's to keep.
	Final *triangles.Game
	// Forfeit is nil, or why the player who is to move in Final lost the game: its
	// own error, the [*triangles.MoveError] of its line, [ErrOverrun], a panic, or
	// a change to the game that it was shown.
	Forfeit error
}

type boardKey struct{}

// BoardNumber tells a player which board of a match it is playing, counting from 0. Call it
// with the context that Choose was given. Outside a match it returns 0. If every board of a
// match is the same, use it as your player's seed. The games then differ from board to board,
// and a second match still repeats them.
func BoardNumber(ctx context.Context) int {
	i, _ := ctx.Value(boardKey{}).(int)
	return i
}

// Play plays the match. If the players' moves depend on the position alone, then
// Parallel makes no difference to the result. Board, Start and OnGame are called on
// the caller's goroutine.
//
// With an error, the result is that of the games that were finished. The error is
// that of ctx, Board, Start or OnGame, or says why the match cannot be played, as when
// a score overflows or a hook panics. When ctx ends, the games in progress are dropped at once.
func (m Match) Play(ctx context.Context) (Result, error) {
	if err := m.validate(); err != nil {
		return Result{}, err
	}
	// Players must not take a deadline for the whole match as their time to think.
	playing, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, stop)()
	s := schedule{match: &m, tally: newTally(len(m.Players)), jobs: make(chan *job)}
	m.Parallel = cmp.Or(m.Parallel, runtime.GOMAXPROCS(0))
	defer stop()
	defer func() {
		if len(s.begun) > 0 {
			stop() // otherwise, instances are closed in peace first
		}
		close(s.jobs)
		s.workers.Wait()
	}()

	var cut error // why not all games began
	for j, err := range m.jobs() {
		cut = cmp.Or(ctx.Err(), err)
		if cut != nil {
			break
		}
		if err := s.begin(playing, j); err != nil {
			return s.tally.result(), err
		}
	}
	for len(s.begun) > 0 {
		if err := s.settleFirst(); err != nil {
			return s.tally.result(), err
		}
	}
	if s.dropped {
		cut = ctx.Err()
	}
	return s.tally.result(), cut
}

func (m *Match) validate() error {
	switch err := m.Rules.Validate(); {
	case m.Start == nil && err != nil:
		return fmt.Errorf("arena: %w", err)
	case m.Start == nil && len(m.Players) != m.Rules.PlayerCount():
		return fmt.Errorf("arena: the rules have %d seats, and Players fills %d", m.Rules.PlayerCount(), len(m.Players))
	case slices.Contains(m.Players, nil):
		return errors.New("arena: a player is nil")
	case m.Boards < 1 || m.Board == nil && m.Start == nil:
		return errors.New("arena: no boards: set both Boards and Board, or Boards and Start")
	case m.MoveTime < 0 || m.Parallel < 0:
		return errors.New("arena: neither MoveTime nor Parallel may be negative")
	}
	return nil
}

func (m *Match) start(i int) (*triangles.Game, error) {
	if m.Start == nil {
		board, err := m.Board(i)
		if err != nil {
			return nil, err
		}
		return begin(board, m.Rules, m.Setup, m.Opening)
	}
	g, err := m.Start(i)
	switch {
	case err != nil:
		return nil, err
	case g == nil || g.Board() == nil:
		return nil, errors.New("no game: make one with triangles.NewGame")
	case g.Rules().PlayerCount() != len(m.Players):
		return nil, fmt.Errorf("its rules have %d seats, and Players fills %d", g.Rules().PlayerCount(), len(m.Players))
	}
	var opening []triangles.Move
	for _, turn := range g.History() {
		opening = append(opening, turn.Move)
	}
	return begin(g.Board(), g.Rules(), g.Setup(), opening)
}

func begin(b *triangles.Board, r triangles.Rules, s triangles.Setup, opening []triangles.Move) (g *triangles.Game, err error) {
	defer catch(&err)
	g, err = triangles.NewGameFrom(b, watched(r), s)
	for n := 0; n < len(opening) && err == nil; n++ {
		_, err = g.Play(opening[n])
	}
	return g, err
}

// jobs yields the games to be played, and ends after an error.
func (m *Match) jobs() iter.Seq2[*job, error] {
	return func(yield func(*job, error) bool) {
		for i := range m.Boards {
			start, err := m.start(i)
			if err != nil {
				yield(nil, fmt.Errorf("arena: board %d: %w", i, err))
				return
			}
			order := []int{0, 1}
			if len(m.Players) > 2 {
				order = rand.New(rand.NewPCG(uint64(i), 0)).Perm(len(m.Players))
			}
			for first := range order {
				game := Game{Board: i, Seats: slices.Concat(order[first:], order[:first]), Final: start.Clone()}
				if !yield(&job{Game: game, done: make(chan struct{})}, nil) {
					return
				}
			}
		}
	}
}
