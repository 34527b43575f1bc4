package search

import "math/bits"

// Without the extra move and without Allow or Counts, every region takes a fixed
// number of moves, so it is known from the start who moves last. Call that player
// Last and the other First, and let V be Last's margin under best play. Nearly
// every small region then acts, in any company, just like a fixed bonus to V plus
// a few coins: lone lines that close 0, 1 or 2 triangles.
//
// Two equal coins cancel. Either player can follow their best strategy for the
// rest and answer one coin with the other; if the rest runs out first, each gets
// one coin anyway. Of unequal coins only the best need be tried, since changing
// one coin's worth changes V by no more than that.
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

// A purse is a set of coins: bit i stands for the coin that closes i triangles.
type purse uint8

const purses = 8

// A form is what simple regions act like.
type form struct {
	bonus int8 // to the player who moves last in the game
	coins purse
}

func (f form) plus(g form) form { return form{f.bonus + g.bonus, f.coins ^ g.coins} }

// triangles returns how many triangles the coins close together.
func (p purse) triangles() int64 { return int64(p >> 1) }

// odd is 1 if there is an odd number of coins, and else 0.
func (p purse) odd() int { return bits.OnesCount8(uint8(p)) & 1 }

// takeCoin returns the move that takes the best coin in a purse.
func (g *graph) takeCoin(p purse) move {
	worth, closes := g.triangles[0].worth, bits.Len8(uint8(p))-1
	if worth < 0 {
		closes = bits.TrailingZeros8(uint8(p))
	}
	return move{gain: worth * int64(closes), form: form{coins: 1 << closes}, flags: followed}
}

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

// appraisePurses fills in the graph's tables for coins alone.
func (g *graph) appraisePurses() {
	for p := purse(1); p < purses; p++ {
		g.coinMoves[p] = g.takeCoin(p)
		a := appraiser{odd: p.odd() == 1}
		a.consider(&g.coinMoves[p], g.coinsAlone[p^g.coinMoves[p].form.coins])
		g.coinsAlone[p] = a.result()
	}
}

// findForm returns the form that a shape acts like, if it can show that there is one.
func (s *shapes) findForm(sh *shape) (f form, ok bool) {
	if sh.lines == 1 {
		return form{coins: 1 << len(sh.triangles)}, true
	}
	moves := append(make([]move, 0, smallShape), s.list(sh, true)...)
	for i := range moves {
		if s.follow(sh, &moves[i]); moves[i].into != [2]shapeID{} {
			return form{}, false // rare, and a search will do
		}
	}
	odd := s.finish(sh.open).count() & 1
	var with [purses]appraisal // the shape with each purse
	for p := range purse(purses) {
		a := appraiser{odd: p.odd() != odd}
		for i := range moves {
			a.consider(&moves[i], s.coinsAlone[p^moves[i].form.coins])
		}
		if coin := &s.coinMoves[p]; p != 0 {
			a.consider(coin, with[p^coin.form.coins])
		}
		if with[p] = a.result(); !a.odd && with[p].u == with[p].v {
			return form{int8(with[p].v), p}, true
		}
	}
	return form{}, false
}
