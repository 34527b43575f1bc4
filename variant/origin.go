package variant

import (
	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
)

// hooksFor returns the name and hooks for some words. Each hook first answers any probe, which
// is how [triangles.Rules.Validate] learns what it was made for; see [words.Probe].
func hooksFor(set words.Set) triangles.Rules {
	h, o := newHooks(set), &origin{Name: set.Name()}
	r := triangles.Rules{Name: o.Name}
	if o.needs(h.maxLength > 0 || h.neighbours) {
		r.Allow = func(b *triangles.Board, m triangles.Move) bool { return !o.probed(b) && h.allow(b, m) }
	}
	if o.needs(set.Has(words.StarInside) || h.covering) {
		r.Counts = func(b *triangles.Board, _ triangles.Triangle) bool { return !o.probed(b) }
	}
	if o.needs(set.Has(words.Area)) {
		r.Worth = func(b *triangles.Board, t triangles.Triangle) int {
			if o.probed(b) {
				return 0
			}
			return area(b, t)
		}
	}
	if o.needs(h.covering || h.connected) {
		r.Permit = func(p triangles.Position, m triangles.Move) bool { return !o.probed(p.Board()) && h.permit(p, m) }
	}
	if o.needs(h.covering || h.ownSides) {
		r.Award = func(p triangles.Position, turn triangles.Turn, to triangles.Player) int {
			if o.probed(p.Board()) {
				return 0
			}
			return h.award(p, turn, to)
		}
	}
	if o.needs(set.CountsLines()) {
		r.Next = func(p triangles.Position, would triangles.Player) triangles.Player {
			if o.probed(p.Board()) {
				return 0
			}
			return h.next(p, would)
		}
	}
	if o.needs(h.goal > 0) {
		r.Ends = func(p triangles.Position) bool { return !o.probed(p.Board()) && h.ends(p) }
	}
	return r
}

type origin words.Origin

// needs counts a hook if the words need it.
func (o *origin) needs(hook bool) bool {
	if hook {
		o.Hooks++
	}
	return hook
}

// probed reports whether a board is a probe, and then answers it.
func (o *origin) probed(b *triangles.Board) bool {
	if b.Len() > 0 {
		return false
	}
	words.Answer(b, words.Origin(*o))
	return true
}
