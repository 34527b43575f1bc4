package player

// Casual returns the method that takes a triangle on offer so many times in so many.
func Casual(times, in int) Method { return func(c *Chooser) { c.casual(times, in) } }

// Easy takes a triangle on offer two times in three.
func Easy(c *Chooser) { c.casual(2, 3) }

// Lapsing returns the method that is Easy in some percent of positions, and else Medium.
func Lapsing(percent int) Method {
	return func(c *Chooser) {
		if c.rng.IntN(100) < percent {
			Easy(c)
		} else {
			Medium(c)
		}
	}
}

// casual takes a triangle on offer so many times in so many, and otherwise draws any line.
func (c *Chooser) casual(times, in int) {
	if c.rng.IntN(in) >= in-times {
		for _, m := range c.shuffle(c.findClosers()) {
			if c.meter.Out() {
				return
			}
			if c.gain(m) > 0 {
				c.best = m
				return
			}
		}
	}
	for m := range c.shuffled {
		if c.game.Check(m) == nil { // its points may not fit
			c.best = m
			return
		}
	}
}
