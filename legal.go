package triangles

import (
	"math/bits"
	"slices"
)

// Check returns the error that [Game.Play] would return, and changes nothing.
func (g *Game) Check(m Move) error {
	if g.rules.Worth == nil { // then no score can overflow, and scoring can be skipped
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
	turn := Turn{Player: g.toMove, Move: m}
	if err := g.score(&turn, &ply{}); err != nil {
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
		for s := range Star(g.stars) {
			moves = g.appendMovesFrom(moves, s, s+1)
		}
		return moves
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
	return moves
}

// LegalMovesFrom returns those of [Game.LegalMoves] that have s as an end. On a
// large board, that takes a small part of the time for them all.
func (g *Game) LegalMovesFrom(s Star) []Move {
	if g.over || s < 0 || s >= Star(g.stars) {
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

// openLines returns the lines that can be drawn on a small board.
func (g *Game) openLines() bitset {
	at := len(g.plies) * g.tables.words
	return g.open[at : at+g.tables.words]
}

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
