package cli_test

import (
	"io"
	"os"
	"strings"
	"testing"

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
