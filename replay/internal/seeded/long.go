package seeded

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/hooks"
)

// A Hook is one of those that see the position, and so may matter only late in a game.
type Hook int

// Hooks is how many there are.
const Hooks Hook = 4

// removeFrom returns rules without the hook, and whether they had it.
func (h Hook) removeFrom(r triangles.Rules) (_ triangles.Rules, had bool) {
	switch h {
	case 0:
		had, r.Ends = r.Ends != nil, nil
	case 1:
		had, r.Next = r.Next != nil, nil
	case 2:
		had, r.Permit = r.Permit != nil, nil
	default:
		had, r.Award = r.Award != nil, nil
	}
	return hooks.Renamed(r), had
}

// A style is an order in which to draw the lines of a grid.
type style int

const (
	doubles style = iota // Player 1 closes two triangles at a time, while the others have other lines to draw
	singles              // the same with one at a time, so that the score passes through every number on its way
	even                 // whoever can close a triangle does, one at a time
	shuffled
)

// Long returns a game on a grid in which a hook matters, and the step at which it first
// does, or 0 if there is none. A rule such as "first to 40" shows only in a game that long.
// The grid is as small as will do, has at most the largest number of stars, and fits within a size.
//
// A game that is to pin the hook scores one triangle at a time, so that it shows a limit
// exactly, and has at least 36 stars, so that it may also show a later limit.
func Long(rules triangles.Rules, hook Hook, toPin bool, largest int, within int64) (_ Script, step int) {
	without, had := hook.removeFrom(rules)
	if !had {
		return Script{}, 0
	}
	const quick = 144 // stars; a larger grid can take seconds
	if mattersEarly(rules, without, within) {
		largest = min(largest, quick)
	}
	first, sides := doubles, []int{3, 4, 5, 6, 7, 8, 10, 12, 16, 22, 31}
	if toPin {
		first, sides = singles, sides[min(cmp.Or(within, 6), 6)-3:]
	}
	for order := first; order <= shuffled; order++ {
		for _, side := range sides {
			if side*side > largest || within > 0 && int64(side) > within {
				break
			}
			s := onSquares(side, order, rules)
			if step := s.firstDifference(without); step > 0 {
				return s, step
			}
		}
		largest = min(largest, quick)
	}
	return Script{}, 0
}

// mattersEarly reports whether two rules differ in some small game.
func mattersEarly(rules, without triangles.Rules, within int64) bool {
	defer func() { _ = recover() }() // the caller meets a hook that panics in its own small games
	for i := range 20 {
		if Sample(i, within, rules).firstDifference(without) > 0 {
			return true
		}
	}
	return false
}

// onSquares plays the sides of a grid's squares and a diagonal of each. A line that the rules
// refuse is in the script once, and again if they allow it later.
func onSquares(side int, order style, rules triangles.Rules) (s Script) {
	defer func() { _ = recover() }() // a hook has panicked at the last line, as it will for the caller
	board, _ := triangles.Grid(side, side)
	s = Script{Stars: board.Points(), Rules: rules}
	game, _ := s.Start()
	quiet, closing := gridLines(triangles.Star(side), order)
	if order == shuffled {
		for _, line := range quiet {
			quiet = append(quiet, closing[line]...)
		}
		rand.New(rand.NewPCG(0, 0)).Shuffle(len(quiet), func(i, j int) { quiet[i], quiet[j] = quiet[j], quiet[i] })
		closing = nil
	}
	var ready, refused []triangles.Move
	for over := false; !over; {
		over = game.Over() // and one more line is tried
		queue := &quiet
		if len(ready) > 0 && (order == even || game.ToMove() == 1 || len(quiet) == 0) {
			queue = &ready
		}
		var line triangles.Move
		if len(*queue) > 0 {
			line, *queue = (*queue)[0], (*queue)[1:]
			ready = append(ready, closing[line]...)
		} else if i := slices.IndexFunc(refused, func(m triangles.Move) bool { return game.Check(m) == nil }); i >= 0 {
			line = refused[i]
			refused = slices.Delete(refused, i, i+1)
		} else {
			break
		}
		s.Lines = append(s.Lines, line)
		if _, err := game.Play(line); err != nil {
			refused = append(refused, line)
		}
	}
	return s
}

// gridLines returns the lines of a grid that close nothing, and those that close a triangle
// once one of the former is drawn.
func gridLines(width triangles.Star, order style) (quiet []triangles.Move, closing map[triangles.Move][]triangles.Move) {
	closing = map[triangles.Move][]triangles.Move{}
	for star := triangles.Star(1); star < width*width; star++ {
		left := triangles.Move{A: star - 1, B: star}
		up := triangles.Move{A: star - width, B: star}
		diagonal := triangles.Move{A: star - width, B: star - 1}
		switch {
		case star < width:
			quiet = append(quiet, left)
		case star%width == 0:
			quiet = append(quiet, up)
		case order == doubles:
			quiet, closing[left] = append(quiet, up, left), []triangles.Move{diagonal}
		default:
			quiet, closing[up] = append(quiet, up), []triangles.Move{diagonal, left}
		}
	}
	return quiet, closing
}

// firstDifference returns the first step after which the script's game stands otherwise
// under other rules, or at which a hook panics. It returns 0 if there is none.
func (s Script) firstDifference(rules triangles.Rules) (step int) {
	defer func() { _ = recover() }()
	game, _ := s.Start()
	other, _ := triangles.NewGame(game.Board(), rules)
	for _, line := range s.Lines {
		step++
		_, _ = game.Play(line) // a rejection shows in Len
		_, _ = other.Play(line)
		if game.Len() != other.Len() || game.Over() != other.Over() || game.ToMove() != other.ToMove() || !slices.Equal(game.Scores(), other.Scores()) {
			return step
		}
	}
	return 0
}
