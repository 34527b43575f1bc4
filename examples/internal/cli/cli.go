// Package cli holds what the example programs share: flags, output, terminals and record files.
package cli

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/triangles/triangles/replay/render"
)

// Screen returns the options that suit w. A terminal gets boards that fit it,
// with some rows to spare, and colour unless NO_COLOR is set or TERM is "dumb".
func Screen(w io.Writer, l render.Language) []render.Option {
	options := []render.Option{render.In(l)}
	file := Terminal(w)
	if file == nil {
		return options
	}
	if columns, rows, err := term.GetSize(int(file.Fd())); err == nil && rows > 0 {
		options = append(options, render.Size(columns, max(rows-7, 1)))
	}
	return append(options, render.Color(os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColor(file)))
}

// Terminal returns the terminal that w writes to, or nil if it is none.
func Terminal(w io.Writer) *os.File {
	if b, ok := w.(beside); ok {
		w = b.w
	}
	if o, ok := w.(*output); ok {
		w = o.file
	}
	if file, ok := w.(*os.File); ok && IsTerminal(file) {
		return file
	}
	return nil
}

// IsTerminal reports whether a person is at the other end of r.
func IsTerminal(r io.Reader) bool {
	file, ok := r.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
