package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
)

// A Language is one that the package writes in. Its methods give the words
// that pictures and tables use, for programs that print their own lines.
// As text it is "en" or "zh", so [flag.TextVar] can set one.
type Language int

// The languages. The zero value is English.
const (
	English = Language(phrase.English)
	Chinese = Language(phrase.Chinese) // in simplified characters
)

// String returns "en" or "zh".
func (l Language) String() string {
	switch l {
	case English:
		return "en"
	case Chinese:
		return "zh"
	}
	return fmt.Sprintf("Language(%d)", int(l))
}

// MarshalText returns "en" or "zh", or an error for any other value.
func (l Language) MarshalText() ([]byte, error) {
	if l != English && l != Chinese {
		return nil, fmt.Errorf("render: unknown language %d", int(l))
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads "en" or "zh" in any letter case, alone or with a region,
// as in "en-GB" and "zh_CN.UTF-8".
func (l *Language) UnmarshalText(text []byte) error {
	tag, _, _ := strings.Cut(strings.ReplaceAll(string(text), "_", "-"), "-")
	switch strings.ToLower(tag) {
	case "en":
		*l = English
	case "zh":
		*l = Chinese
	default:
		return fmt.Errorf("render: unknown language %q: want en or zh", text)
	}
	return nil
}

// Player names a player: "Player 1".
func (l Language) Player(p triangles.Player) string { return l.text(explain.Player(p)) }

// Outcome says what became of a line, given what [triangles.Game.Play]
// returned: "no triangle", "closes 2 triangles" or "rejected: crosses a line
// (A-C)". It gives the points too where they are not one for each triangle.
func (l Language) Outcome(turn triangles.Turn, err error) string {
	return l.text(explain.Outcome(turn, err))
}

// outcome is Outcome, and what the step gives to the other players.
func (l Language) outcome(s step) string {
	text := l.Outcome(s.Turn, s.err)
	for i, gain := range s.gains {
		if player := triangles.Player(i + 1); gain != 0 && player != s.Player {
			text += l.say(", %s for %s", "，%[2]s%[1]s", explain.Gain(gain), l.Player(player))
		}
	}
	return text
}

// Status says how a game stands: "Player 1 to move." or, with the winner's
// score first, "Game over: Player 2 wins, 6 to 3." It is empty for a nil game.
func (l Language) Status(g *triangles.Game) string {
	if g == nil || g.Board() == nil {
		return ""
	}
	return l.text(explain.Status(g))
}

// Unscored says why a triangle that the game's last line completed brings no points:
// "A-B-C scores nothing: H is inside." It is empty if there is no such triangle.
//
// That includes what only looks like a triangle, with a star on a side. Of several such
// triangles on one side of the line, it names only the smallest. It says nothing about a side
// on which a triangle scored.
func (l Language) Unscored(g *triangles.Game) string {
	if g == nil || g.Len() == 0 {
		return ""
	}
	return l.text(explain.New(g.Rules()).Unscored(g))
}

// Explain says why a line would be refused in this position, or else what it would score and
// why. It does not draw the line, and is empty for a nil game.
func (l Language) Explain(g *triangles.Game, m triangles.Move) string {
	if g == nil || g.Board() == nil {
		return ""
	}
	return l.text(explain.New(g.Rules()).Line(g, m))
}

// Compare says in a sentence what the better line does that the played one does not, as a player
// could see it on the board: "B-C closes 1 triangle, while A-D joins two groups of stars."
//
// It states only facts about the two lines, and does not search, so it never says that one is
// better. It draws neither. It is empty if it sees no difference, or if a line cannot be drawn.
func (l Language) Compare(g *triangles.Game, played, better triangles.Move) string {
	if g == nil || g.Board() == nil {
		return ""
	}
	return l.text(explain.Explainer{}.Compare(g, played, better).Sentence)
}

func (l Language) text(p phrase.Phrase) string { return p.In(phrase.Language(l)) }

// say words a phrase and chooses the language at once.
func (l Language) say(english, chinese string, args ...any) string {
	return l.text(phrase.New(english, chinese, args...))
}

func (l Language) aside(text string) string {
	return l.say(" (%s)", "（%s）", text)
}

// score gives the scores in the order of the players: "3:6".
func (l Language) score(scores []int) string { return l.text(explain.Score(scores)) }

// attempt describes a step in one line: "Player 1: A-C, closes 1 triangle".
func (l Language) attempt(s step) string { return l.tried(s.Turn, l.outcome(s)) }

func (l Language) tried(turn triangles.Turn, outcome string) string {
	return l.say("%s: %s, %s", "%s：%s，%s", l.Player(turn.Player), turn.Move, outcome)
}

func (l Language) game(number int) string { return l.say("Game %d", "第%d局", number) }

// title is the text itself, made printable, or else the name of the game.
func (l Language) title(text string) string {
	return cmp.Or(Printable(text), l.say("Triangles", "三角形"))
}
