package replaytest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// Golden pins your rules to a file, and fails if they come to play otherwise. The failure
// names the game and the step. It catches any change that alters one in twenty ordinary
// games of up to 30 stars; the manual's page on checking says what lies outside that.
//
// If the file is missing, Golden writes it and fails. The file starts with a summary and some
// games to read, in which each step that departs from the standard game says how and why.
// It ends with a fingerprint of each of 200 seeded games. Read the file, commit it, and run
// the test again. If the environment variable CI is set, Golden fails without writing.
//
// Golden never changes a file that exists. To accept a change of your rules, delete the file.
//
// The options [replay.Against], [replay.Games] and [replay.Within] choose the games, and
// Golden fails if the file lacks any that they ask for. As in any check, Against leaves out the
// seeded games unless you also pass Games. [replay.Ignore] leaves aspects out.
func Golden(t *testing.T, rules triangles.Rules, file string, options ...replay.Option) {
	t.Helper()
	asked, walkthroughs := settingsOf(t, &rules, options...)
	records, seeds := slices.Collect(asked.Records), family{*asked.Games, asked.Within}
	settingsOf(t, nil, replay.Against(records...)) // those of AgainstEach may be invalid
	data, err := os.ReadFile(file)
	switch {
	case errors.Is(err, fs.ErrNotExist) && os.Getenv("CI") != "":
		t.Errorf("%s is missing. It is not written while CI is set, since a second run would then pass unread. Run the test without CI, and commit the file.", file)
		return
	case errors.Is(err, fs.ErrNotExist):
		if err := create(file, rules, records, seeds); err != nil {
			t.Fatalf("replaytest: cannot write %s: %v", file, err)
		}
		t.Errorf("%s was missing, and has been written. Read it to see that the rules play as you mean them to, commit it, and run the test again.", file)
		return
	case err != nil:
		t.Fatal("replaytest: ", err)
	}
	pinned, err := parseFile(data)
	if err == nil && (pinned.hasFingerprints || !walkthroughs) {
		err = pinned.covers(rules, records, seeds)
	}
	if err != nil {
		t.Fatalf("%s: %v. To renew the file, delete it and run the test again.", file, err)
	}
	t.Run(filepath.Base(file), func(t *testing.T) {
		t.Helper()
		pinned.check(t, rules, asked.Ignored)
		if t.Failed() {
			t.Logf("If the rules are meant to have changed, delete %s and run the test again.", file)
		} else if !pinned.hasFingerprints {
			t.Logf("%s has no fingerprints, and so misses many changes. To renew it, delete it and run the test again.", file)
		}
	})
}

func (f *goldenFile) check(t *testing.T, rules triangles.Rules, ignored []replay.Aspect) {
	t.Helper()
	options := []replay.Option{replay.Against(f.recordsUnder(rules)...), replay.Ignore(ignored...)}
	if !newCheck(t, replay.Comparison{Rules: &rules}, "-file +rules", options).run(t) {
		return
	}
	if f.fingerprints != nil {
		t.Run("fingerprints", func(t *testing.T) {
			t.Helper()
			changes := slices.Collect(f.changes(rules, ignored))
			if changes == nil {
				return
			}
			c := slices.MinFunc(changes, func(a, b change) int { return byEase(a.now, b.now, rules) })
			if c.now.err != nil {
				t.Fatal(c.now.err)
			}
			t.Errorf("%d of %d seeded games go otherwise. One of them is %s, which differs by step %d.", len(changes), len(f.fingerprints), c.now.title(), c.step)
			t.Error(c)
		})
	}
	if was, is := describe(f.rules), describe(rules); was != is {
		t.Errorf("the file is for other rules (-file +rules):\n%s", diff(was, is))
	}
}

// create writes a new file, or leaves none.
func create(name string, rules triangles.Rules, records []*replay.Record, seeds family) error {
	text, err := format(rules, records, seeds)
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
