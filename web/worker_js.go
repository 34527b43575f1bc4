package web

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"syscall/js"
)

// ServeWorker answers the page's requests inside the browser, as [Handler] does on a
// server. Call it from the main function of a program that examples/site builds with its
// -main flag. It exists only on js/wasm, and returns only on failure. If a hook panics,
// that request fails, and the browser's console shows the panic and its stack.
func ServeWorker(c Config) error {
	mux := http.NewServeMux()
	if err := addAPI(mux, c); err != nil {
		return err
	}
	listen := js.Global().Get("listenToTriangles") // see page/worker.js
	if listen.Type() != js.TypeFunction {
		return errors.New("web: ServeWorker runs only in a site that examples/site has written")
	}
	listen.Invoke(js.FuncOf(func(_ js.Value, args []js.Value) any {
		url, done := args[0].String(), args[2]
		body := make([]byte, args[1].Length())
		js.CopyBytesToGo(body, args[1])
		go func() { // a callback must not wait
			response := respond(mux, url, body)
			done.Invoke(response.status, response.body.String())
		}()
		return nil
	}))
	select {}
}

// respond does what a server does with a request, down to logging and outliving a hook's panic.
func respond(h http.Handler, url string, body []byte) (w *response) {
	w = &response{header: http.Header{}, status: http.StatusOK}
	defer func() {
		if cause := recover(); cause != nil {
			w.status = http.StatusInternalServerError
			js.Global().Get("console").Call("error", fmt.Sprintf("web: panic serving %s: %v\n%s", url, cause, debug.Stack()))
		}
	}()
	r, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return w
	}
	h.ServeHTTP(w, r)
	return w
}

// A response is an [http.ResponseWriter]. That of package httptest would add to the download.
type response struct {
	header http.Header
	status int
	body   bytes.Buffer
}

func (r *response) Header() http.Header         { return r.header }
func (r *response) WriteHeader(status int)      { r.status = status }
func (r *response) Write(p []byte) (int, error) { return r.body.Write(p) }
