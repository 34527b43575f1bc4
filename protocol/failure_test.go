package protocol_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay/render"
)

// exercise sends every command, and returns the first error.
func exercise(ctx context.Context, c *protocol.Client) error {
	rules, setup := Rules{ExtraMove: true}, Setup{ToMove: 2}
	e, err := c.NewGameFrom(square(), rules, setup)
	if err != nil {
		return err
	}
	if _, err := e.Play(line("CD")); err != nil {
		return errOf(e) // nil if it passes for a rejection
	}
	if e.Over(); errOf(e) != nil {
		return errOf(e)
	}
	_, err = c.Choose(ctx, played(rules, setup, "CD", "AB"))
	return err
}

func TestBreakdowns(t *testing.T) {
	type breakdown struct{ verb, quirk, text, want string }
	cases := []breakdown{
		{"play", "exit", "? crosses a line", "last output: ? crosses a line"},
		{"play", "close", "", "closed its output"},
		{"play", "hang", "", "no answer in 2s"},
		{"play", "late", "3s", "no answer in 2s"},
		{"choose", "late", "2s", `no answer in 1.25s: this was its first move, so if it is slow to get going, have it warm up before it answers "hello"`},
		{"hello", "unflushed", "", "flush its output"},
		{"state", "unended", "", "line break, and flush its output?; last answer: \"=\"; last output: = 1 0:0 unfinished"},
		{"play", "long", "= ", "longer than 1 MiB"},
		{"play", "endless", "", "longer than 1 MiB"},
		{"play", "terminal", "", "last output: open /dev/tty"},
		{"state", "say", "= 1 0:0 draw, 1:1", "nonsense"},
		{"play", "say", "= ok", `nonsense: "ok" is not a triangle`},
		{"play A-B", "say", "= crosses a line", "nonsense"},
		{"state", "say", "=", "nonsense: want who is to move"},
		{"state", "say", "= 0 0:0 unfinished", "from 1 to 2"},
		{"state", "say", "= 1 0:0:0 unfinished", "nonsense"},
		{"state", "say", "= 1 0:99999999999999999999 unfinished", "nonsense"},
		{"state", "say", "= 1 0:0", `want "unfinished"`},
		{"state", "say", "= 1 0:0 Player 3 wins", "nonsense"},
		{"state", "say", "= 1 0:0 Player 1 resigns", "nonsense"},
		{"choose", "say", "= \x1b[31m", "is not a move"},
	}
	for _, verb := range []string{"hello", "rules", "stars", "setup", "play", "state", "choose"} {
		cases = append(cases, breakdown{verb, "exit", "", "exit status 3"},
			breakdown{verb, "crash", "", `last output: \x1b[2Jthinking\u202e\xff; standard error: panic: out of cheese`})
	}
	for _, b := range cases {
		t.Run(b.verb+" "+b.quirk, func(t *testing.T) {
			t.Parallel()
			c, err := protocol.Start(t.Context(), commandFor(t, b.verb, b.quirk, b.text), protocol.Timeout(2*time.Second))
			if errors.Is(err, protocol.ErrCannotStart) != (b.verb == "hello") {
				t.Fatal(err)
			}
			if err == nil {
				defer c.Close() //nolint:errcheck // It is always nil.
				err = exercise(t.Context(), c)
				if _, again := c.NewGame(square(), Rules{}); !errors.Is(again, err) || !errors.Is(c.Err(), err) {
					t.Errorf("then %v, and %v", again, c.Err())
				}
			}
			wantBroken(t, err, b.want, `at "`+b.verb)
		})
	}
}

func wantBroken(t *testing.T, err error, wants ...string) {
	t.Helper()
	text := fmt.Sprint(err)
	if !errors.Is(err, protocol.ErrBroken) || triangles.ReasonWords(err) != "" || text != render.Printable(text) || len(text) > 5000 {
		t.Errorf("got %.500q", text)
	}
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("got %.500q, want %q in it", text, want)
		}
	}
}

func TestCannotStart(t *testing.T) {
	working := commandFor(t)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	second := func(_ *protocol.Client, err error) error { return err }
	for _, c := range []struct{ got, want error }{
		{second(protocol.Start(t.Context(), []string{"no-such-engine\x1b"})), exec.ErrNotFound},
		{second(protocol.Start(t.Context(), []string{t.TempDir() + "/none\x1b.exe"})), nil},
		{second(protocol.Start(t.Context(), nil)), nil},
		{second(protocol.Start(t.Context(), working, protocol.Timeout(0))), nil},
		{second(protocol.Start(cancelled, working)), context.Canceled},
		{second(protocol.Start(t.Context(), commandFor(t, "hello", "say", "? version 2 only"))), protocol.ErrRefused},
	} {
		if !errors.Is(c.got, protocol.ErrCannotStart) || c.want != nil && !errors.Is(c.got, c.want) || strings.Contains(c.got.Error(), "\x1b") {
			t.Errorf("got %q, want %v", c.got, c.want)
		}
	}
}

func TestBrokenGameStaysQuiet(t *testing.T) {
	c := start(t, "play", "answer and exit")
	e := must(c.NewGame(square(), Rules{}))
	must(e.Play(line("AB"))) // its last words count
	if winner, won := e.Winner(); winner != 0 || won || e.Over() || e.ToMove() != 0 || e.Score(1) != 0 {
		t.Error("a broken game has a state")
	}
	_, err := e.Play(triangles.Move{A: -1})
	wantBroken(t, err, `at "state"`, "exit status 0")
	wantBroken(t, errOf(e), `at "state"`)
}

