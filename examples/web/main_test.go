package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
)

// How the page behaves is tested in a browser, by the module in browsertest.

type view struct {
	Record, Hint, Error, Status string
	Over, Waiting               bool
	Lines                       []struct{}
	Players                     []struct {
		Score int `json:"scoreText,string"`
	}
}

func post(t *testing.T, base, path, record string) (v view, status int) {
	t.Helper()
	response, err := http.Post(base+"/api/"+path, "text/plain", strings.NewReader(record))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	if err := json.NewDecoder(response.Body).Decode(&v); err != nil {
		t.Fatalf("%s: status %d: %v", path, response.StatusCode, err)
	}
	return v, response.StatusCode
}

// serve runs the program until the test ends, or until it is stopped for its exit status.
func serve(t *testing.T) (base string, stop func() int) {
	ctx, cancel := context.WithCancel(t.Context())
	reader, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, []string{"-addr", "127.0.0.1:0"}, stdout, t.Output())
		_ = stdout.Close()
	}()
	line, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceValue(func() int {
		cancel()
		return <-status
	})
	t.Cleanup(func() { stop() })
	return strings.TrimSuffix(strings.TrimPrefix(line, "Triangles is at "), "/\n"), stop
}

func TestAWholeGame(t *testing.T) {
	base, stop := serve(t)
	v, _ := post(t, base, "new?stars=7&seed=1&extra=true", "")
	for !v.Over {
		action := "reply?level=easy"
		if !v.Waiting {
			suggestion, _ := post(t, base, "hint", v.Record)
			action = "play?move=" + suggestion.Hint
		}
		next, code := post(t, base, action, v.Record)
		if code != http.StatusOK || len(next.Lines) != len(v.Lines)+1 {
			t.Fatalf("%s: status %d, %q, after:\n%s", action, code, next.Error, v.Record)
		}
		v = next
	}
	// Euler's formula ties the triangles to the lines.
	if points := v.Players[0].Score + v.Players[1].Score; points != len(v.Lines)-7+1 || !strings.Contains(v.Record, "extra-move: on") || !strings.HasPrefix(v.Status, "Game over") {
		t.Errorf("%d points after %d lines; %s", points, len(v.Lines), v.Status)
	}
	if back, _ := post(t, base, "undo", v.Record); back.Over || back.Waiting {
		t.Errorf("undo should leave the person to move: %s", back.Status)
	}
	if stop() != 0 {
		t.Error("the server did not stop cleanly")
	}
}

func TestOnLoopbackOnlyLoopbackNamesAreAnswered(t *testing.T) {
	base, _ := serve(t)
	for host, want := range map[string]int{
		"localhost:1": 200, "LOCALHOST": 200, "game.localhost:80": 200, "127.0.0.2:8080": 200, "[::1]:8080": 200,
		"site.example": 403, "localhost.site.example:8080": 403, "127.0.0.1.site.example": 403, "notlocalhost": 403,
	} {
		request := httptest.NewRequest("GET", base+"/", nil)
		request.Host, request.RequestURI = host, ""
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if err := response.Body.Close(); err != nil || response.StatusCode != want {
			t.Errorf("%s: status %d, want %d", host, response.StatusCode, want)
		}
	}
}

func TestUsage(t *testing.T) {
	base, _ := serve(t)
	taken := strings.TrimPrefix(base, "http://")
	for _, test := range []struct {
		args, want string
		status     int
	}{
		{"-h", `(default "127.0.0.1:8080")`, 0},
		{"-addr 127.0.0.1:0 -think 0s", "-think", 2},
		{"-addr 127.0.0.1:0 game.txt", "unexpected argument", 2},
		{"-addr 127.0.0.1:0 -variant help", "first-to N", 0},
		{"-addr 127.0.0.1:0 -variant aera", `"area"`, 2},
		{"-addr " + taken[len("127.0.0.1:"):], taken, 1},
		{"-addr " + taken, "choose another address", 1},
	} {
		var out strings.Builder
		if status := run(t.Context(), strings.Fields(test.args), &out, &out); status != test.status || !strings.Contains(out.String(), test.want) {
			t.Errorf("web %s: status %d, want %d and %q:\n%s", test.args, status, test.status, test.want, &out)
		}
	}
}
