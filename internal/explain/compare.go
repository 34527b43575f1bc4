package explain

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/points"
)

// A Comparison is what a player can see of the difference between a better line and the one played.
type Comparison struct {
	Sentence phrase.Phrase // zero if there is no difference to see
	// Gain is positive if the better line comes out ahead once the triangles that each line
	// leaves have been closed, and negative if the played line does.
	Gain int
	// ByCount says that the lines are of different kinds in the count of groups.
	ByCount bool
}

// Compare says how two legal lines differ: in what they do, and in what they leave to close.
// It states facts only.
func (e Explainer) Compare(g *triangles.Game, played, better triangles.Move) (c Comparison) {
	if g.Check(played) != nil || g.Check(better) != nil {
		return c
	}
	var acts, sequels [2]phrase.Phrase
	var offers [2]offer
	var balances [2]float64
	var after [2]*triangles.Game
	lines := [2]triangles.Move{triangles.Join(better.A, better.B), triangles.Join(played.A, played.B)}
	for i, m := range lines {
		after[i] = g.Clone()
		turn, _ := after[i].Play(m) // it has been checked
		offers[i] = offerIn(after[i])
		acts[i], sequels[i] = act(g, turn), e.sequel(turn.Player, offers[i])
		balances[i] = balance(g.Rules(), turn, offers[i])
	}
	c.Gain = cmp.Compare(balances[0], balances[1])
	if offers[0].over || offers[1].over { // the result says more than the points
		c.Gain = 1
	}
	if acts[0].English() == acts[1].English() {
		clear(acts[:])
	}
	c.ByCount = !acts[0].IsZero() && plane.CountsGroups(g.Rules())
	if offers[0].size == offers[1].size {
		clear(sequels[:])
	}
	if acts[0].IsZero() && offers == [2]offer{} {
		sequels = compareSafeLines(after)
	}
	if acts[0].IsZero() && sequels[0].IsZero() {
		return Comparison{}
	}
	and := phrase.New(" and ", "，并且")
	c.Sentence = phrase.New("%v %s, while %v %s.", "%v %s；而 %v %s。",
		lines[0], phrase.List(and, acts[0], sequels[0]), lines[1], phrase.List(and, acts[1], sequels[1]))
	return c
}

// balance is how well a turn and the offer that it leaves come out for its player.
func balance(rules triangles.Rules, turn triangles.Turn, o offer) float64 {
	offered := float64(o.points)
	if o.to != turn.Player {
		offered = -offered
	}
	return float64(points.Sign(rules)) * (float64(turn.Points) + offered)
}

// compareSafeLines counts, in two positions with nothing on offer, the lines that would keep
// it so. It says nothing if they are equally many, or more than a player would count.
func compareSafeLines(positions [2]*triangles.Game) (clauses [2]phrase.Phrase) {
	const mostStars, mostLines = 32, 20
	var counts [2]int
	for i, g := range positions {
		if g.Board().Len() > mostStars {
			return clauses
		}
		for _, m := range g.LegalMoves() {
			if _, err := g.Play(m); err == nil {
				if offerIn(g) == (offer{}) {
					counts[i]++
				}
				g.Undo()
			}
			if counts[i] > mostLines {
				return clauses
			}
		}
	}
	if counts[0] != counts[1] {
		clauses[0] = phrase.New("leaves %s that would give no triangle away", "留下%s可以画而不送出三角形", lineCount(counts[0]))
		clauses[1] = phrase.New("leaves %d", "留下%d条", counts[1])
	}
	return clauses
}

// An offer is what the next player can close without a break.
type offer struct {
	size
	first triangles.Move
	lines int
}

// A size is what matters of an offer.
type size struct {
	to                triangles.Player // or, if the game is over, its winner
	over              bool
	triangles, points int
}

// offerIn takes the triangles on offer for as long as one player may. That player starts with
// the largest, and then goes where it leads.
func offerIn(g *triangles.Game) (o offer) {
	if g.Over() {
		o.to, _ = g.Winner()
		o.over = true
		return o
	}
	g = g.Draft()
	var sides []triangles.Move
	for corner := range triangles.Star(g.Board().Len()) {
		sides = slices.AppendSeq(sides, plane.ThirdSides(g, corner))
	}
	var largest triangles.Turn
	for _, m := range sides {
		turn, _ := g.Preview(m)
		if turn.Closed != nil && (largest.Closed == nil || cmp.Or(cmp.Compare(turn.Points, largest.Points), len(turn.Closed)-len(largest.Closed)) > 0) {
			largest = turn
		}
	}
	if largest.Closed == nil {
		return o
	}
	o.to, o.first = largest.Player, largest.Move
	for sides = append(sides, o.first); len(sides) > 0 && g.ToMove() == o.to; {
		m := sides[len(sides)-1]
		sides = sides[:len(sides)-1]
		if turn, _ := g.Preview(m); turn.Closed != nil {
			_, _ = g.Play(m) // as the preview has shown
			o.lines, o.triangles, o.points = o.lines+1, o.triangles+len(turn.Closed), o.points+turn.Points
			sides = slices.AppendSeq(slices.AppendSeq(sides, plane.ThirdSides(g, m.A)), plane.ThirdSides(g, m.B))
		}
	}
	return o
}

// act is a clause for what a line itself does.
func act(before *triangles.Game, turn triangles.Turn) phrase.Phrase {
	switch {
	case turn.Closed != nil:
		return phrase.New("closes %s", "封闭%s", amount(len(turn.Closed), turn.Points))
	case turn.Points != 0:
		return phrase.New("scores %s", "得%s", Points(turn.Points))
	case !plane.CountsGroups(before.Rules()):
		return phrase.New("closes no triangle", "没有封闭三角形")
	case plane.GroupsOf(before).Joins(turn.Move):
		return phrase.New("joins two groups of stars", "把两群星星连在一起")
	}
	return phrase.New("fences off a room", "围出一个房间")
}

// sequel is a clause for what a player's line leaves.
func (e Explainer) sequel(mover triangles.Player, o offer) phrase.Phrase {
	all := amount(o.triangles, o.points)
	switch {
	case o.over && o.to == mover:
		return phrase.New("wins the game at once", "立刻获胜")
	case o.over && o.to == 0:
		return phrase.New("ends the game in a draw", "使游戏以平局结束")
	case o.over:
		return phrase.New("loses the game at once", "立刻输掉游戏")
	case o.lines == 0:
		return phrase.New("leaves no triangle to close", "没有留下可以封闭的三角形")
	case o.to == mover:
		return phrase.New("lets %s go on to close %s, starting with %v", "让%[1]s可以从 %[3]v 起继续封闭%[2]s", e.Called(o.to), all, o.first)
	case o.lines > 1:
		return phrase.New("lets %s close a chain of %s, starting with %v", "让%[1]s可以从 %[3]v 起连续封闭%[2]s", e.Called(o.to), all, o.first)
	}
	return phrase.New("lets %s close %s with %v", "让%[1]s可以用 %[3]v 封闭%[2]s", e.Called(o.to), all, o.first)
}

// amount counts some triangles, and their points if those are not one for each.
func amount(count, worth int) phrase.Phrase {
	all := phrase.Count(count, "triangle", "个三角形")
	if worth == count {
		return all
	}
	return phrase.New("%s for %s", "%s，得%s", all, Points(worth))
}
