// Package web serves the game to a browser, in English or Chinese. People play against the
// computer or each other, with hints, a review, and records to download and open.
//
// [Handler] serves it from your own server. To publish it as static files instead, write a
// program that calls ServeWorker, and give that program to examples/site. ServeWorker exists
// only when you build for js/wasm.
//
// The server keeps nothing. The page holds the game as a record and sends it with each
// request, and the library decides every rule and draws the board.
package web

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/render"
)

// A Config sets up a [Handler]. The zero value serves the standard game.
type Config struct {
	// Rules are what a new visitor starts with. If they have hooks of your own, the menu lists
	// them by their Name, and visitors can open games saved under them.
	Rules triangles.Rules
	// Think is the most time that the computer takes for a line or a hint; 0 means 2 s.
	Think time.Duration
	// Description tells players what your own hooks do, as plain text. If the hooks started
	// from words, describe those too. English stands in for a language that is missing.
	Description map[render.Language]string
	// Board is a board of your own. It is in the menu, and a new visitor starts on it.
	Board *triangles.Board
	// MaxStars is the most stars that a visitor may choose or open. If it is 0, the limit
	// is 1,000. But hooks can be very slow on a large board, so if Rules has hooks of your
	// own, the limit is 100, or the size of Board if that is more.
	MaxStars int
}

// Handler returns the game's page and routes. They work under any prefix with
// [http.StripPrefix], and behind a reverse proxy. It is an error if the rules are invalid,
// Think is negative, or MaxStars is not from 3 to 1,000 or is too few for Board.
//
// The handler serves as many requests at once as there are cores. A further request waits up
// to 10 s, and is then refused. The review of a game takes up to 4 s. The handler has no
// login, and refuses requests from other sites' pages.
func Handler(c Config) (http.Handler, error) {
	mux := http.NewServeMux()
	if err := addAPI(mux, c); err != nil {
		return nil, err
	}
	addPages(mux)
	crossOrigin := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Other sites that the browser has open may not put the computer to work.
		if err := crossOrigin.Check(r); err != nil && !fromOwnPage(r) {
			http.Error(w, err.Error(), http.StatusForbidden)
			return
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		serveUnderPrefix(mux, w, r)
	}), nil
}

// addAPI adds the routes that play the game.
func addAPI(mux *http.ServeMux, c Config) error {
	s, err := newServer(c)
	if err != nil {
		return fmt.Errorf("web: %w", err)
	}
	mux.Handle("POST /api/rules", s.handle(startNearest, listChoices))
	mux.Handle("POST /api/new", s.handle(start, show))
	for name, act := range map[string]action{
		"show": show, "pick": pick, "play": play, "reply": reply, "hint": hint, "undo": undo,
		"review": reviewGame, "look": look, "try": try,
	} {
		mux.Handle("POST /api/"+name, s.handle(resume, act))
	}
	return nil
}

// fromOwnPage is for plain HTTP behind a proxy. There a browser sends no Sec-Fetch-Site,
// and the proxy changes the Host that its Origin would be compared with. The game's page
// adds a header, which a browser lets no other site's page send without our leave.
func fromOwnPage(r *http.Request) bool {
	return r.Header.Get("Sec-Fetch-Site") == "" && r.Header.Get("X-Requested-With") == "Triangles"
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
