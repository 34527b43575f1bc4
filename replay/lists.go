package replay

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// A lister is an [Engine] that can list its legal lines.
type lister interface{ LegalMoves() []triangles.Move }

// A listComparison compares the legal lines at each position of a game.
type listComparison struct {
	want *triangles.Game
	got  lister // nil if the engine is none

	differ bool
	line   triangles.Move // if so, one that is in only one list
}

// listsDiffer is for the position after so many steps. It passes over those after a rejected line.
func (r *referee) listsDiffer(steps int) bool {
	c := r.lists
	if c == nil || c.got == nil {
		return false
	}
	if steps > 0 {
		if _, err := c.want.Play(r.record.Steps[steps-1].Move); err != nil {
			return false
		}
	}
	compared := r.ask(Legality)
	want, got := c.want.LegalMoves(), c.got.LegalMoves()
	if !compared || c.want.Over() || slices.Equal(want, got) {
		return false
	}
	got = slices.Clone(got) // the engine may use it again
	for i, m := range got {
		got[i] = triangles.Join(m.A, m.B)
	}
	slices.SortFunc(got, seeded.CompareLines)
	for _, m := range slices.Concat(want, got) {
		_, wanted := slices.BinarySearchFunc(want, m, seeded.CompareLines)
		_, listed := slices.BinarySearchFunc(got, m, seeded.CompareLines)
		if wanted != listed {
			c.differ, c.line = true, m
			break
		}
	}
	return c.differ
}

// describe words the two sides of the difference.
func (c *listComparison) describe() (want, got string) {
	listed, unlisted := c.line.String()+" is in LegalMoves", c.line.String()+" is not in LegalMoves"
	if c.want.Check(c.line) == nil {
		return listed, unlisted
	}
	return unlisted, listed
}
