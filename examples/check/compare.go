package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// A check is a request in progress. It reports each record as it is done, and keeps
// the finding only for a page, so a file may have any number.
type check struct {
	request
	client  *protocol.Client // nil without an engine
	stderr  *cli.Progress
	report  report
	totals  totals
	pattern pattern
	refusal error // of the last game that could not start

	entry    cli.Entry        // that is being compared
	findings []replay.Finding // for the page
}

type totals struct {
	replay.Summary
	Unread      int    // of the Records
	NoExtraMove bool   // the engine refuses it
	Advice      string `json:",omitzero"`
}

// A report's errors are those of writing.
type report interface {
	begin() error
	record(cli.Entry, replay.Finding) error
	end(totals) error
}

func (r request) carryOut(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) int {
	c := check{request: r, stderr: cli.NewProgress(stderr)}
	defer c.stderr.Clear()
	stdout = c.stderr.Beside(stdout)
	switch {
	case r.json:
		c.report = &jsonReport{w: stdout}
	case r.html == "-":
		c.report = &textReport{w: c.stderr, request: r, failure: c.failure}
	default:
		c.report = &textReport{w: stdout, request: r, failure: c.failure}
	}
	err := c.compare(ctx, stdin)
	if err == nil && r.html != "" && c.totals.Unread < c.totals.Records {
		err = cli.WriteDrawing(r.html, stdout, func(w io.Writer) error {
			return render.Differences(w, &c.totals.Summary, render.Note(r.heading()+"\n"+c.totals.remarks()))
		})
		if err == nil && r.html != "-" && !r.json {
			fmt.Fprintf(stdout, "\nWrote %s\n", render.Printable(r.html))
		}
	}
	switch {
	case ctx.Err() != nil:
		fmt.Fprintln(c.stderr, "Interrupted.")
		return cli.Interrupted
	case errors.Is(err, protocol.ErrCannotStart):
		fmt.Fprintln(c.stderr, cli.LayOut(err))
		if len(r.command) == 1 && r.files != nil {
			fmt.Fprintf(c.stderr, "A command with spaces needs quotes: -engine %q\n", r.command[0]+" "+r.files[0])
		}
		return failed
	case err != nil:
		cli.Complain(c.stderr, err)
		return failed
	case c.totals.Unread > 0:
		return failed
	case !c.totals.Agrees:
		return differed
	}
	return agreed
}

func (c *check) compare(ctx context.Context, stdin io.Reader) error {
	if c.command != nil {
		if err := c.startEngine(ctx); err != nil {
			return err
		}
		defer c.close()
		c.comparison.Engine = func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
			return c.newGame(b, r, triangles.Setup{})
		}
	}
	if err := c.report.begin(); err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx) // when the report cannot be written
	defer stop(nil)
	t := &c.totals
	c.comparison.Progress = func(done, total int) {
		if left := total - done; left < c.games {
			c.stderr.Show("%d of %d seeded games", c.games-left, c.games)
		}
	}
	found := func(f replay.Finding) {
		if ctx.Err() != nil { // which has ended the engine, through no fault of its own
			return
		}
		if err := c.add(f); err != nil {
			stop(err)
		}
	}
	summary, err := c.comparison.Run(append(c.options(), replay.AgainstEach(c.records(ctx, stdin), found))...)
	if err == nil {
		t.Summary = *summary
	} else if t.Unread == 0 { // or else the error is that no record was read
		return cmp.Or(context.Cause(ctx), err)
	}
	t.Findings, t.Walkthroughs = c.findings, c.files == nil
	t.Records += t.Unread
	t.Agrees = t.Agrees && t.Unread == 0
	for _, f := range t.Smallest {
		c.pattern.add(f)
	}
	t.Advice = c.advice(ctx)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return c.report.end(*t)
}

func (c *check) options() []replay.Option {
	options := []replay.Option{replay.Ignore(c.ignored...), replay.Games(c.games), replay.StartFrom(c.newGame)}
	if c.size != 0 {
		options = append(options, replay.Within(c.size))
	}
	if c.noExtraMove || c.totals.NoExtraMove {
		options = append(options, replay.WithoutExtraMove())
	}
	return options
}

// startEngine also finds out whether the engine plays its rules but refuses the extra move.
func (c *check) startEngine(ctx context.Context) (err error) {
	c.client, err = protocol.Start(ctx, c.command, protocol.Timeout(c.timeout))
	if err != nil || c.noExtraMove {
		return err
	}
	board, _ := triangles.Grid(2, 2) // which is within any size
	refuses := func(rules triangles.Rules) bool {
		_, err := c.client.NewGame(board, rules)
		return errors.Is(err, protocol.ErrRefused)
	}
	plain := *cmp.Or(c.comparison.Rules, &triangles.Rules{})
	extra := plain
	extra.ExtraMove = true
	c.totals.NoExtraMove = refuses(extra) && !refuses(plain)
	if c.client.Err() != nil { // a new process shows how far the engine gets
		_ = c.client.Close()
		c.client, err = protocol.Start(ctx, c.command, protocol.Timeout(c.timeout))
	}
	return err
}

func (c *check) close() {
	_ = c.client.Close() // it has no error
	if failure, ok := errors.AsType[*fault.Engine](c.client.Err()); ok && failure.Kind == fault.Killed {
		fmt.Fprintln(c.stderr, failure.Lines())
	}
}

func (c *check) newGame(b *triangles.Board, r triangles.Rules, s triangles.Setup) (replay.Engine, error) {
	if c.totals.NoExtraMove && c.comparison.Rules == nil && c.entry.Record != nil {
		r.ExtraMove = c.entry.Record.Rules.ExtraMove // only -ignore or -variant excuses it from a record's own rules
	}
	game, err := c.client.NewGameFrom(b, r, s)
	c.refusal = cmp.Or(err, c.refusal)
	return game, err
}

func (c *check) failure(d replay.Difference) string {
	if c.client == nil || cmp.Or(c.client.Err(), c.refusal) == nil {
		return render.Printable(d.Got)
	}
	return cli.LayOut(cmp.Or(c.client.Err(), c.refusal))
}

// entries yields the records of the files, or else the walkthroughs.
func (c *check) entries(stdin io.Reader) iter.Seq2[cli.Entry, error] {
	return func(yield func(cli.Entry, error) bool) {
		for _, name := range c.files {
			for entry, err := range cli.Entries(name, stdin, c.stderr) {
				if !yield(entry, err) {
					return
				}
			}
		}
		for _, record := range replay.Walkthroughs() {
			if c.files != nil || !yield(cli.Entry{Record: record}, nil) {
				return
			}
		}
	}
}

// records yields those of the entries that can be compared, and complains of the others.
func (c *check) records(ctx context.Context, stdin io.Reader) iter.Seq[*replay.Record] {
	return func(yield func(*replay.Record) bool) {
		for entry, err := range c.entries(stdin) {
			if err == nil && c.client == nil && c.comparison.Rules == nil && entry.Record.Rules.Name != "" {
				_, err = entry.Play() // this library may not know the rules
			}
			c.entry = entry
			if err != nil {
				cli.Complain(c.stderr, err)
				c.totals.Unread++
			} else if !yield(entry.Record) || ctx.Err() != nil {
				break
			}
		}
		c.entry = cli.Entry{}
	}
}

func (c *check) add(f replay.Finding) error {
	c.pattern.add(f)
	if c.html != "" {
		shown := f
		if c.entry.File != "" {
			shown.Name = c.entry.Name() + " " + f.Name
		}
		c.findings = append(c.findings, shown)
	}
	return c.report.record(c.entry, f)
}
