package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// atTerminal returns a console with a person at it, who has resumed game.txt with no other flag.
func atTerminal(t *testing.T, input string, out *strings.Builder) *console {
	t.Helper()
	s := settings{resume: "game.txt", level: "medium", seat: 1, think: 1 << 40}
	m, err := s.open()
	if err == nil {
		err = s.sit(m, map[string]bool{"resume": true})
	}
	if err != nil {
		t.Fatal(err)
	}
	c := newConsole(m, s, strings.NewReader(input), out)
	c.in.echo = false
	return c
}

func typed(t *testing.T, input string) (*console, string) {
	t.Helper()
	var out strings.Builder
	c := atTerminal(t, input, &out)
	if err := c.play(); err != nil {
		t.Fatal(err)
	}
	return c, out.String()
}

func wantMatch(t *testing.T, out, pattern string) {
	t.Helper()
	if !regexp.MustCompile("(?s)" + pattern).MatchString(out) {
		t.Errorf("want output matching %s:\n%s", pattern, out)
	}
}

func TestARecordKeepsWhoIsTheComputer(t *testing.T) {
	inFolder(t)
	execute("save game.txt", "-seat 2 -level easy")
	out, _ := execute("save again.txt", "-resume game.txt")
	wantMatch(t, out, `The computer plays for Player 1\..*Player 2> save`)
	if first := read(t, "game.txt"); read(t, "again.txt") != first || !strings.Contains(first, "player 1: Computer (easy)") {
		t.Errorf("resuming changed:\n%s", first)
	}
	execute("save again.txt", "-resume game.txt -seat 1 -level hard")
	if r := saved(t, "again.txt"); strings.Join(r.Record.Names, ",") != ",Computer (hard)" || r.Game.Len() != 2 {
		t.Errorf("with flags, the players are %q after %d lines", r.Record.Names, r.Game.Len())
	}
}

func TestNoFlagMakesALossAWin(t *testing.T) {
	inFolder(t)
	write(t, "game.txt", "player 1: Computer (hard)\n"+square+"moves: AB BC CD AD AC")
	out, _ := execute("save game.txt", "-resume game.txt -seat 1 -level easy")
	wantMatch(t, out, `The computer wins\..*Saved`)
	wantMatch(t, read(t, "game.txt"), `player 1: Computer \(hard\)\n\n`)

	write(t, "game.txt", "player 2: Computer\n"+square+"moves: AB BC CD AD")
	out, _ = execute("ac", "-resume game.txt")
	wantMatch(t, out, `You win!`)
}

func TestWhyATriangleScoredNothingOutlastsTheReply(t *testing.T) {
	inFolder(t)
	write(t, "game.txt", "stars: A(0,0) B(20,0) C(10,20) D(10,6)\nmoves: AB BC")
	out, _ := execute("ac", "-resume game.txt")
	wantMatch(t, out, `Player 2: .-D.*A-B-C scores nothing: D is inside\.\nPlayer 1> \n$`)
}

func TestAPersonIsAskedWhoPlays(t *testing.T) {
	inFolder(t)
	write(t, "game.txt", square+"moves: AB")
	for input, lines := range map[string]int{"": 1, "cd\n3\n0\n": 1, "quit\n1": 1, "2": 1, "1": 2, "human\ncd\nbc": 3} {
		c, out := typed(t, input)
		if wantMatch(t, out, "Which player are you"); c.Game.Len() != lines {
			t.Errorf("%q leaves %d lines, want %d", input, c.Game.Len(), lines)
		}
	}
	out, _ := execute("", "-resume game.txt")
	wantMatch(t, out, `does not say who is the computer, so you are Player 1.*Player 2: .-`)
}

func TestAllThatARecordSaysIsShownAndKept(t *testing.T) {
	inFolder(t)
	const record = "title: \"a\\x1b[2Jb\"\nextra-move: off\nvariant: area\nplayer 1: Ann\nplayer 2: 小毛\n\nstars:\nA 0 0\nB 8 0\nC 8 8\nD 0 8\n\n" +
		"drawn: A-B B-C\nscores: 10:0\nto-move: Player 2\n\nmoves:\n1. Player 2: A-C, closes 1 triangle (10:64) {half}\n\nresult: Player 1 resigns\n"
	write(t, "game.txt", record)
	out, _ := execute("cd\nsave same.txt\nundo\nsave on.txt", "-resume game.txt -seat 2 -variant area")
	wantMatch(t, out, `twice its area.*a\\x1b\[2Jb.*Player 1 is Ann.*Player 2 is 小毛.*A-C: half.*Player 1 resigns.*You win!.*cd\nGame over: Player 1 resigns`)
	if same := read(t, "same.txt"); same != record {
		t.Errorf("saved:\n%s", same)
	}
	wantMatch(t, read(t, "on.txt"), `player 1: Ann\nplayer 2: 小毛.*\{half\}\n2\. Player 1: .*unfinished`)

	write(t, "game.txt", "Our game\n"+square)
	out, _ = execute("", "-resume game.txt")
	wantMatch(t, out, `\nLine 1: the heading "Our game" is passed over, and sets no rule\.\n`)
}

