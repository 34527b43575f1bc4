package render_test

import (
	"encoding/xml"
	"errors"
	"flag"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

var update = flag.Bool("update", false, "rewrite the golden files and the pictures in docs")

func TestMain(m *testing.M) {
	// A seed on the command line is parsed later, and so wins.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func golden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want := strings.ReplaceAll(string(must(os.ReadFile(path))), "\r\n", "\n")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s differs (-want +got); if that is meant, run go test ./replay/render -update:\n%s", path, diff)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// output returns what one of the package's functions writes.
func output[T any](write func(io.Writer, T, ...render.Option) error, subject T, options ...render.Option) string {
	var out strings.Builder
	if err := write(&out, subject, options...); err != nil {
		panic(err)
	}
	return out.String()
}

func walkthrough(n int) *replay.Replay { return must(replay.Run(replay.Walkthroughs()[n-1])) }

// run plays a record, which may disagree with the rules.
func run(text string) *replay.Replay {
	r, _ := replay.Run(must(replay.Parse(strings.NewReader(text))))
	return r
}

func move(text string) triangles.Move { return must(triangles.ParseMove(text)) }

// played returns a finished game. Short lines come first, as in people's games.
func played(board *triangles.Board, rules triangles.Rules) *triangles.Game {
	g := must(triangles.NewGame(board, rules))
	type line struct {
		move   triangles.Move
		length float64
	}
	var lines []line
	for b, q := range board.Points() {
		for a, p := range board.Points()[:b] {
			dx, dy := math.Abs(float64(p.X)-float64(q.X)), math.Abs(float64(p.Y)-float64(q.Y))
			lines = append(lines, line{triangles.Join(triangles.Star(a), triangles.Star(b)), dx + dy + max(dx, dy)})
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return int(max(-1, min(1, a.length-b.length))) })
	for _, l := range lines {
		if g.Over() {
			break
		}
		_, _ = g.Play(l.move) // most are rejected
	}
	return g
}

// A node is an element of an SVG document.
type node struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []node     `xml:",any"`
}

func parseSVG(text string) node {
	var root node
	if err := xml.Unmarshal([]byte(text), &root); err != nil {
		panic(errors.Join(errors.New("the SVG is not well formed"), err))
	}
	return root
}

func (n node) attr(name string) string {
	for _, a := range n.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (n node) number(name string) float64 { return must(strconv.ParseFloat(n.attr(name), 64)) }

// find returns the elements with that tag or class, at any depth.
func (n node) find(name string) []node {
	var found []node
	for _, child := range n.Children {
		if child.XMLName.Local == name || "."+child.attr("class") == name {
			found = append(found, child)
		}
		found = append(found, child.find(name)...)
	}
	return found
}
