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
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// hexagon is a user's program: seven stars, of which only neighbours may be joined. Its hook
// panics on four stars.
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
		if b.Len() == 4 {
			panic("no squares")
		}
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

// writeSite runs examples/site in a user's own module, which it makes in an empty folder.
func writeSite(module, program, site string) error {
	library, err := filepath.Abs("..")
	if err != nil {
		return err
	}
	sums, err := os.ReadFile(filepath.Join(library, "go.sum"))
	const name = "github.com/triangles/triangles"
	if err := errors.Join(err,
		os.MkdirAll(module, 0o700),
		os.WriteFile(filepath.Join(module, "go.sum"), sums, 0o600),
		os.WriteFile(filepath.Join(module, "go.mod"), fmt.Appendf(nil, "module user\ngo 1.26.0\nrequire %[1]s v0.0.0\nreplace %[1]s => %q\n", name, library), 0o600),
		os.WriteFile(filepath.Join(module, "main.go"), []byte(program), 0o600),
	); err != nil {
		return err
	}
	for _, command := range [][]string{{"go", "mod", "tidy"}, {filepath.Join(programs, "site"), "-main", ".", site}} {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir = module
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", command, err, out)
		}
	}
	return nil
}

var writeHexagon = sync.OnceValue(func() error {
	return writeSite(filepath.Join(programs, "user"), hexagon, "public")
})

// hexagonSite returns the folder of a site that the tests share, and must not change.
func hexagonSite(t *testing.T) string {
	t.Helper()
	if err := writeHexagon(); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(programs, "user", "public")
}

func gzipped(t *testing.T, dir string) int {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	names, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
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
	t.Parallel()
	dir := hexagonSite(t)
	if size := gzipped(t, dir); size < 1_000_000 || size > 4_000_000 {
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
	b.visit(b.value(`one("header p a").href`))
	b.wantShown(".line", 12)

	file := b.newQuietTab() // which refuses to load a script from a file
	file.do(chromedp.Navigate("file://" + filepath.Join(dir, "index.html")))
	file.wantInView("#unstarted p")
	file.wantIn("#unstarted", "as a file")
}

func TestAHostsPolicyIsNamed(t *testing.T) {
	t.Parallel()
	files := http.FileServer(http.Dir(hexagonSite(t)))
	browser := newBrowser(t)
	const forbidden, works = "This site's Content-Security-Policy does not let the game run.", "Pick two stars"
	for policy, want := range map[string]string{
		"default-src 'self'": forbidden,
		"worker-src 'none'":  forbidden,
		"connect-src 'none'": forbidden,
		"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:": works, // as the manual gives it
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", policy)
			w.Header().Set("Content-Security-Policy-Report-Only", "default-src 'none'")
			files.ServeHTTP(w, r)
		}))
		t.Cleanup(server.Close)
		b := browser.newQuietTab()
		b.visit(server.URL)
		b.wantIn("#message", want)
		b.close()
	}
}

func TestAHooksPanicIsInTheConsole(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.FileServer(http.Dir(hexagonSite(t))))
	t.Cleanup(server.Close)
	b := newBrowser(t).newQuietTab()
	b.visit(server.URL)
	messages := chromedp.Console(b.ctx)
	b.openRecord("rules: hexagon\n" + square + "moves: AB")
	b.wantIn("#message", "status 500")
	b.press("ab")
	b.wantIn("#lines b", "A-B")
	for m, err := range messages {
		b.check(err)
		if strings.Contains(m.Text, "no squares") && strings.Contains(m.Text, "user/main.go:") {
			return
		}
	}
	t.Error("the console lacks the panic or its stack")
}
