package triangles

import (
	"math/bits"
	"slices"
)

// Check returns the error that [Game.Play] would return, and changes nothing.
func (g *Game) Check(m Move) error {
	if !g.mayOverflow() {
		return g.rejection(Join(m.A, m.B))
	}
	_, err := g.Preview(m)
	return err
}

// Preview returns all that [Game.Play] would return, and changes nothing.
func (g *Game) Preview(m Move) (Turn, error) {
	m = Join(m.A, m.B)
	if err := g.rejection(m); err != nil {
		return Turn{}, err
	}
	p := g.newPly(m, g.toMove)
	turn, scores := Turn{Player: g.toMove, Move: m, Closed: g.closes(&p)}, g.scores
	if err := g.score(&turn, &scores); err != nil {
		return Turn{}, err
	}
	return turn, nil
}

// LegalMoves returns the lines that can be drawn now, sorted, in a slice that is
// the caller's to keep. Once the game is over there are none.
func (g *Game) LegalMoves() []Move { return g.AppendLegalMoves(nil) }

// AppendLegalMoves appends [Game.LegalMoves] to moves and returns the result.
// On a board of up to 32 stars, it allocates only if moves lacks the room.
func (g *Game) AppendLegalMoves(moves []Move) []Move {
	if g.over {
		return moves
	}
	if g.tables == nil {
		return g.appendLegalMovesOfLargeBoard(moves)
	}
	open := g.openLines()
	at, n := len(moves), open.count()
	if moves == nil {
		moves = make([]Move, n, (n+15)&^15) // a few sizes are cheaper to allocate than many
	} else {
		moves = slices.Grow(moves, n)[:at+n]
	}
	for w, rest := range open {
		// An array and a counted loop spare the bounds checks.
		lines, into := (*[64]Move)(g.tables.moves[w<<6:][:64]), moves[at:][:bits.OnesCount64(rest)]
		for i := range into {
			into[i] = lines[bits.TrailingZeros64(rest)&63]
			rest &= rest - 1
		}
		at += len(into)
	}
	return g.keepPermitted(moves, at-n)
}

func (g *Game) appendLegalMovesOfLargeBoard(moves []Move) []Move {
	if g.listed != nil {
		return g.keepPermitted(g.appendOpenLines(moves), len(moves))
	}
	for s := range Star(g.stars) {
		moves = g.keepPermitted(g.appendMovesFrom(moves, s, s+1), len(moves))
	}
	return moves
}

// keepPermitted drops the moves, from an index on, that the Permit hook refuses.
func (g *Game) keepPermitted(moves []Move, from int) []Move {
	if g.rules.Permit == nil {
		return moves
	}
	kept := from
	for _, m := range moves[from:] {
		if g.rules.Permit(Position{g}, m) {
			moves[kept] = m
			kept++
		}
	}
	return moves[:kept]
}

// LegalMovesFrom returns those of [Game.LegalMoves] that have s as an end. On a
// large board, that takes a small part of the time for them all.
func (g *Game) LegalMovesFrom(s Star) []Move {
	if g.over {
		return nil
	}
	if moves := g.keepPermitted(g.OpenMovesFrom(s), 0); len(moves) > 0 {
		return moves
	}
	return nil
}

// OpenMovesFrom returns the open lines from s. Those are the legal ones, and any that are
// illegal only because the Permit hook refuses them or the game is over. A line that is not
// open can never be drawn later.
func (g *Game) OpenMovesFrom(s Star) []Move {
	if s < 0 || s >= Star(g.stars) {
		return nil
	}
	return g.appendMovesFrom(nil, s, 0)
}

func (g *Game) appendMovesFrom(moves []Move, s, first Star) []Move {
	reach := g.reach(s, first)
	ends := bitset(reach[:])
	if n := ends.count(); n > cap(moves)-len(moves) {
		moves = slices.Grow(moves, max(n, len(moves))) // doubling: append's gentler growth copies megabytes
	}
	for t := ends.next(0); t >= 0; t = ends.next(t + 1) {
		moves = append(moves, Join(s, Star(t)))
	}
	return moves
}

// AnyMove returns one of [Game.LegalMoves], or false if there is none. It is quick
// in any position, where listing them can take long on a large board.
func (g *Game) AnyMove() (Move, bool) {
	if g.over {
		return Move{}, false
	}
	return g.findLegal()
}

// openLines returns the lines that can be drawn on a small board.
func (g *Game) openLines() bitset {
	at := len(g.plies) * g.tables.words
	return g.open[at : at+g.tables.words]
}

// isOpen reports whether an ascending move could be drawn, if not for Permit and
// the end of the game.
func (g *Game) isOpen(m Move) bool {
	if g.tables != nil {
		return g.isPair(m) && g.openLines().has(pairIndex(g.stars, m))
	}
	if g.isListed() {
		return g.isPair(m) && g.listed.has(m)
	}
	return len(g.appendObstacles(make([]MoveError, 0, 2), m)) == 0
}

// permits is for an open line of a game that is not over.
func (g *Game) permits(m Move) bool { return g.rules.Permit == nil || g.rules.Permit(Position{g}, m) }

func (g *Game) allows(m Move) bool { return g.rules.Allow == nil || g.rules.Allow(g.board, m) }

// firstCrossed returns the earliest drawn line that m crosses.
func (g *Game) firstCrossed(m Move) (Move, bool) {
	if t := g.tables; t != nil {
		blocks := bitset(t.blocks[pairIndex(g.stars, m)*t.words:])
		for i := range g.plies {
			if line := g.plies[i].move(); line != m && blocks.has(pairIndex(g.stars, line)) {
				return line, true
			}
		}
		return Move{}, false
	}
	bounds, points := g.board.boxAround(m.A, m.B, m.B), g.board.points
	for i, other := range g.boxes {
		if !bounds.overlaps(other) {
			continue
		}
		if p := &g.plies[i]; segmentsCross(points[m.A], points[m.B], points[p.a], points[p.b]) {
			return p.move(), true
		}
	}
	return Move{}, false
}
