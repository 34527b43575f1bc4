package solver

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/points"
)

// A puzzle is a private model of the game, as only that is fast enough for the
// solver. It knows the hooks that IsFast names, and property tests hold it to Game.

// IsFast reports whether the fast search serves these rules: a puzzle can stand for their game.
func IsFast(r triangles.Rules) bool {
	r.Allow, r.Counts, r.Worth, r.Again = nil, nil, nil, nil
	return !r.HasHooks()
}

// triangulates reports whether drawing every line that can be drawn closes a fixed
// number of triangles.
func triangulates(r triangles.Rules) bool { return r.Allow == nil && r.Counts == nil }

var errOverflow = fmt.Errorf("%w: the points are so many that a score or margin could overflow", ErrTooLarge)

// newPuzzle restates a two-player position for the solver.
func newPuzzle(g *triangles.Game, regions []region) (p search.Puzzle, err error) {
	rules := g.Rules()
	p = search.Puzzle{Triangulates: triangulates(rules), ExtraMove: rules.ExtraMove}
	for _, r := range regions {
		if len(r.closable) > search.MaxTriangles {
			return p, fmt.Errorf("%w: more than %d triangles can be closed in one region", ErrTooLarge, search.MaxTriangles)
		}
		stated, err := r.restate(g)
		if err != nil {
			return p, err
		}
		p.Regions = append(p.Regions, stated)
	}
	p.Swing, err = swing(g, p.Regions)
	return p, err
}

func (r region) restate(g *triangles.Game) (search.Region, error) {
	board, rules := g.Board(), g.Rules()
	stated := search.Region{
		Names:     make([]uint64, len(r.lines)),
		Crosses:   func(a, b int) bool { return board.Crosses(r.lines[a], r.lines[b]) },
		Triangles: make([]search.Triangle, len(r.closable)),
	}
	for i, m := range r.lines {
		stated.Names[i] = uint64(m.A)<<32 | uint64(m.B)
	}
	for i, t := range r.closable {
		worth, fits := Worth(g, t)
		if !fits {
			return stated, errOverflow
		}
		stated.Triangles[i].Worth = points.Sign(rules) * worth
		for j, side := range t.Sides() {
			line, open := slices.BinarySearchFunc(r.lines, side, CompareMoves)
			if !open {
				line = search.Drawn
			}
			stated.Triangles[i].Sides[j] = uint8(line)
		}
	}
	if rules.Again != nil {
		mover := g.ToMove()
		stated.Again = func(first bool, line int, closed []uint16) bool {
			turn := triangles.Turn{Player: mover, Move: r.lines[line]}
			if !first {
				turn.Player = 3 - mover
			}
			for _, i := range closed {
				turn.Closed = append(turn.Closed, r.closable[i])
				turn.Points += int(points.Sign(rules) * stated.Triangles[i].Worth)
			}
			slices.SortFunc(turn.Closed, compareTriangles)
			return rules.Again(board, turn)
		}
	}
	return stated, nil
}

// Worth returns the points for a triangle, and whether they fit an int.
func Worth(g *triangles.Game, t triangles.Triangle) (points int64, fits bool) {
	hook := g.Rules().Worth
	if hook == nil {
		return 1, true
	}
	defer func() {
		// This is how a Worth hook says that they do not.
		if cause := recover(); cause != nil {
			if err, _ := cause.(error); !errors.Is(err, triangles.ErrScoreOverflow) {
				panic(cause)
			}
		}
	}()
	return int64(hook(g.Board(), t)), true
}

// swing bounds the points that can still change hands, unless they are so many
// that a margin or a score might not fit an int.
func swing(g *triangles.Game, regions []search.Region) (total int64, err error) {
	left := headroom(g)
	var sizes []uint64
	for _, r := range regions {
		for _, t := range r.Triangles {
			sizes = append(sizes, magnitude(t.Worth))
		}
	}
	slices.Sort(sizes)
	// Lines that do not cross form at most 3n-8 triangles, empty or not.
	most := min(3*g.Board().Len()-8, len(sizes))
	for _, size := range sizes[len(sizes)-most:] {
		if size > left {
			return 0, errOverflow
		}
		total, left = total+int64(size), left-size
	}
	return total, nil
}

// headroom returns how many points may still change hands, for every margin and score to fit.
func headroom(g *triangles.Game) (points uint64) {
	points = search.MaxSwing
	for _, score := range g.Scores() {
		points = min(points, math.MaxInt-min(magnitude(int64(score)), math.MaxInt))
	}
	return points
}

// magnitude returns |x|, even for the least int64.
func magnitude(x int64) uint64 { return plane.Gap(x, 0) }

func compareTriangles(t, u triangles.Triangle) int {
	return cmp.Or(cmp.Compare(t.A, u.A), cmp.Compare(t.B, u.B), cmp.Compare(t.C, u.C))
}
