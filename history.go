package triangles

import (
	"slices"
	"sort"
)

// A ply is a drawn line packed small and free of pointers, with what Undo must
// restore. The lines of a setup come first, with player 0.
type ply struct {
	points int
	a, b   uint16
	first  uint16    // where its triangles start in Game.closed
	closed uint16    // how many triangles counted
	proof  proof     // before the ply
	apexes [2]uint16 // the third corners of the empty triangles it closed, on a large board
	faces  uint8     // how many of apexes are set
	player uint8
}

func (g *Game) newPly(m Move, player Player) ply {
	return ply{a: uint16(m.A), b: uint16(m.B), first: uint16(len(g.closed)), proof: g.proof, player: uint8(player)}
}

func (p *ply) move() Move { return Move{Star(p.a), Star(p.b)} }

// packedTriangle is a Triangle packed small.
type packedTriangle [3]uint16

func pack(t Triangle) packedTriangle      { return packedTriangle{uint16(t.A), uint16(t.B), uint16(t.C)} }
func (c packedTriangle) unpack() Triangle { return Triangle{Star(c[0]), Star(c[1]), Star(c[2])} }

// turns returns the plies that players drew.
func (g *Game) turns() []ply {
	if g.setup == nil {
		return g.plies
	}
	return g.plies[len(g.setup.Lines):]
}

// turn unpacks a ply.
func (g *Game) turn(p *ply) Turn {
	turn := Turn{Player: Player(p.player), Move: p.move(), Points: p.points}
	if p.closed > 0 {
		turn.Closed = make([]Triangle, p.closed)
		for i := range turn.Closed {
			turn.Closed[i] = g.closed[int(p.first)+i].unpack()
		}
	}
	return turn
}

// History returns the turns so far, in order. Neither rejected lines nor those of
// a [Setup] are among them.
func (g *Game) History() []Turn {
	plies := g.turns()
	turns := slices.Grow([]Turn(nil), len(plies))
	for i := range plies {
		turns = append(turns, g.turn(&plies[i]))
	}
	return turns
}

// Len returns the number of turns so far: the lines that players have drawn.
func (g *Game) Len() int { return len(g.turns()) }

// DrawnBy returns who drew a line, or false if it is not drawn. For a line of the
// [Setup] it returns 0 and true.
func (g *Game) DrawnBy(m Move) (Player, bool) {
	m = Join(m.A, m.B)
	if !g.isPair(m) {
		return 0, false
	}
	return Player(g.owners[pairIndex(g.stars, m)]), g.neighbours(m.A).has(int(m.B))
}

// ClosedBy returns who closed a triangle, or false if it is not closed or does not
// count. For a triangle of the [Setup] it returns 0 and true.
func (g *Game) ClosedBy(t Triangle) (Player, bool) {
	t = Tri(t.A, t.B, t.C)
	if !g.isPair(Move{t.A, t.C}) || !g.finished(t) {
		return 0, false
	}
	at := slices.Index(g.closed, pack(t))
	if at < 0 {
		return 0, false
	}
	later := sort.Search(len(g.plies), func(i int) bool { return int(g.plies[i].first) > at })
	return Player(g.plies[later-1].player), true
}
