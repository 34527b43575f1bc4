package replay_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// The parts of a record in the clean form, for each test to vary one.
const (
	cleanHeader = "title: Café #1\nextra-move: on\n"
	cleanStars  = "\nstars:\nA -4 0\nB 8 0\nC 8 8\nD 0 8\n"
	cleanMoves  = `
moves:
1. Player 1: A-B, no triangle (0:0)
2. Player 2: C-B, no triangle (0:0)
3. Player 1: A-C, closes 1 triangle (1:0)
4. Player 1: B-D, rejected: crosses a line (1:0)
`
	cleanResult = "\nresult: unfinished\n"
	clean       = cleanHeader + cleanStars + cleanMoves + cleanResult
)

func replace(text string, oldNew ...string) string {
	return strings.NewReplacer(oldNew...).Replace(text)
}

func encode(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

// readLike checks that each form reads as the same record as a clean text.
func readLike(t *testing.T, want string, forms map[string]string) {
	t.Helper()
	for name, text := range forms {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, mustWrite(t, mustParse(t, text))); diff != "" {
				t.Errorf("(-clean +read):\n%s", diff)
			}
		})
	}
}

func TestFormsOfAFile(t *testing.T) {
	body := cleanStars + cleanMoves + cleanResult
	readLike(t, clean, map[string]string{
		"clean":                        clean,
		"upper case":                   "TITLE: Café #1\nEXTRA-MOVE: ON\n" + strings.ToUpper(body),
		"lower case":                   cleanHeader + strings.ToLower(body),
		"BOM":                          "\ufeff" + clean,
		"CRLF":                         replace(clean, "\n", "\r\n"),
		"CR":                           replace(clean, "\n", "\r"),
		"line separators":              replace(clean, "\n", "\u2028"),
		"no final line end":            strings.TrimSpace(clean),
		"no blank lines":               replace(clean, "\n\n", "\n"),
		"more blank lines":             "\n\n" + replace(clean, "\n", " \n\t\n"),
		"indented":                     replace(clean, "\n", "\n    "),
		"tabs":                         cleanHeader + replace(body, " ", "\t"),
		"no-break spaces":              cleanHeader + replace(body, " ", "\u00a0"),
		"zero-width spaces":            cleanHeader + replace(body, " ", " \u200b"),
		"comments":                     "# a: b\n" + cleanHeader + replace(body, "\n", " # C-D, 3: 4\n# moves:\n"),
		"Markdown fence":               "```text\n" + clean + "```\n",
		"tilde fence":                  "~~~\n" + clean + "~~~",
		"Markdown heading":             "# Tuesday's game\n\n```\n" + clean + "```\n",
		"plain heading":                "Tuesday's game\n" + clean,
		"underlined heading":           "Triangles\n=========\n" + clean,
		"heading with a number":        "Game 3: a rematch at 10:30\n" + clean,
		"heading with a dash":          "A well-known game - Ann v Bo\n" + clean,
		"heading that a key bears out": "A game with the extra move\n" + clean,
		"heading with two players":     "A game for 2 players\n" + clean,
		"bold keys":                    replace(clean, "title:", "**Title:**", "extra-move:", "**Extra move**:", "stars:", "**Stars:**"),
		"arrows":                       replace(clean, "A-B", "A->B", "C-B", "C → B"),
		"Chinese heading":              "第一个三角形\n" + clean,
		"Extra move = Yes":             "Title = Café #1\nExtra move = Yes\n" + body,
		"other spellings of keys":      "title:Café #1\nextra_move : TRUE # why not\nlowestwins: no\nnote:\n" + body,
		"keys at the end":              body + cleanHeader,
		"result first":                 cleanHeader + cleanResult + cleanStars + cleanMoves,
		"result on its own row":        replace(clean, "result: ", "result:\n"),
		"sections without colons":      replace(clean, "stars:", "Stars", "moves:", "Moves"),
		"full width": "title：Café #1\nextra-move＝ｏｎ\n" +
			replace(body, ":", "：", ",", "，", "(", "（", ")", "）", ". ", "．", " ", "　", "A", "Ａ", "1", "１", "-", "－"),

		"UTF-16LE":                encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), replace(clean, "\n", "\r\n")),
		"UTF-16BE":                encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"bad byte in the heading": "Gr\xf6\xdfe\n" + clean,
		"heading in GB18030":      encode(t, simplifiedchinese.GB18030, "第1局\n") + clean,
		"bad byte in a # row":     "# Gr\xf6\xdfe\n" + clean + "# \xff",
	})
}

func TestOtherEncodingsAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		line int
	}{
		"Windows-1252":       {encode(t, charmap.Windows1252, "\ntitle: Größe"+cleanStars), 2},
		"a name":             {encode(t, charmap.Windows1252, "player 1: Zoë"+cleanStars), 1},
		"a comment":          {encode(t, charmap.Windows1252, "{Größe}"+cleanStars), 1},
		"a first star":       {encode(t, charmap.Windows1252, "–2,3\n0,0\n8,0\n4,6"), 1},
		"GB18030":            {encode(t, simplifiedchinese.GB18030, "title: 第一个三角形"+cleanStars), 1},
		"UTF-16LE, no mark":  {encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean), 1},
		"UTF-16BE, no mark":  {encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "0,0\n8,0\n4,6\n"), 1},
		"UTF-32LE":           {encode(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean), 1},
		"UTF-32BE":           {encode(t, utf32.UTF32(utf32.BigEndian, utf32.UseBOM), clean), 1},
		"UTF-16 after UTF-8": {square + encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean), 2},
	} {
		_, err := replay.Parse(strings.NewReader(c.text))
		if syntax, ok := errors.AsType[*replay.SyntaxError](err); !ok || syntax.Line != c.line || !strings.HasSuffix(err.Error(), " as UTF-8") {
			t.Errorf("%s: %v", name, err)
		}
		if got, want := outline(strings.NewReader(c.text)), fmt.Sprint("bad@", c.line); got != want {
			t.Errorf("%s, as a collection: %s", name, got)
		}
	}
	if got := mustParse(t, "title: a\ufffdb"+cleanStars).Title; got != "a\ufffdb" {
		t.Errorf("a replacement character reads as %q", got)
	}
}

