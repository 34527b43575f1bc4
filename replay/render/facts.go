package render

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
)

// facts lists a game's size and every way in which its rules and its start are not the standard ones.
func (l Language) facts(g *triangles.Game, rules triangles.Rules) []string {
	facts := []string{l.say("%d stars", "%d颗星星", g.Board().Len())}
	if n := rules.PlayerCount(); n > 2 {
		facts = append(facts, l.say("%d players", "%d名玩家", n))
	}
	if rules.ExtraMove {
		facts = append(facts, l.say("extra move after a triangle", "三角形后再走一步"))
	}
	if rules.LowestWins {
		facts = append(facts, l.say("lowest score wins", "低分获胜"))
	}
	setup := g.Setup()
	if n := len(setup.Lines); n > 0 {
		facts = append(facts, l.say("%s drawn at the start", "开局已有%s", phrase.Count(n, "line", "条线")))
	}
	if slices.ContainsFunc(setup.Scores, func(score int) bool { return score != 0 }) {
		facts = append(facts, l.say("starting at ", "开局比分")+l.score(setup.Scores))
	}
	if setup.ToMove > 1 {
		facts = append(facts, l.say("%s begins", "%s先走", l.Player(setup.ToMove)))
	}
	if endedEarly(g) {
		facts = append(facts, l.say("ended early by the rules", "按规则提前结束"))
	}
	if set := words.Named(rules.Name); set != nil {
		facts = append(facts, l.say("variant: ", "变体：")+set.String())
	} else if rules.Name != "" {
		facts = append(facts, l.say("rules: ", "规则：")+Printable(rules.Name))
	}
	return facts
}

// endedEarly reports whether a game is over with room for more lines, under hooks that can end one.
func endedEarly(g *triangles.Game) bool {
	lines, _ := g.Board().Triangulation()
	return g.Over() && (g.Rules().Ends != nil || g.Rules().Permit != nil) && g.Len()+len(g.Setup().Lines) < lines
}
