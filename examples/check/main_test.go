package main

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// expect runs the program, and matches all that it prints with a regular expression.
func expect(t *testing.T, status int, pattern, stdin string, args ...string) string {
	t.Helper()
	var out strings.Builder
	if got := run(args, strings.NewReader(stdin), &out, &out); got != status || !regexp.MustCompile("(?s)"+pattern).MatchString(out.String()) {
		t.Errorf("check %q: status %d, want %d and %s in:\n%s", args, got, status, pattern, &out)
	}
	return out.String()
}

func TestEveryWordDiffersInAGameThatCanBeSaved(t *testing.T) {
	arguments := map[string]string{"players": "3", "max-length": "600", "lines": "2", "dice": "1", "first-to": "5"}
	texts := []string{"first-to 40"}
	for _, word := range variant.Words() {
		if word.Name != "extra-move" { // which is a game's own to set
			texts = append(texts, word.Name+" "+arguments[word.Name])
		}
	}
	for _, text := range texts {
		out := expect(t, differed, "smallest game.*the standard game says.*the variant says", "", "-variant", text)
		_, saved, _ := strings.Cut(out, "\ntitle:")
		expect(t, agreed, "1 of 1 records agree", "title:"+saved, "-games", "0", "-")
		expect(t, differed, "0 of 1 records agree", "title:"+saved, "-games", "0", "-variant", text, "-")
	}
}

func TestFlags(t *testing.T) {
	for _, c := range []struct {
		args    string
		status  int
		pattern string
	}{
		{"", agreed, `7 of 7 walkthroughs agree, with 57 of 57 steps compared.\n200 of 200 seeded games agree.\n$`},
		{"-variant extra-move", agreed, `200 of 200 seeded games agree.\n$`},
		{"-variant first-to=5 -games 0", agreed, `57 of 57 steps compared.\n$`},
		{"-variant area -ignore Scores,winner", agreed, `ignoring scores, winner.* [1-9]\d* more left out`},
		{"-variant lines=2 -ignore turn_order,scores -ignore winner -games 7", agreed, `7 of 7 seeded`},
		{"-variant area -variant first-to=40 -seed 5", differed, `"area, first-to 40".*title: Seeded game \d+, seed 5`},
		{"-variant max-length=5 -ignore legality", differed, `(stopped at step [12], .*){7}with 1 of 57 steps compared`},
		{"-variant max-length=5 -ignore legality,ending,winner", differed, `\n1. "The first triangle" stopped at step 1, with 0 of 3 steps.* \d+ stopped at a line`},
		{"-variant help", agreed, `covering.*first-to N`},
		{"-h", agreed, `Usage: check.*-engine command`},
		{"-variant aera", failed, `^-variant: unknown word "aera".*area`},
		{"-ignore points", failed, `no aspect "points".*turn-order`},
		{"-variant max-length=600 -within 400", agreed, `200 of 200 seeded`},
		{"-variant max-length=7 -within 7 -ignore ending", differed, `and the limit is 7\.\n\ntitle.*stars:(\n\w [0-6] [0-6])+\n\n`},
		{"-within 2", failed, `-within: want a whole number from 3`},
		{"-ignore extra-move", failed, `is for an -engine`},
		{"-games -1", failed, `^-games`},
		{"-timeout 0", failed, `^-timeout`},
		{"-engine=", failed, `the command is empty`},
		{"-engine no-such-engine", failed, `^the engine cannot start: .*no-such-engine`},
		{"-json -html -", failed, `both`},
		{"-html -json", failed, `"-json" looks like a flag`},
		{"-variant area, first-to 40 -games 1", failed, `^house rules with spaces need quotes: -variant "area, first-to 40"\n$`},
		{"--variant=lines 3 1 x.txt", failed, `need quotes: -variant "lines 3 1"`},
		{"-variant area -games 0 connected", failed, `^Checking.*connected: `},
		{"-engine no-such-engine bot.py", failed, `needs quotes: -engine "no-such-engine bot.py"`},
		{"missing.txt", failed, `missing.txt: .*0 of 1 records agree[^\n]*\n1 could not be read.\n$`},
	} {
		expect(t, c.status, c.pattern, "", strings.Fields(c.args)...)
	}
}

