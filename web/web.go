// Package web serves the game to a browser, against the computer or among people, in
// English or Chinese: with hints, a review, and records to download and open.
//
// The server keeps nothing. The page holds the game as a record and sends it with each
// request, and the library decides every rule and draws the board.
package web

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"runtime"
	"strings"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/message"
	"github.com/triangles/triangles/internal/words"
)

//go:embed page
var files embed.FS

// A Config sets up a [Handler]. The zero value serves the standard game.
type Config struct {
	// Rules are what a new visitor starts with. Hooks of your own are in the menu by
	// their Name, and their records open.
	Rules triangles.Rules
	// Think is the most time that the computer takes for a line or a hint; 0 means 2 s.
	Think time.Duration
}

// Handler returns the game's page and routes. They work under any prefix with
// [http.StripPrefix]. It is an error if the rules are invalid or Think is negative.
//
// It works on one request for each core; another waits up to 10 s, and a review takes
// up to 8 s more. It has no login, and refuses requests from other sites' pages.
func Handler(c Config) (http.Handler, error) {
	s, err := newServer(c)
	if err != nil {
		return nil, fmt.Errorf("web: %w", message.Unprefixed(err))
	}
	page, _ := fs.Sub(files, "page") // it fails only for a malformed name
	mux := http.NewServeMux()
	names, _ := fs.Glob(page, "*.*s") // scripts and styles
	for _, name := range append(names, "{$}") {
		mux.Handle("GET /"+name, http.FileServerFS(page))
	}
	mux.HandleFunc("GET /walkthroughs", walkthroughs)
	mux.Handle("POST /api/rules", s.handle(start, rules))
	mux.Handle("POST /api/new", s.handle(start, show))
	for name, act := range map[string]action{
		"show": show, "pick": pick, "play": play, "reply": reply, "hint": hint, "undo": undo, "review": reviewGame, "look": look, "try": try,
	} {
		mux.Handle("POST /api/"+name, s.handle(resume, act))
	}
	// Other sites that the browser has open may not put the computer to work.
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'self'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		serveUnderPrefix(mux, w, r)
	})), nil
}

func newServer(c Config) (server, error) {
	s := server{think: cmp.Or(c.Think, 2*time.Second), rules: c.Rules, working: make(chan struct{}, runtime.GOMAXPROCS(0))}
	if c.Think < 0 {
		return s, errors.New("the time to think is negative")
	}
	if err := c.Rules.Validate(); err != nil {
		return s, err
	}
	if c.Rules.HasHooks() && words.Named(c.Rules.Name) == nil {
		s.own = triangles.Rules{}.WithHooks(c.Rules)
	}
	return s, nil
}

// serveUnderPrefix takes a request whose prefix was stripped with or without its last
// slash. The page's own address must end in one, as all that it loads is relative to it.
func serveUnderPrefix(mux *http.ServeMux, w http.ResponseWriter, r *http.Request) {
	asked, query, _ := strings.Cut(r.RequestURI, "?")
	if r.URL.Path == "" && asked != "" && !strings.HasSuffix(asked, "/") {
		w.Header().Set("Location", strings.TrimSuffix("./"+path.Base(asked)+"/?"+query, "?"))
		w.WriteHeader(http.StatusTemporaryRedirect)
		return
	}
	r = r.Clone(r.Context())
	r.URL.Path, r.URL.RawPath = "/"+strings.TrimPrefix(r.URL.Path, "/"), ""
	mux.ServeHTTP(w, r)
}
