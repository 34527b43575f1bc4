package ai

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/points"
)

// An Outlook says how a game would end for one player, from some position.
type Outlook struct {
	// Lead is how far the player would be ahead of the mean of the others at the end,
	// under best play. It includes the points already scored. More is better, also under
	// LowestWins.
	Lead float64
	// Exact says that Lead is proven, and is not so large that a float64 may have rounded
	// it. With more than two players, only the end of the game is ever Exact.
	Exact bool
}

// Course returns a player's outlook before each turn of g, and after the last. It does no
// thinking of its own: turns is what [Assess] returned for g. It returns nil if g has no
// such player.
//
// Some positions have no outlook of their own, because the turns beside them were not Judged,
// or were other players' in a game of more than two. Such a position gets, as an estimate, the
// outlook of the next position that has one, or else of the previous one.
func Course(g *triangles.Game, turns []Assessment, p triangles.Player) []Outlook {
	if checkGame(g) != nil || p < 1 || int(p) > g.Rules().PlayerCount() {
		return nil
	}
	course, known := make([]Outlook, g.Len()+1), make([]bool, g.Len()+1)
	end, wonAtOnce := g.Len(), points.WonAtOnce(g)
	course[end], known[end] = outlook(g, p, Rating{Exact: g.Over()}), g.Over()
	for g = g.Clone(); g.Len() > 0; {
		g.Undo()
		i := g.Len()
		if i >= len(turns) || !turns[i].Judged || g.Rules().PlayerCount() > 2 && g.ToMove() != p {
			continue
		}
		// The position after a turn is best known from the next turn. But a line that wins
		// at once counts as the best even where another would have won by more.
		after := outlook(g, p, turns[i].Played)
		if !known[i+1] || after.Exact && (!course[i+1].Exact || wonAtOnce && i+2 == end) {
			course[i+1], known[i+1] = after, true
		}
		course[i], known[i] = outlook(g, p, turns[i].Best), true
	}
	fillGaps(course, known)
	return course
}

// outlook returns a player's, given the rating of a line for the player to move.
func outlook(g *triangles.Game, p triangles.Player, line Rating) Outlook {
	toCome := float64(points.Sign(g.Rules())) * line.Margin
	if g.ToMove() != p {
		toCome = -toCome
	}
	scored, unrounded := points.Lead(g, p)
	lead := scored/float64(g.Rules().PlayerCount()-1) + toCome
	return Outlook{lead, line.Exact && unrounded && points.Unrounded(lead)}
}

// fillGaps gives each outlook that is not known the next one that is, or else the last.
func fillGaps(course []Outlook, known []bool) {
	last := len(course) - 1
	for i, isKnown := range known {
		if isKnown {
			last = i
		}
	}
	lead := course[last].Lead
	for i, isKnown := range slices.Backward(known) {
		if isKnown {
			lead = course[i].Lead
		} else {
			course[i] = Outlook{Lead: lead}
		}
	}
}

// TurningPoint returns the index of the last turn that changed who stood to win, in a
// [Course]. A change to or from a draw counts, and an estimated lead of less than half a
// point is taken for a draw. It returns false if there is no such turn.
//
// Where the outlooks are estimates, that turn need not be a mistake: it may only be the
// one at which the result came into sight. Its [Assessment] tells which.
func TurningPoint(course []Outlook) (turn int, ok bool) {
	for turn = len(course) - 2; turn >= 0; turn-- {
		before, after := course[turn], course[turn+1]
		if before.Lead != after.Lead && points.Side(before.Lead, before.Exact) != points.Side(after.Lead, after.Exact) {
			return turn, true
		}
	}
	return 0, false
}
