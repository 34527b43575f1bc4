package triangles

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// ErrScoreOverflow means that a line is legal, but its points or the score after
// it would not fit an int. Only a Worth or Award hook, or the scores of a
// [Setup], can bring that about. Such a hook may panic with it when its own result
// does not fit; the game then returns it as the error.
var ErrScoreOverflow = errors.New("triangles: score overflows int")

// Score returns a player's points, or 0 for a player who is not in the game.
func (g *Game) Score(p Player) int {
	if p < 1 || int(p) > g.players {
		return 0
	}
	return g.scores[p-1]
}

// Scores returns every player's points, Player 1's first.
func (g *Game) Scores() []int { return slices.Clone(g.scores[:g.players]) }

// Winner returns the player who has won alone. It returns false both while the
// game is unfinished and for a tie at the top; [Game.Over] tells the two apart.
func (g *Game) Winner() (Player, bool) {
	if winners := g.Winners(); len(winners) == 1 {
		return winners[0], true
	}
	return 0, false
}

// Winners returns all who share the best score, ascending, or none while the
// game is unfinished. The best is the highest, or under LowestWins the lowest.
func (g *Game) Winners() []Player {
	if !g.over {
		return nil
	}
	scores := g.scores[:g.players]
	best := slices.Max(scores)
	if g.rules.LowestWins {
		best = slices.Min(scores)
	}
	var winners []Player
	for i, score := range scores {
		if score == best {
			winners = append(winners, Player(i+1))
		}
	}
	return winners
}

// closes returns the triangles that count and that a ply's open line would close.
// It notes the empty ones in the ply.
func (g *Game) closes(p *ply) (closed []Triangle) {
	m := p.move()
	fromB := g.neighbours(m.B)
	for w, apexes := range g.neighbours(m.A) {
		// Ascending apexes give sorted triangles, since two corners are fixed.
		for apexes &= fromB[w]; apexes != 0; apexes &= apexes - 1 {
			apex := Star(w<<6 + bits.TrailingZeros64(apexes))
			t := Tri(m.A, m.B, apex)
			counts := g.empty(t)
			if counts { // at most one on each side of the line
				p.apexes[p.faces] = uint16(apex)
				p.faces++
			}
			if g.rules.Counts != nil {
				counts = g.rules.Counts(g.board, t)
			}
			if counts {
				closed = append(closed, t)
			}
		}
	}
	return closed
}

// score sets the points of a turn that has its triangles, and adds what it gives to the scores.
func (g *Game) score(turn *Turn, scores *[MaxPlayers]int) error {
	if (turn.Closed != nil || g.rules.Award != nil) && !g.award(turn, scores) {
		return fmt.Errorf("%w: %v cannot take the points for %v", ErrScoreOverflow, turn.Player, turn.Move)
	}
	return nil
}

// award does the work of score, and reports whether the points and the scores fit.
func (g *Game) award(turn *Turn, scores *[MaxPlayers]int) (fits bool) {
	defer func() {
		if p := recover(); p != nil {
			if err, _ := p.(error); !errors.Is(err, ErrScoreOverflow) {
				panic(p)
			}
		}
	}()
	worth, ok := g.worth(turn.Closed)
	if !ok {
		return false
	}
	made := Turn{turn.Player, turn.Move, turn.Closed, worth}
	for player := Player(1); int(player) <= g.players; player++ {
		var points, laps int
		if g.rules.Award != nil {
			points = g.rules.Award(Position{g}, made.clone(), player)
		} else if player == made.Player {
			points = made.Points
		}
		if player == made.Player {
			turn.Points = points
		}
		scores[player-1], laps = addWrapping(scores[player-1], points, 0)
		if laps != 0 {
			return false
		}
	}
	return true
}

// worth returns what some triangles are worth together, and whether that fits.
func (g *Game) worth(closed []Triangle) (points int, fits bool) {
	if g.rules.Worth == nil {
		return len(closed), true
	}
	// Sums wrap, and laps counts how often. That is exact, so a sum that passes
	// the limit on the way but ends within it is no error.
	laps := 0
	for _, t := range closed {
		points, laps = addWrapping(points, g.rules.Worth(g.board, t), laps)
	}
	return points, laps == 0
}

// mayOverflow reports whether any line of the game could give [ErrScoreOverflow].
func (g *Game) mayOverflow() bool {
	// Lines that do not cross form fewer than 3n triangles.
	return g.rules.Worth != nil || g.rules.Award != nil || g.setup != nil && slices.Max(g.scores[:]) > math.MaxInt-3*g.stars
}

// addWrapping returns a+b, and laps raised or lowered by one if that wrapped.
func addWrapping(a, b, laps int) (sum, newLaps int) {
	sum = a + b
	switch {
	case b > 0 && sum < a:
		laps++
	case b < 0 && sum > a:
		laps--
	}
	return sum, laps
}

// empty reports whether no star is inside an ascending triangle that is not flat.
func (g *Game) empty(t Triangle) bool {
	if g.tables != nil {
		return g.tables.apexes[pairIndex(g.stars, Move{t.A, t.B})]>>uint(t.C)&1 != 0
	}
	if g.isListed() {
		return g.board.emptyByHalfPlanes(t)
	}
	return g.board.Empty(t)
}
