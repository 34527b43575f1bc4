package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
)

// A jsonReport writes one object, which reads back as a [replay.Summary]. Its
// Findings come first, one to a line, so that none has to be kept.
type jsonReport struct {
	w     io.Writer
	comma string
}

func (j *jsonReport) begin() error {
	_, err := io.WriteString(j.w, `{"Findings":[`)
	return err
}

// A jsonFinding adds where its record is from, and that record as text: JavaScript
// would round the coordinates of its stars past 2^53.
type jsonFinding struct {
	File string `json:",omitzero"`
	Line int    `json:",omitzero"`
	replay.Finding
	RecordText string `json:",omitzero"`
}

func findingOf(entry cli.Entry, f replay.Finding) jsonFinding {
	var text strings.Builder
	if f.Record != nil {
		_, _ = f.Record.WriteTo(&text) // no text can name a negative star
	}
	return jsonFinding{entry.File, entry.Source.FirstLine(), f, text.String()}
}

func (j *jsonReport) record(entry cli.Entry, f replay.Finding) error {
	text, err := json.Marshal(findingOf(entry, f))
	if err == nil {
		_, err = fmt.Fprintf(j.w, "%s\n%s", j.comma, text)
	}
	j.comma = ","
	return err
}

func (j *jsonReport) end(t totals) error {
	var smallest []jsonFinding
	for _, f := range t.Smallest {
		smallest = append(smallest, findingOf(cli.Entry{}, f))
	}
	text, err := json.Marshal(struct {
		totals
		Findings struct{} `json:",omitzero"` // these two hide the summary's
		Smallest []jsonFinding
	}{totals: t, Smallest: smallest})
	if err == nil {
		_, err = fmt.Fprintf(j.w, "\n],%s\n", text[len("{"):])
	}
	return err
}
