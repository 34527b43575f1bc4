package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/protocol"
)

// The test binary is an engine too, when run as "engine FAULT".
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "engine" {
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // or each would take a second to exit
		m.Run()
		return
	}
	in, commands := io.Pipe()
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			switch line, fault := lines.Text(), os.Args[2]; {
			case fault == "plain" && strings.HasPrefix(line, "rules extra-move"):
				fmt.Println("? no extra move")
			case fault == "deaf" && strings.HasPrefix(line, "rules"):
				fmt.Println("=")
			case fault == "small" && regexp.MustCompile(`^stars .*\d{6}`).MatchString(line):
				os.Exit(4)
			case fault == "box" && regexp.MustCompile(`^stars .*(-|\d{3})`).MatchString(line):
				fmt.Println("? off the board")
			case fault == "vague" && len(line) == len("play A-A") && strings.HasPrefix(line, "play") && line[5] == line[7]:
				fmt.Println("? crosses a line")
			case fault == "crash" && line == "rules extra-move":
				fmt.Fprintf(os.Stderr, "first words\n%s\nlast \x1b[2Jwords\n", strings.Repeat("a", 150))
				os.Exit(3)
			default:
				fmt.Fprintln(commands, line)
			}
		}
		_ = commands.Close()
	}()
	_ = protocol.Serve(context.Background(), in, os.Stdout, ai.Easy(1))
}

func TestEngines(t *testing.T) {
	const setup = square + "drawn: AB BC\nto-move: 2\nmoves: AC (0:1)"
	for _, c := range []struct {
		fault, args string
		status      int
		pattern     string
	}{
		{"none", "", agreed, `57 of 57 steps compared.\n10 of 10 seeded games agree.\n$`},
		{"none", "-variant connected,first-to=3", agreed, `57 of 57 steps compared.\n10 of 10`},
		{"none", "-", agreed, `1 of 1 records agree, with 1 of 1 steps`},
		{"deaf", "", differed, `step 4, turn order: the walkthrough says Player 1, but the engine says Player 2.*smallest.*extra-move: on`},
		{"deaf", "", differed, `differs only with the extra move.*add -ignore extra-move`},
		{"deaf", "-ignore extra-move", agreed, `57 of 57.*\n10 of 10`},
		{"small", "", differed, `7 of 7 walkthroughs.*add -within 1000`},
		{"small", "-within 7", agreed, `57 of 57.*\n10 of 10`},
		{"box", "", differed, `7 of 7 walkthroughs.*add -within 100,.*start: the engine refuses "stars`},
		{"box", "-within 100", agreed, `57 of 57 steps compared.\n10 of 10 seeded games agree.\n$`},
		{"vague", "", differed, `7 of 7 walkthroughs.*add -ignore reasons.*cannot be drawn: both ends are the same star`},
		{"vague", "-ignore reasons", agreed, `57 of 57.*\n10 of 10`},
		{"deaf", "-variant area", differed, `this library says 80:0, but the engine says 1:0.*\nvariant: area\n`},
		{"plain", "", differed, `5. "The extra move" fails\n   start: the engine refuses "rules extra-move"\n.*5 of 7 .*\n10 of 10 .*-variant standard`},
		{"plain", "-variant standard", agreed, `57 of 57.*\n10 of 10 .*every game was played without it.\n$`},
		{"plain", "-variant extra-move", differed, `0 of 7 walkthroughs.*extra-move: on`},
		{"crash", "-ignore legality", differed, `agrees\n5. "The extra move" fails\n   start: the engine broke down at "rules extra-move": .*exit status 3\n` +
			`.*first words\n +a{150}\n +last \\x1b\[2Jwords\n\n4 of 7 walkthroughs agree, with 21 of 57 steps compared.\nThe engine broke down[^\n]*\n[^\n]*-ignore extra-move.\n$`},
	} {
		command := `"` + must(os.Executable()) + `" engine ` + c.fault
		expect(t, c.status, c.pattern, setup, append(strings.Fields(c.args), "-games", "10", "-engine", command)...)
	}
}

var python = flag.String("python", "", "the `program` to run engine.py and faulty copies of it with")

func TestPythonEngines(t *testing.T) {
	if *python == "" {
		t.Skip("needs -python python3")
	}
	t.Setenv("PYTHONUNBUFFERED", "")
	source := string(must(os.ReadFile("../engine/engine.py")))
	for _, c := range []struct {
		right, wrong string
		status       int
		pattern      string
	}{
		{"", "", agreed, `200 of 200 seeded games agree`},
		{"map(int, star", "map(float, star", differed, `7 of 7 walkthroughs.*smallest.*\nA -?\d{16}`},
		{"if b in self.joined[a]:", "if False:", differed, `rejected \(already drawn\), but the engine says \w-\w is drawn`},
		{"if a not in self.at or b not in self.at:", "if False:", differed, `broke down at "play A-D".*KeyError: 'D'`},
		{", flush=True", "", failed, `no answer in 3s.*flush`},
		{`(["standard"], ["extra-move"])`, `[["standard"]]`, differed, `5 of 7 walkthroughs.*200 of 200.*refuses extra-move`},
	} {
		name := filepath.Join(t.TempDir(), "engine.py")
		must(0, os.WriteFile(name, []byte(strings.Replace(source, c.right, c.wrong, 1)), 0o600))
		out := expect(t, c.status, c.pattern, "", "-timeout", "3s", "-engine", *python+` "`+name+`"`)
		if lines := strings.Count(out, "\n"); lines > 45 {
			t.Errorf("a report of %d lines:\n%s", lines, out)
		}
	}
}
