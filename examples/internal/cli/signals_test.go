//go:build unix

package cli

import (
	"context"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// A raiser is an empty stretch of a file's content that sends the program a signal.
type raiser syscall.Signal

func (r raiser) Read([]byte) (int, error) {
	s, seen := syscall.Signal(r), make(chan os.Signal, 1)
	ignored := signal.Ignored(s)
	if !ignored {
		signal.Notify(seen, s)
		defer signal.Stop(seen)
	}
	if err := syscall.Kill(os.Getpid(), s); err != nil {
		return 0, err
	}
	if !ignored {
		<-seen
	}
	return 0, io.EOF
}

func TestUntilSignal(t *testing.T) {
	tidied := false
	status := UntilSignal(func(ctx context.Context) int {
		if err := syscall.Kill(os.Getpid(), syscall.SIGTERM); err != nil {
			return 1
		}
		<-ctx.Done()
		tidied = true
		return 0
	})
	if status != 143 || !tidied {
		t.Errorf("status %d; tidied: %t", status, tidied)
	}
}

func TestAnIgnoredInterruptStaysIgnored(t *testing.T) {
	if os.Getenv("IGNORING") != "" { // in the process started below
		os.Exit(UntilSignal(func(context.Context) int {
			if !signal.Ignored(os.Interrupt) {
				return 1
			}
			return 0
		}))
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", `trap '' INT; exec "$0" -test.run AnIgnoredInterrupt -test.paniconexit0=false`, os.Args[0])
	cmd.Env = append(os.Environ(), "IGNORING=1")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestASignalDuringAWrite(t *testing.T) {
	if name := os.Getenv("FILE_TO_WRITE"); name != "" { // in the process started below
		number, _ := strconv.Atoi(os.Getenv("SIGNAL"))
		if err := swapIn(name, nil, io.MultiReader(strings.NewReader("ne"), raiser(number), strings.NewReader("w"))); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, test := range []struct {
		signal          syscall.Signal
		shell, end, has string
	}{
		{syscall.SIGINT, "", "signal: interrupt", "old"},
		{syscall.SIGTERM, "", "signal: terminated", "old"},
		{syscall.SIGHUP, "", "signal: hangup", "old"},
		{syscall.SIGHUP, "trap '' HUP;", "exit status 0", "new"},
	} {
		t.Run(test.end, func(t *testing.T) {
			if test.shell == "" && signal.Ignored(test.signal) {
				t.Skip("the tests were started with this signal ignored")
			}
			name := filepath.Join(t.TempDir(), "game")
			if err := os.WriteFile(name, []byte("old"), 0o600); err != nil {
				t.Fatal(err)
			}
			cmd := exec.CommandContext(t.Context(), "sh", "-c", test.shell+`exec "$0" -test.run ASignalDuringAWrite`, os.Args[0])
			cmd.Env = append(os.Environ(), "FILE_TO_WRITE="+name, "SIGNAL="+strconv.Itoa(int(test.signal)))
			out, _ := cmd.CombinedOutput()
			data, _ := os.ReadFile(name)
			files, _ := os.ReadDir(filepath.Dir(name))
			if cmd.ProcessState.String() != test.end || string(data) != test.has || len(files) != 1 {
				t.Errorf("%v, leaving %q among %v; want %q alone\n%s", cmd.ProcessState, data, files, test.has, out)
			}
		})
	}
}
