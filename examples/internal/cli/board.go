package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay"
)

// A Board is what -board and -stars say: a layout of so many stars, or a file's stars.
type Board struct {
	Name  string
	Stars int
	fixed *triangles.Board // nil if it depends on the seed
}

// Define adds the two flags.
func (b *Board) Define(flags *flag.FlagSet, stars int) {
	flags.StringVar(&b.Name, "board", "scatter", "the `layout` of the stars: "+session.Layouts+"; or a file of points, or a record, for its stars alone")
	flags.IntVar(&b.Stars, "stars", stars, "the `number` of stars in a layout, 3 to 1000; a grid or pyramid takes the nearest that fills it")
}

// Open checks the flags, and reads any file. After it, Stars is the board's true number.
func (b *Board) Open(flags *flag.FlagSet, stderr io.Writer) error {
	var board *triangles.Board
	_, err := session.Board(b.Name, triangles.MinStars, 0)
	switch {
	case err == nil:
		board, err = session.Board(b.Name, b.Stars, 0)
	case !exists(b.Name):
		err = fmt.Errorf("%w, or the name of a file", err)
	case Given(flags)["stars"]:
		err = errors.New("-stars does not go with -board FILE, which has the stars")
	default:
		board, err = readBoard(b.Name, stderr)
	}
	if err != nil {
		return err
	}
	b.Stars = board.Len()
	if !strings.EqualFold(b.Name, "scatter") && !strings.EqualFold(b.Name, "scattered") {
		b.fixed = board
	}
	return nil
}

func readBoard(name string, stderr io.Writer) (*triangles.Board, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, locateInFile(name, err)
	}
	defer file.Close() //nolint:errcheck // It was only read.
	record, source, err := replay.Read(file)
	if err != nil {
		return nil, locateInFile(name, err)
	}
	noteHeading(stderr, name, source)
	return triangles.NewBoard(record.Stars...)
}

// Seeded reports whether each seed has a board of its own.
func (b *Board) Seeded() bool { return b.fixed == nil }

// Make returns the board for a seed.
func (b *Board) Make(seed uint64) (*triangles.Board, error) {
	if b.Seeded() {
		return session.Board(b.Name, b.Stars, seed)
	}
	return b.fixed, nil
}
