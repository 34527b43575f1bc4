package main

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		all[entry.Name()] = string(text)
	}
	return all
}

func site(version string) map[string][]byte {
	return map[string][]byte{"app.js": []byte("app " + version), "index.html": []byte("page " + version)}
}

func TestASiteReplacesOnlyItsOwnFiles(t *testing.T) {
	for _, c := range []struct {
		earlier bool
		theirs  string
		refused bool
	}{
		{false, "CNAME", false}, {true, "CNAME", false},
		{false, "index.html", true}, {true, "index.html", true}, {true, listName, true},
	} {
		dir := t.TempDir()
		if c.earlier {
			if err := publish(dir, site("1")); err != nil {
				t.Fatal(err)
			}
		}
		if err := os.WriteFile(filepath.Join(dir, c.theirs), []byte("by hand"), 0o600); err != nil {
			t.Fatal(err)
		}
		before := contents(t, dir)
		err := publish(dir, site("2"))
		after := contents(t, dir)
		if c.refused && (err == nil || !strings.Contains(err.Error(), c.theirs) || !maps.Equal(before, after)) {
			t.Errorf("%+v: %v, leaving %q", c, err, after)
		}
		if !c.refused && (err != nil || len(after) != 4 || after[c.theirs] != "by hand" || after["index.html"] != "page 2") {
			t.Errorf("%+v: %v, leaving %q", c, err, after)
		}
	}
}

func TestOnlyAProgramThatServesTheWorkerIsBuilt(t *testing.T) {
	programs := map[string]string{"../selfplay": "calls web.ServeWorker", "../../web": "package main", "./missing": "cannot be built"}
	if !testing.Short() {
		programs["../customrules"] = "never calls web.ServeWorker" // it has a Handler
	}
	for program, want := range programs {
		if _, err := build(program); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", program, err)
		}
	}
}
