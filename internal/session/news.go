package session

import (
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
)

// Explainer explains the game to those who play it.
func (s *Session) Explainer() explain.Explainer {
	if s.explainer == nil {
		s.explainer = new(explain.New(s.Game.Rules()))
	}
	e := *s.explainer
	for p := triangles.Player(1); int(p) <= s.Game.Rules().PlayerCount(); p++ {
		if s.isYou(p) {
			e.You = p
		} else if s.IsComputer(p) && s.Game.Rules().PlayerCount() == 2 {
			e.Computer = p
		}
	}
	return e
}

// HouseRules explains each way in which the game is not the standard one.
func (s *Session) HouseRules() []phrase.Phrase {
	all := s.Explainer().Rules(s.Game.Board())
	if len(s.Game.Setup().Lines) > 0 {
		all = append(all, phrase.New("Some lines were there at the start, and belong to nobody.", "有些线开局时就已画好，不属于任何人。"))
	}
	return all
}

// Status is [explain.Status], and also knows of a resignation.
func (s *Session) Status() phrase.Phrase {
	if s.resigned != 0 {
		return phrase.New("Game over: %s resigns.", "游戏结束：%s认输。", explain.Player(s.resigned))
	}
	return explain.Status(s.Game)
}

// Winners returns who won, on the board or as the one player who did not resign.
func (s *Session) Winners() []triangles.Player {
	if s.resigned != 0 && s.Game.Rules().PlayerCount() == 2 {
		return []triangles.Player{3 - s.resigned}
	}
	return s.Game.Winners()
}

// WhoWon says how a game against the computer ended, or nothing if the status says it all.
func (s *Session) WhoWon() phrase.Phrase {
	switch winners := s.Winners(); {
	case len(winners) == 0 || s.Game.Len() == 0 && s.resigned == 0:
		return phrase.Phrase{}
	case !slices.ContainsFunc(winners, func(p triangles.Player) bool { return !s.IsComputer(p) }):
		return phrase.New("The computer wins.", "电脑赢了。")
	case !slices.ContainsFunc(winners, s.isYou):
		return phrase.Phrase{}
	case len(winners) > 1:
		return phrase.New("It is a draw.", "打成平局。")
	}
	return phrase.New("You win!", "你赢了！")
}

// Ending says why the game is over, if it is.
func (s *Session) Ending() phrase.Phrase {
	if s.resigned != 0 {
		return phrase.New("Undo takes the resignation back.", "悔棋（undo）可以撤回认输。")
	}
	return s.Explainer().Ending(s.Game)
}

// Turn says if the player to move has just moved, what they rolled, and how many lines they have left.
func (s *Session) Turn() phrase.Phrase {
	if s.Over() {
		return phrase.Phrase{}
	}
	return s.Explainer().Turn(s.Game)
}

// Title returns the record's.
func (s *Session) Title() string { return s.record.Title }

// About returns the record's title, date and note, as printable paragraphs.
func (s *Session) About() []string {
	var about []string
	for _, text := range slices.Concat([]string{s.record.Title, s.record.Date}, strings.Split(s.record.Note, "\n")) {
		text = strings.TrimSpace(text)
		if text != "" {
			about = append(about, phrase.Printable(text))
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
func (s *Session) Comments() []Comment {
	var comments []Comment
	drawn := 0
	for _, step := range s.Record().Steps {
		if !step.Outcome.Rejected {
			drawn++
		}
		if step.Comment != "" {
			comments = append(comments, Comment{drawn, step.Move.String() + ": " + phrase.Printable(step.Comment)})
		}
	}
	return comments
}
