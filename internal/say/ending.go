package say

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
)

// Ending says why the game is over. For Checking, it also says why one is not.
func (t Teller) Ending(g *triangles.Game) string {
	switch {
	case !g.Over() && !t.Checking:
		return ""
	case !g.Over():
		open, _ := g.AnyMove()
		return t.Say("%v is still open.", "%v 还可以画。", open)
	}
	scores := g.Scores()
	if goal, top := t.words[words.FirstTo], slices.Max(scores); goal != nil && top >= int(goal[0]) {
		return t.Say("%s reached %d.", "%s已达到%d分。", t.Subject(triangles.Player(slices.Index(scores, top)+1), "have", "has"), goal[0])
	}
	none := t.Say("No more triangles can be closed", "再也围不出三角形了")
	if g.Len() == 0 {
		none = t.Say("On this board, these rules leave no triangle to close", "按这些规则，这个棋盘上围不出三角形")
	}
	if lines, _ := g.Board().Triangulation(); g.Len()+len(g.Setup().Lines) >= lines {
		return t.sentence(none)
	}
	return t.sentence(t.endedEarly(g, none))
}

// endedEarly finds the hook that ended a game with room for more lines, by taking them
// away one by one until it would go on.
func (t Teller) endedEarly(g *triangles.Game, none string) string {
	freer := t.rules
	freer.Name, freer.Needs = "freer", "" // a variant's name would demand its hooks
	goesOn := func() []triangles.Move {
		other, _ := triangles.NewGameFrom(g.Board(), freer, g.Setup()) // it has started under stricter rules
		for _, turn := range g.History() {
			_, _ = other.Play(turn.Move)
		}
		return other.LegalMoves()
	}
	byHouse := t.Say("The house rules end the game here", "按本局规则，对局到此结束")

	freer.Ends = nil
	if t.own && t.rules.Ends != nil && goesOn() != nil {
		if !t.Checking {
			return byHouse
		}
		return t.Say("%[1]s ends the game after %[2]s", "%[1]s在画了%[2]s后结束对局", t.hook("Ends"), t.count(g.Len(), "line", "条线"))
	}
	freer.Permit = nil
	if t.rules.Permit != nil {
		if open := goesOn(); open != nil {
			return t.Say("No line that is left is allowed: %s", "剩下的线都不能画：%s", t.barred(g, open[0]))
		}
	}
	freer.Allow = nil
	if t.rules.Allow != nil {
		for _, m := range goesOn() {
			if !t.rules.Allow(g.Board(), m) {
				return t.Say("%s: %s", "%s：%s", none, t.barred(g, m))
			}
		}
	}
	if t.Checking {
		return t.Say("%s counts none of the triangles that can still be closed", "还能围成的三角形，%s都不算数", t.hook("Counts"))
	}
	return none
}

// Winner says why a finished game went to whom it did.
func (t Teller) Winner(g *triangles.Game) string {
	score := t.Score(g.Scores())
	switch {
	case !g.Over():
		return t.Ending(g)
	case t.rules.LowestWins:
		return t.Say("The fewest points win, and the score is %s.", "得分最少的一方获胜，而比分是%s。", score)
	}
	return t.Say("The most points win, and the score is %s.", "得分最多的一方获胜，而比分是%s。", score)
}
