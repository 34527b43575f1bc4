package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay"
)

// The test binary is a program too, when run as "bot FAULT". It has the fault on
// every board that it opens and whose star A has an odd x.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "bot" {
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // or each would take a second to exit
		m.Run()
		return
	}
	if os.Args[2] == "banner" {
		fmt.Fprintln(os.Stderr, "my bot, version 1")
	}
	if os.Args[2] == "slow" {
		time.Sleep(time.Second)
	}
	var out tamperer
	played := false
	bot := ai.StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
		played = true
		if g.Len() == 0 && g.Board().Point(0).X%2 == 1 {
			switch os.Args[2] {
			case "crash":
				os.Exit(3)
			case "hang":
				time.Sleep(time.Minute)
			case "illegal":
				out.next = "= A-A\n"
			}
		}
		return ai.Easy(1).Choose(ctx, g)
	})
	_ = protocol.Serve(context.Background(), os.Stdin, &out, bot)
	if os.Args[2] == "stay" && played {
		time.Sleep(time.Minute)
	}
}

// A tamperer is standard output, with another answer in place of the next one if that is set.
type tamperer struct{ next string }

func (w *tamperer) Write(answer []byte) (int, error) {
	_, err := os.Stdout.WriteString(cmp.Or(w.next, string(answer)))
	w.next = ""
	return len(answer), err
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func bot(fault string) string { return `mine="` + must(os.Executable()) + `" bot ` + fault }

// kept returns the games of a file of records, which must agree with the rules.
func kept(t *testing.T, name string) (games []cli.Loaded) {
	t.Helper()
	for record, err := range replay.ParseAll(bytes.NewReader(must(os.ReadFile(name)))) {
		game, err := cli.Entry{File: name, Record: must(record, err)}.Play()
		if err != nil || game.Disagreements != nil {
			t.Fatal(err, game.Disagreements)
		}
		games = append(games, game)
	}
	return games
}

func runWith(ctx context.Context, args string, more ...string) (output string, status int) {
	var out strings.Builder
	status = run(ctx, append(strings.Fields(args), more...), &out, &out)
	return out.String(), status
}

func TestTable(t *testing.T) {
	const args = "-stars 7 -boards 12 -extra"
	out, status := runWith(t.Context(), args)
	pairings, _, _ := strings.Cut(out, "\n\nStandings")
	rows := strings.Split(pairings, "\n")[3:]
	if again, _ := runWith(t.Context(), args); status != 0 || len(rows) != 3 || again != out {
		t.Fatalf("status %d, with:\n%s\nand then:\n%s", status, out, again)
	}
	for _, row := range rows {
		var a, b string
		var won, drawn, lost int
		var mean, low, high float64
		_, err := fmt.Sscanf(row, "%s v %s %d %d %d %f (%f to %f)", &a, &b, &won, &drawn, &lost, &mean, &low, &high)
		if err != nil || won+drawn+lost != 24 || won <= lost || low >= mean || mean >= high || !strings.Contains(row, "; "+a+" is ahead") {
			t.Errorf("%q: %v", row, err)
		}
	}
}

func TestBadUsage(t *testing.T) {
	for args, want := range map[string]string{
		"easy": "two levels", "easy expert": "unknown level", "-boards 1": "-boards", "-stars 2": "too few", "-budget 0": "-budget",
		"-time -1s": "-time", "-variant aera": "area", "easy hard -time=1s": "before the players", "easy =x": "needs a name",
		"easy x=": "x: the command is empty", "easy x='y": "not closed", "easy x=no-such-bot": "x: the engine cannot start",
		"-variant first-to 3 easy hard": `-variant "first-to 3"`, "easy x=no-such-bot bot.py": "command in quotes", "-records -extra": "like a flag",
		"-records -": "needs a file", "-records no/such/folder": "no/such/folder", "-from nothing": "nothing", "-from x -stars 5": "-stars",
		"a=x a=y": "named \"a\"", "easy easy=x": "named \"easy\"", "easy 11": "1 to 10", "-timeout 0": "-timeout", "-board ring -from x": "-board",
		"-log -": "needs a file", "-log main.go": "will not write over", "-log x -records ./x": "both", "a=none-a easy b=none-b": "cannot start: a, b",
		"-from ../../replay/walkthroughs/6-full-game.txt": "the game is over",
	} {
		if out, status := runWith(t.Context(), args); status != 2 || !strings.Contains(out, want) {
			t.Errorf("%s: status %d, %q", args, status, out)
		}
	}
}

func TestInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if out, status := runWith(ctx, ""); status != 130 {
		t.Errorf("status %d, %q", status, out)
	}
}

func TestVariant(t *testing.T) {
	// On three stars the third line wins, whoever draws it.
	const want = `10 boards of 3 stars (seeds 1 to 10), each from every seat; extra move: true; variant: players 3

Pairing                Won  Drawn   Lost  Mean margin (95% interval)
easy v medium, easy     10      0     20  +0.00 (no interval)
medium v easy, easy     10      0     20  +0.00 (no interval)
easy v easy, medium     10      0     20  +0.00 (no interval)

easy v medium, easy: 30 played out, 0 drawn (0%), 3.0 lines in a game on average
Seat                   Won  Drawn   Lost  Mean margin (95% interval)
Player 1                 0      0     30  -0.50 (no interval)
Player 2                 0      0     30  -0.50 (no interval)
Player 3                30      0      0  +1.00 (no interval)
`
	if out, status := runWith(t.Context(), "-stars 3 -boards 10 -extra -variant players3,extra-move easy medium"); status != 0 || out != want {
		t.Errorf("status %d, with:\n%s", status, out)
	}
	if out, status := runWith(t.Context(), "-variant help"); status != 0 || !strings.Contains(out, "\n  own-sides") {
		t.Errorf("status %d, with:\n%s", status, out)
	}
}

