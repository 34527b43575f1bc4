package web

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// A menu holds all that there is to choose from, with the house rules worded for one board.
type menu struct {
	Stars    int               `json:"stars"` // that the board really has
	MaxStars int               `json:"maxStars"`
	OwnBoard bool              `json:"ownBoard,omitempty"` // the server has one
	Levels   []level           `json:"levels"`             // from 1 up
	Choices  []choice          `json:"choices"`
	Start    map[string]string `json:"start"` // the server's rules, each with its numbers
	Think    int64             `json:"think"` // in milliseconds, so that the page knows how long to wait
}

type level struct {
	Name  string `json:"name"` // for the parameter "level"
	Title string `json:"title"`
}

type choice struct {
	Word     string `json:"word"`
	Argument string `json:"argument,omitempty"` // as in [variant.Word]
	Example  string `json:"example,omitempty"`  // of the argument
	Title    string `json:"title"`
	Sentence string `json:"sentence"`
	Own      bool   `json:"own,omitempty"`    // it is the server's own hooks
	Option   bool   `json:"option,omitempty"` // it mixes with those
}

func listChoices(r *request) (any, error) {
	s, l := r.server, phrase.Language(r.language)
	board := r.session.Game.Board()
	m := menu{
		Stars: board.Len(), MaxStars: s.maxStars, OwnBoard: s.board != nil,
		Start: explain.New(s.rules).Items(), Think: s.think.Milliseconds(),
	}
	for number := 1; number <= session.LevelCount; number++ {
		name, title := session.LevelName(number)
		m.Levels = append(m.Levels, level{name, title.In(l)})
	}
	if name := s.own.Name; name != "" {
		sentence := phrase.Or(s.description, phrase.New("This site's own rules.", "本站自己的规则。"))
		m.Choices = append(m.Choices, choice{Word: name, Title: name, Sentence: sentence.In(l), Own: true})
	}
	examples := map[string]string{words.Players: "3", words.Lines: "2", words.FirstTo: "3", words.MaxLength: strconv.Itoa(session.UsefulLength(board))}
	for _, w := range words.Table {
		title, sentence := explain.Word(w, board)
		if !strings.EqualFold(w.Name, r.server.own.Name) {
			m.Choices = append(m.Choices, choice{w.Name, w.Argument, examples[w.Name], title.In(l), sentence.In(l), false, w.Option})
		}
	}
	return m, nil
}

// chosenRules reads the parameter "variant": words, or the name of the server's own
// hooks and the words that need none.
func (r *request) chosenRules() (triangles.Rules, error) {
	if !r.query.Has("variant") {
		return r.server.rules, nil
	}
	text, own := r.query.Get("variant"), false
	if r.server.own.Name != "" {
		name := regexp.MustCompile(`(?i)(^|[,;])\s*` + regexp.QuoteMeta(strings.ToValidUTF8(strings.TrimSpace(r.server.own.Name), "\ufffd")) + `\s*($|[,;])`)
		text, own = name.ReplaceAllString(text, ","), name.MatchString(text)
	}
	if _, err := words.Parse(text); err != nil {
		return triangles.Rules{}, badWords(err)
	}
	rules, err := variant.Parse(text)
	switch {
	case !own:
		return rules, err
	case rules.HasHooks():
		return rules, phrase.Errorf("%.80q mixes only with extra-move, players and lowest-wins", "%.80q 只能与“再走一步”“多人对局”和“低分获胜”同时使用。", r.server.own.Name)
	}
	return rules.WithHooks(r.server.own), nil
}

func badWords(err error) error {
	chinese := "这些规则无法识别：名称必须拼写正确，数字框里只能填整数，“一次多条线”和“掷骰子”只能选一个。"
	if bad, ok := errors.AsType[*words.NumberError](err); ok && bad.Word.Argument != "" {
		title, _ := explain.Word(bad.Word, nil)
		chinese = fmt.Sprintf("“%s”需要 %d 到 %d 的整数。", title.Chinese(), bad.Word.Least, bad.Word.Most)
	}
	return phrase.Errorf(err.Error(), chinese)
}
