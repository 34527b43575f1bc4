package ai

import (
	"fmt"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
)

// puzzle restates a two-player position for the solver, given its open lines.
func (p *position) puzzle(lines []triangles.Move) (search.Puzzle, error) {
	closable := p.closable(lines)
	if len(closable) > search.MaxTriangles {
		return search.Puzzle{}, fmt.Errorf("%w: more than %d triangles can be closed", ErrTooLarge, search.MaxTriangles)
	}
	puzzle := search.Puzzle{
		Lines:        len(lines),
		Crosses:      func(a, b int) bool { return p.board.Crosses(lines[a], lines[b]) },
		Triangles:    make([]search.Triangle, len(closable)),
		Triangulates: p.rules.Allow == nil && p.rules.Counts == nil,
		ExtraMove:    p.rules.ExtraMove,
	}
	for i, t := range closable {
		puzzle.Triangles[i] = search.Triangle{Worth: p.sign() * p.worth(t)}
		for j, side := range t.Sides() {
			line, open := slices.BinarySearchFunc(lines, side, compareMoves)
			if !open {
				line = search.Drawn
			}
			puzzle.Triangles[i].Sides[j] = uint8(line)
		}
	}
	var ok bool
	if puzzle.Swing, ok = p.swing(puzzle.Triangles); !ok {
		return search.Puzzle{}, fmt.Errorf("%w: the triangles are worth so much that a score or margin could overflow", ErrTooLarge)
	}
	if p.rules.Again != nil {
		puzzle.Again = func(first bool, line int, closed []uint16) bool {
			turn := triangles.Turn{Player: p.game.ToMove(), Move: lines[line]}
			if !first {
				turn.Player = 3 - turn.Player
			}
			for _, i := range closed {
				turn.Closed = append(turn.Closed, closable[i])
				turn.Points += int(p.sign() * puzzle.Triangles[i].Worth)
			}
			slices.SortFunc(turn.Closed, compareTriangles)
			return p.rules.Again(p.board, turn)
		}
	}
	return puzzle, nil
}

// closable returns the triangles that count and whose sides are each drawn or
// open, with at least one open.
func (p *position) closable(lines []triangles.Move) []triangles.Triangle {
	var found []triangles.Triangle
	reach := map[triangles.Star][]triangles.Star{}
	for _, m := range lines {
		reach[m.A] = append(reach[m.A], m.B)
		reach[m.B] = append(reach[m.B], m.A)
	}
	for _, m := range lines {
		for _, apex := range slices.Concat(p.joined[m.A], reach[m.A]) {
			if p.drawn(triangles.Join(m.B, apex)) || slices.Contains(reach[m.B], apex) {
				found = append(found, triangles.Tri(m.A, m.B, apex))
			}
		}
	}
	slices.SortFunc(found, compareTriangles)
	return slices.DeleteFunc(slices.Compact(found), func(t triangles.Triangle) bool { return !p.counts(t) })
}

// swing bounds the points that can still change hands, and reports whether they
// are few enough for every margin and score to fit an int.
func (p *position) swing(closable []search.Triangle) (total int64, ok bool) {
	var room uint64 = search.MaxSwing
	for _, score := range p.game.Scores() {
		room = min(room, math.MaxInt-min(magnitude(int64(score)), math.MaxInt))
	}
	sizes := make([]uint64, len(closable))
	for i, t := range closable {
		sizes[i] = magnitude(t.Worth)
	}
	slices.Sort(sizes)
	// Lines that do not cross form at most 3n-8 triangles, empty or not.
	most := min(3*p.board.Len()-8, len(sizes))
	for _, size := range sizes[len(sizes)-most:] {
		if size > room {
			return 0, false
		}
		total, room = total+int64(size), room-size
	}
	return total, true
}

// magnitude returns |x|, even for the least int64.
func magnitude(x int64) uint64 { return uint64(max(x, 0)) - uint64(min(x, 0)) }
