// Check tells where house rules, or an engine in any language, depart from the
// documented game of Triangles.
//
// Usage:
//
//	check [-variant WORDS] [-engine COMMAND] [flags] [FILE ...]
//
// It plays the seven walkthroughs, or the records in the files, and then seeded games,
// and prints the smallest of those that differs. Each difference comes with its cause.
// Run "check -h" for every flag.
//
// The exit status is 0 if all agrees and 1 if not. It is 2 for bad usage, an engine
// that cannot start, a record that cannot be read or output that cannot be written.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
)

const usage = `Usage: check [flags] [FILE ...]

Tells where house rules, or an engine in any language, depart from the game. It plays
the seven walkthroughs, or the records in the files, and then seeded games.

  check -variant "area, first-to 40"       house rules against the standard ones
  check -engine "python3 my_engine.py"     a program that speaks docs/protocol.md
  check -engine ./mine -variant area       that program under house rules

Exit status: 0 if all agrees, 1 if not, 2 for any other error.

`

const aspectNames = "legality, reasons, triangles, scores, turn-order, ending, winner"

// Exit statuses.
const (
	agreed = iota
	differed
	failed
)

func main() {
	cli.Main(failed, func(stdout, stderr io.Writer) int { return run(os.Args[1:], os.Stdin, stdout, stderr) })
}

// A request is what the command line asks for.
type request struct {
	comparison  replay.Comparison // all but its Engine
	command     []string
	timeout     time.Duration
	games       int
	size        int64 // of -within, or 0
	ignored     []replay.Aspect
	noExtraMove bool // -ignore has it
	files       []string
	html        string
	json        bool
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var r request
	var variant cli.Variant
	flags := cli.Flags("check", usage, stderr)
	flags.Var(&variant, "variant", cli.VariantUsage)
	flags.Func("engine", "the `command` that starts the engine to check", func(text string) (err error) {
		r.command, err = cli.SplitCommand(text)
		return err
	})
	flags.Func("ignore", "leave out these `aspects`: "+aspectNames+"; or extra-move, for an engine without it", r.ignore)
	flags.IntVar(&r.games, "games", 200, "the `number` of seeded games; 0 for none")
	flags.Uint64Var(&r.comparison.Seed, "seed", 1, "the `number` that picks the seeded games")
	flags.Func("within", "keep the seeded games to coordinates from 0 to `size`-1, for an engine made for a small board", r.within)
	flags.DurationVar(&r.timeout, "timeout", 10*time.Second, "the `time` that the engine has to start, and for each answer")
	flags.StringVar(&r.html, "html", "", "draw both outcomes of each difference in this `file`; - is standard output")
	flags.BoolVar(&r.json, "json", false, "print JSON in place of text")
	var err error
	r.files, err = cli.ParseAround(flags, args)
	if err != nil {
		return cli.UsageStatus(err)
	}
	if cli.Given(flags)["variant"] {
		rules, err := cli.AddWords(string(variant), triangles.Rules{})
		if err != nil {
			return cli.Refuse(stdout, stderr, err)
		}
		r.comparison.Rules = &rules
	}
	if err := r.validate(); err != nil {
		return cli.Refuse(stdout, stderr, err)
	}
	work := func(ctx context.Context) int { return r.carryOut(ctx, stdin, stdout, stderr) }
	if r.command == nil {
		return work(context.Background()) // with no engine to end, a signal can take its usual course
	}
	return cli.UntilSignal(work)
}

func (r *request) ignore(list string) error {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",;，；、", r) }) {
		var aspect replay.Aspect
		spelled := strings.NewReplacer("-", " ", "_", " ", "turnorder", "turn order").Replace(strings.ToLower(name))
		spelled = strings.TrimSpace(spelled)
		if spelled == "extra move" {
			r.noExtraMove = true
			continue
		}
		if aspect.UnmarshalText([]byte(spelled)) != nil {
			return fmt.Errorf("there is no aspect %.40q: want some of %s", name, aspectNames)
		}
		if !slices.Contains(r.ignored, aspect) {
			r.ignored = append(r.ignored, aspect)
		}
	}
	return nil
}

func (r *request) within(text string) (err error) {
	r.size, err = strconv.ParseInt(text, 10, 64)
	if err != nil || r.size < 3 {
		return errors.New("want a whole number from 3")
	}
	return nil
}

func (r *request) validate() (err error) {
	r.html, err = cli.Page.CheckDrawing("html", r.html)
	if err != nil {
		return err
	}
	switch {
	case r.games < 0:
		return errors.New("-games must not be negative")
	case r.noExtraMove && r.command == nil:
		return errors.New("-ignore extra-move is for an -engine")
	case r.timeout <= 0:
		return errors.New("-timeout must be more than 0")
	case r.json && r.html == "-":
		return errors.New("-json and -html cannot both go to standard output")
	}
	return nil
}
