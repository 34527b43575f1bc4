package browsertest

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// hexagon is a user's program: seven stars, of which only neighbours may be joined.
const hexagon = `package main

import (
	"log"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/web"
)

func main() {
	pt := triangles.Pt[int]
	board, _ := triangles.NewBoard(pt(0, 0), pt(8, 0), pt(4, 7), pt(-4, 7), pt(-8, 0), pt(-4, -7), pt(4, -7))
	unit := func(b *triangles.Board, m triangles.Move) bool {
		x, y := b.Point(m.A).X-b.Point(m.B).X, b.Point(m.A).Y-b.Point(m.B).Y
		return x*x+y*y <= 65
	}
	log.Fatal(web.ServeWorker(web.Config{
		Rules:       triangles.Rules{Name: "hexagon", Allow: unit},
		Board:       board,
		Description: map[render.Language]string{render.English: "Join <b>N</b> neighbours.\nNo others."},
	}))
}
`

// writeSite runs examples/site in a user's own module, and returns the folder that it wrote.
func writeSite(t *testing.T) string {
	t.Helper()
	library, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	module := t.TempDir()
	sums, err := os.ReadFile(filepath.Join(library, "go.sum"))
	const name = "github.com/triangles/triangles"
	if err := errors.Join(err,
		os.WriteFile(filepath.Join(module, "go.sum"), sums, 0o600),
		os.WriteFile(filepath.Join(module, "go.mod"), fmt.Appendf(nil, "module user\ngo 1.26.0\nrequire %[1]s v0.0.0\nreplace %[1]s => %q\n", name, library), 0o600),
		os.WriteFile(filepath.Join(module, "main.go"), []byte(hexagon), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	for _, command := range [][]string{{"go", "mod", "tidy"}, {filepath.Join(programs, "site"), "-main", ".", "public"}} {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir = module
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", command, err, out)
		}
	}
	return filepath.Join(module, "public")
}

func gzipped(t *testing.T, dir string) int {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	names, _ := filepath.Glob(filepath.Join(dir, "*"))
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = w.Write(content) // a buffer takes it all
	}
	_ = w.Close()
	return packed.Len()
}

func TestAStaticSiteWithAUsersRules(t *testing.T) {
	dir := writeSite(t)
	if size := gzipped(t, dir); size > 4_000_000 {
		t.Errorf("the site has %d bytes when it is gzipped", size)
	}
	var broken atomic.Bool
	release := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isWasm := strings.HasSuffix(r.URL.Path, ".wasm")
		switch {
		case r.Method != http.MethodGet:
			t.Errorf("%s %s", r.Method, r.URL)
			w.WriteHeader(http.StatusMethodNotAllowed)
			return
		case isWasm && broken.Load():
			w.WriteHeader(http.StatusBadGateway)
			return
		case isWasm:
			<-release
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		http.StripPrefix("/any/path", http.FileServer(http.Dir(dir))).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)

	b := newBrowser(t)
	broken.Store(true)
	b.visit(server.URL + "/any/path/")
	b.wantIn("#message", "could not be downloaded")
	broken.Store(false)
	b.click("#retry")
	b.wantShown("#progress", 1)
	close(release)
	b.wantShown(".star", 7)
	b.wantShown("#progress", 0)
	b.want(`one("#help").innerText.includes("Join <b>N</b> neighbours.\nNo others.")`, "true")
	b.wantIn(".word:has(:checked)", "Join <b>N</b> neighbours.")
	b.click("#got-it")

	b.press("bd")
	b.wantIn("#message", "do not allow B-D")
	b.wantShown("#own-rule", 1)
	b.choose("level", "hard")
	b.playByHints()
	b.want(`[all(".line").length, all(".triangle").length]`, "12,6")
	b.push("#review")
	b.wantIn("#review-summary", "All of this is proven.")
	if record := b.download(); !strings.Contains(record, "rules: hexagon\n") {
		t.Errorf("the download is:\n%s", record)
	}

	b.reload()
	b.wantShown(".line", 12)
	b.push("#language")
	b.wantIn("#status", "游戏结束")
	b.do(chromedp.Navigate(b.value(`one("#help a").href`)))
	b.wantText("#game-3 h2", "3 三角形里有星星")

	file := b.newQuietTab() // which refuses to load a script from a file
	file.do(chromedp.Navigate("file://" + filepath.Join(dir, "index.html")))
	file.wantInView("#unstarted p")
	file.wantIn("#unstarted", "as a file")
}
