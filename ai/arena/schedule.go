package arena

import (
	"context"
	"errors"
	"fmt"
	"sync"
)

// A job is a game on its way through a worker, which has it until done is closed.
type job struct {
	Game
	err  error // why it has no result
	done chan struct{}
}

var errDropped = errors.New("arena: the match ended during the game")

// A schedule hands games to workers, and counts them in the order that they began,
// whichever ends first. So not even the rounding of a sum depends on the timing.
type schedule struct {
	match   *Match
	tally   *tally
	jobs    chan *job
	workers sync.WaitGroup
	opened  int    // workers
	begun   []*job // and not counted yet
	dropped bool   // some game was
}

// mostWaiting is how many games for each worker may wait for an earlier one to end. It
// bounds the memory of a match.
const mostWaiting = 32

// begin waits for a worker to take a game, and counts those that end meanwhile.
func (s *schedule) begin(ctx context.Context, j *job) error {
	if s.opened < s.match.Parallel {
		s.opened++
		s.workers.Go(func() { newWorker(s.match).serve(ctx, s.jobs) })
	}
	for {
		offer, first := s.jobs, chan struct{}(nil)
		if len(s.begun) > 0 {
			first = s.begun[0].done
		}
		if len(s.begun) >= mostWaiting*s.opened {
			offer = nil
		}
		select {
		case offer <- j:
			s.begun = append(s.begun, j)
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
	j := s.begun[0]
	s.begun = s.begun[1:]
	<-j.done
	switch {
	case errors.Is(j.err, errDropped):
		s.dropped = true
		return nil
	case j.err != nil:
		return fmt.Errorf("arena: board %d: %w", j.Board, j.err)
	}
	s.tally.add(j.Game)
	if s.match.OnGame == nil {
		return nil
	}
	return s.match.OnGame(j.Game)
}
