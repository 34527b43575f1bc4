package render

import (
	"io"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
)

// Transcript writes a replay for a terminal: its title, rules, names and note, a
// row for each step (turn, player, line, outcome, score, comment), the last position
// as in [Text], and the result. Outcomes and scores are the engine's; where the record
// says something else, a line that starts with "!" tells what. Columns line up
// in Chinese too.
//
// Transcript heeds [In], [Color] and [Size].
func Transcript(w io.Writer, r *replay.Replay, options ...Option) error {
	c, err := configure(options)
	if err != nil {
		return err
	}
	position, err := sceneOfReplay(r)
	if err != nil {
		return err
	}
	s := c.language.sheet(r, position)
	columns := 80
	if c.columns > 0 {
		columns = min(columns, c.columns)
	}

	var out strings.Builder
	out.WriteString(c.paint(bold, s.Title) + "\n" + c.paint(faint, s.Facts) + "\n")
	for i, name := range s.Names {
		if p := triangles.Player(i + 1); name != "" {
			out.WriteString(c.paint(playerStyle(p), c.language.Player(p)) + c.language.say(": ", "：") + name + "\n")
		}
	}
	out.WriteString("\n")
	for _, paragraph := range s.Note {
		out.WriteString(strings.Join(wrap(paragraph, columns), "\n") + "\n\n")
	}
	if len(s.Rows) > 0 {
		c.steps(&out, s)
	}
	c.board(&out, position)
	out.WriteString(c.paint(bold, s.Result) + "\n")
	if s.Objection != "" {
		out.WriteString(c.paint(alarm, "! "+s.Objection) + "\n")
	}
	return written(io.WriteString(w, out.String()))
}

// steps pads by itself, as text/tabwriter takes every character to be one column wide.
func (c config) steps(out *strings.Builder, s sheet) {
	table := [][5]string{s.Columns}
	for _, r := range s.Rows {
		table = append(table, [5]string{strconv.Itoa(r.Step), r.Name, r.Line, r.Outcome, r.Score})
	}
	var widths [5]int
	for _, texts := range table {
		for i, text := range texts {
			widths[i] = max(widths[i], phrase.Cells(text))
		}
	}
	write := func(texts [5]string, styles [5]style, comment string) {
		padding := func(i int) string { return strings.Repeat(" ", widths[i]-phrase.Cells(texts[i])) }
		out.WriteString(padding(0) + c.paint(styles[0], texts[0]) + "  ")
		for i := 1; i < 4; i++ {
			out.WriteString(c.paint(styles[i], texts[i]) + padding(i) + "  ")
		}
		out.WriteString(c.paint(styles[4], texts[4]))
		if comment != "" {
			out.WriteString(padding(4) + "  {" + comment + "}")
		}
		out.WriteString("\n")
	}

	write(table[0], [5]style{faint, faint, faint, faint, faint}, "")
	for i, r := range s.Rows {
		styles := [5]style{1: playerStyle(r.Player)}
		if r.Closes {
			styles[3] = bold
		}
		write(table[i+1], styles, r.Comment)
		if r.Objection != "" {
			out.WriteString(strings.Repeat(" ", widths[0]-1) + c.paint(alarm, "!  "+r.Objection) + "\n")
		}
	}
	out.WriteString("\n")
}
