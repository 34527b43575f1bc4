package cli_test

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func TestColorIsForTerminalsThatWantIt(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	defer terminal.Close() //nolint:errcheck // Nothing is written to it.
	played, err := replay.Run(replay.Walkthroughs()[0])
	check(t, err)

	for _, test := range []struct {
		screen        io.Writer
		noColor, term string
		want          bool
	}{
		{terminal, "", "xterm", true},
		{terminal, "1", "xterm", false},
		{terminal, "", "dumb", false},
		{io.Discard, "", "xterm", false},
	} {
		t.Setenv("NO_COLOR", test.noColor)
		t.Setenv("TERM", test.term)
		var out strings.Builder
		check(t, render.Text(&out, played.Game, cli.Screen(test.screen, render.English)...))
		if got := strings.Contains(out.String(), "\x1b["); got != test.want {
			t.Errorf("%T with NO_COLOR=%q TERM=%q: colour is %v", test.screen, test.noColor, test.term, got)
		}
	}
}

func TestProgressIsForTerminalsAndMakesWay(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	defer terminal.Close() //nolint:errcheck // All that was written has been read.
	var file strings.Builder
	synctest.Test(t, func(*testing.T) {
		for _, w := range []io.Writer{&file, terminal} {
			p := cli.NewProgress(w)
			p.Show("too soon")
			time.Sleep(time.Second)
			p.Show("%d done", 5)
			fmt.Fprint(p.Beside(w), "out.")
		}
	})
	var screen []byte // the terminal echoes, and shows a carriage return as a new line
	for b := make([]byte, 1); err == nil && b[0] != '.'; screen = append(screen, b...) {
		_, err = terminal.Read(b)
	}
	if want := "\r\n5 done\r\n        \r\nout."; string(screen) != want || file.String() != "out." {
		t.Errorf("the terminal has %q, and the file %q", screen, &file)
	}
}
