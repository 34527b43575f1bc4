package say

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// Turn says if the player to move has just moved, what they rolled, and how many lines
// they have left. For Checking, it always says why it is their turn.
func (t Teller) Turn(g *triangles.Game) string {
	history, who := g.History(), g.ToMove()
	var last triangles.Turn
	if len(history) > 0 {
		last = history[len(history)-1]
	}
	share, why := t.share(g, history), ""
	switch {
	case t.Checking && t.own && t.rules.Next != nil && last.Player != 0 && who != t.follower(g, last):
		why = t.sentence(t.Say("%s gives the turn to %s", "%s让%s走", t.hook("Next"), t.Player(who)))
	case last.Player == who && t.earnsExtraMove(g, last):
		why = t.Say("%[1]s a triangle and %[2]s again.", "%[1]s围成了三角形，再走一步。", t.Subject(who, "closed", "closed"), t.verb(who, "move"))
	case last.Player == who && share == "":
		why = t.Say("%s again.", "%s再走一步。", t.Subject(who, "move", "moves"))
	case !t.Checking || last.Player == who:
	case last.Player == 0:
		why = t.Say("%s begins.", "%s先走。", t.Player(who))
	case t.rules.ExtraMove && last.Closed != nil:
		why = t.sentence(t.Say("%[1]s gives no extra move for %[2]v", "%[1]s不让 %[2]v 赢得再走一步", t.hook("Again"), last.Move))
	default:
		why = t.Say("%d players take turns, and %s drew the last line.", "%d名玩家轮流连线，上一条线是%s画的。", t.rules.PlayerCount(), t.Player(last.Player))
	}
	return t.Join(why, share)
}

func (t Teller) verb(p triangles.Player, withYou string) string {
	if p == t.You {
		return withYou
	}
	return withYou + "s"
}

func (t Teller) earnsExtraMove(g *triangles.Game, turn triangles.Turn) bool {
	return t.rules.ExtraMove && turn.Closed != nil && (t.rules.Again == nil || t.rules.Again(g.Board(), turn))
}

// follower returns who would move after a turn, if not for the Next hook.
func (t Teller) follower(g *triangles.Game, turn triangles.Turn) triangles.Player {
	if t.earnsExtraMove(g, turn) {
		return turn.Player
	}
	return turn.Player%triangles.Player(t.rules.PlayerCount()) + 1
}

// share tells of the lines that "lines" or "dice" gives the player to move.
func (t Teller) share(g *triangles.Game, history []triangles.Turn) string {
	left, counted := variant.LinesLeft(g)
	if !counted {
		return ""
	}
	who, all, given := g.ToMove(), left, ""
	for _, turn := range slices.Backward(history) {
		if turn.Player != who {
			break
		}
		if !t.earnsExtraMove(g, turn) {
			all++
		}
	}
	if t.Has(words.Dice) {
		given = t.Say("%s %d.", "%s掷出了%d。", t.Subject(who, "rolled", "rolled"), all)
	} else if t.Checking {
		given = t.Say("%s %s in this turn.", "%s这一轮要画%s。", t.Subject(who, "draw", "draws"), t.count(all, "line", "条线"))
	}
	return t.Join(given, t.Say("%s %s left.", "%s还要画%s。", t.Subject(who, "have", "has"), t.count(left, "line", "条线")))
}
