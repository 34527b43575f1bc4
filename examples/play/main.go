// Play is a game of Triangles in the terminal, against the computer or another
// person.
//
// Usage:
//
//	play [-board NAME|FILE] [-stars N] [-seed N] [-extra] [-variant TEXT] [-level NAME] [-seat N]
//	play -resume FILE
//
// Type two stars, as "ab" or "A-B", to draw a line. The other commands are hint,
// undo, review, save FILE, help and quit. They can come from a pipe, one to a line.
// Run "play -h" for every flag.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay/render"
)

const usage = `Usage: play [flags]

Plays Triangles in the terminal. Type two stars, as ab or A-B, to draw a line.
The other commands are hint, undo, review, save FILE, help and quit.

`

func main() {
	cli.Main(1, func(stdout, stderr io.Writer) int { return run(os.Args[1:], os.Stdin, stdout, stderr) })
}

type settings struct {
	seat          int
	seed          uint64
	extra         bool
	level, resume string
	board         cli.Board
	variant       cli.Variant
	think         time.Duration
	language      render.Language

	unclear bool // neither the record nor a flag says who plays
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var s settings
	flags := cli.Flags("play", usage, stderr)
	s.board.Define(flags, 8)
	flags.Uint64Var(&s.seed, "seed", 0, "the same `number` gives the same board and replies (default: a random one)")
	flags.BoolVar(&s.extra, "extra", false, "whoever closes a triangle draws one more line")
	flags.Var(&s.variant, "variant", cli.VariantUsage)
	flags.StringVar(&s.level, "level", "medium", "your `opponent`: "+session.Levels+"; or human for another person")
	flags.IntVar(&s.seat, "seat", 1, "which `player` you are; 1 moves first")
	flags.StringVar(&s.resume, "resume", "", "go on from the record in this `file`")
	flags.DurationVar(&s.think, "think", 3*time.Second, "the most `time` that the computer takes for a line or a hint")
	flags.TextVar(&s.language, "lang", render.English, "the `language`: en or zh")
	if err := cli.Parse(flags, args); err != nil {
		return cli.UsageStatus(err)
	}

	current, err := s.start(flags, stderr)
	if failure, ok := errors.AsType[*session.OpenError](err); ok && s.language == render.Chinese {
		fmt.Fprintln(stderr, "无法打开记录："+render.Printable(failure.Phrase().Chinese())) // the English below it has more detail
	}
	if err != nil {
		return cli.Refuse(stdout, stderr, err)
	}
	if err := newConsole(current, s, stdin, stdout).play(); err != nil {
		cli.Complain(stderr, err)
		return 1
	}
	return 0
}

// start checks the flags against each other, and sets up the session.
func (s *settings) start(flags *flag.FlagSet, stderr io.Writer) (current *session.Session, err error) {
	given := cli.Given(flags)
	if !given["seed"] {
		s.seed = rand.Uint64N(1_000_000) // short enough to type again
	}
	rules, err := cli.AddWords(s.variant.String(), triangles.Rules{ExtraMove: s.extra})
	switch {
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q: to go on from a record, use -resume FILE", flags.Arg(0))
	case s.think <= 0:
		err = errors.New("-think must be more than 0")
	case !given["resume"]:
		current, err = s.begin(flags, rules, stderr)
	case given["stars"] || given["board"] || given["extra"]:
		err = errors.New("-board, -stars and -extra do not go with -resume: the record has its own board and rules")
	default:
		current, err = s.open()
	}
	if err != nil {
		return nil, err
	}
	return current, s.sit(current, given)
}

func (s *settings) begin(flags *flag.FlagSet, rules triangles.Rules, stderr io.Writer) (*session.Session, error) {
	if err := s.board.Open(flags, stderr); err != nil {
		return nil, err
	}
	board, err := s.board.Make(s.seed)
	if err != nil {
		return nil, err
	}
	g, err := triangles.NewGame(board, rules)
	return &session.Session{Game: g}, err
}

// open reads the record to resume. A -variant may repeat its rules, but not change them.
func (s *settings) open() (*session.Session, error) {
	text, err := readFile(s.resume)
	if err != nil {
		return nil, err
	}
	current, err := session.Open(s.resume, text, triangles.Rules{})
	if err != nil {
		return nil, err
	}
	recorded := cli.Words(current.Game.Rules())
	if rules, err := cli.AddWords(s.variant.String(), current.Game.Rules()); err != nil || cli.Words(rules) != recorded {
		return nil, fmt.Errorf("other rules from -variant do not go with -resume: the record has its own, %.80q", recorded)
	}
	return current, nil
}

// sit takes the seats from the flags that are given, and the rest from the record.
func (s *settings) sit(current *session.Session, given map[string]bool) error {
	seats := session.Seats{People: []triangles.Player{triangles.Player(s.seat)}, Level: s.level}
	if err := current.Sit(seats, s.seed); err != nil {
		return err
	}
	stated, ok := current.StatedSeats()
	if !ok {
		s.unclear = given["resume"] && !given["seat"] && current.Seats().Level != session.Human
		return nil
	}
	if !given["seat"] || current.Over() { // no flag makes the computer's win yours
		seats.People = stated.People
	}
	if !given["level"] && stated.Level != "" {
		seats.Level = stated.Level
	}
	return current.Sit(seats, s.seed)
}
