//go:build unix

package cli_test

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestEveryExampleFailsIfItsOutputIsLost(t *testing.T) {
	if testing.Short() {
		t.Skip("builds every example")
	}
	dir := t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", dir, "../../...").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	unwritable, err := os.Open(os.DevNull)
	check(t, err)
	defer unwritable.Close() //nolint:errcheck // It is open for reading only.

	// The long jobs among these show that a program stops once nobody can see it.
	statuses := map[string]int{
		"check -games 1000000000": 2, "check -json -games 1000000000": 2, "check -html -": 2,
		"customrules": 1, "engine": 1, "play": 1, "replay": 2, "replay -html page.html": 2, "replay -svg -": 2,
		"selfplay": 1, "site " + filepath.Join(dir, "files"): 1, "solve -stars 16 -time 1h": 2, "tournament -boards 1000000": 1, "web -addr 127.0.0.1:0": 1,
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	command := func(line string) *exec.Cmd {
		words := strings.Fields(line)
		cmd := exec.CommandContext(ctx, filepath.Join(dir, words[0]), words[1:]...)
		if words[0] != "site" { // which must run in a module
			cmd.Dir = dir
		}
		if line == "engine" {
			cmd.Stdin = strings.NewReader("hello 1\n")
		}
		return cmd
	}
	tried := map[string]bool{}
	for line, want := range statuses {
		var stderr strings.Builder
		cmd := command(line)
		cmd.Stdout, cmd.Stderr = unwritable, &stderr
		err := cmd.Run()
		if text := stderr.String(); cmd.ProcessState.ExitCode() != want ||
			strings.Count(text, "cannot write") != 1 || !strings.HasSuffix(text, "standard output: bad file descriptor\n") {
			t.Errorf("%s: %v, want status %d and one message:\n%s", line, err, want, text)
		}
		tried[filepath.Base(cmd.Path)] = true
	}
	if _, err := os.Stat(filepath.Join(dir, "page.html")); err != nil {
		t.Error("the page was lost along with the verdicts:", err)
	}

	cmd := command("replay -svg -") // which has its verdicts on standard error
	cmd.Stderr = unwritable
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("without standard error: %v, want status 2", err)
	}

	// A file that has lost its name can be reached only as standard output.
	nameless, err := os.Create(filepath.Join(t.TempDir(), "picture"))
	check(t, err)
	defer nameless.Close() //nolint:errcheck // It is gone.
	check(t, os.Remove(nameless.Name()))
	cmd = command("replay -svg /dev/stdout")
	cmd.Stdout = nameless
	check(t, cmd.Run())
	picture, err := io.ReadAll(io.NewSectionReader(nameless, 0, 1<<20))
	strays, _ := os.ReadDir(filepath.Dir(nameless.Name()))
	if err != nil || !strings.HasPrefix(string(picture), "<svg") || !strings.HasSuffix(string(picture), "</svg>\n") || len(strays) > 0 {
		t.Errorf("the picture is %.40q, beside %v: %v", picture, strays, err)
	}

	// Only death by the signal breaks off a shell's loop.
	cmd = command("tournament -boards 1000000")
	heading, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	_, err = heading.Read(make([]byte, 1))
	check(t, errors.Join(err, cmd.Process.Signal(os.Interrupt)))
	if err := cmd.Wait(); cmd.ProcessState.String() != "signal: interrupt" && !signal.Ignored(os.Interrupt) {
		t.Errorf("after Ctrl-C: %v", err)
	}

	// Looking in the folders also makes the test cache notice a change in them.
	programs, err := filepath.Glob("../../*/main.g[o]")
	check(t, err)
	for _, program := range programs {
		if !tried[filepath.Base(filepath.Dir(program))] {
			t.Errorf("%s is not tried", program)
		}
	}
}
