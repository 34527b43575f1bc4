package browsertest

import (
	"archive/zip"
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// format1Site returns a site that release 4 wrote, as git gives it to Windows. The stored
// files lack the large ones, so it has today's game.wasm.
func (b tab) format1Site() string {
	b.Helper()
	stored, err := zip.OpenReader("testdata/site-format1.zip")
	b.check(err)
	dir := b.TempDir()
	b.check(os.CopyFS(dir, stored))
	b.check(stored.Close())
	for _, file := range stored.File {
		name := filepath.Join(dir, file.Name)
		text, err := os.ReadFile(name)
		b.check(err)
		b.check(os.WriteFile(name, bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")), 0o600))
	}
	names, _ := filepath.Glob(filepath.Join(hexagonSite(b.T), "*", "game.wasm"))
	wasm, err := os.ReadFile(names[0])
	b.check(err)
	b.check(os.WriteFile(filepath.Join(dir, "game.wasm"), wasm, 0o600))
	return dir
}

func TestAVisitorsGamesSurviveEachUpload(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	dir := b.format1Site()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=600")
		r.Header.Del("If-Modified-Since") // which cannot tell two uploads in one second apart
		http.StripPrefix("/games", http.FileServer(http.Dir(dir))).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	url := server.URL + "/games/"
	b.visit(url)
	b.choose("level", "human")
	b.openRecord("title: Earlier\n" + square + "moves: AC")
	b.push("#new")
	b.press("ab")
	b.wantLines("A-B")

	lines := "A-B"
	for _, line := range []string{"B-C", "C-D"} {
		description := "Draw " + line
		b.check(writeSite(t.TempDir(), strings.Replace(hexagon, "No others.", description, 1), dir))

		b = b.newTab()
		b.visit(url) // the page that is in the cache
		b.wantLines(lines)
		cached := b.value(`one("script").src`)
		b.reload()
		b.wantIn("#help-list", description)
		b.want(`new Set(performance.getEntriesByType("resource").map(({name}) => new URL(".", name).href)).size`, "1")
		if b.value(`one("script").src`) == cached {
			t.Errorf("the new page runs %s, which is in the cache", cached)
		}
		b.wantLines(lines)
		b.wantText("#earlier button b", "Earlier")
		b.press(line[:1] + line[2:])
		lines += " " + line
		b.wantLines(lines)
	}
}
