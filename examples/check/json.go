package main

import (
	"encoding/json"
	"fmt"
	"io"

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

func (j *jsonReport) record(entry cli.Entry, f replay.Finding) error {
	text, err := json.Marshal(struct {
		File string `json:",omitzero"`
		Line int    `json:",omitzero"`
		replay.Finding
	}{entry.File, entry.Source.FirstLine(), f})
	if err == nil {
		_, err = fmt.Fprintf(j.w, "%s\n%s", j.comma, text)
	}
	j.comma = ","
	return err
}

func (j *jsonReport) end(t totals) error {
	text, err := json.Marshal(struct {
		totals
		Findings struct{} `json:",omitzero"` // hides the summary's
	}{totals: t})
	if err == nil {
		_, err = fmt.Fprintf(j.w, "\n],%s\n", text[len("{"):])
	}
	return err
}
