package match

import (
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/say"
	"github.com/triangles/triangles/replay/render"
)

// Teller explains the game to those at the table.
func (m *Match) Teller(l render.Language) say.Teller {
	if m.teller == nil {
		m.teller = new(say.English.Of(m.Game.Rules()))
	}
	t := *m.teller
	t.Language = say.Language(l)
	for p := triangles.Player(1); int(p) <= m.Game.Rules().PlayerCount(); p++ {
		if m.isYou(p) {
			t.You = p
		} else if m.IsComputer(p) && m.Game.Rules().PlayerCount() == 2 {
			t.Computer = p
		}
	}
	return t
}

// HouseRules explains each way in which the game is not the standard one.
func (m *Match) HouseRules(l render.Language) []string {
	t := m.Teller(l)
	all := t.Rules(m.Game.Board())
	if len(m.Game.Setup().Lines) > 0 {
		all = append(all, t.Say("Some lines were there at the start, and belong to nobody.", "有些线开局时就已画好，不属于任何人。"))
	}
	return all
}

// Status is [render.Language.Status], and also knows of a resignation.
func (m *Match) Status(l render.Language) string {
	if m.resigned != 0 {
		return say.Language(l).Say("Game over: %s resigns.", "游戏结束：%s认输。", l.Player(m.resigned))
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
		return say.Language(l).Say("The computer wins.", "电脑赢了。")
	case !slices.ContainsFunc(winners, m.isYou):
		return ""
	case len(winners) > 1:
		return say.Language(l).Say("It is a draw.", "打成平局。")
	}
	return say.Language(l).Say("You win!", "你赢了！")
}

// Ending says why the game is over, or is "".
func (m *Match) Ending(l render.Language) string {
	if m.resigned != 0 {
		return say.Language(l).Say("Undo takes the resignation back.", "悔棋（undo）可以撤回认输。")
	}
	return m.Teller(l).Ending(m.Game)
}

// Turn says if the player to move has just moved, what they rolled, and how many lines they have left.
func (m *Match) Turn(l render.Language) string {
	if m.Over() {
		return ""
	}
	return m.Teller(l).Turn(m.Game)
}

func plural(n int, word string) string {
	if n == 1 {
		return word
	}
	return word + "s"
}

// Title returns the record's.
func (m *Match) Title() string { return m.record.Title }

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
