package solver

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/ai/internal/work"
)

// A region is some open lines, sorted, with the triangles that count and that
// they can still close.
type region struct {
	lines    []triangles.Move
	closable []triangles.Triangle
}

// mostLines is the most open lines in all the regions of a position to solve.
const mostLines = 4096

var errRegionTooLarge = fmt.Errorf("%w: more than %d lines are open in one region, as on an empty board of 17 stars", ErrTooLarge, search.MaxLines)

func tooManyLines(most int) error {
	return fmt.Errorf("%w: more than %d lines are open", ErrTooLarge, most)
}

// OpenLines returns the open lines, sorted, unless there are more than most.
// Unlike LegalMoves, it is quick to say no on a large board.
func OpenLines(g *triangles.Game, most int, meter *work.Meter) (lines []triangles.Move, err error) {
	for s := range triangles.Star(g.Board().Len()) {
		moves := g.OpenMovesFrom(s)
		for _, m := range moves {
			if m.A == s {
				lines = append(lines, m)
			}
		}
		if len(lines) > most {
			return nil, tooManyLines(most)
		}
		if !meter.GoesOn(work.StarCost(g, moves)) {
			return nil, meter.Err()
		}
	}
	return lines, nil
}

// splitRegions divides sorted open lines into regions that share no crossing and
// no triangle, unless one has more than search.MaxLines.
func splitRegions(g *triangles.Game, lines []triangles.Move, meter *work.Meter) ([]region, error) {
	groups := newPartition(len(lines))
	for a := range lines {
		for b := a - 1; b >= 0; b-- {
			if g.Board().Crosses(lines[a], lines[b]) && groups.join(a, b) > search.MaxLines {
				return nil, errRegionTooLarge
			}
		}
		if !meter.GoesOn(1 + a/64) {
			return nil, meter.Err()
		}
	}
	closable, err := closable(g, lines, meter)
	if err != nil {
		return nil, err
	}
	sideOf := make([]int, len(closable))
	for i, t := range closable {
		sideOf[i] = -1
		for _, side := range t.Sides() {
			line, open := slices.BinarySearchFunc(lines, side, CompareMoves)
			if !open {
				continue
			}
			if sideOf[i] < 0 {
				sideOf[i] = line
			}
			if groups.join(sideOf[i], line) > search.MaxLines {
				return nil, errRegionTooLarge
			}
		}
	}

	byLeader := make([]region, len(lines))
	for i, m := range lines {
		r := &byLeader[groups.leader(i)]
		r.lines = append(r.lines, m)
	}
	for i, t := range closable {
		r := &byLeader[groups.leader(sideOf[i])]
		r.closable = append(r.closable, t)
	}
	return slices.DeleteFunc(byLeader, func(r region) bool { return r.lines == nil }), nil
}

// closable returns the triangles that count and whose sides are each drawn or
// among the open lines, with at least one of those.
func closable(g *triangles.Game, lines []triangles.Move, meter *work.Meter) (found []triangles.Triangle, err error) {
	counts := g.Rules().Counts
	if counts == nil {
		counts = (*triangles.Board).Empty
	}
	reach := make([][]triangles.Star, g.Board().Len())
	for _, m := range lines {
		reach[m.A], reach[m.B] = append(reach[m.A], m.B), append(reach[m.B], m.A)
	}
	for _, m := range lines {
		// A side that is open and comes before m has found the triangle already.
		usable := func(end, apex triangles.Star) bool {
			side := triangles.Join(end, apex)
			_, drawn := g.DrawnBy(side)
			return drawn || CompareMoves(side, m) > 0 && slices.Contains(reach[end], apex)
		}
		apexes := slices.AppendSeq(slices.Clip(reach[m.A]), g.Neighbours(m.A))
		for _, apex := range apexes {
			if !usable(m.B, apex) || !usable(m.A, apex) {
				continue
			}
			if t := triangles.Tri(m.A, m.B, apex); counts(g.Board(), t) {
				found = append(found, t)
			}
			meter.Spend(g.Board().Len() / 128)
		}
		if !meter.GoesOn(1 + len(apexes)/16) {
			return nil, meter.Err()
		}
	}
	return found, nil
}

// A partition divides numbers into groups. Each holds the number that it follows,
// and a group's leader holds minus its size.
type partition []int

func newPartition(n int) partition { return slices.Repeat(partition{-1}, n) }

func (p partition) leader(i int) int {
	for p[i] >= 0 {
		i = p[i]
	}
	return i
}

// join makes one group of two, and returns its size.
func (p partition) join(a, b int) int {
	a, b = p.leader(a), p.leader(b)
	if p[a] > p[b] {
		a, b = b, a
	}
	if a != b {
		p[a], p[b] = p[a]+p[b], a
	}
	return -p[a]
}

// CompareMoves orders moves as [triangles.Game.LegalMoves] does.
func CompareMoves(m, n triangles.Move) int {
	return cmp.Or(cmp.Compare(m.A, n.A), cmp.Compare(m.B, n.B))
}
