package match

import (
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/variant"
)

// Status is [render.Language.Status], and also knows of a resignation.
func (m *Match) Status(l render.Language) string {
	if m.resigned != 0 {
		return cli.Say(l, "Game over: %s resigns.", "游戏结束：%s认输。", l.Player(m.resigned))
	}
	return l.Status(m.Game)
}

// Winners returns who won, on the board or as the one player who did not resign.
func (m *Match) Winners() []triangles.Player {
	if m.resigned != 0 && m.Game.Rules().PlayerCount() == 2 {
		return []triangles.Player{3 - m.resigned}
	}
	return m.Game.Winners()
}

// Verdict says how a game against the computer ended, or is "" if the status says it all.
func (m *Match) Verdict(l render.Language) string {
	switch winners := m.Winners(); {
	case len(winners) == 0 || m.Game.Len() == 0 && m.resigned == 0:
		return ""
	case !slices.ContainsFunc(winners, func(p triangles.Player) bool { return !m.IsComputer(p) }):
		return cli.Say(l, "The computer wins.", "电脑赢了。")
	case !slices.ContainsFunc(winners, m.isYou):
		return ""
	case len(winners) > 1:
		return cli.Say(l, "It is a draw.", "打成平局。")
	}
	return cli.Say(l, "You win!", "你赢了！")
}

// Ending says why the game is over, or is "".
func (m *Match) Ending(l render.Language) string {
	g := m.Game
	lines, _ := g.Board().Triangulation()
	switch {
	case m.resigned != 0:
		return cli.Say(l, "Undo takes the resignation back.", "悔棋（undo）可以撤回认输。")
	case !g.Over():
		return ""
	case g.Len() == 0:
		return cli.Say(l, "On this board, these rules leave no triangle to close.", "按这些规则，这个棋盘上围不出三角形。")
	case (g.Rules().Ends != nil || g.Rules().Permit != nil) && g.Len()+len(g.Setup().Lines) < lines:
		return cli.Say(l, "The house rules end the game here.", "按本局规则，对局到此结束。")
	}
	return cli.Say(l, "No more triangles can be closed.", "再也围不出三角形了。")
}

// Turn says if the player to move has just moved, and how many lines they have left.
func (m *Match) Turn(l render.Language) string {
	if m.Over() {
		return ""
	}
	g, who := m.Game, m.Game.ToMove()
	subject, s, has := l.Player(who), "s", "has"
	if m.isYou(who) {
		subject, s, has = cli.Say(l, "You", "你"), "", "have"
	} else if m.IsComputer(who) && g.Rules().PlayerCount() == 2 {
		subject = cli.Say(l, "The computer", "电脑")
	}
	var sentences []string
	left, counted := variant.LinesLeft(g)
	if history := g.History(); len(history) > 0 && history[len(history)-1].Player == who {
		if g.Rules().ExtraMove && history[len(history)-1].Closed != nil {
			sentences = append(sentences, cli.Say(l, "%s closed a triangle and move%s again.", "%[1]s围成了三角形，再走一步。", subject, s))
		} else if !counted {
			sentences = append(sentences, cli.Say(l, "%s move%s again.", "%[1]s再走一步。", subject, s))
		}
	}
	if lines := plural(left, "line"); counted {
		sentences = append(sentences, cli.Say(l, "%s %s %d %s left.", "%[1]s还要画%[3]d条线。", subject, has, left, lines))
	}
	return strings.Join(sentences, cli.Say(l, " ", ""))
}

func plural(n int, word string) string {
	if n == 1 {
		return word
	}
	return word + "s"
}

// About returns the record's title, date and note, as printable paragraphs.
func (m *Match) About() []string {
	var about []string
	for _, text := range slices.Concat([]string{m.record.Title, m.record.Date}, strings.Split(m.record.Note, "\n")) {
		if text = strings.TrimSpace(text); text != "" {
			about = append(about, render.Printable(text))
		}
	}
	return about
}

// A Comment is what a record says of a step, which may be a rejected one.
type Comment struct {
	After int    `json:"after"` // the lines drawn once the step is over
	Text  string `json:"text"`  // printable, and led by the step's line
}

// Comments returns those that the record still has.
func (m *Match) Comments() []Comment {
	var comments []Comment
	drawn := 0
	for _, step := range m.Record().Steps {
		if !step.Outcome.Rejected {
			drawn++
		}
		if step.Comment != "" {
			comments = append(comments, Comment{drawn, step.Move.String() + ": " + render.Printable(step.Comment)})
		}
	}
	return comments
}
