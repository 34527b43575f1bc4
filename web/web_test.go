package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

// How the page behaves is tested in a browser, by the module in browsertest.

const square = "stars:\nA 0 0\nB 8 0\nC 8 8\nD 0 8\n"

func post(t *testing.T, base, path, record string) (v view, status int) {
	t.Helper()
	return postFor[view](t, base, path, record)
}

func postFor[Answer any](t *testing.T, base, path, record string) (v Answer, status int) {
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(t *testing.T, think time.Duration) string { return serveWith(t, Config{Think: think}) }

func serveWith(t *testing.T, c Config) string {
	server := httptest.NewServer(must(Handler(c)))
	t.Cleanup(server.Close)
	return server.URL
}

func TestPickAndRejection(t *testing.T) {
	base, record := serve(t, time.Second), square+"moves:\nA-C\n"
	if v, _ := post(t, base, "pick?star=b", record); v.Picked != "B" || !slices.Equal(v.Joinable, []triangles.Star{0, 2}) {
		t.Errorf("%s can be joined to %v, want B to A and C", v.Picked, v.Joinable)
	}
	v, status := post(t, base, "play?move=B-D&level=human&lang=zh", record)
	if status != 422 || v.Error != "B-D 被拒绝：会与已有的线相交（A-C）" || len(v.Lines) != 1 || !strings.Contains(v.SVG, `class="rejected"`) {
		t.Errorf("status %d, error %q, %d lines", status, v.Error, len(v.Lines))
	}
}

func TestOnlyPeopleReadsAndWritesNames(t *testing.T) {
	base, named := serve(t, time.Second), "player 1: Computer (hard)\n"+square
	for _, test := range []struct{ path, record, seats, names string }{
		{"new?seat=2", "", "medium [Player 2]", ""},
		{"show", named, "medium [Player 1]", "player 1: Computer (hard)"},
		{"show?people=record", named, "hard [Player 2]", "player 1: Computer (hard)"},
		{"show?people=1&level=easy", named, "easy [Player 1]", "player 2: Computer (easy)"},
		{"show?people=2&level=human", named, "human [Player 2]", ""},
		{"new?people=1,3&variant=players+3", "", "medium [Player 1 Player 3]", "player 2: Computer (medium)"},
		{"show?people=record", square, "unseated", ""},
	} {
		v, _ := post(t, base, test.path, test.record)
		seats := fmt.Sprint(v.Level, " ", v.People)
		if v.Unseated && !v.Waiting {
			seats = "unseated"
		}
		if names := strings.Join(regexp.MustCompile(`(?m)^player \d.*`).FindAllString(v.Record, -1), "; "); seats != test.seats || names != test.names {
			t.Errorf("%s: %s with the names %q, want %s and %q", test.path, seats, names, test.seats, test.names)
		}
	}
}

func TestTheServersRulesAreTheDefault(t *testing.T) {
	base := serveWith(t, Config{Rules: must(variant.Parse("lines 3"))})
	for path, lines := range map[string]string{"new": "3", "new?extra=true": "3", "new?variant=": "", "new?variant=lines+2": "2"} {
		if v, status := post(t, base, path, ""); status != http.StatusOK || v.Words["lines"] != lines {
			t.Errorf("%s: status %d and the rules %v, want lines %s", path, status, v.Words, lines)
		}
	}
}

func TestHugeCoordinatesSurvive(t *testing.T) {
	// As float64, B would lie on A-C.
	const stars = "A -9223372036854775808 9007199254740992\nB 0 9007199254740993\nC 9223372036854775807 9007199254740992\n"
	v, status := post(t, serve(t, time.Second), "play?move=A-C", "title: <b>\nstars:\n"+stars)
	if status != http.StatusOK || !strings.Contains(v.Record, stars) || !strings.HasPrefix(v.Record, "title: <b>\n") {
		t.Errorf("status %d, %q:\n%s", status, v.Error, v.Record)
	}
}

func TestThinkingIsLimited(t *testing.T) {
	// With no time at all, the hardest level still answers on the largest board.
	base := serve(t, time.Nanosecond)
	v, _ := post(t, base, "new?stars=1000", "")
	if v, status := post(t, base, "reply?level=hard&seat=2", v.Record); status != http.StatusOK || len(v.Lines) != 1 {
		t.Errorf("status %d, %q", status, v.Error)
	}
}

func TestBadRequests(t *testing.T) {
	base := serve(t, time.Second)
	for _, test := range []struct {
		path, record string
		status       int
		cause        string
	}{
		{"new?stars=2", "", 400, "stars"},
		{"new?stars=1001", "", 400, "stars"},
		{"new?stars=many", "", 400, `stars is "many"`},
		{"new?extra=maybe", "", 400, `extra is "maybe"`},
		{"new?seed=-1", "", 400, `seed is "-1"`},
		{"new?seat=3", "", 400, "no seat 3"},
		{"new?seat=x", "", 400, `seat is "x"`},
		{"new?level=best", "", 400, `"best"`},
		{"new?lang=fr", "", 400, `"fr"`},
		{"new?%zz", "", 400, "escape"},
		{"show", "", 400, "empty"},
		{"show?name=game.txt", square + "E 1.5 0\n", 400, "game.txt:6: "},
		{"show", square + "moves:\nA-C\nB-D\n", 400, "record:8: step 2"},
		{"show", "rules: area\n" + square, 400, `"area"`},
		{"show", strings.Repeat("#", maxBody+1), 413, "1 MiB"},
		{"pick?star=E", square, 400, `star is "E"`},
		{"play?move=A", square, 400, "not a move"},
		{"play?move=A-Z", square, 422, "no such star"},
		{"play?move=A-B&seat=2", square, 400, "computer's turn"},
		{"reply", square, 400, "not the computer's turn"},
		{"hint", "stars:\nA 0 0\nB 1 0\nC 2 0\n", 400, "over"},
		{"undo", square, 400, "no line"},
		{"new?board=cube", "", 400, `unknown board "cube"`},
		{"new?board=grid&stars=2", "", 400, "stars"},
		{"new?variant=aera", "", 400, `"area"`},
		{"new?variant=lines+2,dice+1", "", 400, "dice"},
		{"new?people=1,x", "", 400, `people is "1,x"`},
		{"new?people=1,3", "", 400, "no seat 3"},
		{"show?people=record&level=best", square, 400, `"best"`},
		{"show?hint=A", square, 400, `hint is "A"`},
		{"show?hint=A-Z", square, 400, "no such star"},
		{"look?lines=1", square, 400, "from 0 to 0"},
		{"play?move=A-B", square + "result: Player 2 resigns", 400, "resigned"},
		{"reply?seat=2", square + "result: Player 2 resigns", 400, "not the computer's turn"},
	} {
		if v, status := post(t, base, test.path, test.record); status != test.status || !strings.Contains(v.Error, test.cause) {
			t.Errorf("%s: %d %q, want %d with %q", test.path, status, v.Error, test.status, test.cause)
		}
	}
}

func TestARecordThatIsReturnedIsTakenBack(t *testing.T) {
	base := serve(t, time.Second)
	short, _ := post(t, base, "show", "note: x\n"+square)
	full := "note: x" + strings.Repeat("x", maxBody-len(short.Record)) + "\n" + square
	v, _ := post(t, base, "show", full)
	if again, status := post(t, base, "show", v.Record); len(v.Record) != maxBody || status != http.StatusOK || again.Record != v.Record {
		t.Errorf("a record of %d bytes comes back with status %d: %s", len(v.Record), status, again.Error)
	}

	for name, test := range map[string]struct{ path, record string }{
		"one line more":            {"play?move=A-B", full},
		"the computer's line":      {"reply?seat=2", full},
		"short steps":              {"show", square + "moves:\n" + strings.Repeat("AA rejected\n", maxBody/13)},
		"with a rejection":         {"play?move=A-A", square + "moves:\n" + strings.Repeat("AA rejected\n", maxBody/13)},
		"past the library's limit": {"show", "note: " + strings.Repeat("\x7f", maxBody-len(square)-7) + "\n" + square},
	} {
		if v, status := post(t, base, test.path, test.record); status != 413 || v.Record != "" || !strings.Contains(v.Error, "in full") {
			t.Errorf("%s: status %d and a record of %d bytes: %s", name, status, len(v.Record), v.Error)
		}
	}
}

func TestTheWaitForACoreIsBounded(t *testing.T) {
	for busy, want := range map[time.Duration]int{maxWait - time.Second: 200, maxWait + time.Second: 503} {
		synctest.Test(t, func(t *testing.T) {
			s := server{think: time.Second, maxStars: 8, working: make(chan struct{}, 1)}
			s.working <- struct{}{}
			defer time.AfterFunc(busy, func() { <-s.working }).Stop()
			response := httptest.NewRecorder()
			s.handle(start, show)(response, httptest.NewRequest("POST", "/api/new", nil))
			told := response.Header().Get("Retry-After") != "" && strings.Contains(response.Body.String(), `"error":"the server is busy`)
			if response.Code != want || told != (want == 503) {
				t.Errorf("busy for %v: status %d, want %d: %.80s", busy, response.Code, want, response.Body)
			}
		})
	}
}

func TestRoutes(t *testing.T) {
	for _, test := range []struct {
		method, path, site string
		status             int
	}{
		{"GET", "/", "none", 200}, {"GET", "/app.js", "same-origin", 200}, {"GET", "/style.css", "same-origin", 200},
		{"GET", "/board.js", "same-origin", 200}, {"GET", "/walkthroughs?lang=zh", "none", 200}, {"GET", "/walkthroughs?lang=fr", "none", 400},
		{"GET", "/main.go", "none", 404}, {"GET", "/api/new", "none", 405}, {"POST", "/api/new", "cross-site", 403},
	} {
		request, response := httptest.NewRequest(test.method, test.path, nil), httptest.NewRecorder()
		request.Header.Set("Sec-Fetch-Site", test.site)
		if must(Handler(Config{})).ServeHTTP(response, request); response.Code != test.status || response.Body.Len() == 0 {
			t.Errorf("%s %s from %s: status %d, want %d", test.method, test.path, test.site, response.Code, test.status)
		}
	}
}

func TestUnderAPrefix(t *testing.T) {
	for _, stripped := range []string{"/games/triangles", "/games/triangles/"} {
		mux := http.NewServeMux()
		mux.Handle("/games/", http.StripPrefix(stripped, must(Handler(Config{}))))
		server := httptest.NewServer(mux)
		defer server.Close()
		if v, status := post(t, server.URL+"/games/triangles", "new", ""); status != http.StatusOK || v.Stars != 8 {
			t.Errorf("less %s: status %d", stripped, status)
		}
		for _, page := range []string{stripped, "/games/triangles/", "/games/triangles/app.js", "/games/triangles/walkthroughs"} {
			response, err := http.Get(server.URL + page)
			if err != nil {
				t.Fatal(err)
			}
			if err := response.Body.Close(); err != nil || response.StatusCode != http.StatusOK || !strings.HasPrefix(response.Request.URL.Path, "/games/triangles/") {
				t.Errorf("%s less %s: status %d at %s", page, stripped, response.StatusCode, response.Request.URL)
			}
		}
	}
}

func TestRulesOfYourOwn(t *testing.T) {
	worth := func(*triangles.Board, triangles.Triangle) int { return 5 }
	for _, name := range []string{"five, or <more> (a+)", "area", "covering"} {
		base := serveWith(t, Config{Rules: triangles.Rules{Name: name, ExtraMove: true, Worth: worth}})
		for path, want := range map[string]map[string]string{
			"new": {name: "", "extra-move": ""}, "new?variant=connected": {"connected": ""},
			"new?variant=" + url.QueryEscape("players 3,"+name+" "): {name: "", "players": "3"},
		} {
			if v, _ := post(t, base, path, ""); !maps.Equal(v.Words, want) {
				t.Errorf("%s: %v, %s", path, v.Words, v.Error)
			}
		}
		started, _ := post(t, base, "new?stars=3", "")
		v := started
		for _, move := range []string{"A-B", "B-C", "A-C"} {
			v, _ = post(t, base, "play?level=human&move="+move, v.Record)
		}
		if v.Players[0].ScoreText != "5" || v.Lines[2].Why != "A-B-C is worth 5 points." {
			t.Errorf("%s: %+v, %s", name, v.Lines, v.Error)
		}
		if v, _ := post(t, base, "new?variant=connected,"+url.QueryEscape(name), ""); !strings.Contains(v.Error, "mixes only with") {
			t.Errorf("%s with a word: %q", name, v.Error)
		}
	}
	for _, bad := range []Config{{Think: -1}, {Rules: triangles.Rules{Worth: worth}}, {Rules: triangles.Rules{Name: "variant area", Worth: worth}}} {
		if _, err := Handler(bad); err == nil || !strings.HasPrefix(err.Error(), "web: ") {
			t.Errorf("%+v: %v", bad, err)
		}
	}
}

func TestAPlayerIsRefusedInTheirLanguage(t *testing.T) {
	base := serve(t, time.Second)
	for _, test := range []struct{ path, record, chinese string }{
		{"new?variant=first-to+0", "", "“先到先赢”需要 1 到"},
		{"new?variant=lines+1,000", "", "只能填整数"},
		{"show?", "", "文件是空的"},
		{"show?", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "不是文本"},
		{"show?", square + "E 1.5 0\n", "6: 这一行不符合"},
		{"show?", square + "E 0 0\n", "同一个位置"},
		{"show?", square + "===\n" + square, "第二局"},
		{"show?", "rules: 我的\n" + square, "需要规则"},
		{"show?", square + "moves: AC BD", "第2步与规则不符"},
		{"show?", square + "result: draw", "结果不对"},
		{"show?", "variant: max-length 9\n" + square + "drawn: AC", "开局时"},
		{"show?", strings.Repeat("#", maxBody+1), "超过"},
		{"play?move=A-C", "variant: max-length 9\nstars: (0,0) (3,0) (30,40) (0,3)", "A-C 长 50，而上限是 9。"},
	} {
		v, _ := post(t, base, test.path+"&name=1&lang=zh", test.record)
		if !strings.Contains(v.Error, test.chinese) || regexp.MustCompile(`[a-z]`).MatchString(v.Error) {
			t.Errorf("%s %.30q: %q, want %q", test.path, test.record, v.Error, test.chinese)
		}
		if v, _ = post(t, base, test.path, test.record); v.Error == "" || regexp.MustCompile(`hook|RunWith|\bGo\b|triangles:|replay:`).MatchString(v.Error) {
			t.Errorf("%s %.30q: %q", test.path, test.record, v.Error)
		}
	}
}

func TestALongScheduleIsNotReadAgainForEachLine(t *testing.T) {
	g := must(triangles.NewGame(must(triangles.Scatter(30, 1)), must(variant.Parse("lines"+strings.Repeat(" 1", 50_000)))))
	allocated := func(lines int) uint64 {
		for g.Len() < lines {
			must(g.Play(g.LegalMoves()[0]))
		}
		var record bytes.Buffer
		must(replay.FromGame(g).WriteTo(&record))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		response := httptest.NewRecorder()
		must(Handler(Config{})).ServeHTTP(response, httptest.NewRequest("POST", "/api/show", &record))
		runtime.ReadMemStats(&after)
		if response.Code != http.StatusOK {
			t.Fatalf("status %d", response.Code)
		}
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := allocated(1), allocated(60); many > 2*few {
		t.Errorf("%d bytes for one line, and %d for sixty", few, many)
	}
}
