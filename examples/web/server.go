package main

import (
	"embed"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/triangles/triangles/examples/internal/match"
)

//go:embed page
var files embed.FS

const (
	// maxBody holds a whole game on 1,000 stars with room to spare, even in UTF-16.
	// It limits the record in an answer too, as that is the next request's body.
	maxBody = 1 << 20
	// maxWait is how long a request may wait for a free core.
	maxWait = 10 * time.Second
)

var (
	errOutgrown = errors.New("written out in full, the record would be larger than 1 MiB")
	errBusy     = errors.New("the server is busy: try again")
)

// newHandler takes the house rules that a new visitor starts with, as house.Text has them.
func newHandler(think time.Duration, variant ...string) http.Handler {
	page, _ := fs.Sub(files, "page") // it fails only for a malformed name
	mux := http.NewServeMux()
	names, _ := fs.Glob(page, "*.*s") // scripts and styles
	for _, name := range append(names, "{$}") {
		mux.Handle("GET /"+name, http.FileServerFS(page))
	}
	mux.HandleFunc("GET /walkthroughs", walkthroughs)
	s := server{think, strings.Join(variant, ", "), make(chan struct{}, runtime.GOMAXPROCS(0))}
	mux.Handle("POST /api/rules", s.handle(start, rules))
	mux.Handle("POST /api/new", s.handle(start, show))
	for name, act := range map[string]action{
		"show": show, "pick": pick, "play": play, "reply": reply, "hint": hint, "undo": undo, "review": review, "look": look,
	} {
		mux.Handle("POST /api/"+name, s.handle(resume, act))
	}
	// Other sites that the browser has open may not put the computer to work.
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		mux.ServeHTTP(w, r)
	}))
}

type server struct {
	think   time.Duration
	variant string
	working chan struct{} // one request to a core, which bounds the memory for searching
}

func (s server) handle(load loader, act action) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			refuse(w, http.StatusRequestEntityTooLarge, errors.New("the record is larger than 1 MiB"))
			return
		} else if err != nil {
			refuse(w, http.StatusBadRequest, err)
			return
		}
		answer, err := s.work(r, body, load, act)
		switch v, isView := answer.(*view); {
		case errors.Is(err, errBusy):
			w.Header().Set("Retry-After", "1")
			refuse(w, http.StatusServiceUnavailable, err)
		case errors.Is(err, errOutgrown):
			refuse(w, http.StatusRequestEntityTooLarge, err)
		case err != nil:
			refuse(w, http.StatusBadRequest, err)
		case isView && v.Error != "":
			send(w, http.StatusUnprocessableEntity, v)
		default:
			send(w, http.StatusOK, answer)
		}
	}
}

// work waits for a free core, and then answers.
func (s server) work(r *http.Request, body []byte, load loader, act action) (any, error) {
	select {
	case s.working <- struct{}{}:
		defer func() { <-s.working }()
		return (&request{Request: r, server: s}).answer(body, load, act)
	case <-time.After(maxWait):
		return nil, errBusy
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}

// jargon is what errors say of packages and flags, which means nothing to a player.
var jargon = regexp.MustCompile(`^(triangles|render|-variant): | \(-variant help .*\)$`)

func refuse(w http.ResponseWriter, status int, err error) {
	answer := struct {
		Error   string `json:"error"`
		Line    int    `json:"line,omitempty"` // of the record
		Several bool   `json:"several,omitempty"`
	}{Error: jargon.ReplaceAllString(err.Error(), "")}
	if failure, ok := errors.AsType[*match.OpenError](err); ok {
		answer.Line, answer.Several = failure.Line, failure.Several
	}
	send(w, status, answer)
}

func send(w http.ResponseWriter, status int, answer any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // it fails only if the page has gone
}
