package render

import (
	"fmt"

	"github.com/triangles/triangles"
)

// Mark returns a small SVG picture of a player's colour and shape. Put it beside the player's
// name, as the legend for a picture from [SVG]. It is empty for a player that no game has.
func Mark(p triangles.Player) string {
	if !isPlayer(p) {
		return ""
	}
	color := colorOf(p).line
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" class="key" width="28" height="16" viewBox="-14 -8 28 16" aria-hidden="true">`+
		`<path d="M-13 0h26" stroke="%s" stroke-width="2.5" stroke-linecap="round"/>%s</svg>`, color, mark(p, vec{}, 7, color))
}

// mark tells an owner without colour. It is a shape, as a number would read as
// points, and has a dark edge that sets it off from a line or a tint.
func mark(p triangles.Player, at vec, radius int64, color string) string {
	// Each fits the unit circle. The first two differ most, even when they are tiny.
	shape := [1 + triangles.MaxPlayers]string{
		1: "M-.85 0a.85 .85 0 0 1 1.7 0a.85 .85 0 0 1-1.7 0",                                 // disc
		2: "M-.7-.7h1.4v1.4h-1.4zm.4 .4v.6h.6v-.6z",                                          // frame
		3: "M0-1L.87.6H-.87z",                                                                // wedge
		4: "M0 .95L-.8 0A.5 .5 0 0 1 0-.55A.5 .5 0 0 1 .8 0z",                                // heart
		5: "M.55-.75A.92 .92 0 1 0 .55 .75A.76 .76 0 0 1 .55-.75",                            // moon
		6: "M-.3-.9h.6v.6h.6v.6h-.6v.6h-.6v-.6h-.6v-.6h.6z",                                  // plus
		7: "M-.7-.7H.7L.15 0L.7.7H-.7L-.15 0z",                                               // hourglass
		8: "M-.9 0a.9 .9 0 0 1 1.8 0a.9 .9 0 0 1-1.8 0m.4 0a.5 .5 0 0 0 1 0a.5 .5 0 0 0-1 0", // ring
	}[p]
	if shape == "" {
		return ""
	}
	return fmt.Sprintf(`<path class="mark" transform="translate(%d %d) scale(%d)" d="%s" fill="%s" stroke="%s" stroke-width=".6" paint-order="stroke"/>`,
		at.x, at.y, radius, shape, color, skyColor)
}
