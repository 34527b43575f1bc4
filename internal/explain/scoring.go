package explain

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/words"
)

// Unscored says why a triangle that the last line completed brings no points. The game
// must have had a turn.
func (e Explainer) Unscored(g *triangles.Game) phrase.Phrase {
	turn := g.History()[g.Len()-1]
	var sentences []phrase.Phrase
	for _, outline := range outlines(g, turn) {
		if why := e.whyUnscored(g, turn, outline); !why.IsZero() {
			sentences = append(sentences, phrase.New("%v scores nothing: %s.", "%v 不得分：%s。", outline, why))
		}
	}
	return phrase.Join(sentences...)
}

// Scoring says all that is not plain in what the last line scored: [Explainer.Unscored],
// what its other triangles are worth, and whose points it took away.
func (e Explainer) Scoring(g *triangles.Game) phrase.Phrase {
	if g.Len() == 0 {
		return phrase.Phrase{}
	}
	history := g.History()
	turn := history[len(history)-1]
	var sentences []phrase.Phrase
	var scored []triangles.Triangle
	for _, closed := range turn.Closed {
		if e.whyUnscored(g, turn, closed).IsZero() {
			sentences, scored = append(sentences, e.whyCounted(g, closed)), append(scored, closed)
		}
	}
	text := phrase.Join(phrase.Join(sentences...), e.whatWorth(g, scored), e.Unscored(g), e.takenAway(g, history), e.awarded(g, turn))
	switch {
	case !text.IsZero() || !e.ForAuthor:
		return text
	case turn.Closed == nil:
		return phrase.New("%v completes no triangle.", "%v 没有围成三角形。", turn.Move)
	}
	for _, closed := range turn.Closed {
		text = phrase.Join(text, phrase.New("%[1]v has no star inside, and gives 1 point to %[2]s, who drew its last side.",
			"%[1]v 里面没有星星，画上最后一条边的%[2]s得1分。", closed, Player(turn.Player)))
	}
	return text
}

func (e Explainer) whyUnscored(g *triangles.Game, turn triangles.Turn, outline triangles.Triangle) phrase.Phrase {
	if !slices.Contains(turn.Closed, outline) {
		return e.whyNotCounted(g.Board(), outline)
	}
	if outer, covered := plane.Cover(g.Board(), turn.Closed, outline); covered && e.Has(words.Covering) {
		return phrase.New("%v covers it", "它被 %v 盖住了", outer)
	}
	if side, found := e.othersSide(g, turn.Player, outline); found {
		return phrase.New("%[1]s did not draw %[2]v", "%[2]v 不是%[1]s画的", Player(turn.Player), side)
	}
	if e.own && !e.ForAuthor && turn.Points == 0 {
		return phrase.New("these rules give the line no points", "按本局规则这条线没有分")
	}
	return phrase.Phrase{}
}

func (e Explainer) whyNotCounted(b *triangles.Board, outline triangles.Triangle) phrase.Phrase {
	var onSides []triangles.Star
	for _, side := range outline.Sides() {
		onSides = append(onSides, b.Between(side)...)
	}
	switch inside := b.Inside(outline); {
	case len(inside) > 0 && e.rules.Counts == nil:
		return phrase.New("%s inside", "%s在里面", stars(inside))
	case len(onSides) > 0:
		return phrase.New("%s on a side", "%s在边上", stars(onSides))
	case e.ForAuthor:
		return phrase.New("%s does not count it", "%s不把它算数", e.hook("Counts"))
	}
	return phrase.New("these rules do not count it", "按本局规则它不算数")
}

// othersSide returns a side that spoils a player's triangle under own-sides.
func (e Explainer) othersSide(g *triangles.Game, player triangles.Player, closed triangles.Triangle) (triangles.Move, bool) {
	for _, side := range closed.Sides() {
		if drawer, _ := g.DrawnBy(side); drawer != player && e.Has(words.OwnSides) {
			return side, true
		}
	}
	return triangles.Move{}, false
}

func (e Explainer) whyCounted(g *triangles.Game, closed triangles.Triangle) phrase.Phrase {
	inside := g.Board().Inside(closed)
	switch {
	case inside == nil:
		return phrase.Phrase{}
	case e.own && e.ForAuthor:
		return phrase.New("%[1]s counts %[2]v, although %[3]s inside", "虽然 %[3]s在里面，%[1]s仍把 %[2]v 算数", e.hook("Counts"), closed, stars(inside)).Sentence()
	}
	return phrase.New("%[1]v counts, although %[2]s inside.", "虽然 %[2]s在里面，%[1]v 也算数。", closed, stars(inside))
}

func (e Explainer) worth(b *triangles.Board, closed triangles.Triangle) int {
	if e.rules.Worth == nil {
		return 1
	}
	return e.rules.Worth(b, closed)
}

