package triangles

import "math/bits"

// In the standard game, every triangulation has the same number of triangles, so
// a count tells when the game is over. Allow and Counts spoil that. Under them a
// game keeps a witness: the first triangle, in sorted order, that counts and can
// still be closed. Drawing a line never brings a triangle back in reach, so when
// the witness goes, the search for the next starts where it stood, and a whole
// game passes over the triangles once.
//
// Under Permit a game also keeps a legal line. Permit may change its mind at any
// turn, so the search for the next starts at that line and goes all the way round.

// A proof shows that a game is not over.
type proof struct {
	witness packedTriangle // zero before the first search
	legal   [2]uint16
}

// ended reports whether the game is over, and otherwise brings its proof up to date.
func (g *Game) ended() bool {
	switch {
	case g.rules.Ends != nil && g.rules.Ends(Position{g}):
		return true
	case g.board.faces == 0 || g.rules.Counts == nil && len(g.closed) == g.board.faces:
		return true
	case g.draft:
		return false
	case (g.rules.Allow != nil || g.rules.Counts != nil) && !g.witnessSurvives() && !g.findWitness():
		return true
	case g.rules.Permit == nil:
		return false
	}
	m, found := g.findLegal()
	g.proof.legal = [2]uint16{uint16(m.A), uint16(m.B)}
	return !found
}

// witnessSurvives reports whether the witness can still be closed after the last line.
func (g *Game) witnessSurvives() bool {
	if g.proof.witness == (packedTriangle{}) {
		return false
	}
	t, last := g.proof.witness.unpack(), g.plies[len(g.plies)-1].move()
	for _, side := range t.Sides() {
		if g.board.Crosses(last, side) {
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
	from := g.proof.witness.unpack()
	for a := from.A; a < Star(g.stars); a++ {
		rowA := rows.of(a)
		for b := rowA.next(int(from.B)); b >= 0; b = rowA.next(b + 1) {
			rowB := rows.of(Star(b))
			for w := range rowB {
				for rest := rowA[w] & rowB[w]; rest != 0; rest &= rest - 1 {
					t := Triangle{a, Star(b), Star(w<<6 + bits.TrailingZeros64(rest))}
					if (t.B > from.B || t.C > from.C) && !g.finished(t) && g.counts(t) {
						g.proof.witness = pack(t)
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

// findLegal returns a line that is open and permitted, if there is one.
func (g *Game) findLegal() (Move, bool) {
	last, sides := Move{Star(g.proof.legal[0]), Star(g.proof.legal[1])}, g.proof.witness.unpack().Sides()
	for _, m := range [...]Move{last, sides[0], sides[1], sides[2]} {
		if g.isOpen(m) && g.permits(m) {
			return m, true
		}
	}
	for i := range Star(g.stars) {
		s := (last.A + i) % Star(g.stars)
		reach := g.reach(s, 0)
		for t := bitset(reach[:]).next(0); t >= 0; t = bitset(reach[:]).next(t + 1) {
			if m := Join(s, Star(t)); g.permits(m) {
				return m, true
			}
		}
		if g.tables == nil && g.rules.Permit == nil && !g.walledIn(s) {
			if m, ok := g.lidOver(s); ok {
				return m, true
			}
		}
	}
	return Move{}, false
}
