package replay_test

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

func mustSurviveJSON[T any](t failer, value T) {
	t.Helper()
	data, err := json.Marshal(value)
	var back T
	if err == nil {
		err = json.Unmarshal(data, &back)
	}
	if err != nil || !reflect.DeepEqual(value, back) {
		t.Fatalf("%v, with\n%s\nwhich comes back as\n%s", err, data, must(json.Marshal(back)))
	}
}

// hasUTF8Texts reports whether JSON can hold the record's texts.
func hasUTF8Texts(r *replay.Record) bool {
	texts := append([]string{r.Title, r.Date, r.Note, r.Rules.Name}, r.Names...)
	for _, step := range r.Steps {
		texts = append(texts, step.Comment)
	}
	return utf8.ValidString(strings.Join(texts, " "))
}

func TestRecordsSurviveJSON(t *testing.T) {
	mustSurviveJSON(t, replay.Walkthroughs())
	mustSurviveJSON(t, replay.Record{})
	mustSurviveJSON(t, replay.Record{
		Names: []string{},
		Steps: []replay.Step{{Move: triangles.Move{A: math.MaxInt, B: math.MinInt}}, {Move: triangles.Move{A: -1, B: 0}}},
	})
	rapid.Check(t, func(t *rapid.T) {
		record := anyRecord(t)
		if hasUTF8Texts(record) {
			mustSurviveJSON(t, record)
		}
	})
}

