package render_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/render"
)

// crowdedGames are played at random, which makes long lines and thin triangles.
func crowdedGames() []*triangles.Game {
	var games []*triangles.Game
	play := func(stars int, seed uint64, first ...string) {
		g, random := must(triangles.NewGame(must(triangles.Scatter(stars, seed)), triangles.Rules{})), rand.New(rand.NewPCG(seed, 0))
		for _, line := range first {
			must(g.Play(move(line)))
			games = append(games, g.Clone()) // with the line glowing
		}
		for !g.Over() {
			moves := g.LegalMoves()
			must(g.Play(moves[random.IntN(len(moves))]))
		}
		games = append(games, g)
	}
	play(20, 348804804, "H-K", "E-T")
	for seed := range uint64(26) {
		play(5+int(seed), seed)
	}
	return games
}

func TestNoLineSeemsToTouchAStar(t *testing.T) {
	pair := regexp.MustCompile(`-?\d+ -?\d+`)
	for i, g := range crowdedGames() {
		svg := parseSVG(output(render.SVG, g))
		for _, star := range svg.find(".star") {
			disc := star.find("circle")[0]
			x, y := disc.number("cx"), disc.number("cy")
			for _, line := range svg.find("line") {
				apart := distance(x, y, line)
				if apart == 0 {
					continue // it ends there
				}
				// The points that set the rays' curves hold them, and none may be over half way.
				nearest := apart - disc.number("r")
				for _, point := range pair.FindAllString(star.find("path")[0].attr("d"), -1) {
					var dx, dy float64
					must(fmt.Sscan(point, &dx, &dy))
					for part := range 8 {
						nearest = min(nearest, distance(x+dx*float64(part+1)/8, y+dy*float64(part+1)/8, line))
					}
				}
				if gap := nearest - line.number("stroke-width")/2; gap < min(apart/30, 20) {
					t.Errorf("game %d: a line %.0f from %s leaves a gap of %.0f", i, apart, star.attr("data-star"), gap)
				}
			}
		}
	}
}

func TestThinTrianglesShowBetweenTheirSides(t *testing.T) {
	for i, g := range crowdedGames() {
		svg := parseSVG(output(render.SVG, g))
		lines := map[triangles.Move]node{}
		for n, turn := range g.History() {
			lines[turn.Move] = svg.find(".line")[n].find("line")[0]
			for _, closed := range turn.Closed {
				height, width := math.Inf(1), 0.0
				for _, side := range closed.Sides() {
					apex := svg.find(".star")[closed.A+closed.B+closed.C-side.A-side.B].find("circle")[0]
					height = min(height, distance(apex.number("cx"), apex.number("cy"), lines[side]))
					width = max(width, lines[side].number("stroke-width"))
				}
				if width > height/3 {
					t.Errorf("game %d: %v is %.0f high, with a side %.0f wide", i, closed, height, width)
				}
			}
		}
	}
}

func TestRingsAreClearOfNames(t *testing.T) {
	for i, g := range append(crowdedGames(), played(must(triangles.Scatter(60, 1)), triangles.Rules{})) {
		stars := parseSVG(output(render.SVG, g)).find(".star")
		for _, star := range stars {
			at := star.find("circle")[0]
			for _, named := range stars {
				name := named.find("text")[0]
				half := 0.36 * name.number("font-size") // of a capital's width and height
				dx := math.Abs(name.number("x")-at.number("cx")) - half*float64(len(name.Text))
				dy := math.Abs(name.number("y")-half-at.number("cy")) - half
				if ring := star.number("data-ring"); ring < 80 || math.Hypot(max(dx, 0), max(dy, 0)) < ring+15 {
					t.Errorf("game %d: the ring of %s, %.0f, is tiny or touches the name %s", i, star.attr("data-star"), ring, name.Text)
				}
			}
		}
	}
}
