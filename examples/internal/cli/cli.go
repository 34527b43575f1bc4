// Package cli holds what the example programs share: flags, terminals and record files.
package cli

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/triangles/triangles/replay/render"
)

// Say formats whichever of two wordings is in the language.
func Say(l render.Language, english, chinese string, args ...any) string {
	if l == render.Chinese {
		return fmt.Sprintf(chinese, args...)
	}
	return fmt.Sprintf(english, args...)
}

// Complain prints an error on one line. It may quote a file's name or text, so
// it is made printable.
func Complain(w io.Writer, err error) {
	fmt.Fprintln(w, render.Printable(err.Error()))
}

// Screen returns the options that suit w. A terminal gets boards that fit it,
// with some rows to spare, and colour unless NO_COLOR is set or TERM is "dumb".
func Screen(w io.Writer, l render.Language) []render.Option {
	options := []render.Option{render.In(l)}
	file, ok := w.(*os.File)
	if !ok || !IsTerminal(file) {
		return options
	}
	if columns, rows, err := term.GetSize(int(file.Fd())); err == nil && rows > 0 {
		options = append(options, render.Size(columns, max(rows-7, 1)))
	}
	return append(options, render.Color(os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"))
}

// IsTerminal reports whether a person is at the other end of r.
func IsTerminal(r io.Reader) bool {
	file, ok := r.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