func TestSecondAnswerIsNotTheNext(t *testing.T) {
	wantBroken(t, exercise(t.Context(), start(t, "rules", "twice")), "not asked for")
}

func TestFloods(t *testing.T) {
	t.Parallel()
	for _, flood := range [][2]string{{"flood", "chatter\n"}, {"flood", "endless"}, {"flood stderr", "chatter\n"}, {"flood stderr", "endless"}} {
		c := start(t, "choose", flood[0], flood[1])
		ctx, cancel := context.WithTimeout(t.Context(), 250*time.Millisecond)
		_, err := c.Choose(ctx, played(Rules{}, Setup{}))
		cancel()
		wantBroken(t, err, "no answer", strings.TrimSpace(flood[1]))
		var memory runtime.MemStats
		runtime.GC()
		if runtime.ReadMemStats(&memory); memory.HeapAlloc > 20<<20 {
			t.Errorf("%q: %d bytes are kept", flood, memory.HeapAlloc)
		}
	}
}

func TestFullPipe(t *testing.T) {
	t.Parallel()
	// The engine reads no more, and no pipe holds this command.
	rules := Rules{Name: "variant lines" + strings.Repeat(fmt.Sprint(" ", math.MaxInt32), 30_000)}
	c := must(protocol.Start(t.Context(), commandFor(t, "hello", "answer and hang"), protocol.Timeout(2*time.Second)))
	_, err := c.NewGame(square(), rules)
	wantBroken(t, errors.Join(err, c.Close()), "no answer")
}

func TestCancelledChoiceIsPassedOver(t *testing.T) {
	c := start(t, "choose", "late", "300ms")
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(100*time.Millisecond, cancel)
	before := played(Rules{}, Setup{})
	if _, err := c.Choose(ctx, before); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	after := played(Rules{}, Setup{}, must(ai.Easy(1).Choose(t.Context(), before)).String())
	if m, err := c.Choose(t.Context(), after); err != nil || m != must(ai.Easy(1).Choose(t.Context(), after)) {
		t.Errorf("got %v, %v", m, err)
	}
}

// The engines hang for a minute, and with no Timeout only the interruption can give these errors.
func TestInterruptions(t *testing.T) {
	soon := func(f func()) { time.AfterFunc(100*time.Millisecond, f) }
	startHanging := func(ctx context.Context, verb string) (*protocol.Client, error) {
		return protocol.Start(ctx, commandFor(t, verb, "hang"), protocol.Timeout(time.Hour))
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := startHanging(ctx, "hello"); !errors.Is(err, context.DeadlineExceeded) || !strings.Contains(err.Error(), "flush") {
		t.Errorf("Start: %v", err)
	}

	ctx, cancel = context.WithCancel(t.Context())
	c := must(startHanging(ctx, "play"))
	soon(cancel)
	if err := exercise(t.Context(), c); !errors.Is(err, context.Canceled) {
		t.Errorf("Play: %v", err)
	}

	c = must(startHanging(t.Context(), "choose"))
	for range 2 { // the second waits for its turn
		ctx, cancel = context.WithTimeout(t.Context(), time.Hour)
		soon(cancel)
		if _, err := c.Choose(ctx, played(Rules{}, Setup{})); !errors.Is(err, context.Canceled) || c.Err() != nil {
			t.Errorf("Choose: %v", err)
		}
	}
	soon(func() { _ = c.Close() })
	wantBroken(t, exercise(t.Context(), c), "closed")
}

func TestNothingOutlivesClose(t *testing.T) {
	t.Parallel()
	for _, quirk := range []string{"descend", "descend and exit"} {
		command := commandFor(t, "hello", quirk)
		listener := must(net.Listen("tcp", "127.0.0.1:0"))
		c := must(protocol.Start(t.Context(), append(command, listener.Addr().String())))
		must(0, errors.Join(c.Close(), c.Close()))
		wantAllEnded(t, listener)
		wantBroken(t, exercise(t.Context(), c), "closed")
	}
}

// wantAllEnded waits for the three generations of the quirk "descend" to end.
func wantAllEnded(t *testing.T, listener net.Listener) {
	t.Helper()
	for range 3 {
		connection := must(listener.Accept())
		must(0, connection.SetReadDeadline(time.Now().Add(5*time.Second)))
		if _, err := connection.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Error("a process lives on")
		}
		_ = connection.Close()
	}
	_ = listener.Close()
}

func TestNothingOutlivesAKilledRunner(t *testing.T) {
	command := commandFor(t, "hello", "descend")
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	runner := exec.CommandContext(t.Context(), command[0], slices.Concat([]string{"runner"}, command, []string{listener.Addr().String()})...)
	started := must(runner.StdoutPipe())
	must(0, runner.Start())
	must(started.Read(make([]byte, 1)))
	must(0, runner.Process.Kill())
	_ = runner.Wait()
	wantAllEnded(t, listener)
}

func TestNothingLeaks(t *testing.T) {
	must(0, start(t).Close()) // the runtime opens some files for good
	files, err := os.ReadDir("/proc/self/fd")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip(err)
	}
	for _, quirk := range []string{"", "exit", "close"} {
		c := start(t, "play", quirk)
		_, _ = exercise(t.Context(), c), c.Close()
		_, _ = protocol.Start(t.Context(), []string{"no-such-engine"})
	}
	if now := must(os.ReadDir("/proc/self/fd")); len(now) > len(files) {
		t.Errorf("%d files are open, and were %d", len(now), len(files))
	}
}
