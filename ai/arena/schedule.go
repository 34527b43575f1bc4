package arena

import (
	"context"
	"errors"
	"sync"
)

// A fixture is a game on its way through a table, which has it until done is closed.
type fixture struct {
	Game
	err  error // why it has no result
	done chan struct{}
}

var errDropped = errors.New("arena: the match ended during the game")

// A schedule hands games to tables, and counts them in the order that they began,
// whichever ends first. So not even the rounding of a sum depends on the timing.
type schedule struct {
	match    *Match
	tally    *tally
	fixtures chan *fixture
	tables   sync.WaitGroup
	opened   int        // tables
	begun    []*fixture // and not counted yet
	dropped  bool       // some game was
}

// lead is how many games for each table may wait for an earlier one to end. It
// bounds the memory of a match.
const lead = 32

// begin waits for a table to take a game, and counts those that end meanwhile.
func (s *schedule) begin(ctx context.Context, f *fixture) error {
	if s.opened < s.match.Parallel {
		s.opened++
		s.tables.Go(func() { newTable(s.match).serve(ctx, s.fixtures) })
	}
	for {
		offer, first := s.fixtures, chan struct{}(nil)
		if len(s.begun) > 0 {
			first = s.begun[0].done
		}
		if len(s.begun) >= lead*s.opened {
			offer = nil
		}
		select {
		case offer <- f:
			s.begun = append(s.begun, f)
			return nil
		case <-first:
			if err := s.settleFirst(); err != nil {
				return err
			}
		}
	}
}

// settleFirst waits for the earliest game to end, and counts it.
func (s *schedule) settleFirst() error {
	f := s.begun[0]
	s.begun = s.begun[1:]
	<-f.done
	switch {
	case errors.Is(f.err, errDropped):
		s.dropped = true
		return nil
	case f.err != nil:
		return f.err
	}
	s.tally.add(f.Game)
	if s.match.OnGame == nil {
		return nil
	}
	return s.match.OnGame(f.Game)
}
