package render_test

import (
	"errors"
	"html"
	"io"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		`plain "text" \ <b>`:    `plain "text" \ <b>`,
		"三角形\u3000é 👩\u200d🚀 �": "三角形\u3000é 👩\u200d🚀 �",
		"\x1b[2J\a\x00\x7f":     `\x1b[2J\a\x00\x7f`,
		"a\r\nb\tc":             `a\r\nb\tc`,
		"\u009b\u202e\u2028":    `\u009b\u202e\u2028`,
		"\x9b\xff\uffff":        `\x9b\xff\uffff`,
	} {
		if got := render.Printable(text); got != want {
			t.Errorf("Printable(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"<script>alert(1)</script>", "</title></svg>", `"><img src=x onerror=alert(1)>`, "]]>", "<!--", "&amp;", "{{.}}", "%s%d",
		"\x1b[2J", "\x1b]0;x\a", "\u009b", "\x00", "\r", "\n", "\xff", "\u202e", "\uffff",
	}))
	pageWith := func(text string) (*replay.Replay, string) {
		r := walkthrough(2)
		r.Record.Title, r.Record.Date, r.Record.Note = text, text, strings.ReplaceAll(text, "\n", "")
		r.Record.Names, r.Record.Steps[0].Comment = []string{text, text}, text
		r.Game = must(triangles.NewGame(r.Game.Board(), triangles.Rules{Name: text, Ends: func(triangles.Position) bool { return false }}))
		r.Verdicts[5].Err = errors.New(text)
		return r, output(render.HTML, []*replay.Replay{r, r}, render.Title(text), render.Note(r.Record.Note))
	}
	_, harmless := pageWith("harmless")
	rapid.Check(t, func(t *rapid.T) {
		text := "x" + strings.Join(rapid.SliceOfN(piece, 1, 5).Draw(t, "text"), "")
		r, page := pageWith(text)
		svg := output(render.SVG, r.Game, render.Title(text))
		r.Record.Note = text
		for _, out := range []string{page, svg, output(render.Transcript, r), output(render.Text, r.Game, render.Title(text))} {
			control := strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
			if control || !utf8.ValidString(out) || !strings.Contains(out, render.Printable(text)) && !strings.Contains(html.UnescapeString(out), render.Printable(text)) {
				t.Fatalf("the text is lost, or has control characters, in:\n%q", out)
			}
		}
		if title := parseSVG(svg).find("title")[0].Text; title != render.Printable(text) {
			t.Errorf("the picture's title is %q", title)
		}
		for _, markup := range []string{"<", ">", `"`} {
			if strings.Count(page, markup) != strings.Count(harmless, markup) {
				t.Errorf("the text added a %s to the page", markup)
			}
		}
	})
}

func TestBadInputWritesNothing(t *testing.T) {
	g := walkthrough(1).Game
	calls := map[string]func(io.Writer) error{
		"no replays": func(w io.Writer) error { return render.HTML(w, nil) },
	}
	for name, test := range map[string]struct {
		game   *triangles.Game
		option render.Option
	}{
		"nil game":           {nil, nil},
		"zero game":          {&triangles.Game{}, nil},
		"hint off the board": {g, render.Hint(move("A-Z"))},
		"unknown language":   {g, render.In(7)},
	} {
		calls["SVG, "+name] = func(w io.Writer) error { return render.SVG(w, test.game, test.option) }
		calls["Text, "+name] = func(w io.Writer) error { return render.Text(w, test.game, test.option) }
	}
	otherGame, noSteps, noPlayer := walkthrough(6), walkthrough(1), walkthrough(1)
	otherGame.Game, noSteps.Record.Steps, noPlayer.Verdicts[0].Turn.Player = g, nil, 9
	for name, r := range map[string]*replay.Replay{"nil": nil, "zero": {}, "other game": otherGame, "no steps": noSteps, "ninth player": noPlayer} {
		calls["HTML, "+name] = func(w io.Writer) error { return render.HTML(w, []*replay.Replay{walkthrough(1), r}) }
		calls["Transcript, "+name] = func(w io.Writer) error { return render.Transcript(w, r) }
	}
	for name, call := range calls {
		var out strings.Builder
		if err := call(&out); err == nil || !strings.HasPrefix(err.Error(), "render: ") || out.Len() > 0 {
			t.Errorf("%s: wrote %d bytes, with error %v", name, out.Len(), err)
		}
	}
}

func TestAWritersErrorIsReturned(t *testing.T) {
	reader, w := io.Pipe()
	_ = reader.Close()
	r := walkthrough(1)
	for i, err := range []error{render.SVG(w, r.Game), render.Text(w, r.Game), render.Transcript(w, r), render.HTML(w, []*replay.Replay{r})} {
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("call %d returned %v", i, err)
		}
	}
}
