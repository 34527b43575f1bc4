package render_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func TestGoldenPositions(t *testing.T) {
	square, row := walkthrough(2).At(5), walkthrough(4).At(0)
	ends := must(triangles.NewBoard(
		triangles.Pt[int64](math.MinInt64, math.MinInt64), triangles.Pt[int64](math.MaxInt64, math.MinInt64),
		triangles.Pt[int64](0, math.MaxInt64), triangles.Pt(0, 0), triangles.Pt(1, 0)))
	for name, test := range map[string]struct {
		game   *triangles.Game
		option render.Option
	}{
		"finished":      {walkthrough(7).Game, render.Title("The end")},
		"crossing":      {square, render.Rejected(square.Check(move("B-D")))},
		"star-in-way":   {row, render.Rejected(row.Check(move("A-C")))},
		"hint":          {walkthrough(6).At(9), render.Hint(move("F-G"))},
		"chinese":       {walkthrough(5).Game, render.In(render.Chinese)},
		"color":         {walkthrough(3).Game, render.Color(true)},
		"row":           {played(must(triangles.Grid(3, 1)), triangles.Rules{}), nil},
		"int64":         {played(ends, triangles.Rules{}), nil},
		"eight-players": {played(must(triangles.Pyramid(4)), triangles.Rules{Players: 8}), render.Size(40, 10)},
	} {
		t.Run(name, func(t *testing.T) {
			golden(t, "testdata/"+name+".txt", output(render.Text, test.game, test.option))
			golden(t, "testdata/"+name+".svg", output(render.SVG, test.game, test.option))
		})
	}
}

func TestGoldenTranscripts(t *testing.T) {
	wrong := run("note: A record with a wrong player, count, score and result.\nstars:\nA 0 8\nB 5 0\nC 10 8\n" +
		"moves:\nPlayer 2: A-B\nB-C\nA-C, closes 2 triangles (2:0)\nresult: draw")
	stopped := run("stars:\nA 0 8\nB 5 0\nC 10 8\nmoves:\nA-B\nB-A\nB-C")
	for _, l := range []render.Language{render.English, render.Chinese} {
		var all []string
		for _, r := range []*replay.Replay{walkthrough(2), walkthrough(4), walkthrough(5), walkthrough(6), wrong, stopped} {
			all = append(all, output(render.Transcript, r, render.In(l)))
		}
		golden(t, fmt.Sprintf("testdata/transcripts.%v.txt", l), strings.Join(all, "\n"))
	}
}

// The calls here are those that docs/pictures.md shows.
func TestDocsAreCurrent(t *testing.T) {
	six, square := walkthrough(6), walkthrough(2).At(5)
	golden(t, "../../docs/pictures/game.svg", output(render.SVG, six.Game, render.Title(six.Record.Title)))
	golden(t, "../../docs/pictures/rejected.svg", output(render.SVG, square, render.Rejected(square.Check(move("B-D")))))
	golden(t, "../../docs/pictures/hint.svg", output(render.SVG, six.At(9), render.Hint(move("F-G"))))

	manual := strings.ReplaceAll(string(must(os.ReadFile("../../docs/pictures.md"))), "\r\n", "\n")
	if want := output(render.Transcript, walkthrough(4), render.In(render.Chinese), render.Size(0, 6)); !strings.Contains(manual, want) {
		t.Errorf("docs/pictures.md should show:\n%s", want)
	}
}
