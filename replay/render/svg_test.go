package render_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/render"
)

// checkFits checks what holds of both pictures of any position.
func checkFits(t rapid.TB, g *triangles.Game, columns, rows int, options ...render.Option) {
	t.Helper()
	svg := parseSVG(output(render.SVG, g, options...))
	var width, height float64
	must(fmt.Sscanf(svg.attr("viewBox"), "0 0 %g %g", &width, &height))
	stars := svg.find(".star")
	if len(stars) != g.Board().Len() || len(svg.find(".line")) != g.Len() {
		t.Fatalf("%d stars and %d lines, want %d and %d", len(stars), len(svg.find(".line")), g.Board().Len(), g.Len())
	}
	for i, star := range stars {
		name := star.find("text")[0]
		size := name.number("font-size")
		half := 0.4 * size * float64(len(name.Text))
		if x, y := name.number("x"), name.number("y"); x < half || x > width-half || y < 0.75*size || y > height {
			t.Errorf("the name %s is at (%g, %g), off a picture of %g by %g", name.Text, x, y, width, height)
		}
		if want := triangles.Star(i).String(); name.Text != want || star.attr("data-star") != want {
			t.Errorf("star %s is called %s", want, name.Text)
		}
		// The picture keeps the stars' order from left to right and top to bottom.
		p, q := g.Board().Point(0), g.Board().Point(triangles.Star(i))
		a, b := stars[0].find("circle")[0], star.find("circle")[0]
		dx, dy := b.number("cx")-a.number("cx"), b.number("cy")-a.number("cy")
		if q.X <= p.X && dx > 0 || q.X >= p.X && dx < 0 || q.Y <= p.Y && dy > 0 || q.Y >= p.Y && dy < 0 {
			t.Errorf("%v is drawn (%g, %g) from %v", q, dx, dy, p)
		}
	}

	text := output(render.Text, g, append(options, render.Size(columns, rows))...)
	board, rest, _ := strings.Cut(text, "Player")
	board, unnamed, _ := strings.Cut(board, "No room")
	lines := strings.Split(strings.TrimRight(board, "\n"), "\n")
	if len(lines) > rows {
		t.Errorf("the board takes %d rows of %d:\n%s", len(lines), rows, text)
	}
	for _, line := range lines {
		if utf8.RuneCountInString(line) > columns {
			t.Errorf("a row is wider than %d columns: %q", columns, line)
		}
	}
	names := map[string]bool{}
	for _, name := range regexp.MustCompile(`[A-Z]+`).FindAllString(board+unnamed, -1) {
		names[name] = true
	}
	for star := range triangles.Star(g.Board().Len()) {
		if !names[star.String()] {
			t.Errorf("star %v is not in the text:\n%s", star, text)
		}
	}
	if !strings.Contains(rest, render.English.Status(g)) {
		t.Errorf("the text has no status:\n%s", text)
	}
}

func TestAnyBoardFits(t *testing.T) {
	coordinate := rapid.OneOf(rapid.Int64Range(-2, 2), rapid.Int64(), rapid.SampledFrom([]int64{math.MinInt64, math.MaxInt64}))
	point := rapid.Custom(func(t *rapid.T) triangles.Point {
		return triangles.Pt(coordinate.Draw(t, "x"), coordinate.Draw(t, "y"))
	})
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.SliceOfNDistinct(point, 3, 30, rapid.ID).Draw(t, "stars")
		g := played(must(triangles.NewBoard(points...)), triangles.Rules{Players: rapid.IntRange(2, 8).Draw(t, "players")})
		for range rapid.IntRange(0, g.Len()).Draw(t, "undone") {
			g.Undo()
		}
		star := rapid.Map(rapid.IntRange(-1, len(points)), func(n int) triangles.Star { return triangles.Star(n) })
		tried := triangles.Move{A: star.Draw(t, "a"), B: star.Draw(t, "b")}
		checkFits(t, g, rapid.IntRange(16, 120).Draw(t, "columns"), rapid.IntRange(5, 40).Draw(t, "rows"), render.Rejected(g.Check(tried)))
	})
}