const (
	square = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"
	games  = `title: "<b>\x1b[2J"` + "\n" + square + "moves: AB BC\nAC (0:1)\n===\n" +
		"stars: 1.5 2\n===\n" +
		"variant: area\n" + square + "drawn: AB BC\nmoves: AC (64:0)\n===\n" +
		"rules: unknown\n" + square + "===\n" +
		"Our game\nrules: covering\nplayers: 3\n" + square + "moves: AB BC\nAC (0:0:1)\n"
)

func TestACollection(t *testing.T) {
	out := expect(t, failed, `-:1: "<b>\\x1b\[2J" differs\n   step 3 \(line 4\), scores: the record says 0:1, but this library says 1:0\n +A-B-C has no star inside, and gives 1 point to Player 1[^\n]*\n`+
		`-:6: .*\n-:8: the record agrees\n-:13: .*"unknown".*\n-:16: the heading "Our game".*\n-:16: the record agrees\n\n`+
		`2 of 5 records agree, with 7 of 7 steps compared.\n2 could not be read.\n$`, games, "-", "-games", "0")
	if strings.Contains(out, "\x1b") {
		t.Errorf("a title steers the terminal: %q", out)
	}
	expect(t, failed, `-: the file is empty`, "", "-")
}

func TestJSONIsTheLibrarysSummary(t *testing.T) {
	var got replay.Summary
	must(0, json.Unmarshal([]byte(expect(t, differed, "", "", "-json", "-variant", "area, first-to 40")), &got))
	want := must(replay.Comparison{Rules: new(must(variant.Parse("area, first-to 40"))), Seed: 1}.Run(replay.Games(100)))
	if diff := cmp.Diff(string(must(json.Marshal(want))), string(must(json.Marshal(got)))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	expect(t, differed, `"Causes":\[\{"English":"A-. is \d+ long.*"RecordText":"title: Seeded game[^"]*\\nA -?\d{18,19} `, "", "-json", "-variant", "max-length 9000000000000000000")

	var stdout, stderr strings.Builder
	var all struct {
		Findings                       []struct{ Line int }
		Records, RecordsAgreed, Unread int
	}
	run([]string{"-json", "-"}, strings.NewReader(games), &stdout, &stderr)
	if must(0, json.Unmarshal([]byte(stdout.String()), &all)); all.Findings[1].Line != 8 || all.Records != 5 || all.RecordsAgreed != 2 || all.Unread != 2 {
		t.Errorf("got %+v", all)
	}
}

func TestThePage(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, differed, "Wrote out.html\n$", "", "-variant", "lowest-wins", "-html", "out.html")
	page := string(must(os.ReadFile("out.html")))
	if strings.Count(page, "<svg") != 2*(5+1) || !strings.Contains(page, "2 of 7 walkthroughs agree") {
		t.Errorf("want two pictures for each of five walkthroughs and a seeded game:\n%s", page)
	}
	must(0, os.WriteFile("games.txt", []byte(games), 0o600))
	expect(t, failed, "will not write over", "", "-html", "games.txt")
	expect(t, failed, "missing.txt", "", "-html", "out.html", "missing.txt")
	if string(must(os.ReadFile("games.txt"))) != games || string(must(os.ReadFile("out.html"))) != page {
		t.Error("a file is lost")
	}
	expect(t, failed, `^.*<!DOCTYPE.*2 could not be read.*games.txt:1 &lt;b&gt;`, "", "-html", "-", "games.txt")
}

func TestTheManualShowsWhatIsPrinted(t *testing.T) {
	_, shown, _ := strings.Cut(string(must(os.ReadFile("../../docs/checking.md"))), `$ go run ./examples/check -variant "area, first-to 40"`+"\n")
	shown, _, _ = strings.Cut(shown, "```")
	pattern := strings.ReplaceAll(regexp.QuoteMeta(shown), regexp.QuoteMeta("...\n"), ".*")
	expect(t, differed, "^"+pattern+"$", "", "-variant", "area, first-to 40")
}
