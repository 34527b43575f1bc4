package web

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// This file tests what the owner of a site can set, and what their servers do to a request.

var everyTriangle = triangles.Rules{Name: "all count", Counts: func(*triangles.Board, triangles.Triangle) bool { return true }}

func TestMaxStars(t *testing.T) {
	for _, c := range []struct {
		config Config
		limit  int
	}{
		{Config{}, 1000},
		{Config{MaxStars: 5}, 5},
		{Config{MaxStars: 20}, 20},
		{Config{Rules: everyTriangle}, 100},
		{Config{Rules: everyTriangle, MaxStars: 120}, 120},
		{Config{Rules: everyTriangle, Board: must(triangles.Grid(11, 11))}, 121},
	} {
		base := serveWith(t, c.config)
		if m, _ := postFor[menu](t, base, "rules?variant=&board=grid&stars=1000", ""); m.MaxStars != c.limit {
			t.Errorf("the menu's limit is %d, want %d", m.MaxStars, c.limit)
		}
		for _, path := range []string{"new", "new?board=pyramid&stars=" + strconv.Itoa(c.limit), "new?board=grid&stars=" + strconv.Itoa(c.limit)} {
			started, _ := post(t, base, path, "")
			if v, status := post(t, base, "show", started.Record); status != http.StatusOK || v.Stars > c.limit {
				t.Errorf("up to %d, %s: %d stars, %s %s", c.limit, path, v.Stars, started.Error, v.Error)
			}
		}
		if v, status := post(t, base, "new?board=ring&stars="+strconv.Itoa(c.limit+1), ""); status != 400 || !strings.Contains(v.Error, strconv.Itoa(c.limit)) {
			t.Errorf("past %d: status %d, %s", c.limit, status, v.Error)
		}
	}
	for _, bad := range []Config{{MaxStars: 2}, {MaxStars: 1001}, {MaxStars: -1}, {MaxStars: 8, Board: must(triangles.Ring(9))}, {Board: new(triangles.Board)}} {
		if _, err := Handler(bad); err == nil {
			t.Errorf("%+v is taken", bad)
		}
	}
}

func TestARecordOverTheLimitCallsNoHook(t *testing.T) {
	rules := triangles.Rules{Name: "slow", Counts: func(*triangles.Board, triangles.Triangle) bool {
		t.Error("the hook was called")
		return true
	}}
	var record strings.Builder
	must((&replay.Record{Rules: triangles.Rules{Name: "slow"}, Stars: must(triangles.Ring(101)).Points()}).WriteTo(&record))
	if v, status := post(t, serveWith(t, Config{Rules: rules}), "show", record.String()); status != 400 || !strings.Contains(v.Error, "101 stars, and the limit here is 100") {
		t.Errorf("status %d, %s", status, v.Error)
	}
}

func TestASitesOwnBoard(t *testing.T) {
	base := serveWith(t, Config{Board: must(triangles.Ring(7))})
	for path, stars := range map[string]int{"new": 7, "new?board=own&stars=30": 7, "new?stars=9": 9, "new?board=scatter": 8} {
		if v, _ := post(t, base, path, ""); v.Stars != stars {
			t.Errorf("%s: %d stars, %s", path, v.Stars, v.Error)
		}
	}
	if m, status := postFor[menu](t, serve(t, 0), "rules?board=own", ""); status != http.StatusOK || m.OwnBoard {
		t.Errorf("without a board of its own: status %d, %+v", status, m)
	}
}

