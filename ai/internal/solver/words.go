package solver

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// The plain search follows some words of package variant by itself, which is far quicker
// than asking their hooks. Property tests hold it to Game.

// wordsOf returns the words that some rules' hooks are those of, or nil.
func wordsOf(r triangles.Rules) words.Set {
	if _, err := variant.Format(r); err != nil {
		return nil
	}
	return words.Named(r.Name)
}

// FollowsWords reports whether a [search.WordRules] can state some rules. It names each word that
// it knows, so that a new one is never ignored.
func FollowsWords(r triangles.Rules) bool {
	known := []string{
		words.MaxLength, words.Neighbours, words.StarInside, words.Area,
		words.OwnSides, words.Connected, words.Lines, words.Dice, words.FirstTo,
	}
	set := wordsOf(r)
	for word := range set {
		if !slices.Contains(known, word) {
			return false
		}
	}
	return set != nil && (r.Ends == nil || endsAt(r, int(set[words.FirstTo][0])))
}

// endsAt reports whether the hook of first-to has the goal that the rules' name says. The
// words' hooks are known by their code, which does not show their numbers.
func endsAt(r triangles.Rules, goal int) bool {
	board, _ := triangles.Ring(3)
	over := func(score int) bool {
		g, err := triangles.NewGameFrom(board, triangles.Rules{Name: "goal", Ends: r.Ends}, triangles.Setup{Scores: []int{score, 0}})
		return err == nil && g.Over()
	}
	return over(goal) && !over(goal-1)
}

// wordRules restates rules that the search follows by itself, for a position that is one region.
func (s *Solver) wordRules(g *triangles.Game, r region) (h search.WordRules, err error) {
	rules := g.Rules()
	h = search.WordRules{Mover: int(g.ToMove() - 1), ExtraMove: rules.ExtraMove, Triangulates: triangulates(rules)}
	if rules.Ends != nil {
		goal := int64(words.Named(rules.Name)[words.FirstTo][0])
		for p, score := range g.Scores() {
			// A need past any swing is out of reach all the same.
			h.Needs[p] = int64(min(uint64(goal)-uint64(score), search.MaxSwing+1))
		}
	}
	if rules.Award != nil {
		if len(r.closable) > search.MaxTriangles/4 {
			return h, ErrTooLarge
		}
		h.Barred = barred(g, r.closable)
	}
	if rules.Permit != nil {
		reached := func(s triangles.Star) bool { return len(slices.Collect(g.Neighbours(s))) > 0 }
		h.Free = func(line int) bool { return reached(r.lines[line].A) || reached(r.lines[line].B) }
		h.Frees = func(a, b int) bool {
			m, n := r.lines[a], r.lines[b]
			return m.A == n.A || m.A == n.B || m.B == n.A || m.B == n.B
		}
		h.Opening = g.Len()+len(g.Setup().Lines) == 0
	}
	if rules.Next != nil {
		h.GoesOn, err = s.schedule(g, len(r.lines))
	}
	return h, err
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
// lines to come. Their hook looks only at how many turns did not earn the extra move, so
// this watches it in a game that has none.
func (s *Solver) schedule(g *triangles.Game, lines int) ([]bool, error) {
	rules, turns := g.Rules(), g.History()
	counted := 0
	for _, turn := range turns {
		if turn.Closed == nil || !rules.ExtraMove {
			counted++
		}
	}
	if len(s.goesOn) < counted+lines {
		watched, err := triangles.NewGame(g.Board(), triangles.Rules{Name: "schedule", Next: rules.Next})
		if err != nil {
			return nil, err
		}
		var goesOn []bool
		for len(goesOn) < counted+lines {
			m, found := watched.AnyMove()
			if len(goesOn) < len(turns) {
				m = turns[len(goesOn)].Move // which saves looking for one
			}
			turn, _ := watched.Play(m)
			goesOn = append(goesOn, found && watched.ToMove() == turn.Player)
			if !s.meter.GoesOn(work.LineCost(g)) {
				return nil, s.meter.Err()
			}
		}
		s.goesOn = goesOn
	}
	return s.goesOn[counted:][:lines], nil
}