func TestOwnRules(t *testing.T) {
	name := filepath.Join(t.TempDir(), "games.txt")
	out, status := runWith(t.Context(), "-stars 6 -boards 2 -variant covering -records", name, "easy", "medium")
	if games := kept(t, name); status != 0 || len(games) != 4 || games[3].Record.Rules.Name != "variant covering" {
		t.Errorf("status %d, with:\n%s", status, out)
	}
}

func TestForfeits(t *testing.T) {
	t.Parallel()
	odd := 0
	for seed := range uint64(4) {
		odd += int(must(triangles.Scatter(6, seed+1)).Point(0).X % 2)
	}
	for fault, cause := range map[string]string{"crash": "exit status 3", "hang": "no answer", "illegal": "joins a star to itself"} {
		name := filepath.Join(t.TempDir(), "games.txt")
		out, status := runWith(t.Context(), "-stars 6 -boards 4 -time 500ms -variant area -records", name, "medium", bot(fault))
		if status != 0 || odd == 0 || strings.Count(out, cause) != 1 || !strings.Contains(out, fmt.Sprintf("on %d boards; forfeits: %d by mine\n", 4-odd, odd)) {
			t.Errorf("%s: status %d, with:\n%s", fault, status, out)
		}
		games := kept(t, name)
		for i, g := range games {
			r, forfeited := g.Record, i%2 == 0 && g.Record.Stars[0].X%2 == 1
			if len(games) != 8 || r.Names[i%2] != "mine" || r.Names[1-i%2] != "medium" || r.Rules.Name != "variant area" ||
				r.Result.Over == forfeited || (r.Result.Resigned == 1) != forfeited || strings.Contains(r.Note, cause) != forfeited {
				t.Errorf("%s: game %d of %d is %+v", fault, i, len(games), r)
			}
		}
	}
}

func TestForfeitsAreShownOnceAndCounted(t *testing.T) {
	out, _ := runWith(t.Context(), "-stars 6 -boards 8", "easy", bot("crash"))
	if strings.Count(out, "mine forfeits") != 1 || strings.Count(out, "\n      last answer: ") != 1 || !regexp.MustCompile(`\nmine: ended, \d times in all\n`).MatchString(out) {
		t.Error(out)
	}
}

func TestRecordsReplaceNothing(t *testing.T) {
	name := filepath.Join(t.TempDir(), "bot.py")
	for text, want := range map[string]int{"import sys\n": 2, "": 0, "stars: A(0,0) B(9,0) C(9,9)\n": 2} {
		must(0, os.WriteFile(name, []byte(text), 0o600))
		out, status := runWith(t.Context(), "-stars 4 -boards 2 -records", name, "easy", "easy")
		if status != want || (string(must(os.ReadFile(name))) == text) != (want == 2) {
			t.Errorf("%q: status %d, with:\n%s", text, status, out)
		}
	}
}

// An interrupter is Ctrl-C at the first forfeit.
type interrupter func()

func (i interrupter) Write(p []byte) (int, error) { i(); return len(p), nil }

func TestInterruptKeepsGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	name := filepath.Join(t.TempDir(), "games.txt")
	var out strings.Builder
	status := run(ctx, []string{"-boards", "1000000", "-records", name, "easy", bot("crash")}, &out, interrupter(cancel))
	var won, drawn, lost int
	must(fmt.Sscanf(strings.Split(out.String(), "\n")[3], "mine v easy %d %d %d", &won, &drawn, &lost))
	if games := len(kept(t, name)); status != 130 || games != won+drawn+lost {
		t.Errorf("status %d and %d records, with:\n%s", status, games, &out)
	}
}

func TestFrom(t *testing.T) {
	const record = "stars: A(0,0) B(9,0) C(9,9) D(0,9) E(2,5) F(6,3) G(7,7)\ndrawn: A-B\nmoves: B-F A-F\n"
	from := filepath.Join(t.TempDir(), "from.txt")
	must(0, os.WriteFile(from, []byte(record), 0o600))
	for flags, turns := range map[string]int{"-seed=1": 2, "-extra": 0} {
		name := filepath.Join(t.TempDir(), "games.txt")
		if out, status := runWith(t.Context(), flags, "-from", from, "-records", name, "easy", bot("none")); status != 0 {
			t.Fatal(out)
		}
		var played []string
		for _, g := range kept(t, name) {
			if start := g.At(turns); start.ToMove() != 1 || !slices.Equal(start.Scores(), []int{0, 1}) || len(g.Record.Setup.Lines) != 3-turns {
				t.Fatalf("%s: it starts at %v", flags, start.Scores())
			}
			played = append(played, fmt.Sprint(g.Game.History()))
		}
		if slices.Sort(played); len(slices.Compact(played)) < 20 {
			t.Errorf("%s: the games repeat", flags)
		}
	}
	for _, args := range [][]string{{"-from", from, "-records", from}, {"-records", from, "easy", "x=no-such-bot"}} {
		if run(t.Context(), args, io.Discard, io.Discard) != 2 || string(must(os.ReadFile(from))) != record {
			t.Errorf("%q is not refused, or spoils the file", args)
		}
	}
}
