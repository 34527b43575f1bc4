package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableColor asks a console to obey ANSI codes, which it would otherwise print,
// and reports whether it will. Those before Windows 10 cannot.
func enableColor(terminal *os.File) bool {
	const ansi = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	console := windows.Handle(terminal.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil && windows.SetConsoleMode(console, mode|ansi) == nil
}
