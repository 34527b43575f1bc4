package ai

import (
	"math"

	"github.com/triangles/triangles/ai/internal/playout"
)

// Hard returns the strongest player, which thinks as [Rate] does.
// It plays perfectly as soon as the rest of a two-player game can be solved within about
// half of its [Budget]. Until then it plays the game out many times from each promising
// line. The default budget takes under a second.
func Hard(seed uint64, options ...Option) Strategy {
	return strategy(seed, options, func(t *thinker) { t.study(2) })
}

// A study is all that Hard finds out about a position.
type study struct {
	*thinker
	prover *prover
	stage  *stage // nil if the position cannot be played out
	crew   *crew
	race   *playout.Race // nil if there was none
}

// study starts from Medium's move, so that it has a fair one whenever it is stopped. It
// cannot know when that will be, so it takes turns at playing out and at solving. It
// plays out only if at least so many lines are worth a look.
func (t *thinker) study(leastLines int) *study {
	t.medium()
	s := &study{thinker: t, prover: newProver(t), stage: t.stage()}
	if len(t.glances) > 0 {
		s.expect(playout.Standing{Candidate: t.glances[0], Mean: float64(t.glances[0].Lead)})
	}
	if s.stage != nil && len(s.stage.candidates) >= leastLines {
		s.crew = t.newCrew(s.stage)
		s.prover.reserved = s.stage.bytes * int64(len(s.crew.hands))
		s.race = playout.NewRace(s.playAndProve, s.stage.candidates, t.rng.Uint64())
		for m, ok := s.race.Round(); ok; m, ok = s.race.Round() {
			t.best = m
			s.expect(s.race.Standings()[0])
			s.prover.catchUp()
		}
	}
	s.prover.work(t.meter.budget)
	s.takeProvenLine()
	return s
}

// takeProvenLine replaces the best line so far by one that is proven to reach about as
// much. Of two that are equally good, it keeps the one that does best against mistakes.
func (s *study) takeProvenLine() {
	m, found := s.prover.line()
	switch {
	case !found || m == s.best:
	case s.prover.solved:
		if !s.prover.ties(s.best) {
			s.best = m
		}
	case float64(s.prover.known.Low) >= s.prover.clamp(s.estimate(s.standings(1)[0]))-s.slack():
		s.best = m
	}
}

// slack returns how far below the estimate a proof may be, and still be worth more.
func (s *study) slack() float64 {
	if s.inChains() {
		return 4
	}
	return 1
}

// expect tells the prover what the best line so far is likely to reach at least.
func (s *study) expect(best playout.Standing) {
	switch {
	case s.inChains():
		s.prover.known.Guess = best.Lead - 2 // see estimate
	case s.sign < 0:
		s.prover.known.Guess = int64(math.Ceil(best.Mean)) // as margins hardly vary, any less is sure
	default:
		s.prover.known.Guess = int64(math.Ceil(best.Mean - 1))
	}
}

// inChains reports whether the game turns on who gets the long chains of triangles.
func (t *thinker) inChains() bool { return t.game.Rules().ExtraMove && t.sign > 0 }

// stage returns the quickest way to play the position out, or nil if there is none.
func (t *thinker) stage() *stage {
	if sampled(t.game.Rules()) {
		return t.window()
	}
	return t.rehearsal()
}

// playAndProve is a [playout.Crew] that gives the prover its turns, and stops once that
// is done.
func (s *study) playAndProve(trials []playout.Trial) bool {
	for len(trials) > 0 && !s.prover.solved {
		left, ok := s.crew.playFor(s.prover.dueIn(), trials)
		if !ok {
			return false
		}
		if s.prover.dueIn() == 0 {
			s.prover.catchUp()
		}
		trials = left
	}
	return !s.prover.solved
}