func TestLargestBoardsFit(t *testing.T) {
	cluster := must(triangles.Grid(37, 27)).Points()
	for name, board := range map[string]*triangles.Board{
		"scatter": must(triangles.Scatter(triangles.MaxStars, 1)),
		"ring":    must(triangles.Ring(triangles.MaxStars)),
		"row":     must(triangles.Grid(triangles.MaxStars, 1)),
		"column":  must(triangles.Grid(1, triangles.MaxStars)),
		"cluster": must(triangles.NewBoard(append(cluster, triangles.Pt[int64](math.MaxInt64, math.MinInt64))...)),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := must(triangles.NewGame(board, triangles.Rules{}))
			for star := range triangles.Star(100) {
				_, _ = g.Play(triangles.Join(star, star+1))
				_, _ = g.Play(triangles.Join(star, 999))
			}
			checkFits(t, g, 80, 24)
		})
	}
}

func TestNamesAreClearOfLines(t *testing.T) {
	games := []*triangles.Game{played(must(triangles.Grid(6, 6)), triangles.Rules{})}
	for n := range 7 {
		r := walkthrough(n + 1)
		for step := range len(r.Verdicts) + 1 {
			games = append(games, r.At(step))
		}
	}
	for seed := range uint64(30) {
		games = append(games, played(must(triangles.Scatter(5+int(seed), seed)), triangles.Rules{}))
	}
	for i, g := range games {
		svg := parseSVG(output(render.SVG, g))
		for _, star := range svg.find(".star") {
			name := star.find("text")[0]
			radius := 0.36 * name.number("font-size") // half the height of a capital
			for _, line := range svg.find(".line") {
				l := line.find("line")[0]
				if distance(name.number("x"), name.number("y")-radius, l) < radius+l.number("stroke-width")/2 {
					t.Errorf("game %d: the name %s touches %s", i, name.Text, line.find("title")[0].Text)
				}
			}
		}
	}
}

func distance(x, y float64, line node) float64 {
	x, y = x-line.number("x1"), y-line.number("y1")
	dx, dy := line.number("x2")-line.number("x1"), line.number("y2")-line.number("y1")
	along := max(0, min(1, (x*dx+y*dy)/(dx*dx+dy*dy)))
	return math.Hypot(x-along*dx, y-along*dy)
}

func TestOwnersShowWithAndWithoutColor(t *testing.T) {
	g := played(must(triangles.Scatter(25, 1)), triangles.Rules{Players: 8})
	svg := parseSVG(output(render.SVG, g))
	lines, tinted := svg.find(".line"), svg.find(".triangle")
	colors, shapes := map[string]bool{}, map[string]bool{}
	for i, turn := range g.History() {
		key := parseSVG(render.Mark(turn.Player)).find(".mark")[0]
		colors[key.attr("fill")], shapes[key.attr("d")] = true, true
		if color := lines[i].find("line")[0].attr("stroke"); color != key.attr("fill") {
			t.Errorf("a line of %v is %s", turn.Player, color)
		}
		for _, owned := range append([]node{lines[i]}, tinted[:len(turn.Closed)]...) {
			if owned.find(".mark")[0].attr("d") != key.attr("d") || owned.find("text") != nil {
				t.Errorf("%s lacks its owner's shape, or has text that reads as points", owned.find("title")[0].Text)
			}
		}
		tinted = tinted[len(turn.Closed):]
	}
	if len(colors) != 8 || len(shapes) != 8 || len(tinted) != 0 {
		t.Errorf("%d colours, %d shapes and %d triangles too many, want 8, 8 and 0", len(colors), len(shapes), len(tinted))
	}
	if render.Mark(0)+render.Mark(9) != "" {
		t.Error("a player that no game has should have no mark")
	}
}

func TestASliverIsStretched(t *testing.T) {
	board := must(triangles.NewBoard(triangles.Pt(0, 0), triangles.Pt[int64](1<<62, 0), triangles.Pt[int64](1<<61, 1)))
	stars := parseSVG(output(render.SVG, played(board, triangles.Rules{}))).find("circle")
	width, height := stars[1].number("cx")-stars[0].number("cx"), stars[2].number("cy")-stars[0].number("cy")
	if math.Abs(width/height-3) > 0.01 {
		t.Errorf("the triangle is %g by %g, want 3 to 1", width, height)
	}
}
