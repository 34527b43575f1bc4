package seeded

import (
	"github.com/triangles/triangles"
)

// IsLong reports whether a long game may take the place of the one with an index, in a run of
// so many games. It is the last, unless the run is too short to meet every layout.
func IsLong(index, games int) bool { return index == games-1 && games >= 20 }

// LargestSide is that of the largest square grid that fits a board.
const LargestSide = 31

// Long returns a game on a square grid in which Player 1 takes most of the triangles, so that
// a rule such as "first to 400" shows. With doubles, Player 1 gets nearly all. Without, the
// score passes through every number on its way. Unless within is 0, it limits the side.
//
// The game stops where its hooks have been asked too much. If it cannot even start within that
// limit, the script has no stars.
func Long(rules triangles.Rules, side int, within int64, doubles bool) (s Script) {
	defer func() { _ = recover() }() // a hook has panicked at the last line, as it will for the caller
	if within > 0 {
		side = int(min(int64(side), within))
	}
	board, _ := triangles.Grid(side, side)
	s = Script{Stars: board.Points(), Rules: rules}
	var meter meter
	game, _ := triangles.NewGame(board, meter.watch(rules))
	if meter.gaveUp {
		return Script{}
	}
	var refused []triangles.Move
	try := func(line triangles.Move) (goesOn bool) {
		over := game.Over() // and one more line is tried
		s.Lines = append(s.Lines, line)
		if _, err := game.Play(line); err != nil {
			refused = append(refused, line)
		}
		if meter.gaveUp {
			s.Lines = s.Lines[:len(s.Lines)-1]
		}
		return !over && meter.work < mostWork
	}
	quiet, closing := gridLines(triangles.Star(side), doubles)
	for ready := []triangles.Move(nil); len(quiet)+len(ready) > 0; {
		var line triangles.Move
		if len(ready) > 0 && (game.ToMove() == 1 || len(quiet) == 0) {
			line, ready = ready[0], ready[1:]
		} else {
			line, quiet = quiet[0], quiet[1:]
			ready = append(ready, closing[line]...)
		}
		if !try(line) {
			return s
		}
	}
	// Permit may allow later what it has refused.
	for drawn := -1; drawn < game.Len() && rules.Permit != nil; {
		drawn = game.Len()
		for _, line := range refused {
			if game.Check(line) == nil && !try(line) || meter.work >= mostWork {
				return s
			}
		}
	}
	return s
}

// gridLines returns the lines of a grid that close nothing, and those that close a triangle
// once one of the former is drawn.
func gridLines(width triangles.Star, doubles bool) (quiet []triangles.Move, closing map[triangles.Move][]triangles.Move) {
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
		case doubles:
			quiet, closing[left] = append(quiet, up, left), []triangles.Move{diagonal}
		default:
			quiet, closing[up] = append(quiet, up), []triangles.Move{diagonal, left}
		}
	}
	return quiet, closing
}

// A meter counts the calls of the hooks that a game may ask very often, in its search for a
// triangle that can still be closed or a line that can still be drawn.
type meter struct {
	work   int
	gaveUp bool // on that search, so that the game is no longer the true one
}

// mostWork is in calls of an Allow hook.
const mostWork = 300_000

// watch returns rules that play alike, until the meter gives up.
func (m *meter) watch(r triangles.Rules) triangles.Rules {
	allow, counts, permit := r.Allow, r.Counts, r.Permit
	if allow != nil {
		r.Allow = func(b *triangles.Board, line triangles.Move) bool {
			m.work++
			return allow(b, line)
		}
		if counts == nil {
			counts = (*triangles.Board).Empty
		}
	}
	if counts != nil {
		r.Counts = func(b *triangles.Board, t triangles.Triangle) bool {
			m.work += 3                  // as it mostly looks for the stars inside
			m.gaveUp = m.work > mostWork // one search could pass over 10^8 triangles
			return m.gaveUp || counts(b, t)
		}
	}
	if permit != nil {
		r.Permit = func(p triangles.Position, line triangles.Move) bool {
			m.work += 1 + p.Len()/24 // as it may look at each turn
			return permit(p, line)
		}
	}
	if r.HasHooks() {
		r.Name = "watched" // a variant's name would demand its own hooks
	}
	return r
}
