package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay/render"
)

var errLongLine = errors.New("line too long")

// An input reads commands, a line at a time.
type input struct {
	lines *bufio.Reader
	out   io.Writer
	echo  bool // a terminal shows what is typed; for a pipe, the program must
}

func newInput(r io.Reader, out io.Writer) *input {
	return &input{bufio.NewReader(r), out, !cli.IsTerminal(r)}
}

// ask prints a prompt and returns the answer. It skips a line too long for the
// reader's buffer, where a bufio.Scanner would give up, and the game with it.
func (in *input) ask(prompt string) (string, error) {
	fmt.Fprint(in.out, prompt)
	data, long, err := in.lines.ReadLine()
	if long {
		for more := true; more; {
			_, more, _ = in.lines.ReadLine()
		}
		data, err = nil, errLongLine
	}
	line := strings.TrimSpace(strings.TrimPrefix(string(data), "\ufeff"))
	if in.echo || errors.Is(err, io.EOF) {
		fmt.Fprintln(in.out, render.Printable(line))
	}
	return line, err
}

// narrow turns the full-width forms of a Chinese keyboard into ASCII.
func narrow(text string) string { return width.Fold.String(text) }

func splitCommand(line string) (command, argument string) {
	if i := strings.IndexFunc(line, unicode.IsSpace); i >= 0 {
		line, argument = line[:i], strings.TrimSpace(line[i:])
	}
	return strings.ToLower(narrow(line)), argument
}

// readings returns every move that the text could mean. Past 26 stars, names
// run together can have several: "abc" is A-BC or AB-C if the board has those.
func readings(text string, board *triangles.Board) []triangles.Move {
	text = narrow(text)
	if move, err := triangles.ParseMove(text); err == nil {
		return []triangles.Move{move}
	}
	var moves []triangles.Move
	for _, m := range triangles.SplitMove(text, board.Len()) {
		moves = append(moves, triangles.Join(m.A, m.B))
	}
	return slices.Compact(moves) // A-AA and AA-A are one line
}

// fileName reads a name as a shell would: without its quotes, and with ~ as home.
func fileName(text string) string {
	if n := len(text); n >= 2 && text[0] == text[n-1] && (text[0] == '"' || text[0] == '\'') {
		return text[1 : n-1]
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(text, "~/") {
		return filepath.Join(home, text[2:])
	}
	return text
}
