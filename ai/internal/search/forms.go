package search

import "slices"

// Where groups are counted, the form of a region is found by search, and so at any size.
//
// By simple.go, regions H with an even number of moves are worth from V(H) to U(H) in any company.
// U(H) is V of the game in which Last also has one pass, which is to be used by the end. The theorem
// holds for that game too, if the pass is a capture that First cannot take. So a search finds both.
//
// Nearly every region with c joins left acts like a bonus b from 0 to c, with coin 0 if c - b is odd,
// and with coin 1 if the number of its moves asks for that. It does if, with those coins added, V is at
// least b and U at most b. The higher b is, the better the form is for Last, so one can climb to it.

// formAt returns the form with a bonus that a region may have.
func (t tally) formAt(bonus int) form {
	coins := joinCoin * coinSet((int(t.joins)-bonus)&1)
	return form{int8(bonus), coins | captureCoin*coinSet(coins.odd()^one(t.odd))}
}

// addPass makes the shape that stands for Last's pass. It brings a point, as a capture does.
func (w *worker) addPass() {
	pass := shape{keyA: saltB, moves: []move{{gain: 1, flags: captures}}}
	w.link(&pass, &pass.moves[0])
	w.pass = w.addKind(&pass)
}

// mayPass reports whether the pass is worth trying. Coin 1 is as good, and leaves First less.
func (p *position) mayPass() bool { return p.lastMover > 0 && p.coins&captureCoin == 0 }

// simplified is search, with each of a position's shapes replaced by its form if it has one. The
// largest is not examined for that, as one search of it is less work.
func (w *worker) simplified(p *position, beta int64) int64 {
	largest := p.from
	for at := p.from; at < len(w.regions); at++ {
		if w.shape(w.regions[at]).lines > w.shape(w.regions[largest]).lines {
			largest = at
		}
	}
	var gain int64
	for at := len(w.regions) - 1; at >= p.from; at-- {
		if id := w.regions[at]; at != largest && id != w.pass && !w.shape(id).examined {
			w.examine(at)
		}
		sh := w.shape(w.regions[at])
		if !sh.examined || sh.rest != 0 {
			continue
		}
		gain += p.lastMover * int64(sh.form.bonus)
		p.key, p.swing = p.key.minus(sh.key()), p.swing-sh.swing
		p.coins ^= sh.form.coins
		w.regions = slices.Delete(w.regions, at, at+1)
		if value, settled := w.recall(p, beta-gain); settled {
			return gain + value
		}
	}
	return gain + w.search(p, beta-gain)
}

// recall returns a bound on a position as search does, if the theorem or the table has one.
func (w *worker) recall(p *position, beta int64) (value int64, settled bool) {
	known := w.boundsOf(p.swing, p.coins, p.lastMover)
	return w.decide(w.table.narrow(tableKey(p.key, p.coins, p.again), p.coins, known), beta)
}

// examine looks for the form of the shape at a place on the stack, unless the worker halts.
func (w *worker) examine(at int) {
	t := w.shape(w.regions[at]).tally
	// Without the pass First is to move, and gets -V. With it Last is, and gets U + 1.
	atLeast := func(bonus int) bool { return !w.reachesAlone(at, t.formAt(bonus).coins, false, 2-bonus) }
	atMost := func(bonus int) bool { return !w.reachesAlone(at, t.formAt(bonus).coins, true, 3+bonus) }
	bonus := int(t.joins) / 2
	if atLeast(bonus) {
		for !w.halted && atLeast(bonus+1) {
			bonus++
		}
	} else {
		for bonus--; !w.halted && !atLeast(bonus); {
			bonus--
		}
	}
	simple := atMost(bonus)
	if w.halted {
		return
	}
	sh := w.shape(w.regions[at]) // only now, as the store may have been emptied
	sh.examined, sh.standsFor = true, standsFor{rest: w.regions[at]}
	if simple {
		sh.standsFor = standsFor{form: t.formAt(bonus)}
	}
}

// reachesAlone searches one shape of the stack, with coins that make the number of its moves even.
func (w *worker) reachesAlone(at int, coins coinSet, withPass bool, beta int) bool {
	sh := w.shape(w.regions[at])
	p := position{key: sh.key(), swing: sh.swing, lastMover: -1, from: len(w.regions), coins: coins, again: againFirst}
	w.regions = append(w.regions, w.regions[at])
	if withPass {
		w.regions = append(w.regions, w.pass)
		p.key, p.lastMover = p.key.plus(w.shape(w.pass).key()), 1
	}
	value, settled := w.recall(&p, int64(beta))
	if !settled {
		value = w.search(&p, int64(beta))
	}
	w.regions = w.regions[:p.from]
	return value >= int64(beta)
}
