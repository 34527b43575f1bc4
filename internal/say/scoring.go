package say

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/words"
)

// Unscored says why a triangle that the last line completed brings no points.
func (t Teller) Unscored(g *triangles.Game) string {
	if g.Len() == 0 {
		return ""
	}
	turn := g.History()[g.Len()-1]
	var sentences []string
	for _, outline := range outlines(g, turn) {
		if why := t.whyUnscored(g, turn, outline); why != "" {
			sentences = append(sentences, t.Say("%v scores nothing: %s.", "%v 不得分：%s。", outline, why))
		}
	}
	return t.Join(sentences...)
}

// Scoring says all that is not plain in what the last line scored: [Teller.Unscored],
// what its other triangles are worth, and whose points it took away.
func (t Teller) Scoring(g *triangles.Game) string {
	if g.Len() == 0 {
		return ""
	}
	history := g.History()
	turn := history[len(history)-1]
	var sentences []string
	for _, closed := range turn.Closed {
		if t.whyUnscored(g, turn, closed) == "" {
			sentences = append(sentences, t.whyCounted(g, closed), t.whatWorth(g, closed))
		}
	}
	text := t.Join(t.Join(sentences...), t.Unscored(g), t.takenAway(g, history), t.awarded(g, turn))
	switch {
	case text != "" || !t.Checking:
		return text
	case turn.Closed == nil:
		return t.Say("%v completes no triangle.", "%v 没有围成三角形。", turn.Move)
	}
	for _, closed := range turn.Closed {
		text = t.Join(text, t.Say("%[1]v has no star inside, and gives 1 point to %[2]s, who drew its last side.",
			"%[1]v 里面没有星星，画上最后一条边的%[2]s得1分。", closed, t.Player(turn.Player)))
	}
	return text
}

func (t Teller) whyUnscored(g *triangles.Game, turn triangles.Turn, outline triangles.Triangle) string {
	if !slices.Contains(turn.Closed, outline) {
		return t.whyNotCounted(g.Board(), outline)
	}
	if outer, covered := plane.Cover(g.Board(), turn.Closed, outline); covered && t.Has(words.Covering) {
		return t.Say("%v covers it", "它被 %v 盖住了", outer)
	}
	if side, found := t.othersSide(g, turn.Player, outline); found {
		return t.Say("%[1]s did not draw %[2]v", "%[2]v 不是%[1]s画的", t.Player(turn.Player), side)
	}
	if t.own && !t.Checking && turn.Points == 0 {
		return t.Say("these rules give the line no points", "按本局规则这条线没有分")
	}
	return ""
}

func (t Teller) whyNotCounted(b *triangles.Board, outline triangles.Triangle) string {
	var onSides []triangles.Star
	for _, side := range outline.Sides() {
		onSides = append(onSides, b.Between(side)...)
	}
	switch inside := b.Inside(outline); {
	case len(inside) > 0 && t.rules.Counts == nil:
		return t.stars(inside) + t.Say(" inside", "在里面")
	case len(onSides) > 0:
		return t.stars(onSides) + t.Say(" on a side", "在边上")
	case t.Checking:
		return t.Say("%s does not count it", "%s不把它算数", t.hook("Counts"))
	}
	return t.Say("these rules do not count it", "按本局规则它不算数")
}

// othersSide returns a side that spoils a player's triangle under own-sides.
func (t Teller) othersSide(g *triangles.Game, player triangles.Player, closed triangles.Triangle) (triangles.Move, bool) {
	for _, side := range closed.Sides() {
		if drawer, _ := g.DrawnBy(side); drawer != player && t.Has(words.OwnSides) {
			return side, true
		}
	}
	return triangles.Move{}, false
}

func (t Teller) whyCounted(g *triangles.Game, closed triangles.Triangle) string {
	inside := g.Board().Inside(closed)
	switch {
	case inside == nil:
		return ""
	case t.own && t.Checking:
		return t.sentence(t.Say("%[1]s counts %[2]v, although %[3]s inside", "虽然 %[3]s在里面，%[1]s仍把 %[2]v 算数", t.hook("Counts"), closed, t.stars(inside)))
	}
	return t.Say("%[1]v counts, although %[2]s inside.", "虽然 %[2]s在里面，%[1]v 也算数。", closed, t.stars(inside))
}

