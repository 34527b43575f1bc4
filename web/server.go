package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/replay/render"
)

const (
	// maxBody holds a whole game on 1,000 stars with room to spare, even in UTF-16.
	// It limits the record in an answer too, as that is the next request's body.
	maxBody = 1 << 20
	// maxWait is how long a request may wait for a free core.
	maxWait = 10 * time.Second
)

// A statusError is a refusal with another status than 400.
type statusError struct {
	status int
	phrase.Phrase
}

func (e *statusError) Error() string { return e.English() }

// A server is a [Config] with its defaults filled in.
type server struct {
	think       time.Duration
	rules       triangles.Rules // that a new visitor starts with
	own         triangles.Rules // their name and hooks, unless those are of words
	description phrase.Phrase
	board       *triangles.Board // or nil
	maxStars    int
	working     chan struct{} // one request to a core, which bounds the memory for searching
}

func newServer(c Config) (*server, error) {
	english, chinese := c.Description[render.English], c.Description[render.Chinese]
	s := &server{
		think: cmp.Or(c.Think, 2*time.Second), rules: c.Rules, board: c.Board,
		description: phrase.New(cmp.Or(english, chinese), cmp.Or(chinese, english)),
		working:     make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	boardStars := 0
	if c.Board != nil {
		boardStars = c.Board.Len()
	}
	s.maxStars = cmp.Or(c.MaxStars, triangles.MaxStars)
	if c.Rules.HasHooks() && words.Named(c.Rules.Name) == nil {
		s.own = triangles.Rules{}.WithHooks(c.Rules)
		s.maxStars = cmp.Or(c.MaxStars, max(100, boardStars))
	}
	switch {
	case c.Think < 0:
		return nil, errors.New("the time to think is negative")
	case s.maxStars < triangles.MinStars || s.maxStars > triangles.MaxStars:
		return nil, fmt.Errorf("MaxStars is %d, and a board takes %d to %d", s.maxStars, triangles.MinStars, triangles.MaxStars)
	case c.Board != nil && boardStars == 0:
		return nil, errors.New("the Board has no stars: make it with triangles.NewBoard")
	case boardStars > s.maxStars:
		return nil, fmt.Errorf("the Board has %d stars, and MaxStars is %d", boardStars, s.maxStars)
	}
	return s, c.Rules.Validate()
}

func (s *server) handle(load loader, act action) http.HandlerFunc {
	return func(w http.ResponseWriter, from *http.Request) {
		r := &request{ctx: from.Context(), server: s}
		answer, err := r.answer(w, from, load, act)
		switch v, isView := answer.(*view); {
		case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled), errors.Is(err, os.ErrDeadlineExceeded):
			refuse(w, r.language, busy())
		case err != nil:
			refuse(w, r.language, err)
		case isView && v.Error != "":
			send(w, http.StatusUnprocessableEntity, v)
		default:
			send(w, http.StatusOK, answer)
		}
	}
}

func busy() error {
	return &statusError{http.StatusServiceUnavailable, phrase.New("the server is busy: try again", "服务器正忙，请重试。")}
}

// answer reads the request, waits for a free core, and then works on it.
func (r *request) answer(w http.ResponseWriter, from *http.Request, load loader, act action) (any, error) {
	if err := r.readQuery(from.URL.RawQuery); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, from.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, &statusError{http.StatusRequestEntityTooLarge, phrase.New("the record is larger than 1 MiB", "记录超过了一兆字节。")}
	}
	if err := cmp.Or(err, r.ctx.Err()); err != nil {
		return nil, err
	}
	select {
	case r.server.working <- struct{}{}:
		defer func() { <-r.server.working }()
	case <-time.After(maxWait):
		return nil, busy()
	case <-r.ctx.Done():
		return nil, r.ctx.Err()
	}
	r.session, err = load(r, body)
	if err != nil {
		return nil, err
	}
	if err := r.sit(); err != nil {
		return nil, err
	}
	return act(r)
}

// refuse sends an error in the language. One that has only English words is of a kind
// that the page never causes.
func refuse(w http.ResponseWriter, l render.Language, err error) {
	var answer struct {
		Error   string `json:"error"`
		Line    int    `json:"line,omitempty"` // of the record
		Several bool   `json:"several,omitempty"`
		// Errors has the error in each language, for a page on which it stays up.
		Errors map[string]string `json:"errors"`
	}
	cause := phrase.New(err.Error(), "请求无效。")
	status := http.StatusBadRequest
	if e, ok := errors.AsType[*phrase.Error](err); ok {
		cause = e.Phrase
	} else if e, ok := errors.AsType[*statusError](err); ok {
		cause, status = e.Phrase, e.status
	} else if e, ok := errors.AsType[*session.OpenError](err); ok {
		cause = e.Phrase()
		answer.Line, answer.Several = e.Line, e.Several
	}
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	answer.Errors = map[string]string{"en": cause.English(), "zh": cause.Chinese()}
	answer.Error = answer.Errors[l.String()]
	send(w, status, answer)
}

func send(w http.ResponseWriter, status int, answer any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // it fails only if the page has gone
}
