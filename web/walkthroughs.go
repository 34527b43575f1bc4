package web

import (
	"cmp"
	"net/http"

	"github.com/triangles/triangles/internal/intro"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// walkthroughs serves the seven as a page to step through.
func walkthroughs(w http.ResponseWriter, r *http.Request) {
	var l render.Language
	if err := l.UnmarshalText([]byte(cmp.Or(r.FormValue("lang"), "en"))); err != nil {
		refuse(w, l, err)
		return
	}
	var games []*replay.Replay
	for _, record := range intro.Walkthroughs(l) {
		played, _ := replay.Run(record) // the library's tests see to it that they agree
		games = append(games, played)
	}
	// The page has its style and script inside it, and no text but the project's own.
	w.Header().Set("Content-Security-Policy", "default-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = render.HTML(w, games, append(intro.Heading(l), render.In(l))...) // it fails only if the browser has gone
}
