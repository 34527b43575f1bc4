package ai

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
)

// The solver's puzzle is a private model of the game, as only that is fast enough.
// It knows the hooks that modelled names, and property tests hold it to Game.

// modelled reports whether a puzzle can stand for a game under these rules.
func modelled(r triangles.Rules) bool {
	r.Allow, r.Counts, r.Worth, r.Again = nil, nil, nil, nil
	return !r.HasHooks()
}

// openLines returns the legal moves, sorted, unless there are more than most.
// Unlike LegalMoves, it is quick to say no on a large board.
func openLines(g *triangles.Game, most int, meter *meter) (lines []triangles.Move, err error) {
	for s := range triangles.Star(g.Board().Len()) {
		for _, m := range g.LegalMovesFrom(s) {
			if m.A == s {
				lines = append(lines, m)
			}
		}
		if len(lines) > most {
			return nil, fmt.Errorf("%w: more than %d lines are open, as on an empty board of 17 stars", ErrTooLarge, most)
		}
		if meter.spend(1 + g.Board().Len()/4); meter.out() {
			return nil, meter.err()
		}
	}
	return lines, nil
}

// newPuzzle restates a two-player position for the solver, given its open lines.
func newPuzzle(g *triangles.Game, lines []triangles.Move) (search.Puzzle, error) {
	board, rules := g.Board(), g.Rules()
	closable := closable(g, lines)
	if len(closable) > search.MaxTriangles {
		return search.Puzzle{}, fmt.Errorf("%w: more than %d triangles can be closed", ErrTooLarge, search.MaxTriangles)
	}
	puzzle := search.Puzzle{
		Lines:        len(lines),
		Crosses:      func(a, b int) bool { return board.Crosses(lines[a], lines[b]) },
		Triangles:    make([]search.Triangle, len(closable)),
		Triangulates: rules.Allow == nil && rules.Counts == nil,
		ExtraMove:    rules.ExtraMove,
	}
	for i, t := range closable {
		puzzle.Triangles[i] = search.Triangle{Worth: sign(rules)}
		if rules.Worth != nil {
			puzzle.Triangles[i].Worth *= int64(rules.Worth(board, t))
		}
		for j, side := range t.Sides() {
			line, open := slices.BinarySearchFunc(lines, side, compareMoves)
			if !open {
				line = search.Drawn
			}
			puzzle.Triangles[i].Sides[j] = uint8(line)
		}
	}
	var ok bool
	if puzzle.Swing, ok = swing(g, puzzle.Triangles); !ok {
		return search.Puzzle{}, fmt.Errorf("%w: the triangles are worth so much that a score or margin could overflow", ErrTooLarge)
	}
	if rules.Again != nil {
		puzzle.Again = func(first bool, line int, closed []uint16) bool {
			turn := triangles.Turn{Player: g.ToMove(), Move: lines[line]}
			if !first {
				turn.Player = 3 - turn.Player
			}
			for _, i := range closed {
				turn.Closed = append(turn.Closed, closable[i])
				turn.Points += int(sign(rules) * puzzle.Triangles[i].Worth)
			}
			slices.SortFunc(turn.Closed, compareTriangles)
			return rules.Again(board, turn)
		}
	}
	return puzzle, nil
}

// closable returns the triangles that count and whose sides are each drawn or
// open, with at least one open.
func closable(g *triangles.Game, lines []triangles.Move) []triangles.Triangle {
	var found []triangles.Triangle
	reach := map[triangles.Star][]triangles.Star{}
	for _, m := range lines {
		reach[m.A] = append(reach[m.A], m.B)
		reach[m.B] = append(reach[m.B], m.A)
	}
	for _, m := range lines {
		for _, apex := range append(slices.Collect(g.Neighbours(m.A)), reach[m.A]...) {
			if _, drawn := g.DrawnBy(triangles.Join(m.B, apex)); drawn || slices.Contains(reach[m.B], apex) {
				found = append(found, triangles.Tri(m.A, m.B, apex))
			}
		}
	}
	slices.SortFunc(found, compareTriangles)
	counts := g.Rules().Counts
	if counts == nil {
		counts = (*triangles.Board).Empty
	}
	return slices.DeleteFunc(slices.Compact(found), func(t triangles.Triangle) bool { return !counts(g.Board(), t) })
}

// swing bounds the points that can still change hands, and reports whether they
// are few enough for every margin and score to fit an int.
func swing(g *triangles.Game, closable []search.Triangle) (total int64, ok bool) {
	var room uint64 = search.MaxSwing
	for _, score := range g.Scores() {
		room = min(room, math.MaxInt-min(magnitude(int64(score)), math.MaxInt))
	}
	sizes := make([]uint64, len(closable))
	for i, t := range closable {
		sizes[i] = magnitude(t.Worth)
	}
	slices.Sort(sizes)
	// Lines that do not cross form at most 3n-8 triangles, empty or not.
	most := min(3*g.Board().Len()-8, len(sizes))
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

func compareMoves(m, n triangles.Move) int {
	return cmp.Or(cmp.Compare(m.A, n.A), cmp.Compare(m.B, n.B))
}

func compareTriangles(t, u triangles.Triangle) int {
	return cmp.Or(cmp.Compare(t.A, u.A), cmp.Compare(t.B, u.B), cmp.Compare(t.C, u.C))
}
