package ai

// Easy returns a player that a child can beat. It takes a triangle on offer two
// times in three, and otherwise draws any line. It does not look ahead.
func Easy(seed uint64) Strategy { return strategy(seed, nil, (*thinker).easy) }

func (t *thinker) easy() { t.casual(2, 3) }

// casual takes a triangle on offer so many times in so many, and otherwise draws any line.
func (t *thinker) casual(times, in int) {
	if t.rng.IntN(in) >= in-times {
		for _, m := range t.shuffle(t.findClosers()) {
			if t.meter.out() {
				return
			}
			if t.gain(m) > 0 {
				t.best = m
				return
			}
		}
	}
	for m := range t.shuffled {
		if t.game.Check(m) == nil { // its points may not fit
			t.best = m
			return
		}
	}
}
