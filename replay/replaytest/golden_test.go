package replaytest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/replaytest"
	"github.com/triangles/triangles/variant"
)

func record(text string) *replay.Record { return must(replay.Parse(strings.NewReader(text))) }

const square = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"

var (
	withExtraMove = record("title: Twice\nextra-move: on\n" + square + "moves: AB BC AC CD")
	another       = record("title: Another\n" + square + "moves: AC")
	lateWorth     = worth(func(n int, _ board, t triangles.Triangle) int { return when(t.C >= 20, n, 2) })
)

// ownRules and optionSets have the names by which a child process is told of them. Any other rules are words.
var (
	ownRules = map[string]rules{
		"double":      myRules,
		"triple":      {Name: "double", Worth: func(board, triangles.Triangle) int { return 3 }},
		"renamed":     {Name: "other", Worth: myRules.Worth},
		"late triple": {Name: "double", Worth: lateWorth(3).Worth},
		"late ban":    {Name: "double", Worth: myRules.Worth, Allow: func(_ board, m triangles.Move) bool { return m != triangles.Join(19, 20) }},
		"panics":      {Name: "double", Worth: func(b board, t triangles.Triangle) int { return 2 + []int{0}[when(b.Point(t.A).X < 0, 1, 0)] }},
		"huge":        {Name: "huge", Worth: func(board, triangles.Triangle) int { panic(triangles.ErrScoreOverflow) }},
	}
	optionSets = map[string][]replay.Option{
		"few":         {replay.Games(30)},
		"few, within": {replay.Games(30), replay.Within(50)},
		"ignore":      {replay.Ignore(replay.Scores, replay.Winner)},
		"one":         {replay.Against(withExtraMove)},
		"two":         {replay.Against(withExtraMove, another)},
	}
)

// TestGoldenInAChild is run by golden, as a failure cannot be taken back.
func TestGoldenInAChild(t *testing.T) {
	name, inChild := os.LookupEnv("GOLDEN_RULES")
	if !inChild {
		t.Skip("only a child process runs this")
	}
	r, own := ownRules[name]
	if !own {
		r = must(variant.Parse(name))
	}
	replaytest.Golden(t, r, os.Getenv("GOLDEN_FILE"), optionSets[os.Getenv("GOLDEN_OPTIONS")]...)
}

// A goldenFile is one in a temporary folder.
type goldenFile struct {
	*testing.T
	name string
	ci   string
}

func newGoldenFile(t *testing.T) *goldenFile {
	if runtime.GOARCH == "wasm" {
		t.Skip("cannot start a process")
	}
	t.Parallel()
	return &goldenFile{T: t, name: filepath.Join(t.TempDir(), "testdata", "rules.txt")}
}

// expect runs Golden. It must fail with output that matches a pattern, or pass if that is "".
func (f *goldenFile) expect(pattern, rules, options string) string {
	f.Helper()
	cmd := exec.CommandContext(f.Context(), os.Args[0], "-test.run=^TestGoldenInAChild$", "-test.v")
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0", "CI="+f.ci, "GOLDEN_FILE="+f.name, "GOLDEN_RULES="+rules, "GOLDEN_OPTIONS="+options)
	out, err := cmd.CombinedOutput()
	if (err == nil) != (pattern == "") || !regexp.MustCompile("(?s)"+pattern).Match(out) || strings.Contains(string(out), "--- SKIP") && err == nil && options != "ignore" {
		f.Fatalf("%q with the options %q, want %q:\n%s", rules, options, pattern, out)
	}
	return string(out)
}

func (f *goldenFile) read() string { return string(must(os.ReadFile(f.name))) }

func (f *goldenFile) write(text string) {
	must(0, os.MkdirAll(filepath.Dir(f.name), 0o700))
	must(0, os.WriteFile(f.name, []byte(text), 0o600))
}

const written, passes = "has been written", ""

func fixture(name string) string { return string(must(os.ReadFile(filepath.Join("testdata", name)))) }

func TestGoldenWritesAFileOnceAndThenHoldsTheRulesToIt(t *testing.T) {
	f := newGoldenFile(t)
	f.ci = "true"
	f.expect("is missing. It is not written", "double", "")
	if _, err := os.Stat(filepath.Dir(f.name)); err == nil {
		t.Error("something is written with CI set")
	}
	f.ci = ""
	f.expect(written, "double", "")
	text := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(f.read(), "\n", "\r\n")))
	f.write(text)
	f.ci = "true"
	f.expect(passes, "double", "")
	f.expect(`golden_test.go:\d+: step 3, scores \(-file \+rules\):\s+-.*\+.*worth 3 points`, "triple", "")
	f.expect(`go otherwise`, "late triple", "")
	f.expect(passes, "triple", "ignore")
	f.expect("the file is for other rules", "renamed", "")
	f.expect(`a hook panics in Seeded game \d+, on the stars .*-\d`, "panics", "")
	if f.read() != text {
		t.Error("the file has changed")
	}
}

func TestAFingerprintThatDiffersShowsItsGame(t *testing.T) {
	f := newGoldenFile(t)
	f.write(fixture("rules.txt"))
	out := f.expect(`Seeded game \d+, which differs by step \d+.*step \d+, scores.* \(-file \+rules\)`, "late triple", "")
	shown := regexp.MustCompile(`(?s)by step (\d+).*?(title: Seeded game.*?result: [^\n]*)`).FindStringSubmatch(out)
	game := record(shown[2])
	must(replay.RunWith(game, ownRules["late triple"]))
	if last := game.Steps[len(game.Steps)-1]; strconv.Itoa(len(game.Steps)) != shown[1] || !strings.Contains(last.Comment, "worth 3 points") {
		t.Errorf("the game does not end at the step that has changed:\n%s", out)
	}
	f.expect(`step 1, legality .*At step 1 the rules refuse these lines, which the standard game allows: T-U\n`, "late ban", "")
}

