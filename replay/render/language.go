package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/say"
)

// A Language is one that the package writes in. Its methods give the words
// that pictures and tables use, for programs that print their own lines.
// As text it is "en" or "zh", so [flag.TextVar] can set one.
type Language int

// The languages. The zero value is English.
const (
	English Language = iota
	Chinese          // in simplified characters
)

// String returns "en" or "zh".
func (l Language) String() string {
	if l != English && l != Chinese {
		return fmt.Sprintf("Language(%d)", int(l))
	}
	return l.pick("en", "zh")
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
func (l Language) Player(p triangles.Player) string { return say.Language(l).Player(p) }

// Outcome says what became of a line, given what [triangles.Game.Play]
// returned: "no triangle", "closes 2 triangles" or "rejected: crosses a line
// (A-C)". It gives the points too where they are not one for each triangle.
func (l Language) Outcome(turn triangles.Turn, err error) string {
	if err != nil {
		return l.pick("rejected: ", "被拒绝：") + say.Language(l).Reason(err)
	}
	text := l.closes(len(turn.Closed))
	switch {
	case turn.Points == len(turn.Closed):
		return text
	case len(turn.Closed) == 0:
		return text + l.pick(", ", "，") + l.points(turn.Points)
	}
	return text + l.pick(" for ", "，") + l.points(turn.Points)
}

func (l Language) points(n int) string {
	if n == 1 {
		return fmt.Sprintf(l.pick("%d point", "得%d分"), n)
	}
	return fmt.Sprintf(l.pick("%d points", "得%d分"), n)
}

// outcome is Outcome, and what the step gives to the other players.
func (l Language) outcome(s step) string {
	text := l.Outcome(s.Turn, s.err)
	for i, gain := range s.gains {
		if player := triangles.Player(i + 1); gain != 0 && player != s.Player {
			text += fmt.Sprintf(l.pick(", %s for %s", "，%[2]s%[1]s"), l.points(gain), l.Player(player))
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
	if !g.Over() {
		return fmt.Sprintf(l.pick("%s to move.", "轮到%s。"), l.Player(g.ToMove()))
	}
	scores := g.Scores()
	slices.Sort(scores)
	if !g.Rules().LowestWins {
		slices.Reverse(scores)
	}
	outcome := l.pick("a draw", "平局")
	if winners := g.Winners(); len(winners) == 1 {
		outcome = l.wins(winners[0])
	} else if len(winners) < len(scores) {
		outcome = fmt.Sprintf(l.pick("a draw between players %s", "玩家%s并列第一"), list(winners, l.pick(" and ", "、")))
	}
	return fmt.Sprintf(l.pick("Game over: %s, %s.", "游戏结束：%s，%s。"), outcome, list(scores, l.pick(" to ", "比")))
}

// Unscored says why a triangle that the game's last line completed brings no points:
// "A-B-C scores nothing: H is inside." It is empty if there is no such triangle.
//
// That includes what only looks like a triangle, with a star on a side. On each side
// of the line it speaks of the smallest one, and of none round one that scored.
func (l Language) Unscored(g *triangles.Game) string {
	if g == nil || g.Len() == 0 {
		return ""
	}
	return say.Language(l).Of(g.Rules()).Unscored(g)
}

// pick keeps the two wordings of a sentence side by side, where it is used.
func (l Language) pick(english, chinese string) string {
	if l == Chinese {
		return chinese
	}
	return english
}

func (l Language) closes(count int) string {
	switch count {
	case 0:
		return l.pick("no triangle", "无三角形")
	case 1:
		return l.pick("closes 1 triangle", "封闭一个三角形")
	}
	return fmt.Sprintf(l.pick("closes %d triangles", "封闭%d个三角形"), count)
}

func (l Language) wins(p triangles.Player) string {
	return fmt.Sprintf(l.pick("%s wins", "%s获胜"), l.Player(p))
}

func (l Language) aside(text string) string {
	return fmt.Sprintf(l.pick(" (%s)", "（%s）"), text)
}

// score gives the scores in the order of the players: "3:6".
func (l Language) score(scores []int) string { return say.Language(l).Score(scores) }

// attempt describes a step in one line: "Player 1: A-C, closes 1 triangle".
func (l Language) attempt(s step) string { return l.tried(s.Turn, l.outcome(s)) }

func (l Language) tried(turn triangles.Turn, outcome string) string {
	return fmt.Sprintf(l.pick("%s: %s, %s", "%s：%s，%s"), l.Player(turn.Player), turn.Move, outcome)
}

func (l Language) game(number int) string { return fmt.Sprintf(l.pick("Game %d", "第%d局"), number) }

// title is the text itself, made printable, or else the name of the game.
func (l Language) title(text string) string {
	return cmp.Or(Printable(text), l.pick("Triangles", "三角形"))
}

func list[T ~int](numbers []T, separator string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(int(n))
	}
	return strings.Join(words, separator)
}
