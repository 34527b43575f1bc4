package explain

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// Outcome says what became of a line, given what [triangles.Game.Play] returned.
func Outcome(turn triangles.Turn, err error) phrase.Phrase {
	if err != nil {
		return phrase.New("rejected: %s", "被拒绝：%s", Reason(err))
	}
	closes := Closes(len(turn.Closed))
	switch {
	case turn.Points == len(turn.Closed):
		return closes
	case len(turn.Closed) == 0:
		return phrase.New("%s, %s", "%s，%s", closes, Gain(turn.Points))
	}
	return phrase.New("%s for %s", "%s，%s", closes, Gain(turn.Points))
}

// Closes tells how many triangles a line closes.
func Closes(count int) phrase.Phrase {
	switch count {
	case 0:
		return phrase.New("no triangle", "无三角形")
	case 1:
		return phrase.New("closes 1 triangle", "封闭一个三角形")
	}
	return phrase.New("closes %d triangles", "封闭%d个三角形", count)
}

// Gain gives the points that a line brings.
func Gain(points int) phrase.Phrase { return phrase.New("%s", "得%s", Points(points)) }

// Wins is a clause like "Player 1 wins".
func Wins(p triangles.Player) phrase.Phrase { return phrase.New("%s wins", "%s获胜", Player(p)) }

// Status says who is to move or, with the winner's score first, how the game has ended.
func Status(g *triangles.Game) phrase.Phrase {
	if !g.Over() {
		return phrase.New("%s to move.", "轮到%s。", Player(g.ToMove()))
	}
	scores := g.Scores()
	slices.Sort(scores)
	if !g.Rules().LowestWins {
		slices.Reverse(scores)
	}
	result := phrase.New("a draw", "平局")
	if winners := g.Winners(); len(winners) == 1 {
		result = Wins(winners[0])
	} else if len(winners) < len(scores) {
		result = phrase.New("a draw between players %s", "玩家%s并列第一", numbers(winners, " and ", "、"))
	}
	return phrase.New("Game over: %s, %s.", "游戏结束：%s，%s。", result, numbers(scores, " to ", "比"))
}

// Line says why a line cannot be drawn now, or else what it would score and why.
func (e Explainer) Line(g *triangles.Game, m triangles.Move) phrase.Phrase {
	if err := g.Check(m); err != nil {
		return phrase.Or(e.Refusal(g, m), phrase.New("%v %s", "%v %s", m, Outcome(triangles.Turn{}, err)))
	}
	g = g.Draft()
	turn, err := g.Play(m)
	return phrase.Join(phrase.New("%v: %s.", "%v：%s。", turn.Move, Outcome(turn, err)), e.Scoring(g))
}
