package render_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func TestLanguageAsText(t *testing.T) {
	for text, want := range map[string]string{"en": "en", "ZH": "zh", "en-GB": "en", "zh_CN.UTF-8": "zh"} {
		l := render.Language(7)
		if err := l.UnmarshalText([]byte(text)); err != nil || string(must(l.MarshalText())) != want {
			t.Errorf("%q reads as %v, %v; want %s", text, l, err, want)
		}
	}
	for _, text := range []string{"", "fr", "english"} {
		l := render.Chinese
		if err := l.UnmarshalText([]byte(text)); err == nil || l != render.Chinese {
			t.Errorf("%q reads as %v, %v; want an error and no change", text, l, err)
		}
	}
}

func TestOutcome(t *testing.T) {
	square, row := walkthrough(2).At(4), walkthrough(4).At(0)
	board := square.Board()
	forbidding := must(triangles.NewGame(board, triangles.Rules{Name: "n", Allow: func(*triangles.Board, triangles.Move) bool { return false }}))
	worth := func(points int) *triangles.Game {
		g := played(board, triangles.Rules{Name: "n", Worth: func(*triangles.Board, triangles.Triangle) int { return points }})
		g.Undo()
		return g
	}
	for _, test := range []struct {
		game                   *triangles.Game
		move, english, chinese string
	}{
		{row, "A-B", "no triangle", "无三角形"},
		{walkthrough(1).At(2), "A-C", "closes 1 triangle", "封闭一个三角形"},
		{square, "A-C", "closes 2 triangles", "封闭2个三角形"},
		{worth(0), "A-C", "closes 2 triangles for 0 points", "封闭2个三角形，得0分"},
		{worth(-3), "A-C", "closes 2 triangles for -6 points", "封闭2个三角形，得-6分"},
		{square, "A-Z", "rejected: no such star", "被拒绝：没有这颗星星"},
		{square, "A-A", "rejected: both ends are the same star", "被拒绝：两端是同一颗星星"},
		{square, "A-B", "rejected: already drawn", "被拒绝：这条线已经画过"},
		{row, "A-C", "rejected: passes through a star (B)", "被拒绝：会经过一颗星星（B）"},
		{forbidding, "A-B", "rejected: not allowed by the rules", "被拒绝：规则不允许这条线"},
		{walkthrough(2).Game, "B-D", "rejected: crosses a line (A-C)", "被拒绝：会与已有的线相交（A-C）"},
		{played(must(triangles.Grid(3, 1)), triangles.Rules{}), "A-B", "rejected: the game is over", "被拒绝：游戏已经结束"},
	} {
		turn, err := test.game.Preview(move(test.move))
		if en, zh := render.English.Outcome(turn, err), render.Chinese.Outcome(turn, err); en != test.english || zh != test.chinese {
			t.Errorf("got %q and %q, want %q and %q", en, zh, test.english, test.chinese)
		}
	}
}

func TestStatusPutsTheWinnerFirst(t *testing.T) {
	three := walkthrough(1).Game.Board()
	for want, g := range map[string]*triangles.Game{
		"":                                       nil,
		"Player 2 to move.":                      walkthrough(5).Game,
		"Game over: Player 2 wins, 2 to 1.":      walkthrough(3).Game,
		"Game over: a draw, 1 to 1.":             walkthrough(4).Game,
		"Game over: Player 2 wins, 0 to 1.":      played(three, triangles.Rules{LowestWins: true}),
		"Game over: Player 3 wins, 1 to 0 to 0.": played(three, triangles.Rules{Players: 3}),
		"Game over: a draw between players 1 and 2, 0 to 0 to 1.": played(three, triangles.Rules{Players: 3, LowestWins: true}),
	} {
		if got := render.English.Status(g); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// narrow stands two ASCII letters in for each Chinese character, as a terminal gives it two columns.
func narrow(text string) string {
	return regexp.MustCompile(`[\p{Han}：（），。]`).ReplaceAllString(strings.ReplaceAll(text, "比", "vs"), "##")
}

func TestChineseColumnsLineUp(t *testing.T) {
	lines := strings.Split(narrow(output(render.Transcript, walkthrough(2), render.In(render.Chinese))), "\n")
	header, rows := lines[3], lines[4:10]
	for _, row := range rows {
		if got, want := strings.LastIndex(row, " "), strings.LastIndex(header, " "); got != want {
			t.Errorf("the score is in column %d under a heading in %d:\n%s\n%s", got, want, header, row)
		}
	}
}

func TestNotesAreWrapped(t *testing.T) {
	r := walkthrough(1)
	r.Record.Note = "one two three four five six\r\n\r\n一二三四五六七八，九\n" + strings.Repeat("x", 20)
	want := "one two three\nfour five six\n\n一二三四五六七\n八，九\n\nxxxxxxxxxxxxxxxx\nxxxx\n\n"
	if got := output(render.Transcript, r, render.Size(16, 0)); !strings.Contains(got, want) {
		t.Errorf("got:\n%s\nwant it to hold:\n%s", got, want)
	}
}

func TestColorChangesNoWords(t *testing.T) {
	r := walkthrough(6)
	plain, colored := output(render.Transcript, r), output(render.Transcript, r, render.Color(true))
	if strings.Contains(plain, "\x1b") || !strings.Contains(colored, "\x1b[38;5;202mPlayer 1\x1b[0m") {
		t.Errorf("colour should be on only when asked for:\n%q\n%q", plain, colored)
	}
	// Tints are made of dots, so those may differ.
	dots, codes := regexp.MustCompile(`\p{Braille}`), regexp.MustCompile("\x1b\\[[0-9;]+m")
	if a, b := dots.ReplaceAllString(plain, " "), dots.ReplaceAllString(codes.ReplaceAllString(colored, ""), " "); a != b {
		t.Errorf("without colour:\n%s\nwith:\n%s", a, b)
	}
}

func TestExplain(t *testing.T) {
	const nest = "stars: A(0,0) B(20,0) C(10,20) D(10,6)\nmoves: AB BC BD"
	for _, c := range []struct{ words, line, english, chinese string }{
		{"standard", "CD", "C-D: closes 1 triangle.", "C-D：封闭一个三角形。"},
		{"standard", "AC", "A-C: no triangle. A-B-C scores nothing: D is inside.", "A-C：无三角形。A-B-C 不得分：D 在里面。"},
		{"standard", "AB", "A-B rejected: already drawn", "A-B 被拒绝：这条线已经画过"},
		{"standard", "AZ", "A-Z rejected: no such star", "A-Z 被拒绝：没有这颗星星"},
		{"area", "AD", "A-D: closes 1 triangle for 120 points. A-B-D scores 120: the triangle is worth twice its area.",
			"A-D：封闭一个三角形，得120分。A-B-D 得120分：三角形的分数是它面积的两倍。"},
	} {
		g := must(replay.Run(must(replay.Parse(strings.NewReader("variant: " + c.words + "\n" + nest))))).Game
		line := must(triangles.ParseMove(c.line))
		if english, chinese := render.English.Explain(g, line), render.Chinese.Explain(g, line); english != c.english || chinese != c.chinese || g.Len() != 3 {
			t.Errorf("%s under %s: %q and %q, after %d lines", c.line, c.words, english, chinese, g.Len())
		}
	}
	if text := render.English.Explain(nil, triangles.Move{}); text != "" {
		t.Error(text)
	}
}
