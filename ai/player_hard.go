package ai

import (
	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
)

// Hard returns the strongest player. It plays perfectly as soon as the rest of a
// two-player game can be solved within about half of its [Budget]. Until then it
// plays the game out many times from each promising line, and draws the one that does
// best. The default budget takes under a second.
func Hard(seed uint64, options ...Option) Strategy { return level(seed, options, (*thinker).hard) }

// hard starts from Medium's move, so that it has a fair one whenever it is stopped.
// It cannot know when that will be, so it takes turns at playing out and at solving.
func (t *thinker) hard() {
	t.medium()
	p := newProver(t)
	if game, candidates := t.entrants(); game != nil {
		race := playout.NewRace(alongside{game, p}, candidates, t.rng.Uint64())
		for m, ok := race.Round(); ok; m, ok = race.Round() {
			t.best = m
			if p.catchUp(); p.solved {
				return
			}
		}
	}
	p.work(t.meter.budget)
}

// entrants returns a way to play the position out and the lines to try, if it has one.
func (t *thinker) entrants() (playout.Game, []playout.Candidate) {
	if sampled(t.game.Rules()) {
		return t.window()
	}
	return t.rehearsal()
}

// alongside gives a prover its turns between playouts, and ends those once it is done.
type alongside struct {
	playout.Game
	prover *prover
}

func (a alongside) PlayOut(m triangles.Move) (int64, bool) {
	lead, ok := a.Game.PlayOut(m)
	if a.prover.due() {
		a.prover.catchUp()
	}
	return lead, ok && !a.prover.solved
}
