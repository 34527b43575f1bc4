package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// checkOutputs refuses, before any work is done, to write over what matters.
func (p *program) checkOutputs() error {
	if p.html != "" && p.svg != "" && sameFile(p.html, p.svg) {
		return fmt.Errorf("%s: named for both -html and -svg", p.html)
	}
	for _, output := range []string{p.html, p.svg} {
		if output != "" && output != "-" && (p.isInput(output) || isRecord(output)) {
			return fmt.Errorf("%s: will not write over a record; -html and -svg take the name of a new file", output)
		}
	}
	return nil
}

func (p *program) isInput(name string) bool {
	for _, input := range p.files {
		if stdin, ok := p.stdin.(*os.File); ok && input == "-" {
			read, _ := stdin.Stat()
			written, _ := os.Stat(name)
			if os.SameFile(read, written) && read.Mode().IsRegular() {
				return true
			}
		} else if sameFile(input, name) {
			return true
		}
	}
	return false
}

// isRecord catches "replay -html game.txt", typed as if -html took no value.
func isRecord(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // It was only read.
	_, err = replay.Parse(file)
	return err == nil
}

// sameFile sees through links and other spellings, also for a file yet to be made.
func sameFile(a, b string) bool {
	same := func(a, b string) bool {
		infoA, _ := os.Stat(a)
		infoB, _ := os.Stat(b)
		return os.SameFile(infoA, infoB)
	}
	return same(a, b) || filepath.Base(a) == filepath.Base(b) && same(filepath.Dir(a), filepath.Dir(b))
}

func (p *program) writeOutputs() {
	if p.last == nil {
		return
	}
	p.write(p.html, func(w io.Writer) error {
		options := []render.Option{render.In(p.language)}
		if len(p.files) == 0 {
			options = append(options, heading(p.language)...)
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
	switch name {
	case "":
	case "-":
		p.fail(failed, draw(p.stdout))
	default:
		var content bytes.Buffer
		err := draw(&content)
		if err == nil {
			err = cli.WriteFile(name, content.Bytes())
		}
		if p.fail(failed, err); err == nil {
			p.tell("Wrote %s", "已写入 %s", render.Printable(name))
		}
	}
}