func TestTablesOfStars(t *testing.T) {
	want := []triangles.Point{{X: 0, Y: 0}, {X: 8, Y: 0}, {X: 4, Y: 6}}
	for _, text := range []string{
		"sep=;/x;y/0;0/8;0/4;6", `"SEP=,"/Stars of May/x,y/0,0/8,0/4,6`, "sep=\t/0\t0/8\t0/4\t6",
		",x,y/0,0,0/1,8,0/2,4,6", `"","x","y"/"1",0,0/"2",8,0/"3",4,6`, "\tx\ty/0\t0\t0/1\t8\t0/2\t4\t6", ",x,y/,0,0/,8,0/,4,6",
		"id;X;Y/1;0;0/2;8;0/3;4;6", ",name,x,y/0,B,8.0,0.0/1,A,0.0,0.0/2,C,4.0,6.0", "Unnamed: 0,x,y/0,0,0/1,8,0/2,4,6",
		"|    | x | y |/|--:|--:|--:|/| 0 | 0 | 0 |/| 1 | 8 | 0 |/| 2 | 4 | 6 |",
		"y,x/0,0/0,8/6,4", "Y X/0 0/0 8/6 4", "stars:/label,y,x,,/A,0,0,,/B,0,8,,/C,6,4,,", "My stars/pos_y,pos_x/0,0/0,8/6,4",
		"Y (mm);X (mm)/0;0/0;8/6;4", "x,y,name/8,0,B/0,0,A/4,6,C", ",y,x/0,0,0/1,0,8/2,6,4",
		"Team Y, team X/stars: (0,0) (8,0) (4,6)", "Y vs X/0,0/8,0/4,6", "Version 1.2/0,0/8,0/4,6", "Cup 2024-05-01/0,0/8,0/4,6",
	} {
		record, err := replay.Parse(strings.NewReader(strings.ReplaceAll(text, "/", "\n")))
		if err != nil || !slices.Equal(record.Stars, want) {
			t.Errorf("%q: %v, %v", text, record, err)
		}
	}
	for text, cause := range map[string]string{
		"2.50E+00,1.50E+00/0,0/8,0/4,6": "line 1: a coordinate must be a whole number",
		"A;2.5;1.5/0,0/8,0/4,6":         "line 1: a coordinate must be a whole number",
		"1e3,2e3/0,0/8,0/4,6":           "line 1: a star is",
		"NaN,3/0,0/8,0/4,6":             "line 1: expected a coordinate",
		"3,NA/0,0/8,0/4,6":              "line 1: expected a coordinate",
		",x,y/0,0,0/1,8,/2,4,6/3,9,9":   "line 3: \"1,8,\" does not fit the header",
		"x,y/0,0/(8),0/4,6":             "line 3: a number alone in brackets",
		"x,y/1,000,3/8,0/4,6":           "line 2:",
		"x,y,z/0,0,1/8,0,1/4,6,1":       "line 2: \"0,0,1\" does not fit the header",
	} {
		if _, err := replay.Parse(strings.NewReader(strings.ReplaceAll(text, "/", "\n"))); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}

func TestFormsOfStars(t *testing.T) {
	forms := map[string]string{
		"brackets":          "A: (-4, 0)\nB: (8, 0)\nC = (8, 8)\nD(0,8)",
		"semicolons":        "A;-4;0\nB;8;0\nC;8;8\nD;0;8",
		"unnamed":           "-4,0\n8,0\n8 8\n(0, 8)",
		"some named":        "A: (-4, 0)\n8,0\nC;8;8\n0,8",
		"any order":         "D 0 8\nB 8 0\nA -4 0\nC 8 8",
		"minus sign U+2212": "A −4 0\nB +8 0\nC 8 8\nD 0 8",
		"en dash as minus":  "A –4 0\nB 8 0\nC 8 8\nD 0 8",
		"one row":           "A(-4,0), B(8,0), C(8,8), D(0,8)",
		"one row, unnamed":  "(-4,0) (8,0) (8,8) (0,8)",
		"bullets":           "- A -4 0\n* B 8 0\n• C 8 8\n- D 0 8",
		"spreadsheet":       "name,x,y\n\"A\",-4,0,\n,,,\nB,8,0,\nC,8,8,\nD,0,8,",
		"Markdown table":    "| Star | x | y |\n|:--|--:|--:|\n| A | -4 | 0 |\n| B | 8 | 0 |\n| C | 8 | 8 |\n| D | 0 | 8 |",
	}
	for name, stars := range forms {
		forms[name] = cleanHeader + "stars:\n" + stars
	}
	readLike(t, cleanHeader+cleanStars, forms)
}

func underMoves(forms map[string]string) map[string]string {
	for name, moves := range forms {
		forms[name] = cleanHeader + cleanStars + "moves:\n" + moves
	}
	return forms
}

func TestFormsOfBareMoves(t *testing.T) {
	forms := map[string]string{
		"one a row":         "A-B\nC-B\nA-C",
		"spaces":            "A B\nC B\nA C",
		"nothing between":   "AB\ncb\nAc",
		"one row":           "A-B C-B A-C",
		"one row, commas":   "ab, cb; ac.",
		"one row, mixed":    "A - B cb A C",
		"one row, spaces":   "A B C B A C",
		"double dashes":     "A--B C——B A-C",
		"bullets":           "- A-B\n* C-B\n- AC",
		"columns":           "A,B\nC;B\nA\tC",
		"numbered":          "1. A-B\n2) CB\n3: A C",
		"numbered, one row": "1. A-B 2. C-B 3. A-C",
		"numbered in words": "Move 1: A-B\nStep 2 - C-B\n3、A-C",
	}
	for _, dash := range "‐‑‒–—―−﹣－ー" {
		forms[fmt.Sprintf("dash %U", dash)] = replace("A-B C - B A-C", "-", string(dash))
	}
	readLike(t, cleanHeader+cleanStars+"\nmoves:\n1. A-B\n2. C-B\n3. A-C\n", underMoves(forms))
}

func TestFormsOfSteps(t *testing.T) {
	readLike(t, cleanHeader+cleanStars+cleanMoves, underMoves(map[string]string{
		"terse": "P1 AB no 0-0\nP2 CB no 0-0\nP1 AC 1 triangle 1-0\nP1 BD rejected crosses 1-0",
		"wordy": `Player one: A-B - no triangles - score 0 to 0
			Player two: C-B closes no triangle, score: 0 : 0
			Player 1 - A-C closes a triangle! (1–0)
			Player 1: B-D rejected (crosses a drawn line) [1:0]`,
		"Markdown table": `| No. | Player | Line | Outcome | Score |
			|---|---|---|---|---|
			| 1 | 1 | A-B | no triangle | 0:0 |
			| 2 | 2 | C-B | closes 0 triangles | 0:0 |
			| 3 | 1 | **A-C** | closed one triangle | 1:0 |
			| 4 | 1 | B-D | rejected: crosses a line | 1:0 |`,
		"two languages": "1 玩家1 A-B no triangle 0比0\n2 Player 2 C-B 无三角形 0:0\n3 P1 A-C 封闭了 1 个三角形 1∶0\n4 P1 B-D 被拒绝 crosses 1:0",
	}))
}

func TestWhatIsInTheWayMayBeNamed(t *testing.T) {
	texts := walkthroughTexts(t)
	readLike(t, texts[1], map[string]string{
		"crosses A-C":      replace(texts[1], "crosses a line", "crosses A-C"),
		"line in brackets": replace(texts[1], "crosses a line", "crosses a line (CA)"),
	})
	readLike(t, texts[3], map[string]string{
		"through B":        replace(texts[3], "through a star", "through B"),
		"through star B":   replace(texts[3], "through a star", "through star b"),
		"star in brackets": replace(texts[3], "passes through a star", "会经过一颗星星（B）"),
	})
}

func TestFormsOfAResult(t *testing.T) {
	const game = "extra-move: off\n" + cleanStars + "\nmoves:\n1. A-B"
	readLike(t, game+" (1:2)\n\nresult: Player 2 wins\n", map[string]string{
		"terse":                     game + " 1:2\nResult = p2 won.",
		"score by player":           game + "\nresult: Player 2 wins (1:2)",
		"winner's score first":      game + "\nresult: Player 2 wins, 2-1",
		"score in both places":      game + " 1:2\nresult: Player 2 wins 2:1",
		"caption":                   game + "\nGame over: Player 2 wins, 2 to 1.",
		"caption and result, alike": game + "\n游戏结束:玩家2获胜,2比1。\nresult: Player 2 wins",
	})
	const lowest = "extra-move: off\nlowest-wins: on\n" + cleanStars + "\nmoves:\n1. A-B"
	readLike(t, lowest+" (2:-1)\n\nresult: Player 2 wins\n", map[string]string{
		"lowest, score by player":      lowest + "\nresult: Player 2 wins 2:-1",
		"lowest, winner's score first": lowest + "\nresult: Player 2 wins -1:2",
	})
}

// row returns n stars in a row, under "stars:", and then "moves:".
func row(n int) string {
	var b strings.Builder
	b.WriteString("stars:\n")
	for i := range n {
		fmt.Fprintf(&b, "%d,0\n", i)
	}
	return b.String() + "moves:\n"
}

func TestNamesOnLargeBoards(t *testing.T) {
	for _, c := range []struct {
		stars       int
		moves, want string
	}{
		{26, "ZA to", "Z-A; T-O"},
		{26, "A-B no", "A-B, no triangle"},
		{26, "N-O n o ON", "N-O; N-O; O-N"},
		{30, "BC", "B-C"},
		{30, "AB AC", "AB-AC"},
		{30, "ABC", "AB-C"},
		{30, "abad", "AB-AD"},
		{400, "A-NO no", "A-NO, no triangle"},
		{400, "NO-A A-B no-C", "NO-A; A-B; NO-C"},
		{1000, "DA-TE: no triangle", "DA-TE, no triangle"},
		{1000, "ALLAAA", "ALL-AAA"},
	} {
		var got []string
		for _, step := range mustParse(t, row(c.stars)+c.moves).Steps {
			got = append(got, step.String())
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%q on %d stars reads as %q, want %q", c.moves, c.stars, got, c.want)
		}
	}
}

// chineseSteps words a walkthrough's steps as the Chinese description does,
// with a cell mark between the cells of a table.
func chineseSteps(record *replay.Record, asList bool) string {
	var b strings.Builder
	for i, s := range record.Steps {
		outcome := fmt.Sprintf("封闭%d个三角形", s.Outcome.Triangles)
		switch {
		case errors.Is(s.Outcome.Reason, triangles.ErrCrosses):
			outcome = "被拒绝:会与已有的线相交"
		case errors.Is(s.Outcome.Reason, triangles.ErrThroughStar):
			outcome = "被拒绝:会经过一颗星星"
		case s.Outcome.Triangles == 0 && asList:
			outcome = "未形成三角形"
		case s.Outcome.Triangles == 0:
			outcome = "无三角形"
		case s.Outcome.Triangles == 1 && !asList:
			outcome = "封闭一个三角形"
		}
		format := "%d¦玩家 %d¦%v–%v¦%s¦%d 比 %d\n"
		if asList {
			format = "  %d. 玩家%d:%v–%v,%s(比分%d比%d)\n"
		}
		fmt.Fprintf(&b, format, i+1, s.Player, s.Move.A, s.Move.B, outcome, s.Scores[0], s.Scores[1])
	}
	return b.String()
}

func TestChinesePaste(t *testing.T) {
	const head = "回合¦玩家¦连线¦结果¦比分\n"
	around := [][2]string{
		{head, "ABC\n游戏结束:玩家1获胜,1比0。\n"},
		{head, "ABCD\n游戏结束:玩家1获胜,2比0。\n"},
		{head, "ABCD\n游戏结束:玩家2获胜,2比1。\n"},
		{head, "ABCD\n游戏结束:平局!\n"},
		{head, "ABCD\n最后一步之后的局面。\nresult: unfinished\n"},
		{"ABCDEFGH\n最终局面:玩家2获胜,6比3。\n本局的16条线\n", ""},
		{"ABCDEFGH\n最终局面:玩家1获胜,6比3。\n本局的16条线\n", ""},
	}
	for i, want := range walkthroughTexts(t) {
		record := replay.Walkthroughs()[i]
		start, _, _ := strings.Cut(want, "moves:")
		start += "moves:\n"
		paste := around[i][0] + chineseSteps(record, around[i][0] != head) + around[i][1]
		runTogether := replace(paste, "¦", "")
		fullWidth := replace(runTogether, ":", "：", ",", "，", "(", "（", ")", "）", "!", "！", ". ", "．")
		markdown := regexp.MustCompile(`(?m)^.*¦.*$`).ReplaceAllString(paste, "| $0 |")
		t.Run(record.Title, func(t *testing.T) {
			readLike(t, want, map[string]string{
				"cells run together": start + runTogether,
				"tabs":               start + replace(paste, "¦", "\t"),
				"Markdown":           start + replace(markdown, "比分 |\n", "比分 |\n|---|---|---|---|---|\n", "¦", " | "),
				"full width":         start + fullWidth,
				"UTF-16":             encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), start+runTogether),
			})
		})
	}
}