func TestSaveReplacesOnlyThisGame(t *testing.T) {
	inFolder(t)
	for name, old := range map[string]string{
		"a list of points":  "A 0 0\nB 8 0\nC 8 8\nD 0 8\n",
		"another board":     strings.Replace(square, "8 8", "9 9", 1),
		"other rules":       "extra-move: on\n" + square,
		"another setup":     square + "drawn: AB\n",
		"a later position":  square + "moves: AB\n",
		"a resignation":     square + "result: Player 1 resigns\n",
		"a comment":         square + "# mine\n",
		"a heading":         "My game\n" + square,
		"a letter":          "Dear diary,\nnothing today.\n",
		"several games":     square + "===\n" + square,
		"another title":     strings.Replace(square, "Square", "Other", 1),
		"a name":            "player 1: Ann\n" + square,
		"a step's comment":  square + "moves:\nAB {bold}\n",
		"more than is read": strings.Repeat(" ", 5<<20) + "x",
	} {
		write(t, "game.txt", "player 2: Computer\n"+square)
		write(t, "old.txt", old)
		out, _ := execute("save old.txt\nsave ./old.txt\nsave old.txt\nsave old.txt", "-resume game.txt")
		_, asked := typed(t, "save old.txt")
		if read(t, "old.txt") != old || strings.Count(out, "Will not save over") != 4 || !strings.Contains(asked, "Save to it again") {
			t.Errorf("%s was lost, or nothing was said:\n%s\n%s", name, out, asked)
		}
		if typed(t, "save old.txt\nsave old.txt"); read(t, "old.txt") == old {
			t.Errorf("a person who insists cannot replace %s", name)
		}
	}

	// The file that was resumed is no exception.
	write(t, "game.txt", "player 2: Computer\n"+square+"# mine\n")
	piped, _ := execute("ab\nsave game.txt", "-resume game.txt")
	_, asked := typed(t, "ab\nsave game.txt")
	wantMatch(t, piped+asked+read(t, "game.txt"), `line 8 has a # comment.*line 8 has a # comment.*# mine`)
}

func TestSaveAsksIfAnotherGameWasSavedThereSince(t *testing.T) {
	inFolder(t)
	write(t, "game.txt", "player 2: Computer\n"+square)
	_, out := typed(t, "save game.txt\nab\nsave game.txt\nundo\nsave game.txt")
	if strings.Count(out, "Saved") != 2 || !strings.Contains(out, "has lines that this game does not have") {
		t.Errorf("only a game that has gone on needs no asking:\n%s", out)
	}
	write(t, "game.txt", "player 2: Computer\n"+square)
	var later strings.Builder
	older := atTerminal(t, "save game.txt", &later)
	typed(t, "ab\nsave game.txt")
	if err := older.play(); err != nil || saved(t, "game.txt").Game.Len() != 2 || !strings.Contains(later.String(), "exists") {
		t.Errorf("the newer game was lost: %v\n%s", err, &later)
	}
}

func TestQuitAsksAboutAGameThatIsNotSaved(t *testing.T) {
	inFolder(t)
	write(t, "game.txt", "player 2: Computer\n"+square)
	for input, warnings := range map[string]int{"quit": 0, "ab\nquit\nquit": 1, "ab\nsave new.txt\nquit": 0} {
		if _, out := typed(t, input+"\nhelp"); strings.Count(out, "not saved") != warnings || strings.Contains(out, "show this") {
			t.Errorf("%q should leave after %d warnings:\n%s", input, warnings, out)
		}
	}
}

func TestAScriptFailsIfItsSaveDoes(t *testing.T) {
	inFolder(t)
	write(t, "g.txt", "# mine\n"+square)
	for name, want := range map[string]int{"g.txt": 1, "no/such": 1, "": 1, "new.txt": 0} {
		if out, status := execute("bc\nsave "+name+"\nquit", "-resume g.txt -level human"); status != want {
			t.Errorf("save %s: status %d, with:\n%s", name, status, out)
		}
	}
}

func TestARecordThatIsTooLargeIsNotResumedInPart(t *testing.T) {
	inFolder(t)
	write(t, "game.txt", "\ufeff"+square+strings.Repeat("\n", 4<<20)+"moves: AB")
	if out, status := execute("", "-resume game.txt"); status != 2 || !strings.Contains(out, "larger than 4 MiB") {
		t.Errorf("status %d, with:\n%s", status, out)
	}
}