func (t Teller) worth(b *triangles.Board, closed triangles.Triangle) int {
	if t.rules.Worth == nil {
		return 1
	}
	return t.rules.Worth(b, closed)
}

func (t Teller) whatWorth(g *triangles.Game, closed triangles.Triangle) string {
	switch worth := t.worth(g.Board(), closed); {
	case t.Has(words.Area):
		return t.Say("%v scores %d: the triangle is worth twice its area.", "%v 得%d分：三角形的分数是它面积的两倍。", closed, worth)
	case worth == 1:
		return ""
	case t.Checking:
		return t.sentence(t.Say("%s makes %v worth %s", "%s让 %v 值%s", t.hook("Worth"), closed, t.Points(worth)))
	default:
		return t.Say("%v is worth %s.", "%v 值%s。", closed, t.Points(worth))
	}
}

// takenAway says whose points the last line's triangles cover.
func (t Teller) takenAway(g *triangles.Game, history []triangles.Turn) (text string) {
	if !t.Has(words.Covering) {
		return ""
	}
	b, last, earlier := g.Board(), history[len(history)-1], history[:len(history)-1]
	var before []triangles.Triangle
	for _, turn := range earlier {
		before = append(before, turn.Closed...)
	}
	var losses [1 + triangles.MaxPlayers]struct {
		points, count int
		outer, inner  triangles.Triangle
	}
	for _, turn := range earlier {
		for _, closed := range turn.Closed {
			outer, covered := plane.Cover(b, last.Closed, closed)
			if !covered {
				continue
			}
			_, already := plane.Cover(b, before, closed)
			if _, spoilt := t.othersSide(g, turn.Player, closed); !already && !spoilt {
				loss := &losses[turn.Player]
				loss.points, loss.count, loss.outer, loss.inner = loss.points+t.worth(b, closed), loss.count+1, outer, closed
			}
		}
	}
	for player, loss := range losses {
		which := loss.inner.String()
		if loss.count > 1 {
			which += t.Say(" and %d more", " 和另外%d个三角形", loss.count-1)
		}
		if loss.count > 0 {
			text = t.Join(text, t.Say("%s %s: %v covers %s.", "%s失去%s：%v 盖住了 %s。",
				t.Subject(triangles.Player(player), "lose", "loses"), t.Points(loss.points), loss.outer, which))
		}
	}
	return text
}

// awarded says where a user's Award hook gave a player other than the triangles' worth.
func (t Teller) awarded(g *triangles.Game, turn triangles.Turn) (text string) {
	if !t.own || t.rules.Award == nil {
		return ""
	}
	before := g.Clone()
	before.Undo()
	for i, score := range g.Scores() {
		player, plain := triangles.Player(i+1), 0
		for _, closed := range turn.Closed {
			if player == turn.Player {
				plain += t.worth(g.Board(), closed)
			}
		}
		switch gain := score - before.Score(player); {
		case gain == plain:
		case t.Checking:
			text = t.Join(text, t.sentence(t.Say("%[1]s gives %[2]s to %[3]s for %[4]v", "%[1]s因 %[4]v 给%[3]s%[2]s", t.hook("Award"), t.Points(gain), t.Player(player), turn.Move)))
		case gain > 0:
			text = t.Join(text, t.Say("%s %s by the house rules.", "按本局规则，%s得到%s。", t.Subject(player, "get", "gets"), t.Points(gain)))
		case gain < 0:
			text = t.Join(text, t.Say("%s %s by the house rules.", "按本局规则，%s失去%s。", t.Subject(player, "lose", "loses"), t.Points(-gain)))
		}
	}
	return text
}

// stars starts a sentence about some stars, and names up to three.
func (l Language) stars(stars []triangles.Star) string {
	slices.Sort(stars)
	switch len(stars) {
	case 1:
		return l.Say("%v is", "%v ", stars[0])
	case 2:
		return l.Say("%v and %v are", "%v 和 %v ", stars[0], stars[1])
	case 3:
		return l.Say("%v, %v and %v are", "%v、%v 和 %v ", stars[0], stars[1], stars[2])
	}
	return l.Say("%v, %v and %d more are", "%v、%v 和另外%d颗星星", stars[0], stars[1], len(stars)-2)
}
