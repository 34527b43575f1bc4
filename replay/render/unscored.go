package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/variant"
)

// Unscored says why a triangle that the game's last line completed brings no points:
// "A-B-C scores nothing: H is inside." It is empty if there is no such triangle.
//
// That includes what only looks like a triangle, with a star on a side. On each side
// of the line it speaks of the smallest one, and of none round one that scored.
func (l Language) Unscored(g *triangles.Game) string {
	if g == nil || g.Len() == 0 {
		return ""
	}
	turn := g.History()[g.Len()-1]
	var sentences []string
	for _, t := range outlines(g, turn) {
		if why := l.whyUnscored(g, turn, t); why != "" {
			sentences = append(sentences, fmt.Sprintf(l.pick("%v scores nothing: %s.", "%v 不得分：%s。"), t, why))
		}
	}
	return strings.Join(sentences, l.pick(" ", ""))
}

func (l Language) whyUnscored(g *triangles.Game, turn triangles.Turn, t triangles.Triangle) string {
	if !slices.Contains(turn.Closed, t) {
		var onSides []triangles.Star
		for _, side := range t.Sides() {
			onSides = append(onSides, g.Board().Between(side)...)
		}
		if inside := g.Board().Inside(t); len(inside) > 0 && g.Rules().Counts == nil {
			return l.stars(inside) + l.pick(" inside", "在里面")
		} else if len(onSides) > 0 {
			return l.stars(onSides) + l.pick(" on a side", "在边上")
		}
		return l.pick("these rules do not count it", "按本局规则它不算数")
	}
	if words, _ := variant.Format(g.Rules()); strings.Contains(words, "own-sides") {
		for _, side := range t.Sides() {
			if drawer, _ := g.DrawnBy(side); drawer != turn.Player {
				return fmt.Sprintf(l.pick("%s did not draw %v", "%[2]v 不是%[1]s画的"), l.Player(turn.Player), side)
			}
		}
	}
	if turn.Points == 0 {
		return l.pick("these rules give the line no points", "按本局规则这条线没有分")
	}
	return ""
}

// stars starts a sentence about some stars, and names up to three.
func (l Language) stars(stars []triangles.Star) string {
	switch slices.Sort(stars); len(stars) {
	case 1:
		return fmt.Sprintf(l.pick("%v is", "%v "), stars[0])
	case 2:
		return fmt.Sprintf(l.pick("%v and %v are", "%v 和 %v "), stars[0], stars[1])
	case 3:
		return fmt.Sprintf(l.pick("%v, %v and %v are", "%v、%v 和 %v "), stars[0], stars[1], stars[2])
	}
	return fmt.Sprintf(l.pick("%v, %v and %d more are", "%v、%v 和另外%d颗星星"), stars[0], stars[1], len(stars)-2)
}

// outlines returns the triangles that a turn closed. For each side of its line that
// has none, it adds the smallest outline of three straight runs of drawn lines.
func outlines(g *triangles.Game, turn triangles.Turn) []triangles.Triangle {
	board, a, b := g.Board(), turn.Move.A, turn.Move.B
	side := func(s triangles.Star) triangles.Orientation {
		return triangles.Orient(board.Point(a), board.Point(b), board.Point(s))
	}
	smallest := map[triangles.Orientation]triangles.Triangle{}
	fromA, fromB := corners(g, b, a), corners(g, a, b)
	for _, apex := range slices.Sorted(maps.Keys(fromA)) {
		if other, ok := fromB[apex]; ok {
			t := triangles.Tri(fromA[apex], other, apex)
			if best, ok := smallest[side(apex)]; !ok || board.DoubleArea(t).Cmp(board.DoubleArea(best)) < 0 {
				smallest[side(apex)] = t
			}
		}
	}
	for _, t := range turn.Closed {
		delete(smallest, side(t.A+t.B+t.C-a-b))
	}
	for _, way := range slices.Sorted(maps.Keys(smallest)) {
		turn.Closed = append(turn.Closed, smallest[way])
	}
	return turn.Closed
}

// corners follows the line from one star to another and straight on. It maps each
// star that one turn off that run leads to, to the first place for such a turn.
func corners(g *triangles.Game, from, to triangles.Star) map[triangles.Star]triangles.Star {
	found := map[triangles.Star]triangles.Star{}
	for _, corner := range slices.Backward(straightOn(g, from, to)) {
		for next := range g.Neighbours(corner) {
			if !inLine(g.Board(), triangles.Join(from, to), next) {
				for _, apex := range straightOn(g, corner, next) {
					found[apex] = corner
				}
			}
		}
	}
	return found
}

// straightOn returns the far end of a drawn line, and those of the lines that go straight on from it.
func straightOn(g *triangles.Game, from, to triangles.Star) []triangles.Star {
	for next := range g.Neighbours(to) {
		if next != from && inLine(g.Board(), triangles.Join(from, to), next) {
			return append([]triangles.Star{to}, straightOn(g, to, next)...)
		}
	}
	return []triangles.Star{to}
}
