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
	asked   bool  // whether the engine has the extra move
}

type totals struct {
	replay.Summary
	// Of the Records, so many agreed, and so many could not be read.
	Records, RecordsAgreed, Unread int
	NoExtraMove                    bool
	Advice                         string `json:",omitzero"`
}

// A report's errors are those of writing.
type report interface {
	begin() error
	record(cli.Entry, replay.Finding) error
	end(totals) error
}

func (r request) carryOut(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) int {
	c := check{request: r, stderr: cli.NewProgress(stderr), totals: totals{Summary: replay.Summary{Agrees: true}}}
	defer c.stderr.Clear()
	switch stdout = c.stderr.Beside(stdout); {
	case r.json:
		c.report = &jsonReport{w: stdout}
	case r.html == "-":
		c.report = &textReport{w: c.stderr, request: r, failure: c.failure}
	default:
		c.report = &textReport{w: stdout, request: r, failure: c.failure}
	}
	c.totals.Engine, c.totals.Walkthroughs = r.command != nil, r.files == nil
	if rules := r.comparison.Rules; rules != nil {
		c.totals.Rules = new(rules.WithHooks(triangles.Rules{Name: rules.Name}))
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
		return interrupted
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

func (c *check) compare(ctx context.Context, stdin io.Reader) (err error) {
	if c.command != nil {
		if c.client, err = protocol.Start(ctx, c.command, protocol.Timeout(c.timeout)); err != nil {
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
	for entry, err := range c.entries(stdin) {
		var finding replay.Finding
		if c.totals.Records++; err == nil {
			finding, err = c.compareRecord(entry)
		}
		if ctx.Err() != nil {
			return ctx.Err() // which has ended the engine, through no fault of its own
		}
		if err != nil {
			cli.Complain(c.stderr, err)
			c.totals.Unread, c.totals.Agrees = c.totals.Unread+1, false
		} else if err := c.add(entry, finding); err != nil {
			return err
		}
	}
	err = c.compareGames()
	c.totals.Advice = c.advice(ctx)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	return c.report.end(c.totals)
}

func (c *check) close() {
	_ = c.client.Close() // it has no error
	if failure, ok := errors.AsType[*fault.Engine](c.client.Err()); ok && failure.Kind == fault.Killed {
		fmt.Fprintln(c.stderr, failure.Lines())
	}
}

func (c *check) newGame(b *triangles.Board, r triangles.Rules, s triangles.Setup) (replay.Engine, error) {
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

func (c *check) compareRecord(entry cli.Entry) (replay.Finding, error) {
	record := entry.Record
	if c.totals.Broken {
		return replay.Finding{Coverage: replay.Coverage{Name: record.Title, Steps: len(record.Steps), Stopped: true}}, nil
	}
	if record.Rules.ExtraMove {
		c.askForExtraMove()
	}
	comparison, options := c.comparison, []replay.Option{replay.Against(record), replay.Ignore(c.ignored...)}
	comparison.Games = 0
	if c.client != nil {
		options = append(options, replay.StartFrom(c.newGame))
	}
	if comparison.Rules == nil && (record.Rules.Name != "" || c.noExtraMove && record.Rules.ExtraMove) {
		// An engine may know rules that this library does not.
		if loaded, err := entry.Play(); err != nil && c.client == nil {
			return replay.Finding{}, err
		} else if err == nil && c.noExtraMove {
			comparison.Rules = new(loaded.Game.Rules())
			comparison.Rules.ExtraMove = false
		}
	}
	summary, err := comparison.Run(options...)
	if err != nil {
		return replay.Finding{}, fmt.Errorf("%s: %w", entry.Name(), err)
	}
	c.totals.Broken = summary.Broken
	return summary.Findings[0], nil
}

func (c *check) add(entry cli.Entry, f replay.Finding) error {
	t := &c.totals
	t.Steps, t.Compared, t.Agrees = t.Steps+f.Steps, t.Compared+f.Compared, t.Agrees && f.Agrees
	c.pattern.add(f)
	if f.Agrees {
		t.RecordsAgreed++
	}
	if c.html != "" {
		shown := f
		if entry.File != "" {
			shown.Name = entry.Name() + " " + f.Name
		}
		t.Findings = append(t.Findings, shown)
	}
	return c.report.record(entry, f)
}

func (c *check) compareGames() error {
	t := &c.totals
	if c.comparison.Games == 0 || t.Broken || t.Unread == t.Records {
		return nil
	}
	c.askForExtraMove()
	c.comparison.Progress = func(done, total int) { c.stderr.Show("%d of %d seeded games", done, total) }
	games, err := c.comparison.RunGames(c.ignored...)
	if err != nil {
		return err
	}
	games.Findings, games.Steps, games.Compared, games.Agrees = t.Findings, t.Steps, t.Compared, t.Agrees && games.Agrees
	games.Walkthroughs = t.Walkthroughs
	t.Summary = *games
	for _, f := range t.Smallest {
		c.pattern.add(f)
	}
	return nil
}

// askForExtraMove finds out whether the engine plays its rules but refuses that
// option. It waits until that matters, as the question may be the end of the engine.
func (c *check) askForExtraMove() {
	if c.client == nil || c.asked || c.noExtraMove {
		return
	}
	c.asked = true
	board, _ := triangles.Grid(2, 2) // which is within any size
	refuses := func(rules triangles.Rules) bool {
		_, err := c.client.NewGame(board, rules)
		return errors.Is(err, protocol.ErrRefused)
	}
	plain := *cmp.Or(c.comparison.Rules, &triangles.Rules{})
	extra := plain
	extra.ExtraMove = true
	c.comparison.NoExtraMove = refuses(extra) && !refuses(plain)
	c.totals.NoExtraMove = c.comparison.NoExtraMove
}
