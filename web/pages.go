package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

//go:embed page
var files embed.FS

const (
	gamePolicy = "default-src 'self'; img-src data:; frame-ancestors 'self'"
	// That page has its style and script inside it, and no text but the project's own.
	walkthroughsPolicy = "default-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)

// addPages adds the routes that a browser gets.
func addPages(mux *http.ServeMux) {
	entries, _ := files.ReadDir("page") // what is embedded can be read
	for _, entry := range entries {
		mux.Handle("GET /"+strings.Replace(entry.Name(), "index.html", "{$}", 1), file(path.Ext(entry.Name()), gamePolicy, func() []byte {
			content, _ := files.ReadFile("page/" + entry.Name())
			return content
		}))
	}
	// A file host pays no heed to a query, so there each language has a file.
	const withQuery, fileName = "walkthroughs?lang=%s", "walkthroughs.%s.html"
	pages := map[render.Language]http.HandlerFunc{}
	for _, l := range []render.Language{render.English, render.Chinese} {
		pages[l] = file(".html", walkthroughsPolicy, func() []byte { return walkthroughs(l, withQuery) })
		mux.Handle("GET /"+fmt.Sprintf(fileName, l), file(".html", walkthroughsPolicy, func() []byte { return walkthroughs(l, fileName) }))
	}
	mux.HandleFunc("GET /walkthroughs", func(w http.ResponseWriter, r *http.Request) {
		var l render.Language
		if err := l.UnmarshalText([]byte(cmp.Or(r.FormValue("lang"), "en"))); err != nil {
			refuse(w, l, err)
			return
		}
		pages[l](w, r)
	})
}

// file serves a content that is made on first use. It has a cache ask again at each load, so
// that it never mixes two releases, and it leaves a policy that the site has set. The types are
// fixed, as package mime takes them from the Windows registry.
func file(extension, policy string, makeContent func() []byte) http.HandlerFunc {
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
	content := sync.OnceValue(makeContent)
	tag := sync.OnceValue(func() string { return fmt.Sprintf(`"%x"`, sha256.Sum256(content())) })
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Type", types[extension]+"; charset=utf-8")
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", tag())
		if header.Get("Content-Security-Policy") == "" {
			header.Set("Content-Security-Policy", policy)
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content()))
	}
}

// walkthroughs returns the seven as a page to step through. The address is a format for
// that of the page in a language.
func walkthroughs(l render.Language, address string) []byte {
	var games []*replay.Replay
	in := phrase.Language(l)
	for i, record := range replay.Walkthroughs() {
		title, note := explain.Walkthrough(i, record.Title)
		record.Title, record.Note = title.In(in), note.In(in)
		played, _ := replay.Run(record) // the library's tests see to it that they agree
		games = append(games, played)
	}
	var page bytes.Buffer
	title, note := explain.Walkthroughs()
	_ = render.HTML(&page, games, render.Title(title.In(in)), render.Note(note.In(in)), render.In(l)) // a buffer takes it all
	links := phrase.New(
		`<p><a href="./">Play the game</a> · <a href="`+fmt.Sprintf(address, render.Chinese)+`" lang="zh">中文</a></p>`,
		`<p><a href="./">开始游戏</a> · <a href="`+fmt.Sprintf(address, render.English)+`" lang="en">English</a></p>`)
	return bytes.Replace(page.Bytes(), []byte("<header>"), []byte("<header>\n"+links.In(in)), 1)
}
