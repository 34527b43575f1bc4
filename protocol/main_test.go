package protocol_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/protocol"
)

// The test binary is its own engine, when run as "engine VERB QUIRK [TEXT]".
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "engine" {
		var args [3]string
		copy(args[:], os.Args[2:])
		engine(args[0], args[1], args[2])
		return
	}
	if len(os.Args) > 2 && os.Args[1] == "runner" { // of an engine, until it is killed
		must(protocol.Start(context.Background(), os.Args[2:]))
		fmt.Println("started")
		time.Sleep(time.Minute)
	}
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // or each engine would take a second to exit
	m.Run()
}

// engine is Serve, with a quirk at each command that starts with verb.
func engine(verb, quirk, text string) {
	commandsIn, commands := io.Pipe()
	answersIn, answersOut := io.Pipe()
	go func() { _ = protocol.Serve(context.Background(), commandsIn, answersOut, ai.Easy(1)) }()
	answers, in := bufio.NewScanner(answersIn), bufio.NewScanner(os.Stdin)
	for in.Buffer(nil, 1<<20); in.Scan(); {
		command, answer := in.Text(), ""
		if command != "quit" {
			fmt.Fprintln(commands, command)
			answers.Scan()
			answer = answers.Text() + "\n"
		}
		if strings.HasPrefix(command, verb) {
			answer = misbehave(quirk, text, command, answer)
		}
		fmt.Print(answer)
	}
}

// misbehave returns what is still to be printed.
func misbehave(quirk, text, command, answer string) string {
	switch quirk {
	case "log":
		file := must(os.OpenFile(text, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600))
		fmt.Fprintln(file, command)
		_ = file.Close()
	case "say":
		return text + "\n"
	case "exit":
		fmt.Print(text)
		os.Exit(3)
	case "answer and exit":
		fmt.Print(answer)
		os.Exit(0)
	case "crash":
		fmt.Println("\x1b[2Jthinking\u202e\xff")
		panic("out of cheese")
	case "close":
		_ = os.Stdout.Close()
		time.Sleep(time.Minute)
	case "hang":
		time.Sleep(time.Minute)
	case "answer and hang":
		fmt.Print(answer)
		time.Sleep(time.Minute)
	case "unflushed":
		return ""
	case "unended":
		return strings.TrimSpace(answer)
	case "twice":
		return answer + answer
	case "late":
		time.Sleep(must(time.ParseDuration(text)))
	case "pieces":
		for _, b := range []byte("\uFEFF" + answer) {
			must(os.Stdout.Write([]byte{b}))
			time.Sleep(100 * time.Microsecond)
		}
		return ""
	case "untidy":
		fmt.Fprintln(os.Stderr, "= not an answer")
		return "\r\n=== debug ===\r\n  ? hm\n10%\r\uFEFF" + strings.TrimSpace(answer) + " \t\r\n\r\ndone\r\n"
	case "long":
		return text + strings.Repeat("x", 3<<20) + "\n" + answer
	case "save":
		_ = os.Stdout.Close()
		time.Sleep(time.Second)
		must(0, os.WriteFile(text, nil, 0o600))
	case "endless":
		fmt.Print("= " + strings.Repeat("x", 2<<20))
		time.Sleep(time.Minute)
	case "terminal":
		_, err := os.ReadFile("/dev/tty")
		fmt.Println(err)
		os.Exit(3)
	case "noisy":
		for range 100 {
			fmt.Print(strings.Repeat("chatter\n", 1000))
			fmt.Fprint(os.Stderr, strings.Repeat("chatter\n", 1000))
		}
	case "flood", "flood stderr":
		for out := map[string]*os.File{"flood": os.Stdout, "flood stderr": os.Stderr}[quirk]; ; {
			must(out.WriteString(strings.Repeat(text, 1<<14)))
		}
	case "descend", "descend and exit":
		// Each generation holds a connection to the test until it ends.
		connection := must(net.Dial("tcp", text))
		go func() { _, _ = io.Copy(io.Discard, connection); os.Exit(0) }()
		if len(command) < len("hello 1++") {
			cmd := exec.Command(os.Args[0], "engine", "hello", "descend", text)
			cmd.Stdin, cmd.Stderr = strings.NewReader(command+"+\n"), os.Stderr
			ready := must(cmd.StdoutPipe())
			must(0, cmd.Start())
			must(ready.Read(make([]byte, 1)))
		}
		if fmt.Println("="); quirk == "descend and exit" {
			os.Exit(0)
		}
		time.Sleep(time.Minute)
	}
	return answer
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func commandFor(t *testing.T, args ...string) []string {
	if runtime.GOOS == "js" {
		t.Skip("there are no processes")
	}
	return append([]string{must(os.Executable()), "engine"}, args...)
}

func start(t *testing.T, args ...string) *protocol.Client {
	t.Helper()
	c, err := protocol.Start(t.Context(), commandFor(t, args...))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func square() *triangles.Board {
	return must(triangles.NewBoard(triangles.Pt(0, 0), triangles.Pt(8, 0), triangles.Pt(8, 8), triangles.Pt(0, 8)))
}

func line(text string) triangles.Move { return must(triangles.ParseMove(text)) }

func played(r triangles.Rules, s triangles.Setup, lines ...string) *triangles.Game {
	g := must(triangles.NewGameFrom(square(), r, s))
	for _, text := range lines {
		must(g.Play(line(text)))
	}
	return g
}
