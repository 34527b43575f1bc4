package web

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/match"
	"github.com/triangles/triangles/internal/message"
	"github.com/triangles/triangles/internal/say"
	"github.com/triangles/triangles/replay/render"
)

const (
	// maxBody holds a whole game on 1,000 stars with room to spare, even in UTF-16.
	// It limits the record in an answer too, as that is the next request's body.
	maxBody = 1 << 20
	// maxWait is how long a request may wait for a free core.
	maxWait = 10 * time.Second
)

// A failure is why a request is refused, in both languages.
type failure struct {
	status           int
	english, chinese string
}

func (f *failure) Error() string { return f.english }

func badRequest(english, chinese string, args ...any) error {
	return &failure{http.StatusBadRequest, say.English.Say(english, chinese, args...), say.Chinese.Say(english, chinese, args...)}
}

type server struct {
	think   time.Duration
	rules   triangles.Rules // that a new visitor starts with
	own     triangles.Rules // their name and hooks, unless those are of words
	working chan struct{}   // one request to a core, which bounds the memory for searching
}

func (s server) handle(load loader, act action) http.HandlerFunc {
	return func(w http.ResponseWriter, from *http.Request) {
		r := &request{Request: from, server: s}
		answer, err := r.answer(w, load, act)
		switch v, isView := answer.(*view); {
		case err != nil:
			refuse(w, r.language, err)
		case isView && v.Error != "":
			send(w, http.StatusUnprocessableEntity, v)
		default:
			send(w, http.StatusOK, answer)
		}
	}
}

// answer reads the request, waits for a free core, and then works on it.
func (r *request) answer(w http.ResponseWriter, load loader, act action) (any, error) {
	if err := r.readQuery(); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, &failure{http.StatusRequestEntityTooLarge, "the record is larger than 1 MiB", "记录超过了一兆字节。"}
	} else if err != nil {
		return nil, err
	}
	select {
	case r.working <- struct{}{}:
		defer func() { <-r.working }()
	case <-time.After(maxWait):
		w.Header().Set("Retry-After", "1")
		return nil, &failure{http.StatusServiceUnavailable, "the server is busy: try again", "服务器正忙，请重试。"}
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
	if r.Match, err = load(r, body); err != nil {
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
	english, chinese, status := message.Unprefixed(err).Error(), "请求无效。", http.StatusBadRequest
	if f, ok := errors.AsType[*failure](err); ok {
		english, chinese, status = f.english, f.chinese, f.status
	} else if bad, ok := errors.AsType[*match.OpenError](err); ok {
		english, chinese, answer.Line, answer.Several = bad.In(render.English), bad.In(render.Chinese), bad.Line, bad.Several
	}
	answer.Errors = map[string]string{"en": english, "zh": chinese}
	answer.Error = answer.Errors[l.String()]
	send(w, status, answer)
}

func send(w http.ResponseWriter, status int, answer any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // it fails only if the page has gone
}
