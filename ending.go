package triangles

import "math/bits"

// In the standard game, every triangulation has the same number of triangles, so
// a count tells when the game is over. Allow and Counts spoil that. Under them a
// game keeps a witness: the first triangle, in sorted order, that counts and can
// still be closed. Drawing a line never brings a triangle back in reach, so when
// the witness goes, the search for the next starts where it stood, and a whole
// game passes over the triangles once.

func (g *Game) needsWitness() bool { return g.rules.Allow != nil || g.rules.Counts != nil }

// witnessSurvives reports whether the witness can still be closed now that m is drawn.
func (g *Game) witnessSurvives(m Move) bool {
	t := g.witness.unpack()
	for _, side := range t.Sides() {
		if g.board.Crosses(m, side) {
			return false
		}
	}
	return !g.finished(t)
}

func (g *Game) finished(t Triangle) bool {
	fromA := g.neighbours(t.A)
	return fromA.has(int(t.B)) && fromA.has(int(t.C)) && g.neighbours(t.B).has(int(t.C))
}

// findWitness moves the witness on to the next triangle that qualifies, and
// reports whether there is one. The sides of a triangle never cross each other,
// so it can be closed if each is drawn or can be drawn, and not all are drawn.
func (g *Game) findWitness() bool {
	var smallRows [smallBoard]starSet // on the stack, so that Play allocates nothing
	rows := usableRows{game: g, rows: smallRows[:]}
	if g.stars > smallBoard {
		rows.rows = make([]starSet, g.stars)
	}
	from := g.witness.unpack()
	for a := from.A; a < Star(g.stars); a++ {
		rowA := rows.of(a)
		for b := rowA.next(int(from.B)); b >= 0; b = rowA.next(b + 1) {
			rowB := rows.of(Star(b))
			for w := range rowB {
				for rest := rowA[w] & rowB[w]; rest != 0; rest &= rest - 1 {
					t := Triangle{a, Star(b), Star(w<<6 + bits.TrailingZeros64(rest))}
					if (t.B > from.B || t.C > from.C) && !g.finished(t) && g.counts(t) {
						g.witness = pack(t)
						return true
					}
				}
			}
		}
		from = Triangle{}
	}
	return false
}

func (g *Game) counts(t Triangle) bool {
	if g.rules.Counts != nil {
		return g.rules.Counts(g.board, t)
	}
	return g.empty(t)
}

// usableRows remembers, for one search, the later stars to which each star has
// or can have a line.
type usableRows struct {
	game  *Game
	rows  []starSet
	known starSet
}

func (u *usableRows) of(s Star) bitset {
	row := bitset(u.rows[s][:wordsFor(u.game.stars)])
	if known := bitset(u.known[:]); !known.has(int(s)) {
		known.add(int(s))
		u.rows[s] = u.game.reach(s, s+1)
		joined := u.game.neighbours(s)
		for t := joined.next(int(s)); t >= 0; t = joined.next(t + 1) {
			row.add(t)
		}
	}
	return row
}
