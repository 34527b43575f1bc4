package main

import "github.com/triangles/triangles"

// areaScoring makes a triangle worth twice its area, which is a whole number.
// It is for boards on which that fits an int.
var areaScoring = triangles.Rules{
	Name: "area",
	Worth: func(b *triangles.Board, t triangles.Triangle) int {
		return int(b.DoubleArea(t).Int64())
	},
}

// lowestWins needs no hook, and so no name.
var lowestWins = triangles.Rules{LowestWins: true}

// everyTriangle counts a triangle even if there is a star inside.
var everyTriangle = triangles.Rules{
	Name:   "every triangle",
	Counts: func(*triangles.Board, triangles.Triangle) bool { return true },
}

// triangleWar is played on Pyramid(4), where it lets only neighbours be joined.
var triangleWar = triangles.Rules{
	Name:      "Triangle War",
	ExtraMove: true,
	Allow: func(b *triangles.Board, m triangles.Move) bool {
		p, q := b.Point(m.A), b.Point(m.B)
		dx, dy := p.X-q.X, p.Y-q.Y
		return dx*dx+dy*dy <= 5
	},
}
