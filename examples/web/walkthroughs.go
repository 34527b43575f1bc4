package main

import (
	"cmp"
	"net/http"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// walkthroughs serves the seven as a page to step through.
func walkthroughs(w http.ResponseWriter, r *http.Request) {
	var l render.Language
	if err := l.UnmarshalText([]byte(cmp.Or(r.FormValue("lang"), "en"))); err != nil {
		refuse(w, http.StatusBadRequest, err)
		return
	}
	chineseTitles := []string{"第一个三角形", "一条线，两个三角形", "三角形里有星星", "挡路的星星与平局", "再走一步", "完整对局：轮流连线", "完整对局：得分后再走一步"}
	var games []*replay.Replay
	for i, record := range replay.Walkthroughs() {
		if l == render.Chinese {
			record.Title = chineseTitles[i]
		}
		played, _ := replay.Run(record) // the library's tests see to it that they agree
		games = append(games, played)
	}
	// The page has its style and script inside it, and no text but the library's.
	w.Header().Set("Content-Security-Policy", "default-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = render.HTML(w, games, render.In(l), render.Title(cli.Say(l, "Triangles in seven games", "三角形游戏：七个示例"))) // it fails only if the browser has gone
}
