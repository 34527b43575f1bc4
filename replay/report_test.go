package replay_test

import (
	"encoding/json"
	"testing"

	"github.com/triangles/triangles/replay"
)

func TestDifferenceAsJSON(t *testing.T) {
	d := replay.Difference{Record: "x", Step: 4, Aspect: replay.TurnOrder, Want: "Player 1", Got: "Player 2"}
	data, err := json.Marshal(d)
	if want := `{"Record":"x","Step":4,"Aspect":"turn order","Want":"Player 1","Got":"Player 2"}`; string(data) != want || err != nil {
		t.Errorf("got %s, %v; want %s", data, err, want)
	}
	var back replay.Difference
	if err := json.Unmarshal(data, &back); back != d || err != nil {
		t.Errorf("read back as %#v, %v", back, err)
	}
	if err := json.Unmarshal([]byte(`{"Aspect":"style"}`), &back); err == nil {
		t.Error("an unknown aspect was read")
	}
}
