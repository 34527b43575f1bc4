package main

import "github.com/triangles/triangles"

// rules give a second point for a triangle whose player drew all three sides. No word
// of package variant says that, so it takes a hook, and a name for records to go by.
var rules = triangles.Rules{
	Name: "bonus for three sides",
	Award: func(p triangles.Position, turn triangles.Turn, player triangles.Player) int {
		if player != turn.Player {
			return 0
		}
		points := turn.Points
		for _, t := range turn.Closed {
			own := 0
			for _, side := range t.Sides() {
				// The position is the one before the line, which is not drawn yet.
				if drawer, _ := p.DrawnBy(side); side == turn.Move || drawer == player {
					own++
				}
			}
			if own == 3 {
				points++
			}
		}
		return points
	},
}
