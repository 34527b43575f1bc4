package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// A textReport is for people. Where the library would speak of "the record" and
// "the engine", it names the two sides that were asked for.
type textReport struct {
	request
	w     io.Writer
	count int
	shown map[replay.Aspect]bool // with its cause
	// failure returns the cause for a difference that tells of a failed engine.
	failure func(replay.Difference) string
}

func (t *textReport) begin() error {
	t.shown = map[replay.Aspect]bool{}
	_, err := fmt.Fprintf(t.w, "%s\n\n", render.Printable(t.heading()))
	return err
}

func (r request) heading() string {
	var text string
	switch rules, engine := r.comparison.Rules, strings.Join(r.command, " "); {
	case rules != nil && r.command != nil:
		text = fmt.Sprintf(`Checking the engine "%s" against "%s" as this library plays it`, engine, cli.Words(*rules))
	case rules != nil:
		text = fmt.Sprintf(`Checking the variant "%s" against the standard game`, cli.Words(*rules))
	case r.command != nil:
		text = fmt.Sprintf(`Checking the engine "%s"`, engine)
	default:
		text = "Checking this library itself, as there is no -variant or -engine"
	}
	before := ", and ignoring "
	for _, aspect := range r.ignored {
		text, before = text+before+aspect.String(), ", "
	}
	if r.noExtraMove {
		text += before + "extra-move"
	}
	return text + "."
}

// sides names who is held to be right, which is otherwise the given source, and who is checked.
func (r request) sides(source string) (want, got string) {
	switch rules := r.comparison.Rules; {
	case rules != nil && r.command != nil:
		return "this library", "the engine"
	case rules != nil:
		return source, "the variant"
	case r.command != nil:
		return source, "the engine"
	}
	return source, "this library"
}

func (t *textReport) record(entry cli.Entry, f replay.Finding) error {
	t.count++
	name, source := render.Printable(entry.Name())+": ", "the record"
	if entry.File == "" {
		name, source = fmt.Sprint(t.count, ". "), "the walkthrough"
	}
	if f.Name == "" {
		name += source
	} else {
		name += fmt.Sprintf("%.100q", f.Name)
	}
	var text string
	switch {
	case f.Agrees:
		text = name + " agrees\n"
	case f.Differences == nil && f.StoppedAt == 0: // the engine has broken down
		return nil
	case f.Differences == nil:
		text = fmt.Sprintf("%s %v\n", name, f.Coverage)
	case entry.File == "" && !f.Stopped && !f.Failed && !slices.ContainsFunc(f.Differences, t.isNew):
		d := f.Differences[0]
		text = fmt.Sprintf("%s differs likewise: %s, %v: %s in place of %s\n", name, d.Place(), d.Aspect, d.Got, d.Want)
	default:
		for _, d := range f.Differences {
			t.shown[d.Aspect] = true
		}
		verb := " differs\n"
		if f.Failed {
			verb = " fails\n"
		}
		text = name + verb + t.differences(f, source, entry.Source)
		if f.StoppedAt > 0 {
			text += fmt.Sprintf("   %v\n", f.Coverage)
		}
	}
	_, err := io.WriteString(t.w, text)
	return err
}

func (t *textReport) isNew(d replay.Difference) bool { return !t.shown[d.Aspect] }

func (t *textReport) differences(f replay.Finding, source string, lines *replay.Source) (text string) {
	want, got := t.sides(source)
	for i, d := range f.Differences {
		place := d.Place()
		if line := lines.Line(d.Step); line > 0 && place != "start" {
			place += fmt.Sprintf(" (line %d)", line)
		}
		if f.Failed && i == len(f.Differences)-1 {
			text += fmt.Sprintf("   %s: %s\n", place, t.failure(d))
		} else {
			text += fmt.Sprintf("   %s, %v: %s says %s, but %s says %s\n", place, d.Aspect, want, d.Want, got, d.Got)
			text += fmt.Sprintf("      %s\n", render.Printable(f.Causes[i].English))
		}
	}
	return text
}

func (t *textReport) end(s totals) error {
	var b strings.Builder
	lines, _ := s.Totals()
	b.WriteString("\n" + strings.Join(lines, "\n") + "\n" + s.remarks())
	for i, f := range s.Smallest {
		switch {
		case i > 0:
			b.WriteString("\nWhile that game was being made smaller, this one failed:\n")
		case f.Failed:
			b.WriteString("\nThe seeded game that fails:\n")
		default:
			b.WriteString("\nThe smallest game found that shows it:\n")
		}
		b.WriteString(t.differences(f, "the standard game", nil) + "\n")
		if _, err := f.Record.WriteTo(&b); err != nil {
			fmt.Fprintln(&b, "It cannot be written:", err) // no record can name a negative star
		}
	}
	_, err := io.WriteString(t.w, b.String())
	return err
}

// remarks returns, on a line each, what a summary does not say.
func (s totals) remarks() (text string) {
	if s.Unread > 0 {
		text = fmt.Sprintf("%d could not be read.\n", s.Unread)
	}
	if s.NoExtraMove && s.Rules != nil {
		text += "The engine refuses extra-move, so every game was played without it.\n"
	}
	if s.Advice != "" {
		text += s.Advice + "\n"
	}
	return text
}
