// Replay plays records of Triangles step by step, and says of each whether it
// agrees with the rules. Every outcome and score that it shows is the engine's.
//
// Usage:
//
//	replay [-lang en|zh] [-html FILE] [-svg FILE] [RECORD ...]
//
// With no record it plays the seven walkthroughs. A file may hold any number of
// records, and "-" is standard input. With -html it writes the games as one page to
// step through, and with -svg the last position of the last game, in place of the tables.
//
// The exit status is 0 if all agree, 1 if a record disagrees, and 2 for bad
// usage, a record that cannot be read or output that cannot be written.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

const usage = `Usage: replay [-lang en|zh] [-html FILE] [-svg FILE] [RECORD ...]

Plays records of Triangles step by step, and says whether each agrees with the
rules. With no record it plays the seven walkthroughs. A file may hold any number
of records, and "-" is standard input.

Exit status: 0 if all agree, 1 if a record disagrees, 2 for any other error.

`

// Exit statuses. Of several, the highest is returned.
const (
	agreed = iota
	disagreed
	failed
)

func main() {
	cli.Main(failed, func(stdout, stderr io.Writer) int { return run(os.Args[1:], os.Stdin, stdout, stderr) })
}

type program struct {
	language  render.Language
	html, svg string
	files     []string
	stdin     io.Reader
	stdout    io.Writer
	stderr    *cli.Progress

	page          []*replay.Replay
	steps         int            // on the page
	last          *replay.Replay // for the picture
	agreed, total int
	unseen        bool // the tables cannot be written, and nothing else is asked for
	status        int
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	progress := cli.NewProgress(stderr)
	defer progress.Clear()
	p := &program{stdin: stdin, stdout: progress.Beside(stdout), stderr: progress}
	if err := p.parseFlags(args); err != nil {
		return cli.UsageStatus(err)
	}
	if err := p.checkOutputs(); err != nil {
		p.fail(failed, err)
		return p.status
	}

	if len(p.files) == 0 {
		for i, record := range replay.Walkthroughs() {
			title, note := explain.Walkthrough(i, record.Title)
			record.Title, record.Note = p.text(title), p.text(note)
			p.show(cli.Entry{Record: record, File: p.text(phrase.New("walkthrough %d", "示例%d", i+1))}, nil)
		}
	}
	for _, name := range p.files {
		for entry, err := range cli.Entries(name, p.stdin, progress) {
			p.show(entry, err)
			if p.unseen {
				return p.status
			}
		}
	}
	if p.total > 1 {
		p.tell("%d of %d records agree.", "%[2]d份记录中有%[1]d份一致。", p.agreed, p.total)
	}
	p.writeOutputs()
	return p.status
}

func (p *program) parseFlags(args []string) (err error) {
	flags := cli.Flags("replay", usage, p.stderr)
	flags.TextVar(&p.language, "lang", render.English, "the `language`: en or zh")
	flags.StringVar(&p.html, "html", "", "write the games as a page to this `file`; - is standard output")
	flags.StringVar(&p.svg, "svg", "", "write the last position of the last game to this `file`; - is standard output")
	p.files, err = cli.ParseAround(flags, args)
	return err
}

// show prints one record's steps, last position and verdict, or the error in its place.
func (p *program) show(entry cli.Entry, err error) {
	p.total++
	var loaded cli.Loaded
	if err == nil {
		loaded, err = entry.Play()
	}
	if err != nil {
		p.fail(failed, err)
		return
	}
	tables := p.html == "" && p.svg == ""
	if tables {
		err := render.Transcript(p.stdout, loaded.Replay, cli.Screen(p.stdout, p.language)...)
		p.fail(failed, err)
		p.unseen = err != nil
	}
	p.last = loaded.Replay
	if p.html != "" && p.steps <= render.MaxPageSteps { // a page that will be refused needs no more
		p.page = append(p.page, p.last)
		p.steps += max(len(p.last.Verdicts), len(p.last.Record.Stars)+len(p.last.Record.Setup.Lines))
	}

	for _, err := range loaded.Disagreements {
		p.fail(disagreed, err)
	}
	if name := render.Printable(entry.Name()); len(loaded.Disagreements) == 0 {
		p.agreed++
		p.tell("%s: agrees with the rules", "%s：与规则一致", name)
	} else {
		p.tell("%s: DISAGREES with the rules", "%s：与规则不符", name)
	}
	if tables && (len(p.files) != 1 || entry.Several) {
		fmt.Fprint(p.stdout, "\n\n")
	}
}

// tell prints a line, out of the way of a page or picture on standard output.
func (p *program) tell(english, chinese string, args ...any) {
	w := p.stdout
	if p.html == "-" || p.svg == "-" {
		w = p.stderr
	}
	fmt.Fprintln(w, p.text(phrase.New(english, chinese, args...)))
}

// fail reports an error, if there is one, and lets the program go on.
func (p *program) fail(status int, err error) {
	if err != nil {
		cli.Complain(p.stderr, err)
		p.status = max(p.status, status)
	}
}

func (p *program) text(words phrase.Phrase) string { return words.In(phrase.Language(p.language)) }
