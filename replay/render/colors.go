package render

import "github.com/triangles/triangles"

const (
	skyColor      = "#111a33"
	starColor     = "#fff6dc"
	rejectedColor = "#f4f6ff"
	blockedColor  = "#ffd84a"
)

// A color is how one player looks.
type color struct {
	line string
	tint string // purer than the line, as the sky shows through and dulls it
	ansi int    // of a terminal's 256; dark enough for a light background
}

// colorOf takes 0 for nobody, who draws a setup.
func colorOf(p triangles.Player) color {
	return [1 + triangles.MaxPlayers]color{
		{"#7d869e", "#6b7590", 240}, // slate
		{"#ff7a55", "#ff4d1f", 202}, // orange-red
		{"#62b0ff", "#1a73f5", 33},  // blue
		{"#4fd18b", "#12b866", 35},  // green
		{"#c792ff", "#a055ff", 135}, // violet
		{"#e6c229", "#f5c400", 178}, // gold
		{"#ff8fc7", "#ff4fae", 205}, // pink
		{"#45dbe0", "#00cdd8", 37},  // cyan
		{"#c4b8a8", "#b5aa9c", 245}, // stone
	}[p]
}
