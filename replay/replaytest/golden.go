package replaytest

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/hooks"
	"github.com/triangles/triangles/replay"
)

// Golden pins your rules to a file of games. It replays those games under your rules, and
// fails if one goes differently. The failure shows the game, the step and a diff.
//
// If the file is missing, Golden writes it and fails. The file has the lines of the
// walkthroughs and some seeded games, as your rules play them. Each step that departs from
// the standard game has a comment that says how and why. Read the file, commit it, and run
// the test again.
//
// Once the file exists, Golden plays only the games in it, and never changes it. To accept a
// change of your rules, delete the file.
//
// The options [replay.Against], [replay.Games] and [replay.Within] choose the games when the
// file is written. [replay.Ignore] leaves aspects out when it is replayed.
func Golden(t *testing.T, rules triangles.Rules, file string, options ...replay.Option) {
	t.Helper()
	var set settings
	onlyValidate := func(s *settings) {
		set = *s
		s.Handle = func(part) {}
	}
	if _, err := (replay.Comparison{Rules: &rules}).Run(append(slices.Clip(options), onlyValidate)...); err != nil {
		t.Fatal(err)
	}
	if set.Stream != nil {
		t.Fatal("replaytest: Golden takes its records from Against, not AgainstEach")
	}
	text, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		if err := create(file, rules, set); err != nil {
			t.Fatalf("replaytest: cannot write %s: %v", file, err)
		}
		t.Errorf("%s was missing, and has been written. Read it to see that the rules play as you mean them to, commit it, and run the test again.", file)
		return
	}
	if err != nil {
		t.Fatal("replaytest: ", err)
	}
	records, err := parseGames(text)
	if err != nil {
		t.Fatalf("%s: %v. To have the file written again, delete it.", file, err)
	}
	// The first record has the rules' own ExtraMove. If that is off, a record that has it
	// on asks for it, as two of the walkthroughs do.
	pinned := records[0].Rules
	for _, record := range records {
		record.Rules.ExtraMove = rules.ExtraMove || record.Rules.ExtraMove && !pinned.ExtraMove
	}
	t.Run(filepath.Base(file), func(t *testing.T) {
		t.Helper()
		passed := run(t, replay.Comparison{Rules: &rules}, "-file +rules", []replay.Option{replay.Against(records...), replay.Ignore(set.Ignored...)})
		if was, is := describe(pinned), describe(rules); passed && was != is {
			t.Errorf("the games go as before, but the file is for other rules (-file +rules):\n%s", diff(was, is))
		}
		if t.Failed() {
			t.Logf("If the rules are meant to have changed, delete %s and run the test again.", file)
		}
	})
}

// describe names some rules with their options, whether or not they have their hooks.
func describe(rules triangles.Rules) string {
	if rules.Players == 2 {
		rules.Players = 0
	}
	return explain.New(hooks.NameOnly(rules)).Name()
}

func parseGames(text []byte) (records []*replay.Record, _ error) {
	steps := 0
	for record, err := range replay.ParseAll(bytes.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		records = append(records, record)
		steps += len(record.Steps)
	}
	if steps == 0 {
		return nil, errors.New("it has no game")
	}
	return records, nil
}

// create writes a new file, or leaves none.
func create(name string, rules triangles.Rules, set settings) error {
	games, err := gamesToPin(rules, set)
	if err != nil {
		return err
	}
	text, err := format(rules, games)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(name))
	}
	return nil
}
