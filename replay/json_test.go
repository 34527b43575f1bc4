package replay_test

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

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

func TestRecordsSurviveJSON(t *testing.T) {
	mustSurviveJSON(t, replay.Walkthroughs())
	mustSurviveJSON(t, replay.Record{})
	mustSurviveJSON(t, replay.Record{
		Names: []string{}, Setup: triangles.Setup{Lines: []triangles.Move{}},
		Steps: []replay.Step{{Move: triangles.Move{A: math.MaxInt, B: math.MinInt}}, {Move: triangles.Move{A: -1, B: 0}}},
	})
	rapid.Check(t, func(t *rapid.T) {
		record := anyRecord(t)
		before := mustWrite(t, record)
		if mustSurviveJSON(t, record); mustWrite(t, record) != before {
			t.Fatalf("the record has changed")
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

func TestBadJSONChangesNothing(t *testing.T) {
	for _, data := range []string{
		`[]`, `{"Title":"x","Steps":[{"Move":"A"}]}`, `{"Steps":[{"Outcome":{"Rejected":true,"Reason":"too long"}}]}`,
		`{"Steps":[{"Outcome":{"Reason":7}}]}`, `{"Title":"x","Quoted":true}`, `{"Setup":{"lines":["Star(-x)-A"]}}`,
	} {
		record := mustParse(t, clean)
		if err := json.Unmarshal([]byte(data), record); err == nil || mustWrite(t, record) != clean {
			t.Errorf("%s: %v", data, err)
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
	mustSurviveJSON(t, mustFind(t, replay.Stress(engineWith(drawnTwiceReversed), 1, 20)))
}

func TestEmbeddedValuesKeepTheirNeighbours(t *testing.T) {
	type (
		step struct {
			replay.Step
			Mine                       int
			MarshalJSON, UnmarshalJSON struct{} `json:"-"`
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
	mustSurviveJSON(t, &step{Step: replay.Step{Move: line, Player: 2}, Mine: 7})
	mustSurviveJSON(t, &outcome{Outcome: replay.Outcome{Triangles: 2}, Mine: 7})
	mustSurviveJSON(t, &verdict{Verdict: replay.Verdict{Turn: triangles.Turn{Move: line}, Scores: []int{1, 0}}, Mine: 7})
	mustSurviveJSON(t, &rejection{MoveError: triangles.MoveError{Move: line, Line: line, Over: true}, Mine: 7})
}
