package main

import (
	"encoding/xml"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

const (
	good    = "title: Good\nstars:\nA 0 8\nB 5 0\nC 10 8\nmoves:\nA-B\nB-C\nA-C\n"
	oldPage = "<!DOCTYPE html>\n<html>\n<head>\n" + `<meta charset="utf-8"> <meta name="generator" content="Triangles">old`
	wrong   = "stars:\nA 0 8\nB 5 0\nC 10 8\nmoves:\nA-B\n\nB-C (5:0)\nA-C\nresult: draw\n"
)

// inFolder moves to a new folder that holds records, good and bad.
func inFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"good.txt": good, "-odd.txt": good, "wrong.txt": wrong, "hooks.txt": "rules: area\n" + good,
		"broken.txt": "stars:\nA 0 8\nB 10.5 0\n", "old.html": oldPage,
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func execute(stdin, args string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = run(strings.Fields(args), strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestWalkthroughs(t *testing.T) {
	for args, words := range map[string][3]string{
		"":         {"agrees with the rules", "Game over: Player 2 wins, 6 to 3.", "7 of 7 records agree."},
		"-lang zh": {"与规则一致", "游戏结束：玩家2获胜，6比3。", "7份记录中有7份一致。"},
	} {
		stdout, stderr, status := execute("", args)
		steps := regexp.MustCompile(`(?m)^ +\d+  (Player |玩家)\d`).FindAllString(stdout, -1)
		if status != 0 || stderr != "" || len(steps) != 57 || strings.Count(stdout, words[0]) != 7 ||
			!strings.Contains(stdout, words[1]) || !strings.HasSuffix(stdout, words[2]+"\n") {
			t.Errorf("replay %s: status %d, %d steps:\n%s%s", args, status, len(steps), stdout, stderr)
		}
		if args != "" && regexp.MustCompile(`[a-z]{2}`).MatchString(stdout) {
			t.Errorf("English is left in the Chinese output:\n%s", stdout)
		}
	}
}

func TestRecordsAndStatus(t *testing.T) {
	inFolder(t)
	for _, test := range []struct {
		args           string
		status         int
		stdout, stderr string // regular expressions
	}{
		{"good.txt", 0, `A-C +closes 1 triangle +1:0.*good.txt: agrees`, `^$`},
		{"-", 0, `^Good.*-: agrees`, `^$`},
		{"good.txt -lang zh", 0, `封闭一个三角形`, `^$`},
		{"-- -odd.txt good.txt", 0, `2 of 2`, `^$`},
		{"wrong.txt", 1, `B-C +no triangle +0:0\n +! +The record says: 5:0.*DISAGREES`, `^wrong.txt:8: step 2.*\nwrong.txt:10: result`},
		{"broken.txt", 2, `^$`, `^broken.txt:3: .*10\.5`},
		{"missing.txt", 2, `^$`, `^missing.txt: \w`},
		{".", 2, `^$`, `^\.: \w`},
		{"hooks.txt", 2, `^$`, `^hooks.txt:1: .*"area"`},
		{"broken.txt wrong.txt good.txt", 2, `DISAGREES.*good.txt: agrees.*1 of 3`, `^broken.txt:3: .*wrong.txt:8: `},
		{"-lang fr", 2, `^$`, `want en or zh`},
		{"-nonsense", 2, `^$`, `Usage: replay`},
		{"-h", 0, `^$`, `Usage: replay.*-html file`},
		{"-svg - good.txt", 0, `^<svg.*</svg>\n$`, `^good.txt: agrees`},
		{"-html - wrong.txt", 1, `^<!DOCTYPE.*The record says.*</html>\n$`, `DISAGREES`},
		{"-html none/out.html good.txt", 2, `agrees[^\n]*\n$`, `^none/out.html: \w`},
	} {
		stdout, stderr, status := execute(good, test.args)
		if status != test.status || !regexp.MustCompile("(?s)"+test.stdout).MatchString(stdout) ||
			!regexp.MustCompile("(?s)"+test.stderr).MatchString(stderr) {
			t.Errorf("replay %s: status %d, want %d\nstdout, want %s:\n%s\nstderr, want %s:\n%s",
				test.args, status, test.status, test.stdout, stdout, test.stderr, stderr)
		}
	}
}

func TestPageAndPicture(t *testing.T) {
	inFolder(t)
	if stdout, stderr, status := execute("", "-html old.html -svg out.svg"); status != 0 || !strings.HasSuffix(stdout, "Wrote old.html\nWrote out.svg\n") {
		t.Fatalf("status %d:\n%s%s", status, stdout, stderr)
	}
	if page := read(t, "old.html"); strings.Count(page, `<p class="note">`) != 7 || !strings.Contains(page, "reconstructed") {
		t.Error("the page should introduce seven games, and say where their stars come from")
	}
	var picture struct {
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(read(t, "out.svg")), &picture); err != nil || picture.Title != "A full game with the extra move" {
		t.Errorf("the picture is of %q, with error %v", picture.Title, err)
	}
}

func TestAPageWithTooManySteps(t *testing.T) {
	inFolder(t)
	full := good + strings.Repeat("A-A rejected\n", render.MaxPageSteps-3)
	_, stderr, status := execute(full, "-html old.html -svg out.svg - good.txt good.txt")
	if status != 2 || !strings.Contains(stderr, "too many steps") || read(t, "old.html") != oldPage || !strings.HasPrefix(read(t, "out.svg"), "<svg") {
		t.Errorf("status %d, want 2, the old page and a picture:\n%s", status, stderr)
	}
}

func TestNothingIsLost(t *testing.T) {
	inFolder(t)
	if err := os.Link("broken.txt", "link.txt"); err != nil {
		t.Skip(err)
	}
	for _, args := range []string{
		"-html good.txt good.txt", "-svg ./good.txt", "-html good.txt wrong.txt", "-html link.txt broken.txt good.txt",
		"-html new -svg ./new", "-html - -svg -", "-html old.html broken.txt", "-svg new missing.txt",
	} {
		_, stderr, status := execute("", args)
		entries, _ := os.ReadDir(".")
		if status != 2 || stderr == "" || len(entries) != 7 ||
			read(t, "good.txt") != good || read(t, "old.html") != oldPage || !strings.HasPrefix(read(t, "link.txt"), "stars") {
			t.Fatalf("replay %s: status %d, files %v:\n%s", args, status, entries, stderr)
		}
	}

	stdin, err := os.Open("broken.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer stdin.Close() //nolint:errcheck // It was only read.
	var out strings.Builder
	if run([]string{"-svg", "broken.txt", "-", "good.txt"}, stdin, &out, &out); !strings.HasPrefix(read(t, "broken.txt"), "stars") {
		t.Errorf("wrote over standard input:\n%s", &out)
	}
}

func TestHostileTextStaysText(t *testing.T) {
	record := `title: "<b>\x1b[2J"` + "\n" + `note: "</p><script>\a"` + "\n" + wrong
	for _, args := range []string{"-", "-html - -", "-svg - -", "\x1b[2J.txt"} {
		stdout, stderr, _ := execute(record, args)
		if out := stdout + stderr; strings.ContainsAny(out, "\x1b\a") || !strings.Contains(out, `\x1b[2J`) ||
			args != "-" && (strings.Contains(out, `<b>\x1b`) || strings.Contains(out, "</p><script>")) {
			t.Errorf("replay %q:\n%q", args, out)
		}
	}
}

func TestCollections(t *testing.T) {
	inFolder(t)
	const bad = "stars:\nA 10.5 0\n"
	huge := "stars:\n" + strings.Repeat(" ", replay.MaxSize) + "\n"
	for name, test := range map[string]struct {
		text           string
		status         int
		stdout, stderr string
	}{
		"joined": {good + "===\n" + good, 0, `-:1: agrees[^\n]*\n\n\nGood.*-:11: agrees.*\n2 of 2 records agree.\n$`, `^$`},
		"bad games hide none": {
			bad + "===\n" + wrong + "===\nrules: mine\n" + good + "===\n" + good, 2,
			`-:4: DISAGREES.*-:26: agrees.*\n1 of 4 records agree.\n$`, `^-:2: .*\n-:11: step 2.*\n-:15: .*"mine"`,
		},
		"nor does a huge one": {huge + "===\n" + good, 2, `-:4: agrees.*1 of 2 records agree.\n$`, `^-:1: .*4 MiB\n$`},
		"nothing":             {"", 2, `^$`, `^-: the file is empty`},
		"a picture":           {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", 2, `^$`, `^-: the file is not text`},
		"only marks":          {"# none\n===\n", 2, `^$`, `^-:\d: `},
		"one, with rulers":    {strings.Replace(good, "moves:", "===\nmoves:\n===", 1), 0, `closes 1.*\n-: agrees with the rules\n$`, `^$`},
		"a heading":           {"\nOur game\n" + good, 0, `-: agrees`, `^-:2: the heading "Our game" is passed over[^\n]*\n$`},
		"covering by name":    {"rules: covering\n" + good, 0, `variant: covering.*-: agrees`, `^$`},
		"format 2": {
			"variant: area\nplayer 2: Bo\nstars: A(0,0) B(8,0) C(8,8) D(0,8)\ndrawn: AB BC\nmoves: AC {half}\nresult: Player 2 resigns", 0,
			`2 lines drawn at the start, variant: area.*Player 2: Bo.*64:0 +\{half\}.*Player 2 resigns`, `^$`,
		},
	} {
		stdout, stderr, status := execute(test.text, "-")
		if status != test.status || !regexp.MustCompile("(?s)"+test.stdout).MatchString(stdout) ||
			!regexp.MustCompile("(?s)"+test.stderr).MatchString(stderr) {
			t.Errorf("%s: status %d, want %d\n%s%s", name, status, test.status, stdout, stderr)
		}
	}
	doubtful := "stars: A(0,0) B(8,0) C(8,8)\nmoves: AB\ntitle: whose?\nstars: A(0,0) B(8,0) C(8,8)\n"
	for _, text := range []string{good + "===\n" + good, bad + "===\n" + good, bad + "===\n" + bad, doubtful} {
		if err := os.WriteFile("games.txt", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, stderr, status := execute("", "-html games.txt"); status != 2 || read(t, "games.txt") != text {
			t.Errorf("status %d, and a page in place of %q:\n%s", status, text, stderr)
		}
	}
}
