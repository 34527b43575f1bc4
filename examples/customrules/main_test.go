package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles/replay"
)

// asProgram makes the test binary act as the program.
const asProgram = "CUSTOMRULES_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func execute(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	if runtime.GOARCH == "wasm" {
		t.Skip("cannot start a process")
	}
	var out, errOut strings.Builder
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), asProgram+"=1"), &out, &errOut
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), errOut.String(), cmd.ProcessState.ExitCode()
}

func TestOutput(t *testing.T) {
	want, err := os.ReadFile("testdata/output.txt")
	if err != nil {
		t.Fatal(err)
	}
	stdout, stderr, status := execute(t)
	if status != 0 || stderr != "" {
		t.Errorf("exit status %d: %s", status, stderr)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r\n", "\n"), stdout); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestArgumentsAreRefused(t *testing.T) {
	if stdout, stderr, status := execute(t, "area"); status != 2 || stdout != "" || !strings.HasPrefix(stderr, "usage:") {
		t.Errorf("exit status %d, output %q, errors %q", status, stdout, stderr)
	}
}

func TestTriangleWarHas18LinesAnd9Triangles(t *testing.T) {
	var b strings.Builder
	if err := playTriangleWar(&b); err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(b.String(), "\n")
	record, err := replay.Parse(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	r, err := replay.RunWith(record, triangleWar)
	if err != nil {
		t.Fatal(err)
	}
	if lines, points := r.Game.Len(), r.Game.Score(1)+r.Game.Score(2); lines != 18 || points != 9 {
		t.Errorf("%d lines and %d triangles", lines, points)
	}
}

func TestOutputThatFailsIsAnError(t *testing.T) {
	_, w := io.Pipe()
	_ = w.Close()
	if err := run(w); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("run = %v", err)
	}
}
