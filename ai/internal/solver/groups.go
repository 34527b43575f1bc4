package solver

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/plane"
)

// In the standard game, the search needs only the regions that have a join left, and a census
// of the rest. The file groups.go of package search has the terms and the theorem.

// A standardPosition is what the theorem needs of a position.
type standardPosition struct {
	game   *triangles.Game
	groups plane.Groups
	census search.Census
	faces  int // still to be closed
	// apexes has the lines that close a triangle, each with the third corners of its triangles.
	apexes map[triangles.Move][]triangles.Star
}

// survey looks at the corners between the drawn lines. It lists no open line, of which there
// may be half a million.
func survey(g *triangles.Game, meter *work.Meter) (*standardPosition, error) {
	board := g.Board()
	p := &standardPosition{game: g, groups: plane.GroupsOf(g), apexes: map[triangles.Move][]triangles.Star{}}
	quads, closed := map[[4]triangles.Star]bool{}, 0
	var around []triangles.Star
	for star := range triangles.Star(board.Len()) {
		around = plane.Clockwise(board, star, slices.AppendSeq(around[:0], g.Neighbours(star)))
		for i, a := range around {
			b := around[(i+1)%len(around)]
			line := triangles.Join(a, b)
			_, drawn := g.DrawnBy(line)
			switch {
			case drawn && star > line.A: // a triangle is counted at its first corner
			case triangles.Orient(board.Point(star), board.Point(a), board.Point(b)) != triangles.Clockwise:
			case !board.Empty(triangles.Tri(star, a, b)):
			case drawn:
				closed++
			case board.Between(line) == nil:
				p.apexes[line] = append(p.apexes[line], star)
				if other := p.apexes[line][0]; other != star {
					corners := [4]triangles.Star{a, b, star, other}
					slices.Sort(corners[:])
					quads[corners] = true
				}
			}
		}
		if !meter.GoesOn(1 + len(around)*work.LineCost(g)/4) {
			return nil, meter.Err()
		}
	}
	lines, faces := board.Triangulation()
	lines -= g.Len() + len(g.Setup().Lines)
	p.faces = faces - closed
	// By Euler's formula.
	p.census = search.Census{Lines: lines, Rooms: p.faces - lines + p.groups.Count - 1, Quads: len(quads)}
	return p, nil
}

// BoundsByCount returns the bounds that the theorem puts on the margin of each legal line.
func BoundsByCount(g *triangles.Game, meter *work.Meter) (func(triangles.Move) (low, high int64), error) {
	p, err := survey(g, meter)
	return func(m triangles.Move) (low, high int64) {
		return p.census.Bounds(p.groups.Count-1, p.describe(m), p.groups.Joins(m))
	}, err
}

// regions returns those with a join left. It spreads out from each join, through the
// triangles that can still be closed.
func (p *standardPosition) regions(meter *work.Meter) (regions []region, _ error) {
	g := p.game
	open := make([][]triangles.Star, g.Board().Len())
	openFrom := func(s triangles.Star) []triangles.Star {
		if open[s] == nil {
			moves := g.OpenMovesFrom(s)
			meter.Spend(work.StarCost(g, moves))
			open[s] = make([]triangles.Star, len(moves))
			for i, m := range moves {
				open[s][i] = m.A + m.B - s
			}
		}
		return open[s]
	}
	seen := map[triangles.Move]bool{}
	for s := range triangles.Star(g.Board().Len()) {
		if p.groups.Of[s] == p.groups.Largest { // every join has an end outside it
			continue
		}
		for _, t := range openFrom(s) {
			if join := triangles.Join(s, t); p.groups.Joins(join) && !seen[join] {
				r, err := spread(g, join, openFrom, seen, meter)
				if err != nil {
					return nil, err
				}
				regions = append(regions, r)
			}
		}
		if len(seen) > mostLines {
			return nil, tooManyLines(mostLines)
		}
	}
	return regions, meter.Err()
}

// spread returns the region of an open line, and marks its lines as seen.
func spread(g *triangles.Game, first triangles.Move, openFrom func(triangles.Star) []triangles.Star, seen map[triangles.Move]bool, meter *work.Meter) (r region, _ error) {
	r.lines, seen[first] = []triangles.Move{first}, true
	for at := 0; at < len(r.lines); at++ {
		m := r.lines[at]
		apexes := slices.AppendSeq(slices.Clip(openFrom(m.A)), g.Neighbours(m.A))
		for _, apex := range apexes {
			_, drawn := g.DrawnBy(triangles.Join(m.B, apex))
			_, open := slices.BinarySearch(openFrom(m.B), apex)
			t := triangles.Tri(m.A, m.B, apex)
			if !drawn && !open || !g.Board().Empty(t) {
				continue
			}
			isFirst := true // of the triangle's open sides
			for _, side := range t.Sides() {
				if _, drawn := g.DrawnBy(side); drawn {
					continue
				}
				isFirst = isFirst && CompareMoves(m, side) <= 0
				if !seen[side] {
					r.lines, seen[side] = append(r.lines, side), true
				}
			}
			if isFirst {
				r.closable = append(r.closable, t)
			}
		}
		if len(r.lines) > search.MaxLines {
			return r, errRegionTooLarge
		}
		if !meter.GoesOn(1 + len(apexes)/16) {
			return r, meter.Err()
		}
	}
	slices.SortFunc(r.lines, CompareMoves)
	return r, nil
}

// describe says what an open line does to the census.
func (p *standardPosition) describe(m triangles.Move) search.SettledLine {
	board := p.game.Board()
	sides := map[triangles.Orientation]bool{}
	for _, end := range [2]triangles.Move{m, {A: m.B, B: m.A}} {
		// A quad's line is one that closes a triangle already, and gets another from m.
		for apex := range p.game.Neighbours(end.A) {
			if p.apexes[triangles.Join(end.B, apex)] != nil && board.Empty(triangles.Tri(m.A, m.B, apex)) {
				sides[triangles.Orient(board.Point(m.A), board.Point(m.B), board.Point(apex))] = true
			}
		}
	}
	return search.SettledLine{Closes: len(p.apexes[m]), MakesQuad: len(sides)}
}
