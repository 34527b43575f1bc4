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
		player := g.toMove
		closed := g.playPlain(m)
		return Turn{player, m, closed, len(closed)}, nil
	}
	p := g.newPly(m, g.toMove)
	turn, scores := Turn{Player: g.toMove, Move: m, Closed: g.closes(&p)}, g.scores
	if err := g.score(&turn, &scores); err != nil {
		return Turn{}, err
	}
	next := g.toMove
	if turn.Closed == nil || !g.rules.EarnsExtraMove(g.board, turn) {
		next = g.after(next)
	}
	if g.rules.Award != nil {
		g.before = append(g.before, g.scores[:g.players]...)
	}
	g.scores, p.points = scores, turn.Points
	g.draw(&p, turn.Closed)
	if g.rules.Next != nil {
		// Round the table. The remainder is taken first, so that nothing overflows.
		n := Player(g.players)
		next = (g.rules.Next(Position{g}, next)%n+2*n-1)%n + 1
	}
	g.toMove = next
	g.over = g.ended()
	return turn, nil
}

// playPlain is Play for a legal line on a small board without hooks, where the
// tables know everything. Searches spend their time here, and copying a whole Turn out
// would slow them, so it returns only the triangles.
func (g *Game) playPlain(m Move) (closed []Triangle) {
	player, line := g.toMove, pairIndex(g.stars, m)
	apexes := g.joined[m.A] & g.joined[m.B] & g.tables.apexes[line]
	points := bits.OnesCount64(apexes)
	first := len(g.closed)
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
		g.toMove = g.after(player)
	}
	g.owners[line] = uint8(player)
	g.joined[m.A] |= 1 << (m.B & 63)
	g.joined[m.B] |= 1 << (m.A & 63)
	g.block(line)
	g.plies = append(g.plies, ply{})
	p := &g.plies[len(g.plies)-1]
	p.a, p.b = uint16(m.A), uint16(m.B)
	p.player = uint8(player)
	p.points = points
	p.first, p.closed = uint16(first), uint16(points)
	return closed
}

// after returns who sits next to a player.
func (g *Game) after(p Player) Player {
	if int(p) == g.players {
		return 1
	}
	return p + 1
}

// block works out the next ply's open lines on a small board.
func (g *Game) block(line int) {
	words := g.tables.words
	open := g.open[len(g.plies)*words:]
	for w, blocked := range g.tables.blocks[line*words:][:words] {
		open[words+w] = open[w] &^ blocked
	}
}

// draw puts a ply's line on the board, and the ply and its triangles in the history.
func (g *Game) draw(p *ply, closed []Triangle) {
	for _, t := range closed {
		g.closed = append(g.closed, pack(t))
	}
	p.closed = uint16(len(closed))
	if g.under != nil {
		g.enclose(closed, 1)
	}
	m := p.move()
	line := pairIndex(g.stars, m)
	g.owners[line] = p.player
	g.neighbours(m.A).add(int(m.B))
	g.neighbours(m.B).add(int(m.A))
	if g.tables != nil {
		g.block(line)
	} else {
		g.boxes = append(g.boxes, g.board.boxAround(m.A, m.B, m.B))
		g.countCorners(p, 1)
	}
	g.plies = append(g.plies, *p)
}

// enclose counts some triangles over the stars inside them, or with -1 takes them away.
func (g *Game) enclose(closed []Triangle, change int) {
	for _, t := range closed {
		if g.tables == nil || !g.empty(t) {
			g.board.eachInside(t, func(s Star) bool {
				g.under[s] += change
				return true
			})
		}
	}
}

// Undo takes back the last turn and returns it. If there is none, it returns false.
func (g *Game) Undo() (Turn, bool) {
	if g.Len() == 0 {
		return Turn{}, false
	}
	last := len(g.plies) - 1
	p := &g.plies[last]
	turn := g.turn(p)
	m := turn.Move
	g.owners[pairIndex(g.stars, m)] = 0
	g.neighbours(m.A).remove(int(m.B))
	g.neighbours(m.B).remove(int(m.A))
	if g.tables == nil {
		if g.isListed() {
			g.listed.undo()
		}
		g.boxes = g.boxes[:last]
		g.countCorners(p, -1)
	}
	if g.under != nil {
		g.enclose(turn.Closed, -1)
	}
	g.scores[p.player-1] -= p.points
	if g.rules.Award != nil {
		kept := len(g.before) - g.players
		copy(g.scores[:], g.before[kept:])
		g.before = g.before[:kept]
	}
	g.toMove = turn.Player
	g.proof, g.over = p.proof, false
	g.plies, g.closed = g.plies[:last], g.closed[:p.first]
	return turn, true
}
