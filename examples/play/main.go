// Play is a game of Triangles in the terminal, against the computer or another
// person.
//
// Usage:
//
//	play [-stars N] [-seed N] [-extra] [-level easy|medium|hard|human] [-seat N]
//	play -resume FILE
//
// Type two stars, as "ab" or "A-B", to draw a line. The other commands are hint,
// undo, save FILE, help and quit. They can come from a pipe, one to a line. Run
// "play -h" for every flag.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"time"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/examples/internal/match"
	"github.com/triangles/triangles/replay/render"
)

const usage = `Usage: play [flags]

Plays Triangles in the terminal. Type two stars, as ab or A-B, to draw a line.
The other commands are hint, undo, save FILE, help and quit.

`

func main() {
	cli.Main(1, func(stdout, stderr io.Writer) int { return run(os.Args[1:], os.Stdin, stdout, stderr) })
}

type settings struct {
	stars, seat   int
	seed          uint64
	extra         bool
	level, resume string
	think         time.Duration
	language      render.Language
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var s settings
	flags := cli.Flags("play", usage, stderr)
	flags.IntVar(&s.stars, "stars", 8, "the `number` of stars, 3 to 1000")
	flags.Uint64Var(&s.seed, "seed", 0, "the same `number` gives the same board and replies (default: a random one)")
	flags.BoolVar(&s.extra, "extra", false, "whoever closes a triangle draws one more line")
	flags.StringVar(&s.level, "level", "medium", "your `opponent`: easy, medium, hard, or human for another person")
	flags.IntVar(&s.seat, "seat", 1, "which `player` you are; 1 moves first")
	flags.StringVar(&s.resume, "resume", "", "go on from the record in this `file`")
	flags.DurationVar(&s.think, "think", 3*time.Second, "the most `time` that the computer takes for a line or a hint")
	flags.TextVar(&s.language, "lang", render.English, "the `language`: en or zh")
	if err := flags.Parse(args); err != nil {
		return cli.UsageStatus(err)
	}

	m, err := s.start(flags)
	if err != nil {
		cli.Complain(stderr, err)
		return 2
	}
	if err := newConsole(m, s, stdin, stdout).play(); err != nil {
		cli.Complain(stderr, err)
		return 1
	}
	return 0
}

// start checks the flags against each other, and sets up the match.
func (s *settings) start(flags *flag.FlagSet) (m *match.Match, err error) {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	if !given["seed"] {
		s.seed = rand.Uint64N(1_000_000) // short enough to type again
	}
	switch {
	case flags.NArg() > 0:
		return nil, fmt.Errorf("unexpected argument %q: to go on from a record, use -resume FILE", flags.Arg(0))
	case s.think <= 0:
		return nil, errors.New("-think must be more than 0")
	case !given["resume"]:
		m, err = match.New(s.stars, s.seed, s.extra)
	case given["stars"] || given["extra"]:
		return nil, errors.New("-stars and -extra do not go with -resume: the record has its own board and rules")
	default:
		m, err = match.Resume(cli.LoadFile(s.resume))
	}
	if err != nil {
		return nil, err
	}
	return m, m.Sit(s.seat, s.level, s.seed)
}