func TestSourceLines(t *testing.T) {
	_, source, err := replay.Read(strings.NewReader("stars: (0,0) (1,0) (0,1)\r\n\r\nmoves: AB BC\r# note\nAC\n\nresult: draw"))
	if err != nil {
		t.Fatal(err)
	}
	var got []int
	for step := -1; step <= 4; step++ {
		got = append(got, source.Line(step))
	}
	if want := []int{0, 7, 3, 3, 5, 0}; !slices.Equal(got, want) || (*replay.Source)(nil).Line(1) != 0 {
		t.Errorf("steps -1 to 4 are on lines %v, want %v", got, want)
	}
}

// endless is a reader of blank lines that counts them.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = '\n'
	}
	e.read += len(p)
	return len(p), nil
}

func TestReaders(t *testing.T) {
	if _, err := replay.Parse(iotest.OneByteReader(strings.NewReader(clean))); err != nil {
		t.Errorf("a byte at a time: %v", err)
	}
	broken := io.MultiReader(strings.NewReader(clean), iotest.ErrReader(io.ErrUnexpectedEOF))
	if record, err := replay.Parse(broken); record != nil || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("a reader that fails: %v, %v", record, err)
	}
	var blank endless
	if _, err := replay.Parse(io.MultiReader(strings.NewReader(clean), &blank)); !errors.Is(err, replay.ErrTooLarge) || blank.read > replay.MaxSize {
		t.Errorf("an endless reader: %v, after %d bytes", err, blank.read)
	}
	if _, err := replay.Parse(nil); err == nil {
		t.Error("a nil reader is no error")
	}
}