func TestJSONOfFormat2(t *testing.T) {
	got := string(must(json.Marshal(mustParse(t, full))))
	for _, want := range []string{
		`"Names":["Ann","","Al #2"]`, `"Setup":{"lines":["A-B","C-B"],"scores":[1,0,-2],"toMove":2}`,
		`"Reason":"crosses a line"`, `"Comment":"too early"`, `"Result":{"Over":false,"Winner":0,"Resigned":2}}`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
}

func TestRelease1sJSONReadsAndStays(t *testing.T) {
	names := must(filepath.Glob("testdata/release1/*.json"))
	if len(names) != 6 {
		t.Fatalf("found %d files", len(names))
	}
	for _, name := range names {
		data, want := readFile(t, name), mustParse(t, readFile(t, strings.TrimSuffix(name, "json")+"txt"))
		for _, step := range want.Steps {
			if step.Outcome != nil {
				step.Outcome.Reason = nil // which it lost
			}
		}
		var got replay.Record
		if err := json.Unmarshal([]byte(data), &got); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		mustEqual(t, want, &got)
		if again := string(must(json.Marshal(got))); again+"\n" != replace(data, `"Reason":{}`, `"Reason":null`) {
			t.Errorf("%s is now written as %s", name, again)
		}
	}
}

// mustReadAndStay reads JSON that a release wrote, and fails unless it is written the same again.
func mustReadAndStay[T any](t *testing.T, name string) (value T) {
	t.Helper()
	data := strings.TrimSpace(readFile(t, name))
	if err := json.Unmarshal([]byte(data), &value); err != nil || string(must(json.Marshal(value))) != data {
		t.Errorf("%s: %v, and it is now written as %s", name, err, must(json.Marshal(value)))
	}
	return value
}

func TestFormat2sJSONReadsAndStays(t *testing.T) {
	for _, folder := range []string{"testdata/release2/", "testdata/release3/"} {
		for _, name := range []string{"everything", "own-hooks"} {
			mustEqual(t, mustParse(t, readFile(t, folder+name+".txt")), mustReadAndStay[*replay.Record](t, folder+name+".json"))
		}
		mustReadAndStay[struct {
			Record   *replay.Record
			Verdicts []replay.Verdict
		}](t, folder+"replay.json")
		var s replay.Summary
		if err := json.Unmarshal([]byte(readFile(t, folder+"summary.json")), &s); err != nil || !strings.Contains(s.String(), "1 of 2 records agree") {
			t.Errorf("%s: %v, %v", folder, err, &s)
		}
	}
}

// This is the migration that the changelog gives.
func TestAQuotedRecordIsMigrated(t *testing.T) {
	data := []byte(readFile(t, "testdata/release3/quoted.json"))
	var r struct {
		replay.Record
		Quoted bool
	}
	err := json.Unmarshal(data, &r)
	if r.Quoted {
		unquote := func(text string) string { text, _ = strconv.Unquote(text); return text }
		r.Title, r.Date, r.Note, r.Rules.Name = unquote(r.Title), unquote(r.Date), unquote(r.Note), unquote(r.Rules.Name)
		for i := range r.Names {
			r.Names[i] = unquote(r.Names[i])
		}
		for i := range r.Steps {
			r.Steps[i].Comment = unquote(r.Steps[i].Comment)
		}
	}
	mustEqual(t, mustParse(t, readFile(t, "testdata/release3/quoted.txt")), must(&r.Record, err))
	_, shown, _ := strings.Cut(readFile(t, "../CHANGELOG.md"), "  var r struct {")
	if shown, _, _ = strings.Cut(shown, "```"); shown == "" || !strings.Contains(squeezed(readFile(t, "json_test.go")), squeezed(shown)) {
		t.Errorf("the changelog has another migration:\n%s", shown)
	}
}

func TestBadJSONIsRefused(t *testing.T) {
	for _, data := range []string{
		`[]`, `{"Title":"x","Steps":[{"Move":"A"}]}`, `{"Steps":[{"Outcome":{"Rejected":true,"Reason":"too long"}}]}`,
		`{"Steps":[{"Outcome":{"Reason":7}}]}`, `{"Setup":{"lines":["Star(-x)-A"]}}`,
		`{"Stars":[{"x":null,"y":1}]}`, `{"Stars":[{"x":1}]}`, `{"Stars":[null]}`,
	} {
		if err := json.Unmarshal([]byte(data), new(replay.Record)); err == nil {
			t.Errorf("%s is read", data)
		}
	}
	if _, err := json.Marshal(replay.Outcome{Rejected: true, Reason: io.EOF}); !errors.Is(err, replay.ErrInvalidRecord) {
		t.Errorf("a reason from elsewhere: %v", err)
	}
}

func TestVerdictsAndReportsSurviveJSON(t *testing.T) {
	record := mustParse(t, square+"moves: AB BC CD DA\nAA rejected\nAB rejected 1:1\nAC")
	record.Steps[4].Move.A = -1
	played, err := replay.RunWith(record, triangles.Rules{Name: "huge", Worth: func(*triangles.Board, triangles.Triangle) int { return math.MaxInt }})
	if !errors.Is(played.Verdicts[6].Err, triangles.ErrScoreOverflow) {
		t.Fatalf("the last verdict is %v", played.Verdicts[6])
	}
	mustSurviveJSON(t, played.Verdicts)
	mustSurviveJSON(t, mustRun(t, replay.Walkthroughs()[1]).Verdicts)
	mustSurviveJSON(t, mustReport(t, err))
	mustSurviveJSON(t, mustReport(t, replay.CheckEngine(engineWith(linesMayCross))))
	mustSurviveJSON(t, mustFind(t, seededGames(engineWith(drawnTwiceReversed), 1, 20)))
}

func TestEmbeddedValuesKeepTheirNeighbours(t *testing.T) {
	type (
		step struct {
			replay.Step
			Mine int
		}
		record struct {
			replay.Record
			Mine int
		}
		pointer struct {
			*replay.Record
			Mine int
		}
		outcome struct {
			replay.Outcome
			Mine                       int
			MarshalJSON, UnmarshalJSON struct{} `json:"-"`
		}
		verdict struct {
			replay.Verdict
			Mine                       int
			MarshalJSON, UnmarshalJSON struct{} `json:"-"`
		}
		rejection struct {
			triangles.MoveError
			Mine                       int
			MarshalJSON, UnmarshalJSON struct{} `json:"-"`
		}
	)
	line := triangles.Join(0, 2)
	mustSurviveJSON(t, record{*mustParse(t, full), 7})
	mustSurviveJSON(t, pointer{mustParse(t, full), 7})
	mustSurviveJSON(t, &step{Step: replay.Step{Move: triangles.Move{A: 2, B: 0}, Player: 2}, Mine: 7})
	mustSurviveJSON(t, &outcome{Outcome: replay.Outcome{Triangles: 2}, Mine: 7})
	mustSurviveJSON(t, &verdict{Verdict: replay.Verdict{Turn: triangles.Turn{Move: line}, Scores: []int{1, 0}}, Mine: 7})
	mustSurviveJSON(t, &rejection{MoveError: triangles.MoveError{Move: line, Line: line, Over: true}, Mine: 7})
}

// squeezed drops indentation, blank lines, and the comment marks before an
// example's output.
func squeezed(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(line), "//")); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
