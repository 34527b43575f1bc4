package review

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay/render"
)

// A Standing tells how the game would end from some position, under best play.
type Standing struct {
	// Lead is how far the one person at the table, or else Player 1, would be ahead of the
	// mean of the others. More is better, even if the fewest points win.
	Lead  float64 `json:"lead"`
	Exact bool    `json:"exact"`
	Text  string  `json:"text"`
}

// closeCall is the least lead that rounds to a point.
const closeCall = 0.5

// side is 1 if the lead is a win, -1 if it is a loss, and otherwise 0.
func (s Standing) side() int {
	if math.Abs(s.Lead) < closeCall {
		return 0
	}
	return int(math.Copysign(1, s.Lead))
}

// hero returns the player whose lead a standing gives.
func (m reviewer) hero() triangles.Player {
	return cmp.Or(m.Explainer().You, 1)
}

// standingOf takes the margin that is still to come for a player. With more than two
// players, that must be the hero.
func (m reviewer) standingOf(g *triangles.Game, player triangles.Player, rest ai.Rating) Standing {
	s := Standing{Lead: rest.Margin, Exact: rest.Exact}
	for _, score := range g.Scores() {
		s.Lead += (float64(g.Score(player)) - float64(score)) / float64(g.Rules().PlayerCount()-1)
	}
	if (player != m.hero()) != g.Rules().LowestWins {
		s.Lead = 0 - s.Lead // and never -0
	}
	outlook, amount := m.outlook(s.side()), fmt.Sprintf("%.0f", math.Round(math.Abs(s.Lead)))
	switch {
	case s.side() == 0:
	case s.Exact && math.Abs(s.Lead) < 1<<52:
		outlook += m.say(" by %s", "%s分", amount)
	default:
		outlook += m.say(" by about %s", "约%s分", amount)
	}
	s.Text = m.say("By estimate, %s.", "据估计，%s。", outlook)
	if s.Exact {
		s.Text = m.say("With best play, %s.", "按最佳走法，%s。", outlook)
	}
	return s
}

// standing rates the position of a game of two players.
func (m reviewer) standing(ctx context.Context) (Standing, error) {
	if m.Game.Over() {
		return m.standingOf(m.Game, m.hero(), ai.Rating{Exact: true}), nil
	}
	ratings, err := ai.Rate(ctx, m.Game)
	if err != nil {
		return Standing{}, err
	}
	return m.standingOf(m.Game, m.Game.ToMove(), ratings[0]), nil
}

// course returns the standing before each line, and after the last. A turn tells only of
// its own player, so with more than two, the hero's next turn stands for those before it.
func (m reviewer) course(assessed []ai.Assessment) []Standing {
	g, two := m.Game.Clone(), m.Game.Rules().PlayerCount() == 2
	course := make([]Standing, len(assessed)+1)
	next := m.standingOf(g, m.hero(), ai.Rating{Exact: g.Over()})
	course[len(assessed)] = next
	for i, a := range slices.Backward(assessed) {
		over := g.Over()
		g.Undo()
		if !two && g.ToMove() != m.hero() {
			course[i] = next
			continue
		}
		if !over && (!two || i == len(assessed)-1) {
			course[i+1] = m.standingOf(g, g.ToMove(), a.Played)
		}
		course[i] = m.standingOf(g, g.ToMove(), a.Best)
		next = m.standingOf(g, g.ToMove(), ai.Rating{Margin: a.Best.Margin})
	}
	return course
}

// outlook is a clause for who stood to win.
func (m reviewer) outlook(side int) string {
	who := m.Explainer().Called(m.hero()).In(m.language)
	switch two := m.Game.Rules().PlayerCount() == 2; {
	case side == 0 && two:
		return m.say("neither side stood to win", "双方都赢不了")
	case side == 0:
		return m.say("%s stood to end level with the others' mean", "%s将与其他人的平均分持平", who)
	case side > 0 && !two:
		return m.say("%s stood to beat the others' mean", "%s将领先其他人的平均分", who)
	case !two:
		return m.say("%s stood to trail the others' mean", "%s将落后其他人的平均分", who)
	case side < 0:
		who = m.Explainer().Called(3 - m.hero()).In(m.language)
	}
	return m.say("%s stood to win", "%s能赢", who)
}

// Spans tells a review's course in a row for each run of lines with one outlook.
func (r *Review) Spans(s *session.Session, l render.Language) (rows []string) {
	m := reviewer{s, l}
	for from, to := 0, 0; from < len(r.Course)-1; from = to {
		first := r.Course[from]
		for to < len(r.Course)-1 && r.Course[to].side() == first.side() && r.Course[to].Exact == first.Exact {
			to++
		}
		lines, basis := m.say("Before lines %d to %d", "第%d到%d条线之前", from+1, to), m.say("an estimate", "估计")
		if to == from+1 {
			lines = m.say("Before line %d", "第%d条线之前", to)
		}
		if first.Exact {
			basis = m.say("proven", "已证明")
		}
		rows = append(rows, m.say("%s, %s (%s).", "%s，%s（%s）。", lines, m.outlook(first.side()), basis))
	}
	return rows
}
