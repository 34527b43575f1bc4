package solver

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/internal/words"
)

// The plain search follows some words of package variant by itself, which is far quicker
// than asking their hooks. Property tests hold it to Game.

// FollowsWords reports whether a [search.WordRules] can state some rules. It names each word that
// it knows, so that a new one is never ignored.
func FollowsWords(r triangles.Rules) bool {
	known := []string{
		words.MaxLength, words.Neighbours, words.StarInside, words.Area,
		words.OwnSides, words.Connected, words.Lines, words.Dice, words.FirstTo,
	}
	set := words.Named(r.Name)
	for word := range set {
		if !slices.Contains(known, word) {
			return false
		}
	}
	return set != nil
}

// wordRules restates rules that the search follows by itself, for a position that is one region.
func wordRules(g *triangles.Game, r region) (stated search.WordRules, err error) {
	rules := g.Rules()
	stated = search.WordRules{Mover: int(g.ToMove() - 1), ExtraMove: rules.ExtraMove, Triangulates: triangulates(rules)}
	if rules.Ends != nil {
		goal := int64(words.Named(rules.Name).Number(words.FirstTo))
		for p, score := range g.Scores() {
			// A need past any swing is out of reach all the same.
			stated.Needs[p] = int64(min(uint64(goal)-uint64(score), search.MaxSwing+1))
		}
	}
	if rules.Award != nil {
		if len(r.closable) > search.MaxTriangles/4 {
			return stated, ErrTooLarge
		}
		stated.Barred = barred(g, r.closable)
	}
	if rules.Permit != nil {
		reached := func(s triangles.Star) bool { return len(slices.Collect(g.Neighbours(s))) > 0 }
		stated.Free = func(line int) bool { return reached(r.lines[line].A) || reached(r.lines[line].B) }
		stated.Frees = func(a, b int) bool {
			m, n := r.lines[a], r.lines[b]
			return m.A == n.A || m.A == n.B || m.B == n.A || m.B == n.B
		}
		stated.Opening = g.Len()+len(g.Setup().Lines) == 0
	}
	if rules.Next != nil {
		stated.GoesOn = schedule(g, len(r.lines))
	}
	return stated, nil
}

// barred returns, for own-sides, the players who have not drawn all the drawn sides of
// each triangle.
func barred(g *triangles.Game, closable []triangles.Triangle) []uint8 {
	players := make([]uint8, len(closable))
	for i, t := range closable {
		for _, side := range t.Sides() {
			drawer, drawn := g.DrawnBy(side)
			for p := range triangles.Player(2) {
				if drawn && drawer != p+1 {
					players[i] |= 1 << p
				}
			}
		}
	}
	return players
}

// schedule returns, under lines or dice, whether the player goes on after each of so many
// lines to come that do not earn the extra move.
func schedule(g *triangles.Game, lines int) (goesOn []bool) {
	counted := 0
	for _, turn := range g.History() {
		if !g.Rules().EarnsExtraMove(g.Board(), turn) {
			counted++
		}
	}
	for _, left := range words.Named(g.Rules().Name).LinesLeft(counted + lines)[counted:] {
		goesOn = append(goesOn, left > 1)
	}
	return goesOn
}
