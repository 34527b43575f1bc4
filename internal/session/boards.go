package session

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/triangles/triangles"
)

// Layouts lists the names that [Board] takes.
const Layouts = "scatter, ring, grid or pyramid"

// Board returns a board of so many stars, or the grid or pyramid that comes nearest.
func Board(layout string, stars int, seed uint64) (*triangles.Board, error) {
	if stars < triangles.MinStars || stars > triangles.MaxStars {
		return triangles.Scatter(stars, seed) // for its error
	}
	switch n := float64(stars); strings.ToLower(layout) {
	case "scatter", "scattered":
		return triangles.Scatter(stars, seed)
	case "ring":
		return triangles.Ring(stars)
	case "grid":
		columns := math.Ceil(math.Sqrt(n))
		return triangles.Grid(int(columns), int(math.Round(n/columns)))
	case "pyramid":
		return triangles.Pyramid(int(math.Round((math.Sqrt(8*n+1) - 1) / 2)))
	}
	return nil, fmt.Errorf("unknown board %.40q: want %s", layout, Layouts)
}

// UsefulLength returns a max-length for a board from [Board]. It allows just over
// n²/4 lines, so by Mantel's theorem some three stars are all within it of each other.
func UsefulLength(b *triangles.Board) int {
	var lengths []float64
	points := b.Points()
	for i, p := range points {
		for _, q := range points[:i] {
			lengths = append(lengths, math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)))
		}
	}
	slices.Sort(lengths)
	return int(math.Ceil(lengths[len(points)*len(points)/4]))
}
