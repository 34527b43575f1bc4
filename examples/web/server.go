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
	"time"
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

func newHandler(think time.Duration) http.Handler {
	page, _ := fs.Sub(files, "page") // it fails only for a malformed name
	mux := http.NewServeMux()
	for _, path := range []string{"/{$}", "/app.js", "/style.css"} {
		mux.Handle("GET "+path, http.FileServerFS(page))
	}
	s := server{think, make(chan struct{}, runtime.GOMAXPROCS(0))}
	mux.Handle("POST /api/new", s.handle(start, show))
	for name, act := range map[string]action{"show": show, "pick": pick, "play": play, "reply": reply, "hint": hint, "undo": undo} {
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
		switch v, err := s.work(r, body, load, act); {
		case errors.Is(err, errBusy):
			w.Header().Set("Retry-After", "1")
			refuse(w, http.StatusServiceUnavailable, err)
		case errors.Is(err, errOutgrown):
			refuse(w, http.StatusRequestEntityTooLarge, err)
		case err != nil:
			refuse(w, http.StatusBadRequest, err)
		case v.Error != "":
			send(w, http.StatusUnprocessableEntity, v)
		default:
			send(w, http.StatusOK, v)
		}
	}
}

// work waits for a free core, and then answers.
func (s server) work(r *http.Request, body []byte, load loader, act action) (*view, error) {
	select {
	case s.working <- struct{}{}:
		defer func() { <-s.working }()
		return (&request{Request: r, think: s.think}).answer(body, load, act)
	case <-time.After(maxWait):
		return nil, errBusy
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}

// packageName starts the library's errors, and means nothing to a player.
var packageName = regexp.MustCompile(`^(triangles|render): `)

func refuse(w http.ResponseWriter, status int, err error) {
	send(w, status, map[string]string{"error": packageName.ReplaceAllString(err.Error(), "")})
}

func send(w http.ResponseWriter, status int, answer any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // it fails only if the page has gone
}
