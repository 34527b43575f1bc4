package cli_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/windows"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func TestAConsoleIsToldToExpectColor(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		t.Skip("no console:", err)
	}
	console := windows.Handle(file.Fd())
	var before, after uint32
	check(windows.GetConsoleMode(console, &before))
	defer func() {
		check(windows.SetConsoleMode(console, before))
		check(file.Close())
	}()
	check(windows.SetConsoleMode(console, before&^windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING))
	t.Setenv("NO_COLOR", "")
	t.Setenv("TERM", "")

	played, err := replay.Run(replay.Walkthroughs()[0])
	check(err)
	var out strings.Builder
	check(render.Text(&out, played.Game, cli.Screen(file, render.English)...))
	check(windows.GetConsoleMode(console, &after))
	colored, obeyed := strings.Contains(out.String(), "\x1b["), after&windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING != 0
	if !colored || !obeyed {
		t.Errorf("colour is used: %t; the console obeys it: %t", colored, obeyed)
	}
}
