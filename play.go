package triangles

import "math/bits"

// Play draws a line for the player to move and returns what came of it.
//
// A line that breaks a rule gives a [*MoveError], and a score too large for an
// int gives [ErrScoreOverflow]. Either way nothing changes, and the same player
// is still to move.
func (g *Game) Play(m Move) (Turn, error) {
	m = Join(m.A, m.B)
	if err := g.rejection(m); err != nil {
		return Turn{}, err
	}
	if g.plain {
		return g.playPlain(m), nil
	}
	turn := Turn{Player: g.toMove, Move: m}
	p := ply{a: uint16(m.A), b: uint16(m.B), player: uint8(g.toMove), witness: g.witness}
	if err := g.score(&turn, &p); err != nil {
		return Turn{}, err
	}
	if turn.Closed == nil || !g.earnsExtraMove(turn) {
		g.passTurn()
	}
	for _, t := range turn.Closed {
		g.closed = append(g.closed, pack(t))
	}
	g.scores[p.player-1] += p.points
	g.draw(&p)
	if g.needsWitness() {
		g.over = !g.draft && !g.witnessSurvives(m) && !g.findWitness()
	} else {
		g.over = len(g.closed) == g.board.faces
	}
	return turn, nil
}

// playPlain is Play for a legal line on a small board without hooks, where the
// tables know everything. Searches spend their time here.
func (g *Game) playPlain(m Move) Turn {
	player, line := g.toMove, pairIndex(g.stars, m)
	apexes := g.joined[m.A] & g.joined[m.B] & g.tables.apexes[line]
	points := bits.OnesCount64(apexes)
	var closed []Triangle
	if points > 0 {
		closed = make([]Triangle, points)
		for i := range closed {
			t := Tri(m.A, m.B, Star(bits.TrailingZeros64(apexes)))
			closed[i], g.closed = t, append(g.closed, pack(t))
			apexes &= apexes - 1
		}
		g.scores[player-1] += points
		g.over = len(g.closed) == g.board.faces
	}
	if points == 0 || !g.rules.ExtraMove {
		g.passTurn()
	}
	g.owners[line] = uint8(player)
	g.joined[m.A] |= 1 << (m.B & 63)
	g.joined[m.B] |= 1 << (m.A & 63)
	g.block(line)
	g.plies = append(g.plies, ply{})
	p := &g.plies[len(g.plies)-1]
	p.points, p.a, p.b, p.closed, p.player = points, uint16(m.A), uint16(m.B), uint16(points), uint8(player)
	return Turn{player, m, closed, points}
}

func (g *Game) passTurn() {
	if g.toMove++; int(g.toMove) > g.players {
		g.toMove = 1
	}
}

// block works out the next ply's open lines on a small board.
func (g *Game) block(line int) {
	words := g.tables.words
	open := g.open[len(g.plies)*words:]
	for w, blocked := range g.tables.blocks[line*words:][:words] {
		open[words+w] = open[w] &^ blocked
	}
}

// draw puts a ply's line on the board and the ply in the history.
func (g *Game) draw(p *ply) {
	m := p.move()
	line := pairIndex(g.stars, m)
	g.owners[line] = p.player
	g.neighbours(m.A).add(int(m.B))
	g.neighbours(m.B).add(int(m.A))
	if g.tables != nil {
		g.block(line)
	} else {
		g.boxes = append(g.boxes, g.board.boxAround(m.A, m.B, m.B))
		g.tally(p, 1)
	}
	g.plies = append(g.plies, *p)
}

// Undo takes back the last line and returns its turn. If no line is drawn, it
// returns false.
func (g *Game) Undo() (Turn, bool) {
	last := len(g.plies) - 1
	if last < 0 {
		return Turn{}, false
	}
	p := &g.plies[last]
	kept := len(g.closed) - int(p.closed)
	turn := p.turn(g.closed[kept:])
	m := turn.Move
	g.owners[pairIndex(g.stars, m)] = 0
	g.neighbours(m.A).remove(int(m.B))
	g.neighbours(m.B).remove(int(m.A))
	if g.tables == nil {
		g.boxes = g.boxes[:last]
		g.tally(p, -1)
	}
	g.scores[p.player-1] -= p.points
	g.toMove, g.witness, g.over = turn.Player, p.witness, false
	g.plies, g.closed = g.plies[:last], g.closed[:kept]
	return turn, true
}
