package browsertest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// proxied serves a game under each prefix, through a reverse proxy that strips it and changes
// the Host. The address has a name that a browser does not trust as it does localhost.
func proxied(t *testing.T, game string, prefixes ...string) (address string) {
	target, err := url.Parse(game)
	if err != nil {
		t.Fatal(err)
	}
	proxy := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }}
	mux := http.NewServeMux()
	for _, prefix := range prefixes {
		mux.Handle(prefix+"/", http.StripPrefix(prefix, proxy))
		if prefix != "" {
			mux.Handle(prefix, http.StripPrefix(prefix, proxy))
		}
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "127.0.0.1", "games.test", 1)
}

func TestEachPathBehindAProxyKeepsItsOwnGames(t *testing.T) {
	t.Parallel()
	game, _ := serveGame(t)
	address := proxied(t, game, "", "/other")
	under := newBrowser(t)
	under.visit(address + "/other/")
	under.wantShown(".star", 8)

	root := under.newTab()
	root.visit(address + "/")
	root.openRecord("player 2: Computer\n" + rim + "AC")
	root.push("#new")

	under.toFront()
	under.push("#new")
	under.wantShown("#earlier", 0)
	under.reload()
	under.wantShown("#earlier", 0)
	root.wantShown("#earlier", 1)
}

func TestAnAddressWithoutItsSlashSaysSo(t *testing.T) {
	t.Parallel()
	game, _ := serveGame(t)
	b := newBrowser(t).newQuietTab()
	b.do(chromedp.Navigate(proxied(t, game, "/games") + "/games"))
	b.wantInView("#unstarted p")
	b.wantIn("#unstarted", "slash")
}

func TestAGameOverTheLimitCanBeDownloaded(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	address, _ := serve(t, "customrules", "-web", "127.0.0.1:0")
	b.visit(address)
	b.want(`one("[name=stars]").max`, "100")
	record := "stars:\n"
	for x := range 101 {
		record += fmt.Sprintln(x, x*x)
	}
	record += "moves: A-B\n"
	b.value(fmt.Sprintf(`(sessionStorage.clear(), localStorage.clear(), localStorage.triangles = JSON.stringify({level: "human", seat: "1", seed: 7, record: %q}))`, record))
	b.reload()
	b.wantIn("#notice", "101 stars, and the limit here is 100")
	b.click("#dismiss")
	b.click("#earlier summary")
	b.push("#earlier button")
	if b.downloadBy("#notice-text button") != record {
		t.Error("the download is another record")
	}
	b.wantShown("#earlier button", 1)
}

// forward passes a request on to a server. It reads the body first, as a ReverseProxy that is
// still reading when the answer comes may cut the answer off.
func (b tab) forward(server string, w http.ResponseWriter, r *http.Request) {
	body, readErr := io.ReadAll(r.Body)
	target, err := url.Parse(server)
	if err := errors.Join(readErr, err); err != nil {
		b.Error(err)
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
}

func TestARequestThatIsCutOffIsSentOnceMore(t *testing.T) {
	t.Parallel()
	game, _ := serveGame(t)
	b := newBrowser(t)
	var cuts atomic.Int32 // that are still to come
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/api/play" || cuts.Add(-1) < 0 {
			b.forward(game, w, r)
			return
		}
		fmt.Fprint(w, `{"record":`)
		_ = http.NewResponseController(w).Flush()
		panic(http.ErrAbortHandler)
	}))
	t.Cleanup(server.Close)
	b.visit(server.URL)
	b.choose("level", "human")
	b.openRecord(square)

	cuts.Store(1)
	b.press("ab")
	b.wantLines("A-B")
	cuts.Store(2)
	b.press("cd")
	b.wantIn("#message", "The server does not answer")
	b.push("#retry")
	b.wantLines("A-B C-D")
}

func TestDownloadIsOffUntilThereIsAGame(t *testing.T) {
	t.Parallel()
	game, _ := serveGame(t)
	b := newBrowser(t)
	var up atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && !up.Load() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		b.forward(game, w, r)
	}))
	t.Cleanup(server.Close)
	b.visit(server.URL)
	b.want(`one("#download").disabled`, "true")
	up.Store(true)
	b.push("#retry")
	record := b.download()

	up.Store(false)
	b.reload()
	b.wantShown(".star", 0)
	if b.download() != record {
		t.Error("the download is not the stored game")
	}
}
