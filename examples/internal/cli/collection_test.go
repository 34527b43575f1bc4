package cli_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/triangles/triangles/examples/internal/cli"
)

const game = "stars: A(0,0) B(8,0) C(4,6)\nmoves: AB BC\n"

// endless repeats a text, and counts the bytes that it has given.
type endless struct {
	text  string
	given int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.given%len(e.text):])
	e.given += n
	return n, nil
}

func TestEntriesComeAsTheyAreRead(t *testing.T) {
	in, count := &endless{text: game + "===\n"}, 0
	for entry, err := range cli.Entries("-", in, cli.NewProgress(io.Discard)) {
		if want := fmt.Sprint("-:", 3*count+1); err != nil || entry.Name() != want || in.given > (count+2)*len(in.text) {
			t.Fatalf("want %s, got %s after %d bytes: %v", want, entry.Name(), in.given, err)
		}
		if count++; count == 1000 {
			return
		}
	}
	t.Error("it ended")
}

func TestEntriesOfAStreamThatGoesWrong(t *testing.T) {
	for want, in := range map[string]io.Reader{
		"-:1: the record is larger than 4 MiB\nstderr: -: no record ends within 16 MiB, so the rest is not read\n": &endless{text: strings.Repeat("x", 1000)},
		"-: cut\nstderr: ":            io.MultiReader(strings.NewReader(game), iotest.ErrReader(errors.New("cut"))),
		"<nil>\n-: timeout\nstderr: ": iotest.TimeoutReader(strings.NewReader(game + "===\n" + game)),
	} {
		var got, stderr strings.Builder
		for _, err := range cli.Entries("-", in, cli.NewProgress(&stderr)) {
			fmt.Fprintln(&got, err)
		}
		if got := got.String() + "stderr: " + stderr.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
