package main

import (
	"fmt"
	"io"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/replay/render"
)

// checkOutputs refuses, before any work is done, to write over what matters.
func (p *program) checkOutputs() (err error) {
	p.html, err = cli.Page.CheckDrawing("html", p.html)
	if err != nil {
		return err
	}
	p.svg, err = cli.Picture.CheckDrawing("svg", p.svg)
	if err != nil {
		return err
	}
	if p.html != "" && p.svg != "" && cli.SameFile(p.html, p.svg) {
		return fmt.Errorf("%s: named for both -html and -svg", p.html)
	}
	return nil
}

func (p *program) writeOutputs() {
	if p.last == nil {
		return
	}
	p.write(p.html, func(w io.Writer) error {
		options := []render.Option{render.In(p.language)}
		if len(p.files) == 0 {
			title, note := explain.Walkthroughs()
			options = append(options, render.Title(p.text(title)), render.Note(p.text(note)))
		}
		return render.HTML(w, p.page, options...)
	})
	p.write(p.svg, func(w io.Writer) error {
		options := []render.Option{render.In(p.language), render.Title(p.last.Record.Title)}
		if n := len(p.last.Verdicts); n > 0 {
			options = append(options, render.Rejected(p.last.Verdicts[n-1].Err))
		}
		return render.SVG(w, p.last.Game, options...)
	})
}

func (p *program) write(name string, draw func(io.Writer) error) {
	if name == "" {
		return
	}
	err := cli.WriteDrawing(name, p.stdout, draw)
	p.fail(failed, err)
	if err == nil && name != "-" {
		p.tell("Wrote %s", "已写入 %s", render.Printable(name))
	}
}
