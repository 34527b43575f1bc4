package stress

import "github.com/triangles/triangles"

// Long returns the game on the smallest grid of up to so many stars in which two
// rules part ways on the end or on the turn, as far as the line after that. A rule
// such as "first to 40" shows only in a game that long.
func Long(rules, others triangles.Rules, largest int) (Script, bool) {
	if (rules.Ends == nil) == (others.Ends == nil) && (rules.Next == nil) == (others.Next == nil) {
		return Script{}, false
	}
	others.Name = "" // a variant's name would demand its hooks
	if others.HasHooks() {
		others.Name = "others"
	}
	for _, side := range []int{3, 4, 5, 6, 7, 8, 10, 12, 16, 22, 31} {
		if side*side > largest {
			break
		}
		if s, ok := landslide(side, rules, others); ok {
			return s, true
		}
	}
	return Script{}, false
}

// landslide draws the sides of a grid's squares row by row. Player 1 takes the
// diagonal of each square that is complete, and so nearly all the points.
func landslide(side int, rules, others triangles.Rules) (_ Script, parted bool) {
	board, _ := triangles.Grid(side, side)
	game, err := triangles.NewGame(board, rules)
	other, otherErr := triangles.NewGame(board, others)
	s, width := Script{Stars: board.Points(), Rules: rules}, triangles.Star(side)
	if err != nil || otherErr != nil {
		return s, false
	}
	var sides, diagonals []triangles.Move
	for star := range width * width {
		if star >= width {
			sides = append(sides, triangles.Move{A: star - width, B: star})
		}
		if star%width > 0 {
			sides = append(sides, triangles.Move{A: star - 1, B: star})
		}
	}
	for len(sides)+len(diagonals) > 0 && !parted && !other.Over() {
		parted = game.Over() || game.ToMove() != other.ToMove()
		var line triangles.Move
		if len(diagonals) > 0 && (game.ToMove() == 1 || len(sides) == 0) {
			line, diagonals = diagonals[0], diagonals[1:]
		} else if line, sides = sides[0], sides[1:]; line.B > width && line.A == line.B-1 {
			diagonals = append(diagonals, triangles.Move{A: line.A - width, B: line.B})
		}
		s.Lines = append(s.Lines, line)
		_, _ = game.Play(line) // a rejection is as good as a line
		_, _ = other.Play(line)
	}
	return s, parted
}
