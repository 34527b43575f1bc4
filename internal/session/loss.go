package session

import (
	"bytes"
	"reflect"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
)

// Loss says, in a clause, what would be lost if the session's record were written over
// a text. It says nothing if the text is this game, as it is now or as it was earlier.
func (s *Session) Loss(text []byte) phrase.Phrase {
	earlier, err := Open("", text, s.Game.Rules())
	// A game that has not begun has the key "stars:", which somebody's list of points lacks.
	if err != nil || earlier.record.Steps == nil && !bytes.Contains(bytes.ToLower(text), []byte("stars")) {
		return phrase.New("it is not the record of one game", "它不是一局对局的记录")
	}
	old, now := &earlier.record, s.Record()
	switch {
	case !reflect.DeepEqual(earlier.start(), s.start()):
		return phrase.New("it holds another game", "它存的是另一局")
	case !slices.EqualFunc(old.Steps, now.Steps[:min(len(old.Steps), len(now.Steps))], sameLine):
		return phrase.New("it has lines that this game does not have", "它有这一局里没有的线")
	case earlier.resigned != 0 && earlier.resigned != s.resigned:
		return phrase.New("it ends in a resignation that this game does not have", "它以认输结束，而这一局没有")
	case earlier.DroppedLine() > 0:
		return phrase.New("its line %d has a # comment or other words that a record does not keep", "它的第%d行有 # 注释或其他不会存入记录的文字", earlier.DroppedLine())
	}
	kept := writings(now)
	for _, text := range writings(old) {
		if _, found := slices.BinarySearch(kept, text); !found {
			return phrase.New("it has the words %.40q, which this game does not have", "它有这一局里没有的文字 %.40q", text)
		}
	}
	return phrase.Phrase{}
}

// start returns the board, rules and setup, each in one form.
func (s *Session) start() *replay.Record {
	r := replay.FromGame(s.At(0))
	r.Rules.Players = r.Rules.PlayerCount()
	return r
}

func sameLine(a, b replay.Step) bool {
	return triangles.Join(a.Move.A, a.Move.B) == triangles.Join(b.Move.A, b.Move.B)
}

// writings returns what people wrote in a record, sorted, and "".
func writings(r *replay.Record) []string {
	all := append([]string{"", r.Title, r.Date, r.Note}, slices.DeleteFunc(slices.Clone(r.Names), IsComputerName)...)
	for _, step := range r.Steps {
		all = append(all, step.Comment)
	}
	slices.Sort(all)
	return all
}
