package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay"
)

const square = "title: Square\nstars:\nA 0 0\nB 8 0\nC 8 8\nD 0 8\n"

func inFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"two.txt":    square + "===\n" + square,
		"square.txt": square, "three.txt": "players: 3\n" + square, "wrong.txt": square + "moves:\nA-C\nB-D\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func execute(stdin, args string) (output string, status int) {
	var out strings.Builder
	status = run(strings.Fields(args), strings.NewReader(stdin), &out, &out)
	return out.String(), status
}

func saved(t *testing.T, name string) cli.Loaded {
	t.Helper()
	record, err := replay.Parse(strings.NewReader(read(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := cli.Entry{File: name, Record: record}.Play()
	if err != nil || len(loaded.Disagreements) > 0 {
		t.Fatal(err, loaded.Disagreements)
	}
	return loaded
}

func TestCommands(t *testing.T) {
	inFolder(t)
	const people = "-resume square.txt -level human"
	for _, test := range []struct{ name, args, input, want string }{
		{"a whole game", people, "ab\nB-C\nc d\nD–A\nca", `Player 1: A-C, closes 2 triangles.*Game over: Player 1 wins, 2 to 0\.`},
		{"as people type", people, "\ufeff AB \r\n\r\nｂ－ｃ\r\n", `Player 1: A-B.*Player 2: B-C`},
		{"rejections keep the turn", people, "ac\nbd\nac\naz\naa\n", `2: B-D, rejected: crosses a line \(A-C\).*2: A-C, rejected: already drawn.*no such star. The stars are A to D.*2: A-A, rejected`},
		{"nonsense", people, "wh\x1b[2Jat\n" + strings.Repeat("x", 100_000) + "\nab", `"wh\\x1b\[2Jat" is not a line.*too long.*Player 1: A-B`},
		{"a level by its number", "-level 4 -seat 2", "", `Player 1: [A-H]-[A-H].*Player 2> `},
		{"help", people, "HELP", `save FILE`},
		{"quit", people, "quit\nab", `> quit\n$`},
		{"hint", people, "ab\nbc\ncd\nad\nhint", `Hint: (A-C|B-D)\n[^\n]*\nPlayer 1 to move`},
		{"hint after the end", people, "ab\nbc\ncd\nad\nac\nhint", `hint\nGame over`},
		{"undo after the end", people, "ab\nbc\ncd\nad\nac\nundo\nbd", `Player 1: B-D, closes 2`},
		{"nothing to undo", "-seat 2", "undo", `Player 1: [A-H]-[A-H].*no line to take back`},
		{"three players", "-resume three.txt -seat 3", "", `Player 1: .-.*Player 2: .-.*Player 3> \n$`},
		{"names run together", "-stars 60 -seed 1 -level human", "abc\nzaa", `could be A-BC or C-AB.*Player 1: Z-AA`},
		{"two readings of one line", "-stars 60 -seed 1 -level human", "aaa", `Player 1: A-AA`},
		{"the rules first", people, "", `^[^>]*no star inside.*whose it is, not what it is worth`},
		{"the hint stays", people, "ac\nhint\nbd\nab", `Hint.*rejected: crosses a line \(A-C\)\nHint: .*A-B, no triangle\nPlayer 1: 0`},
		{"a star on a side", "-board grid -level human", "ab\nbc\nce\nae", `A-C-E scores nothing: B is on a side\.\nPlayer 1> `},
		{"a star inside", "-board pyramid -level human -lang zh", "bf\nfh\nbh", `B-F-H 不得分：E 在里面。`},
		{"moving again", "-board ring -extra -level human", "ab\nbc\nac", `Player 1 closed a triangle and moves again\.`},
		{"lines left", "-variant lines=2", "ab", `\(2\): Each player.*You have 2 lines left.*You have 1 line left`},
		{"dice", "-variant dice=1", "", `the computer can see them ahead.*You have \d lines? left`},
		{"covering", "-variant covering,players=8 -seat 8", "", `8 players take turns.*A triangle counts.*Player 7: .-.*Player 8> `},
		{"nothing to play for", "-variant max-length=2", "", `longer than 2\. The board is \d{3} wide.*leave no triangle to close`},
		{"the words", "-variant help", "", `first-to N`},
		{"review", people, "ab\nbc\ncd\nad\nac\nreview\nreview 4\nreview 6",
			`All of this is proven.*After line 4, Player 1 stood to win \(proven\).*  4\. Player 2: A-D costs 2 points\. (A-C|B-D) was better.*A-D, no triangle\nHint: (A-C|B-D).*up to 5`},
		{"review for three", "-resume three.txt -level human", "ab\nreview", `All of this is an estimate.*stood to beat the others' mean`},
		{"Chinese", people + " -lang zh", "ac\nbd\nhelp", `玩家2：B-D，被拒绝：会与已有的线相交（A-C）.*退出`},
	} {
		out, status := execute(test.input, test.args)
		if status != 0 || strings.Contains(out, "\x1b") || !regexp.MustCompile("(?s)"+test.want).MatchString(out) {
			t.Errorf("%s: status %d, want output matching %s:\n%s", test.name, status, test.want, out)
		}
	}
}

func TestWholeGamesAgainstTheComputer(t *testing.T) {
	inFolder(t)
	// Every pair once is enough: a line that is rejected never becomes legal.
	var input strings.Builder
	for b := range triangles.Star(7) {
		for a := range b {
			fmt.Fprintln(&input, triangles.Join(a, b))
		}
	}
	for _, flags := range []string{"-level easy", "-level medium -seat 2 -extra", "-level hard -extra"} {
		t.Chdir(t.TempDir())
		args := "-stars 7 -seed 0 -think 1h " + flags
		out, status := execute(input.String()+"save game.txt", args)
		g := saved(t, "game.txt").Game
		if status != 0 || !g.Over() || g.Rules().ExtraMove != strings.Contains(flags, "-extra") {
			t.Errorf("play %s: status %d:\n%s", args, status, out)
		}
		for _, turn := range g.History() {
			if !strings.Contains(out, fmt.Sprintf("%v: %v, ", turn.Player, turn.Move)) {
				t.Errorf("play %s did not show %v", args, turn.Move)
			}
		}
		if again, _ := execute(input.String()+"save game.txt", args); again != out {
			t.Errorf("play %s went differently the second time", args)
		}
	}
}

func TestUndoSaveAndResume(t *testing.T) {
	inFolder(t)
	out, _ := execute("ab\nsave\nsave no/such.txt\nsave \"my game.txt\"\nundo\nsave square.txt", "-resume square.txt")
	if !strings.Contains(out, "Name a file") || !strings.Contains(out, "Could not save no/such.txt") {
		t.Errorf("failed saves should be reported:\n%s", out)
	}
	if r := saved(t, "my game.txt"); r.Game.Len() != 2 || r.Record.Title != "Square" {
		t.Errorf("saved %d lines under %q, want yours and the reply under the same title", r.Game.Len(), r.Record.Title)
	}
	if lines := saved(t, "square.txt").Game.Len(); lines != 0 {
		t.Errorf("undo left %d lines, want both taken back", lines)
	}
}

func TestSaveWarnsAPersonBeforeReplacingAFile(t *testing.T) {
	inFolder(t)
	for _, c := range []struct {
		input   string
		players int
	}{{"save three.txt", 3}, {"save three.txt\nsave three.txt", 2}} {
		var out strings.Builder
		m, err := session.Open("square.txt", []byte(square), triangles.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		console := newConsole(m, settings{}, strings.NewReader(c.input), &out)
		console.in.echo = false // as on a terminal
		err = console.play()
		if players := saved(t, "three.txt").Game.Rules().PlayerCount(); err != nil || players != c.players || !strings.Contains(out.String(), "exists") {
			t.Errorf("%q leaves a record for %d players: %v\n%s", c.input, players, err, &out)
		}
	}
}

func TestSaveKeepsRejectedSteps(t *testing.T) {
	inFolder(t)
	if err := os.WriteFile("tried.txt", []byte(square+"moves:\nAA rejected\nAC\nBD rejected\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	execute("ab\nsave on.txt\nundo\nundo\nbd\nsave back.txt", "-resume tried.txt -level human")
	for name, want := range map[string]string{"on.txt": "A-A A-C B-D A-B", "back.txt": "A-A B-D"} {
		var got []string
		for _, step := range saved(t, name).Record.Steps {
			got = append(got, step.Move.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has the steps %v, want %s", name, got, want)
		}
	}
}

func TestBadUsage(t *testing.T) {
	inFolder(t)
	for args, want := range map[string]string{
		"-stars 2": "stars", "-stars 1001": "stars", "-seat 3": "no seat 3", "-seat 0": "no seat 0", "-level best": `"best"`,
		"-lang fr": "want en or zh", "-think 0s": "-think", "square.txt": "use -resume", "-resume none.txt": "none.txt: ",
		"-resume wrong.txt": "wrong.txt:9: step 2", "-resume square.txt -extra": "do not go with -resume",
		"-resume square.txt -variant area": "do not go with -resume", "-resume square.txt -board ring": "do not go with -resume",
		"-board cube": `"cube"`, "-variant aera": `"area"`, "-resume wrong.txt -lang zh": "wrong.txt:9: 第2步与规则不符。",
		"-resume two.txt": "two.txt:8: a second game starts here", "-resume two.txt -lang zh": "two.txt:8: 第二局从这里开始",
	} {
		if out, status := execute("", args); status != 2 || !strings.Contains(out, want) {
			t.Errorf("play %s: status %d, want 2 and %q:\n%s", args, status, want, out)
		}
	}
	if out, status := execute("", "-h"); status != 0 || !strings.Contains(out, "save FILE") {
		t.Errorf("play -h: status %d:\n%s", status, out)
	}
}

func TestABoardFromAFile(t *testing.T) {
	inFolder(t)
	write(t, "points.csv", "x,y\r\n0,0\r\n8,0\r\n4,6\r\n")
	execute("save a.txt", "-board points.csv -variant area -variant connected")
	execute("save b.txt", "-board wrong.txt")
	if a := saved(t, "a.txt").Record; fmt.Sprint(a.Stars) != fmt.Sprint([]triangles.Point{{}, {X: 8}, {X: 4, Y: 6}}) || a.Rules.Name != "variant area, connected" {
		t.Errorf("got %+v", a)
	}
	if b := saved(t, "b.txt").Record; len(b.Stars) != 4 || b.Title != "" || b.Steps != nil {
		t.Errorf("more than the stars is taken: %+v", b)
	}
	if out, status := execute("", "-board points.csv -stars 5"); status != 2 || !strings.Contains(out, "-stars does not go") {
		t.Errorf("status %d: %s", status, out)
	}
}
