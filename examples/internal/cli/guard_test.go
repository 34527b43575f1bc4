package cli_test

import (
	"os"
	"testing"

	"github.com/triangles/triangles/examples/internal/cli"
)

func TestOutputReplacesOnlyItsOwnKind(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, want := range map[string]struct{ drawing, records bool }{
		"":                                     {true, true},
		"<!DOCTYPE html>\n<html>":              {true, false},
		"<?xml version='1.0'?>\n<svg>":         {true, false},
		game:                                   {false, true},
		game + "===\nbroken":                   {false, true},
		game + "AX":                            {},
		"My notes\n\nbuy milk\n===\ncall home": {},
		"Notes\n\nsee:\n===\n" + game:          {},
		"<!-- notes -->\nbuy milk":             {},
		"Our stars\nx,y\n0,0\n8,0\n4,6":        {},
		"ＳＴＡＲＳ：(0,0) (8,0) (4,6)":              {false, true},
		"x,y\n0,0\n8,0\n4,6":                   {},
	} {
		if err := os.WriteFile("old", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, drawing := cli.Drawing("html", "old")
		records := cli.MayReplace("records", "old", "records", cli.StartsWithRecord)
		if (drawing == nil) != want.drawing || (records == nil) != want.records {
			t.Errorf("%q: %v, and %v", text, drawing, records)
		}
	}
	if _, err := cli.Drawing("html", "-lang=zh"); err == nil {
		t.Error("a flag passes for a file")
	}
}