// whatWorth says in one sentence what some triangles are worth, where that is not plain.
func (e Explainer) whatWorth(g *triangles.Game, scored []triangles.Triangle) phrase.Phrase {
	var clauses []phrase.Phrase
	for _, closed := range scored {
		switch worth := e.worth(g.Board(), closed); {
		case e.Has(words.Area):
			clauses = append(clauses, phrase.New("%v scores %d", "%v 得%d分", closed, worth))
		case worth == 1:
		case e.ForAuthor:
			clauses = append(clauses, phrase.New("%v worth %s", "%v 值%s", closed, Points(worth)))
		default:
			clauses = append(clauses, phrase.New("%v is worth %s", "%v 值%s", closed, Points(worth)))
		}
	}
	switch all := and(clauses); {
	case all.IsZero():
		return all
	case e.Has(words.Area) && len(clauses) == 1:
		return phrase.New("%s: the triangle is worth twice its area.", "%s：三角形的分数是它面积的两倍。", all)
	case e.Has(words.Area):
		return phrase.New("%s: each triangle is worth twice its area.", "%s：三角形的分数是它面积的两倍。", all)
	case e.ForAuthor:
		return phrase.New("%s makes %s", "%s让 %s", e.hook("Worth"), all).Sentence()
	default:
		return all.Sentence()
	}
}

func and(clauses []phrase.Phrase) phrase.Phrase {
	return phrase.List(phrase.New(" and ", "，"), clauses...)
}

// takenAway says whose points the last line's triangles cover.
func (e Explainer) takenAway(g *triangles.Game, history []triangles.Turn) (text phrase.Phrase) {
	if !e.Has(words.Covering) {
		return phrase.Phrase{}
	}
	b := g.Board()
	last, earlier := history[len(history)-1], history[:len(history)-1]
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
			if _, spoilt := e.othersSide(g, turn.Player, closed); !already && !spoilt {
				loss := &losses[turn.Player]
				loss.points += e.worth(b, closed)
				loss.count++
				loss.outer, loss.inner = outer, closed
			}
		}
	}
	for player, loss := range losses {
		which := phrase.Verbatim(loss.inner.String())
		if loss.count > 1 {
			which = phrase.New("%v and %d more", "%v 和另外%d个三角形", loss.inner, loss.count-1)
		}
		if loss.count > 0 {
			text = phrase.Join(text, phrase.New("%s %s: %v covers %s.", "%s失去%s：%v 盖住了 %s。",
				e.subject(triangles.Player(player), "lose", "loses"), Points(loss.points), loss.outer, which))
		}
	}
	return text
}

// awarded says where a user's Award hook gave a player other than the triangles' worth.
func (e Explainer) awarded(g *triangles.Game, turn triangles.Turn) (text phrase.Phrase) {
	if !e.own || e.rules.Award == nil {
		return phrase.Phrase{}
	}
	before := g.Clone()
	before.Undo()
	var gifts []phrase.Phrase
	for i, score := range g.Scores() {
		player, plain := triangles.Player(i+1), 0
		for _, closed := range turn.Closed {
			if player == turn.Player {
				plain += e.worth(g.Board(), closed)
			}
		}
		switch gain := score - before.Score(player); {
		case gain == plain:
		case e.ForAuthor:
			gifts = append(gifts, phrase.New("%[1]s to %[2]s", "给%[2]s%[1]s", Points(gain), Player(player)))
		case gain > 0:
			text = phrase.Join(text, phrase.New("%s %s by the house rules.", "按本局规则，%s得到%s。", e.subject(player, "get", "gets"), Points(gain)))
		case gain < 0:
			text = phrase.Join(text, phrase.New("%s %s by the house rules.", "按本局规则，%s失去%s。", e.subject(player, "lose", "loses"), Points(-gain)))
		}
	}
	if gifts != nil {
		return phrase.New("%[1]s gives %[2]s for %[3]v", "%[1]s因 %[3]v %[2]s", e.hook("Award"), and(gifts), turn.Move).Sentence()
	}
	return text
}

// stars starts a sentence about some stars, and names up to three.
func stars(stars []triangles.Star) phrase.Phrase {
	slices.Sort(stars)
	switch len(stars) {
	case 1:
		return phrase.New("%v is", "%v ", stars[0])
	case 2:
		return phrase.New("%v and %v are", "%v 和 %v ", stars[0], stars[1])
	case 3:
		return phrase.New("%v, %v and %v are", "%v、%v 和 %v ", stars[0], stars[1], stars[2])
	}
	return phrase.New("%v, %v and %d more are", "%v、%v 和另外%d颗星星", stars[0], stars[1], len(stars)-2)
}
