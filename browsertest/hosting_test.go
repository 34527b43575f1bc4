package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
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
	game, _ := serveGame(t)
	b := newBrowser(t).newQuietTab()
	b.do(chromedp.Navigate(proxied(t, game, "/games") + "/games"))
	b.wantInView("#unstarted p")
	b.wantIn("#unstarted", "slash")
}

func TestAGameOverTheLimitCanBeDownloaded(t *testing.T) {
	b := newBrowser(t)
	address, _ := serve(t, "customrules", "-web", "127.0.0.1:0")
	b.visit(address)
	b.want(`one("[name=stars]").max`, "100")
	record := playedOut(t, "", 101, "1")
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
