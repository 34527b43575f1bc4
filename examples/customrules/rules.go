package main

import (
	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/render"
)

// description tells the rule to those who play it in a browser.
var description = map[render.Language]string{
	render.English: "A triangle is worth 2 points instead of 1 if you drew all three of its sides yourself.",
	render.Chinese: "如果一个三角形的三条边都是你自己画的，它就得2分，而不是1分。",
}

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
