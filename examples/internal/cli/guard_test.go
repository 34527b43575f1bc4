package cli_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func TestOutputReplacesOnlyItsOwnKind(t *testing.T) {
	t.Chdir(t.TempDir())
	played, err := replay.Run(replay.Walkthroughs()[0])
	var page, picture strings.Builder
	if err := errors.Join(err, render.HTML(&page, []*replay.Replay{played}), render.SVG(&picture, played.Game)); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string][3]bool{
		"":            {true, true, true},
		page.String(): {true, false, false},
		strings.ReplaceAll(page.String(), "\n", "\r\n"): {true, false, false},
		picture.String():                     {false, true, false},
		"<!doctype html>" + picture.String(): {},
		"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>Triangles</title>": {},
		`<svg xmlns="http://www.w3.org/2000/svg"><title>Triangles</title>`:                                {},
		game:                 {},
		"x,y\n0,0\n8,0\n4,6": {},
	} {
		if err := os.WriteFile("old", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		for i, kind := range []cli.Kind{cli.Page, cli.Picture, {}} {
			if err := kind.Check("out", "old"); (err == nil) != want[i] {
				t.Errorf("a %q over %.60q: %v", kind.Name, text, err)
			}
		}
	}
	if _, err := cli.Page.CheckDrawing("html", "-lang=zh"); err == nil {
		t.Error("a flag passes for a file")
	}
}

func TestOutputDoesNotShareAFileWithStandardOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	file, err := os.Create("out")
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = file
	name, drawing := cli.Page.CheckDrawing("html", "./out")
	records := cli.Kind{}.Check("records", "./out")
	os.Stdout = stdout
	if err := errors.Join(drawing, file.Close()); err != nil || name != "-" || records == nil {
		t.Errorf("a page goes to %q, %v, and records give %v", name, err, records)
	}
}
