package search

import "slices"

// Without the extra move and without Allow or Counts, every region takes a fixed
// number of moves, so it is known from the start who moves last. Call that player
// Last and the other First, and let V be Last's margin under best play. Nearly
// every small region then acts, in any company, just like a fixed bonus to V plus
// a few of the coins 0, 1 and 2.
//
// Let H be regions with an even number of moves, and G any others.
//
//   - V(G+H) ≥ V(G) + V(H). Last follows the best strategy for G and answers in H
//     whenever First moves there. Last also ends G, so never has to start in H.
//   - V(G+H) ≤ V(G) + U(H), where U(H) is the larger of V(H) and the most, over
//     Last's moves in H, of the least, over First's answers there, of their gains
//     plus U of what is left. First follows the best strategy for G, answers in H,
//     and starts in what is left of H when G has ended.
//
// So if U(H) = V(H), then H is worth the bonus V(H) in any company. And if that
// holds for a region plus some coins, then adding those coins once more shows that
// the region acts like the bonus plus the coins.

const simpleCoinSets = 1 << 3

// An appraisal holds V and U of some regions. If they take an odd number of
// moves, u is the part of U from First's answer on.
type appraisal struct{ v, u int64 }

// An appraiser works out an appraisal from those after each move.
type appraiser struct {
	odd  bool // Last is to move
	best appraisal
	seen bool
}

func (a *appraiser) consider(m *move, after appraisal) {
	v, u := after.v+int64(m.form.bonus), after.u+int64(m.form.bonus)
	// In U the turns are the other way round: Last starts where First should.
	if a.odd {
		v, u = v+m.gain, u-m.gain
	} else {
		v, u = v-m.gain, u+m.gain
	}
	switch {
	case !a.seen:
	case a.odd:
		v, u = max(v, a.best.v), min(u, a.best.u)
	default:
		v, u = min(v, a.best.v), max(u, a.best.u)
	}
	a.best, a.seen = appraisal{v, u}, true
}

func (a *appraiser) result() appraisal {
	if !a.odd {
		a.best.u = max(a.best.u, a.best.v)
	}
	return a.best
}

// appraiseCoinSets returns the appraisal of each coinSet with nothing else.
func appraiseCoinSets(t *coinMoves) (alone [simpleCoinSets]appraisal) {
	for c := coinSet(1); c < simpleCoinSets; c++ {
		a := appraiser{odd: c.odd() == 1}
		a.consider(t.best(c), alone[c^t.best(c).form.coins])
		alone[c] = a.result()
	}
	return alone
}

// findForm returns the form that a shape acts like, if it can show that there is one.
func (s *shapes) findForm(sh *shape) (f form, ok bool) {
	if sh.lines == 1 {
		return form{coins: 1 << len(sh.alive)}, true
	}
	base := len(s.pending)
	defer func() { s.pending = s.pending[:base] }()
	moves := s.followAll(sh)
	if slices.ContainsFunc(moves, func(m move) bool { return m.into != [2]shapeID{} }) {
		return form{}, false // rare, and a search will do
	}
	odd := sh.finish().count() & 1
	var with [simpleCoinSets]appraisal // the shape with each coinSet
	for c := range coinSet(simpleCoinSets) {
		a := appraiser{odd: c.odd() != odd}
		for i := range moves {
			a.consider(&moves[i], s.alone[(c^moves[i].form.coins)%simpleCoinSets])
		}
		if c != 0 {
			a.consider(s.best(c), with[c^s.best(c).form.coins])
		}
		with[c] = a.result()
		if !a.odd && with[c].u == with[c].v {
			return form{int8(with[c].v), c}, true
		}
	}
	return form{}, false
}
