package explain

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
)

// Ending says why the game is over. For an author, it also says why one is not.
func (e Explainer) Ending(g *triangles.Game) phrase.Phrase {
	switch {
	case !g.Over() && !e.ForAuthor:
		return phrase.Phrase{}
	case !g.Over():
		open, _ := g.AnyMove()
		return phrase.New("%v is still open.", "%v 还可以画。", open)
	}
	scores := g.Scores()
	if goal, top := e.words[words.FirstTo], slices.Max(scores); goal != nil && top >= int(goal[0]) {
		return phrase.New("%s reached %d.", "%s已达到%d分。", e.subject(triangles.Player(slices.Index(scores, top)+1), "have", "has"), goal[0])
	}
	none := phrase.New("No more triangles can be closed", "再也围不出三角形了")
	if drawn := len(g.Setup().Lines); g.Len() == 0 && drawn > 0 {
		none = phrase.New("The setup, with its %s, leaves no triangle to close", "开局时已有%s，再也围不出三角形了", lineCount(drawn))
	} else if g.Len() == 0 {
		none = phrase.New("On this board, these rules leave no triangle to close", "按这些规则，这个棋盘上围不出三角形")
	}
	if lines, _ := g.Board().Triangulation(); g.Len()+len(g.Setup().Lines) >= lines {
		return none.Sentence()
	}
	return e.endedEarly(g, none).Sentence()
}

// endedEarly finds the hook that ended a game with room for more lines, by taking them
// away one by one until it would go on.
func (e Explainer) endedEarly(g *triangles.Game, none phrase.Phrase) phrase.Phrase {
	freer := e.rules
	goesOn := func() []triangles.Move {
		freer.Name = "" // a variant's name would demand all its hooks, and any name would demand some
		if freer.HasHooks() {
			freer.Name = "freer"
		}
		other, _ := triangles.NewGameFrom(g.Board(), freer, g.Setup()) // it has started under stricter rules
		for _, turn := range g.History() {
			_, _ = other.Play(turn.Move)
		}
		return other.LegalMoves()
	}

	freer.Ends = nil
	if e.own && e.rules.Ends != nil && goesOn() != nil {
		if !e.ForAuthor {
			return phrase.New("The house rules end the game here", "按本局规则，对局到此结束")
		}
		return phrase.New("%[1]s ends the game after %[2]s", "%[1]s在画了%[2]s后结束对局", e.hook("Ends"), lineCount(g.Len()))
	}
	freer.Permit = nil
	if e.rules.Permit != nil {
		if open := goesOn(); open != nil {
			return phrase.New("No line that is left is allowed: %s", "剩下的线都不能画：%s", e.barred(g, open[0]))
		}
	}
	freer.Allow = nil
	if e.rules.Allow != nil {
		for _, m := range goesOn() {
			if !e.rules.Allow(g.Board(), m) {
				return phrase.New("%s: %s", "%s：%s", none, e.barred(g, m))
			}
		}
	}
	if e.ForAuthor {
		return phrase.New("%s counts none of the triangles that can still be closed", "还能围成的三角形，%s都不算数", e.hook("Counts"))
	}
	return none
}

// Winner says why a finished game went to whom it did.
func (e Explainer) Winner(g *triangles.Game) phrase.Phrase {
	score := Score(g.Scores())
	switch {
	case !g.Over():
		return e.Ending(g)
	case e.rules.LowestWins:
		return phrase.New("The fewest points win, and the score is %s.", "得分最少的一方获胜，而比分是%s。", score)
	}
	return phrase.New("The most points win, and the score is %s.", "得分最多的一方获胜，而比分是%s。", score)
}