func TestDescription(t *testing.T) {
	const english = "N <b>triangles</b>\ncount 100%."
	for lang, want := range map[string]string{"en": english, "zh": "都算数"} {
		for _, description := range []map[render.Language]string{{render.English: english, render.Chinese: "都算数"}, {render.English: want}} {
			base := serveWith(t, Config{Rules: everyTriangle, Description: description})
			m, _ := postFor[menu](t, base, "rules?lang="+lang, "")
			own, _ := post(t, base, "new?lang="+lang, "")
			standard, _ := post(t, base, "new?variant=&lang="+lang, "")
			if m.Choices[0].Sentence != want || own.Description != want || standard.Description != "" {
				t.Errorf("%s: %q, %q, %q", lang, m.Choices[0].Sentence, own.Description, standard.Description)
			}
		}
	}
}

func TestTheRollsOfTheDie(t *testing.T) {
	const record = "variant: dice 1\nstars: A(0,6) B(6,6) C(2,0) D(3,4) E(6,1)\nmoves: AB AD CE BE BD"
	v, _ := post(t, serve(t, 0), "show?level=human", record)
	var rolls []int
	for _, line := range v.Lines {
		rolls = append(rolls, line.Roll)
	}
	set := must(words.Parse("dice 1"))
	want := fmt.Sprintf("Next rolls: %d for Player 2, %d for Player 1, %d for Player 2.", set.Share(4), set.Share(5), set.Share(6))
	if !slices.Equal(rolls, []int{2, 0, 2, 0, 6}) || v.NextRolls != want || !strings.Contains(v.Turn, "Player 1 rolled 6") {
		t.Errorf("%v, %q, %q", rolls, v.Turn, v.NextRolls)
	}
}

func answer(h http.Handler, r *http.Request, headers ...string) *httptest.ResponseRecorder {
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	h.ServeHTTP(response, r)
	return response
}

func TestBehindAProxyThatChangesTheHost(t *testing.T) {
	for _, c := range []struct {
		headers []string
		status  int
	}{
		{[]string{"Origin", "http://games.test", "X-Requested-With", "Triangles"}, 200},
		{[]string{"Origin", "http://other.test"}, 403},
		{[]string{"Origin", "https://other.test", "Sec-Fetch-Site", "cross-site", "X-Requested-With", "Triangles"}, 403},
	} {
		if got := answer(must(Handler(Config{})), httptest.NewRequest("POST", "/api/new", nil), c.headers...); got.Code != c.status {
			t.Errorf("%q: status %d", c.headers, got.Code)
		}
	}
}

func TestTheSitesPolicyStands(t *testing.T) {
	for _, path := range []string{"/", "/walkthroughs"} {
		response := httptest.NewRecorder()
		response.Header().Set("Content-Security-Policy", "mine")
		must(Handler(Config{})).ServeHTTP(response, httptest.NewRequest("GET", path, nil))
		plain := answer(must(Handler(Config{})), httptest.NewRequest("GET", path, nil))
		if got, own := response.Header().Get("Content-Security-Policy"), plain.Header().Get("Content-Security-Policy"); got != "mine" || own == "" {
			t.Errorf("%s has %q, and by itself %q", path, got, own)
		}
	}
}

func TestTheSitesDeadlineIsNoBadRequest(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Now())
	defer cancel()
	for range 10 {
		if got := answer(must(Handler(Config{})), httptest.NewRequestWithContext(ctx, "POST", "/api/reply?seat=2", strings.NewReader(square))); got.Code != 503 {
			t.Fatalf("status %d: %s", got.Code, got.Body)
		}
	}
}

func TestFilesAreValidatedOnEachLoad(t *testing.T) {
	h := must(Handler(Config{}))
	for path, kind := range map[string]string{"/": "text/html", "/app.js": "text/javascript", "/style.css": "text/css"} {
		first := answer(h, httptest.NewRequest("GET", path, nil)).Header()
		again := answer(h, httptest.NewRequest("GET", path, nil), "If-None-Match", first.Get("ETag"))
		if first.Get("Cache-Control") != "no-cache" || first.Get("Content-Type") != kind+"; charset=utf-8" || again.Code != http.StatusNotModified {
			t.Errorf("%s: %v, and then status %d", path, first, again.Code)
		}
	}
}