func TestGoldenNamesTheStepOrNearly(t *testing.T) {
	text, late := fixture("rules.txt"), 0
	const tries = 8
	for n := range tries {
		changed := award(func(n int, p position, t triangles.Turn) int { return t.Points + when(p.Len() == n, 1, 0) })(n)
		changed.Name, changed.Worth = "double", myRules.Worth
		named, first := replaytest.FirstStep(text, myRules, changed)
		if first != n+1 || named < first {
			t.Errorf("step %d has changed; the first to differ is %d, and %d is named", n+1, first, named)
		}
		late += named - first
	}
	if late > 1 {
		t.Errorf("the steps are named %d too late in all", late)
	}
}

func TestGoldenRefusesACutFile(t *testing.T) {
	f := newGoldenFile(t)
	for _, name := range []string{"rules.txt", "format1/double.txt"} {
		text := fixture(name)
		rows := slices.Collect(strings.Lines(text))
		for _, cut := range []string{rows[0], strings.Join(rows[:15], ""), strings.Join(rows[:100], ""), strings.Join(rows[:len(rows)-1], ""), text[:len(text)-4]} {
			f.write(cut)
			f.expect("it is cut", "double", "")
		}
	}
	f.write(regexp.MustCompile(`(?m)^#.*\n`).ReplaceAllString(fixture("rules.txt"), ""))
	f.expect("it is cut", "double", "")
	for _, text := range []string{"", "# only this\n", "stars: (0,0) (1,0) (0,1)", "package main\n\nfunc main() {}"} {
		f.write(text)
		if f.expect("delete it", "double", ""); f.read() != text {
			t.Errorf("%q has changed", text)
		}
	}
}

func TestGoldenPinsARecordAsItIs(t *testing.T) {
	f := newGoldenFile(t)
	f.expect(written, "double", "one")
	if pinned := record(f.read()); !pinned.Rules.ExtraMove || pinned.Steps[3].Player != 1 {
		t.Errorf("the record has lost the extra move:\n%s", f.read())
	}
	f.expect(passes, "double", "one")
	f.expect(`it lacks "Another". To renew`, "double", "two")
	f.expect(`other seeded games.* To renew`, "double", "")
	f.write(fixture("format1/double.txt"))
	f.expect(`it lacks "Twice". To renew`, "double", "one")
}

func TestGoldenKeepsToItsOptions(t *testing.T) {
	f := newGoldenFile(t)
	f.expect("a hook panics.*pass replay.Within", "panics", "few")
	f.expect(written, "panics", "few, within")
	f.expect(passes, "panics", "few, within")
	f.expect("other seeded games", "double", "few")
}

func TestGoldenPinsRulesWhoseScoresDoNotFit(t *testing.T) {
	f := newGoldenFile(t)
	f.expect(written, "huge", "few")
	f.expect(passes, "huge", "few")
}

func TestGoldenPinsWordsAndTheExtraMove(t *testing.T) {
	f := newGoldenFile(t)
	f.expect(written, "first-to 40", "")
	f.expect(passes, "first-to 40", "")
	f.expect(`, legality \(-file \+rules\).*has reached 40`, "first-to 41", "")
	f.expect(`the file is for other rules`, "first-to 40, extra-move", "")
}

// The fingerprints of these files are for good. If one fails, mend the code and not the file.
func TestStoredGoldenFilesGoOnPassing(t *testing.T) {
	const text = "extra-move, max-length 600, first-to 5"
	replaytest.Golden(t, myRules, "testdata/format1/double.txt")
	replaytest.Golden(t, must(variant.Parse(text)), "testdata/format1/words.txt")
	replaytest.Golden(t, must(variant.Parse("connected, area, first-to 900000")), "testdata/format2/words.txt")
	replaytest.Golden(t, must(variant.Parse("neighbours, players 3")), "testdata/format2/within.txt", replay.Within(40), replay.Games(60))

	f := newGoldenFile(t)
	f.write(fixture("format1/words.txt"))
	f.expect("turn order", strings.TrimPrefix(text, "extra-move, "), "")
}

func TestAGoldenFileExplainsItself(t *testing.T) {
	r := named(families[0].rules(5))
	r.Next = func(_ position, p player) player { return p }
	text := must(replaytest.Pin(r))
	summary := `^# This file has 10 games to read and 200 fingerprints.*\n# It pins the rules "mine".*\n# They depart .* in legality .*\n#.*\n` +
		`# They depart .* in ending .*\n#.*\n# The Next hook mattered in no game.*\n\n`
	if !regexp.MustCompile(summary).MatchString(text) {
		t.Errorf("it starts with:\n%.900s", text)
	}
	for record, err := range replay.ParseAll(strings.NewReader(text)) {
		played := must(replay.RunWith(must(record, err), r))
		standard, shows := must(triangles.NewGame(played.Game.Board(), rules{})), false
		for i, step := range record.Steps {
			rejected := played.Verdicts[i].Err != nil
			departs := rejected && standard.Check(step.Move) == nil
			if !rejected {
				must(standard.Play(step.Move))
				departs = played.At(i+1).Over() != standard.Over()
			}
			if departs != strings.Contains(step.Comment, `The Ends hook of "mine"`) || !departs && step.Comment != "" {
				t.Errorf("%s, step %d: %v", record.Title, i+1, step)
			}
			shows = shows || departs
		}
		if strings.HasPrefix(record.Title, "Seeded game") && !shows {
			t.Errorf("%s does not show the rule", record.Title)
		}
	}
}
