package explain

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// Turn says if the player to move has just moved, what they rolled, and how many lines
// they have left. For an author, it always says why it is their turn.
func (e Explainer) Turn(g *triangles.Game) phrase.Phrase {
	history, who := g.History(), g.ToMove()
	var last triangles.Turn
	if len(history) > 0 {
		last = history[len(history)-1]
	}
	share := e.share(g, history)
	var why phrase.Phrase
	switch {
	case e.ForAuthor && e.own && e.rules.Next != nil && last.Player != 0 && who != e.follower(g, last):
		why = phrase.New("%s gives the turn to %s", "%s让%s走", e.hook("Next"), Player(who)).Sentence()
	case last.Player == who && e.rules.EarnsExtraMove(g.Board(), last):
		why = phrase.New("%[1]s a triangle and %[2]s again.", "%[1]s围成了三角形，再走一步。", e.subject(who, "closed", "closed"), e.verb(who, "move"))
	case last.Player == who && share.IsZero():
		why = phrase.New("%s again.", "%s再走一步。", e.subject(who, "move", "moves"))
	case !e.ForAuthor || last.Player == who:
	case last.Player == 0:
		why = phrase.New("%s begins.", "%s先走。", Player(who))
	case e.rules.ExtraMove && last.Closed != nil:
		why = phrase.New("%[1]s gives no extra move for %[2]v", "%[1]s不让 %[2]v 赢得再走一步", e.hook("Again"), last.Move).Sentence()
	default:
		why = phrase.New("%d players take turns, and %s drew the last line.", "%d名玩家轮流连线，上一条线是%s画的。", e.rules.PlayerCount(), Player(last.Player))
	}
	return phrase.Join(why, share)
}

func (e Explainer) verb(p triangles.Player, withYou string) string {
	if p == e.You {
		return withYou
	}
	return withYou + "s"
}

// follower returns who would move after a turn, if not for the Next hook.
func (e Explainer) follower(g *triangles.Game, turn triangles.Turn) triangles.Player {
	if e.rules.EarnsExtraMove(g.Board(), turn) {
		return turn.Player
	}
	return turn.Player%triangles.Player(e.rules.PlayerCount()) + 1
}

// share tells of the lines that "lines" or "dice" gives the player to move.
func (e Explainer) share(g *triangles.Game, history []triangles.Turn) phrase.Phrase {
	left, counted := variant.LinesLeft(g)
	if !counted {
		return phrase.Phrase{}
	}
	who, all := g.ToMove(), left
	for _, turn := range slices.Backward(history) {
		if turn.Player != who {
			break
		}
		if !e.rules.EarnsExtraMove(g.Board(), turn) {
			all++
		}
	}
	var given phrase.Phrase
	if e.Has(words.Dice) {
		given = phrase.New("%s %d.", "%s掷出了%d。", e.subject(who, "rolled", "rolled"), all)
	} else if e.ForAuthor {
		given = phrase.New("%s %s in this turn.", "%s这一轮要画%s。", e.subject(who, "draw", "draws"), lineCount(all))
	}
	return phrase.Join(given, phrase.New("%s %s left.", "%s还要画%s。", e.subject(who, "have", "has"), lineCount(left)))
}

// Rolls returns, under "dice", the roll that starts at each turn of a game, or 0 where the
// same player goes on. It also tells the next few, which the computer can see too.
func (e Explainer) Rolls(g *triangles.Game) (rolls []int, next phrase.Phrase) {
	rolls = make([]int, g.Len())
	if !e.Has(words.Dice) {
		return rolls, next
	}
	rolled, roller := 0, triangles.Player(0)
	for i, turn := range g.History() {
		if turn.Player != roller {
			rolled, roller = rolled+1, turn.Player
			rolls[i] = e.words.Share(rolled)
		}
	}
	if g.Over() {
		return rolls, next
	}
	if g.ToMove() != roller {
		rolled, roller = rolled+1, g.ToMove()
	}
	var coming []phrase.Phrase
	for ahead := 1; ahead <= 3; ahead++ {
		roller = roller%triangles.Player(e.rules.PlayerCount()) + 1
		coming = append(coming, phrase.New("%[2]d for %[1]s", "%s掷%d", e.Called(roller), e.words.Share(rolled+ahead)))
	}
	return rolls, phrase.New("Next rolls: %s.", "接下来：%s。", phrase.List(phrase.New(", ", "，"), coming...))
}
