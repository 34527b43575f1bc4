package triangles

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// ErrScoreOverflow means that a line is legal, but its points or the score after
// it would not fit an int. Only a Worth hook can bring that about.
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

// score works out what a turn's legal line closes and earns, into turn and p.
func (g *Game) score(turn *Turn, p *ply) error {
	m := turn.Move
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
				turn.Closed = append(turn.Closed, t)
			}
		}
	}
	turn.Points = len(turn.Closed)
	if g.rules.Worth != nil {
		// Sums wrap, and laps counts how often. That is exact, so a sum that passes
		// the limit on the way but ends within it is no error.
		points, laps := 0, 0
		for _, t := range turn.Closed {
			points, laps = addWrapping(points, g.rules.Worth(g.board, t), laps)
		}
		if _, scoreLaps := addWrapping(g.scores[turn.Player-1], points, 0); laps != 0 || scoreLaps != 0 {
			return fmt.Errorf("%w: %v cannot take the points for %v", ErrScoreOverflow, turn.Player, m)
		}
		turn.Points = points
	}
	p.points, p.closed = turn.Points, uint16(len(turn.Closed))
	return nil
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
	return g.board.Empty(t)
}

// earnsExtraMove reports whether a turn that closed a triangle keeps the move.
func (g *Game) earnsExtraMove(turn Turn) bool {
	if !g.rules.ExtraMove || g.rules.Again == nil {
		return g.rules.ExtraMove
	}
	turn.Closed = slices.Clone(turn.Closed) // the hook may keep or reorder its copy
	return g.rules.Again(g.board, turn)
}
