package replaytest_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/replaytest"
	"github.com/triangles/triangles/variant"
)

type (
	board    = *triangles.Board
	position = triangles.Position
	player   = triangles.Player
	rules    = triangles.Rules
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// named gives all rules one name, so that only their play can tell them apart.
func named(r rules) rules {
	r.Name = ""
	if r.HasHooks() {
		r.Name = "mine"
	}
	return r
}

func words(format string) func(int) rules {
	return func(n int) rules { return must(variant.Parse(fmt.Sprintf(format, n))) }
}

func oneOf(texts ...string) func(int) rules {
	return func(n int) rules { return must(variant.Parse(texts[n])) }
}

func allow(f func(n int, b board, m triangles.Move) bool) func(int) rules {
	return func(n int) rules { return rules{Allow: func(b board, m triangles.Move) bool { return f(n, b, m) }} }
}

func permit(f func(n int, p position, m triangles.Move) bool) func(int) rules {
	return func(n int) rules { return rules{Permit: func(p position, m triangles.Move) bool { return f(n, p, m) }} }
}

func worth(f func(n int, b board, t triangles.Triangle) int) func(int) rules {
	return func(n int) rules { return rules{Worth: func(b board, t triangles.Triangle) int { return f(n, b, t) }} }
}

func ends(f func(n int, p position) bool) func(int) rules {
	return func(n int) rules { return rules{Ends: func(p position) bool { return f(n, p) }} }
}

func award(f func(n int, p position, turn triangles.Turn) int) func(int) rules {
	return func(n int) rules {
		return rules{Award: func(p position, turn triangles.Turn, who player) int {
			return when(who == turn.Player, f(n, p, turn), 0)
		}}
	}
}

func when(condition bool, yes, no int) int {
	if condition {
		return yes
	}
	return no
}

func degree(p position, s triangles.Star) (n int) {
	for i := range p.Len() {
		n += when(p.Turn(i).Move.A == s || p.Turn(i).Move.B == s, 1, 0)
	}
	return n
}

func rise(b board, m triangles.Move) int {
	dy := int(b.Point(m.A).Y - b.Point(m.B).Y)
	return max(dy, -dy)
}

// Each family is pinned at its first number, and must then fail at each of the others.
var families = []struct {
	name    string
	rules   func(int) rules
	numbers []int
}{
	{"first to 5", words("first-to %d"), []int{5, 4, 6, 50}},
	{"first to 40", words("first-to %d"), []int{40, 39, 41}},
	{"first to 101", words("first-to %d"), []int{101, 100, 102}},
	{"first to, by area", words("area, first-to %d"), []int{5000, 4999, 5001}},
	{"first to, three players", words("players 3, extra-move, first-to %d"), []int{25, 24, 26}},
	{"first to, with dice", words("dice 3, connected, first-to %d"), []int{17, 16, 18}},
	{"first to, on own sides", words("own-sides, first-to %d"), []int{6, 5, 7}},
	{"first to, covering", words("covering, first-to %d"), []int{12, 11, 13}},
	{"long lines", words("max-length %d"), []int{600, 599, 601}},
	{"short lines", words("area, max-length %d"), []int{3, 2, 4}},
	{"very long lines", words("connected, max-length %d"), []int{1_000_000, 999_999, 1_000_001}},
	{"players", words("players %d"), []int{7, 6, 8, 2}},
	{"two players", words("players %d"), []int{2, 3}},
	{"dice", words("dice %d"), []int{1, 2}},
	{"lines", words("lines 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 %d"), []int{2, 1, 3}},
	{"options", oneOf("area", "area, lowest-wins", "area, extra-move", "area, players 3", "standard"), []int{0, 1, 2, 3, 4}},
	{"options taken away", oneOf("extra-move, lowest-wins", "extra-move", "lowest-wins"), []int{0, 1, 2}},
	{"words taken away", oneOf(
		"own-sides, connected, star-inside, first-to 9", "connected, star-inside, first-to 9", "own-sides, star-inside, first-to 9",
		"own-sides, connected, first-to 9", "own-sides, connected, star-inside"), []int{0, 1, 2, 3, 4}},
	{"covering", oneOf("covering", "star-inside"), []int{0, 1}},
	{"neighbours", oneOf("neighbours", "standard", "neighbours, max-length 300", "neighbours, connected"), []int{0, 1, 2, 3}},
	{"a worth", worth(func(n int, _ board, _ triangles.Triangle) int { return n }), []int{2, 3, 1, 0}},
	{"a large triangle", worth(func(n int, b board, t triangles.Triangle) int { return when(b.DoubleArea(t).Int64() > int64(n), 2, 1) }), []int{777, 776, 778}},
	{"a corner", worth(func(n int, _ board, t triangles.Triangle) int { return when(t.C == 11, n, 1) }), []int{2, 3, 1}},
	{"stars inside", func(n int) rules {
		return rules{Counts: func(b board, t triangles.Triangle) bool { return len(b.Inside(t)) <= n }}
	}, []int{1, 0, 2}},
	{"a bonus for two", award(func(n int, _ position, t triangles.Turn) int { return when(len(t.Closed) == 2, n, t.Points) }), []int{3, 4, 2}},
	{"a late bonus", award(func(n int, p position, t triangles.Turn) int { return when(p.Score(t.Player) >= n, 2, 1) * t.Points }), []int{20, 19, 21}},
	{"an early and a late bonus", award(func(n int, p position, t triangles.Turn) int {
		return when(p.Len() < 5 || p.Score(t.Player) >= n, 2, 1) * t.Points
	}), []int{20, 19, 21}},
	{"every nth line", allow(func(n int, _ board, m triangles.Move) bool { return int(m.A+m.B)%n != 0 }), []int{6, 3, 12}},
	{"one more line", allow(func(n int, _ board, m triangles.Move) bool { return m.A != 0 || int(m.B) > n }), []int{3, 2, 4}},
	{"steep lines", allow(func(n int, b board, m triangles.Move) bool { return rise(b, m) <= n }), []int{50, 49, 51}},
	{"level lines", allow(func(n int, b board, m triangles.Move) bool { return rise(b, m) >= n }), []int{1, 0, 2}},
	{"lines at a star", permit(func(n int, p position, m triangles.Move) bool { return max(degree(p, m.A), degree(p, m.B)) < n }), []int{6, 5, 7}},
	{"lines in all", permit(func(n int, p position, _ triangles.Move) bool { return p.Len() < n }), []int{40, 39, 41}},
	{"recent stars", permit(func(n int, p position, m triangles.Move) bool { return p.Len() < n || p.Turn(p.Len()-n).Move.A != m.A }), []int{1, 2}},
	{"a lead", ends(func(n int, p position) bool { return max(p.Score(1)-p.Score(2), p.Score(2)-p.Score(1)) >= n }), []int{10, 9, 11}},
	{"a length", ends(func(n int, p position) bool { return p.Len() >= n }), []int{100, 99, 101}},
	{"again", func(n int) rules {
		return rules{Again: func(_ board, t triangles.Turn) bool { return len(t.Closed) >= n }}
	}, []int{2, 1, 3}},
}

// TestGoldenInAChild is run by golden, as a failure cannot be taken back.
func TestGoldenInAChild(t *testing.T) {
	family, n, file := 0, 0, os.Getenv("GOLDEN_FILE")
	if _, err := fmt.Sscan(os.Getenv("GOLDEN_RULES"), &family, &n); err != nil {
		t.Skip("only a child process runs this")
	}
	r := named(families[family].rules(n))
	if name := os.Getenv("GOLDEN_NAME"); name == "own" {
		r = families[family].rules(n)
	} else if name != "" {
		r.Name = name
	}
	replaytest.Golden(t, r, file)
}

func golden(t *testing.T, family, n int, file string, env ...string) (output string, passed bool) {
	t.Helper()
	if runtime.GOARCH == "wasm" {
		t.Skip("cannot start a process")
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestGoldenInAChild$", "-test.v")
	cmd.Env = append(append(os.Environ(), env...), "GORACE=atexit_sleep_ms=0", "GOLDEN_FILE="+file, fmt.Sprintf("GOLDEN_RULES=%d %d", family, n))
	out, err := cmd.CombinedOutput()
	return string(out), err == nil
}

func TestGoldenFailsOnEveryChange(t *testing.T) {
	difference := regexp.MustCompile(`golden_test.go:\d+: (step \d+|result), [a-z ]+ \(-file \+rules\):\s+-.*\s+\+`)
	for i, family := range families {
		t.Run(family.name, func(t *testing.T) {
			if testing.Short() && i%6 > 0 {
				t.Skip("-short")
			}
			file := filepath.Join(t.TempDir(), "testdata", "rules.txt")
			if out, passed := golden(t, i, family.numbers[0], file); passed || !strings.Contains(out, "has been written") {
				t.Fatalf("with no file:\n%s", out)
			}
			text := string(must(os.ReadFile(file)))
			if rows := strings.Count(text, "\n"); rows > 1000 {
				t.Errorf("the file has %d rows", rows)
			}
			text = strings.ReplaceAll(text, "\n", "\r\n")
			must(0, os.WriteFile(file, []byte(text), 0o600))
			if out, passed := golden(t, i, family.numbers[0], file); !passed || strings.Contains(out, "SKIP") {
				t.Fatalf("with the same rules:\n%s", out)
			}
			for _, n := range family.numbers[1:] {
				if out, passed := golden(t, i, n, file); passed || !difference.MatchString(out) {
					t.Errorf("with %d in place of %d:\n%.300s", n, family.numbers[0], out)
				}
			}
			if string(must(os.ReadFile(file))) != text {
				t.Error("the file has changed")
			}
		})
	}
}

func TestAGoldenFileExplainsItself(t *testing.T) {
	file := filepath.Join(t.TempDir(), "rules.txt")
	golden(t, 0, 5, file)
	text := string(must(os.ReadFile(file)))
	if !regexp.MustCompile(`^# These \d+ games pin the rules "mine".*\n# They depart .* in legality .*\n#.*\n# They depart .* in ending `).MatchString(text) {
		t.Errorf("it starts with:\n%.600s", text)
	}
	for record, err := range replay.ParseAll(strings.NewReader(text)) {
		played := must(replay.RunWith(must(record, err), named(families[0].rules(5))))
		if strings.HasPrefix(record.Title, "Seeded game") && !played.Game.Over() {
			t.Errorf("%s is not played to its end", record.Title)
		}
		standard := must(triangles.NewGame(played.Game.Board(), rules{}))
		for i, step := range record.Steps {
			departs := step.Outcome.Rejected && standard.Check(step.Move) == nil
			if !step.Outcome.Rejected {
				must(standard.Play(step.Move))
				departs = played.At(i+1).Over() != standard.Over()
			}
			if departs != strings.Contains(step.Comment, `The Ends hook of "mine"`) || !departs && step.Comment != "" {
				t.Errorf("%s, step %d: %v", record.Title, i+1, step)
			}
		}
	}
	if out, passed := golden(t, 0, 5, file, "GOLDEN_NAME=other"); passed || !strings.Contains(out, "the file is for other rules") {
		t.Errorf("under another name:\n%s", out)
	}
}

func TestGoldenRefusesAFileWithoutGames(t *testing.T) {
	for i, text := range []string{"", "# only this\n", "stars: (0,0) (1,0) (0,1)", "package main\n\nfunc main() {}"} {
		file := filepath.Join(t.TempDir(), strconv.Itoa(i))
		must(0, os.WriteFile(file, []byte(text), 0o600))
		if out, passed := golden(t, 0, 5, file); passed || !strings.Contains(out, "delete it") || string(must(os.ReadFile(file))) != text {
			t.Errorf("%q:\n%s", text, out)
		}
	}
}

func TestGoldenPinsWords(t *testing.T) {
	const own = "GOLDEN_NAME=own"
	file := filepath.Join(t.TempDir(), "rules.txt")
	golden(t, 1, 40, file, own)
	if out, passed := golden(t, 1, 40, file, own); !passed {
		t.Errorf("with the same words:\n%s", out)
	}
	if out, passed := golden(t, 1, 41, file, own); passed || !strings.Contains(out, ", legality (-file +rules)") || !strings.Contains(out, "has reached 40") {
		t.Errorf("with other words:\n%s", out)
	}
}
