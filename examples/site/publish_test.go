package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// contents returns the text of each file under a folder, by its path.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	all := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			text, _ := os.ReadFile(filepath.Join(dir, name))
			all[name] = string(text)
		}
		return err
	}))
	return all
}

func put(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		name = filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(name), 0o700))
		check(t, os.WriteFile(name, []byte(text), 0o600))
	}
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	slices.Sort(want)
	if got := slices.Sorted(maps.Keys(contents(t, dir))); !slices.Equal(got, want) {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

// endRows does to a folder what git may do in a clone.
func endRows(t *testing.T, dir, end string) {
	t.Helper()
	for name, text := range contents(t, dir) {
		put(t, dir, map[string]string{name: strings.NewReplacer("\r\n", end, "\n", end).Replace(text)})
	}
}

const testPage = "<script src=\"./app.js\">\n"

func version(n int) map[string][]byte {
	return map[string][]byte{"app.js": fmt.Appendln(nil, "app", n)}
}

func script(n int) string { return nameFor(version(n)) + "/app.js" }

func upload(t *testing.T, dir string, n int) {
	t.Helper()
	check(t, publish(dir, []byte(testPage), version(n)))
	if page := contents(t, dir)["index.html"]; !strings.Contains(page, `"./`+script(n)+`"`) {
		t.Errorf("the page of build %d is %q", n, page)
	}
}

// wantRefused publishes a build, and wants an error that names a file, and no change.
func wantRefused(t *testing.T, dir string, n int, name string) {
	t.Helper()
	before := contents(t, dir)
	err := publish(dir, []byte(testPage), version(n))
	if after := contents(t, dir); err == nil || !strings.Contains(err.Error(), name) || !maps.Equal(before, after) {
		t.Errorf("with %s in the way: %v, leaving %q", name, err, after)
	}
}

func TestTheBuildBeforeTheNewOneStays(t *testing.T) {
	for _, end := range []string{"\n", "\r\n"} {
		dir := filepath.Join(t.TempDir(), "new")
		upload(t, dir, 1)
		for _, step := range [][2]int{{1, 2}, {2, 3}, {2, 3}, {3, 2}, {2, 4}} {
			endRows(t, dir, end)
			upload(t, dir, step[1])
			wantFiles(t, dir, "index.html", script(step[0]), script(step[1]))
		}
	}
}

func TestAUsersFilesAreLeftAlone(t *testing.T) {
	dir := t.TempDir()
	theirs := map[string]string{"CNAME": "a", "app.js": "b", "0123456789abcdef/app.js": "c", listName: "d"}
	put(t, dir, theirs)
	for n := range 5 {
		upload(t, dir, n)
		if n < 2 { // a build that is edited, and one with a file added
			theirs[script(n)+strings.Repeat(".mine", n)] = "e"
			put(t, dir, theirs)
		}
	}
	wantFiles(t, dir, append(slices.Collect(maps.Keys(theirs)), "index.html", script(1), script(3), script(4))...)
	for name, text := range theirs {
		if got := contents(t, dir)[name]; got != text {
			t.Errorf("%s is now %q", name, got)
		}
	}
}

func TestAnEditedPageIsNotReplaced(t *testing.T) {
	dir := t.TempDir()
	upload(t, dir, 1)
	upload(t, dir, 2)
	page := contents(t, dir)["index.html"]
	for _, edited := range []string{"by hand", "<p>" + page, page + "<p>", strings.Replace(page, "script", "img", 1)} {
		put(t, dir, map[string]string{"index.html": edited})
		wantRefused(t, dir, 3, "index.html")
	}
	// With the page moved away, nothing tells which build visitors have.
	check(t, os.Remove(filepath.Join(dir, "index.html")))
	upload(t, dir, 3)
	wantFiles(t, dir, "index.html", script(1), script(2), script(3))
}

func TestABuildIsCompletedButNeverChanged(t *testing.T) {
	dir := t.TempDir()
	upload(t, dir, 1)
	check(t, os.Remove(filepath.Join(dir, script(1))))
	upload(t, dir, 1)
	wantFiles(t, dir, "index.html", script(1))
	put(t, dir, map[string]string{script(1): "by hand"})
	wantRefused(t, dir, 1, "app.js")
}

func TestAFailedRunLeavesTheOldSite(t *testing.T) {
	dir := t.TempDir()
	upload(t, dir, 1)
	upload(t, dir, 2)
	before := contents(t, dir)
	err := publish(dir, []byte(testPage), map[string][]byte{"app.js": []byte("app"), "no/such/folder": nil})
	if entries, _ := os.ReadDir(dir); err == nil || len(entries) != 3 || !maps.Equal(before, contents(t, dir)) {
		t.Errorf("%v, leaving %v", err, entries)
	}
	check(t, os.Chmod(filepath.Join(dir, "index.html"), 0o400))
	wantRefused(t, dir, 3, "index.html")
}

func TestALinkAndAModeSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege, and files have no such mode")
	}
	dir, target := t.TempDir(), filepath.Join(t.TempDir(), "page.html")
	check(t, os.Symlink(target, filepath.Join(dir, "index.html")))
	upload(t, dir, 1)
	check(t, os.Chmod(target, 0o640))
	upload(t, dir, 2)
	link, _ := os.Readlink(filepath.Join(dir, "index.html"))
	info, err := os.Stat(target)
	check(t, err)
	if link != target || info.Mode() != 0o640 {
		t.Errorf("the link leads to %q, and the mode is %v", link, info.Mode())
	}
}

// format1Site writes a site as release 4 did, from files whose rows have some end.
func format1Site(t *testing.T, end string) string {
	dir := t.TempDir()
	list := "# The files of this Triangles site. Writing the site again replaces them, unless they have changed.\n"
	for _, name := range []string{"app.js", "index.html", "style.css"} {
		put(t, dir, map[string]string{name: name + end})
		list += fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(name+end)), name)
	}
	put(t, dir, map[string]string{"triangles-site.txt": list, "CNAME": "mine"})
	return dir
}

func TestASiteOfFormat1IsRenewed(t *testing.T) {
	for _, ends := range [][2]string{{"\n", "\n"}, {"\n", "\r\n"}, {"\r\n", "\n"}} {
		dir := format1Site(t, ends[0])
		endRows(t, dir, ends[1])
		put(t, dir, map[string]string{"style.css": "by hand"})
		for range 2 {
			upload(t, dir, 1)
			wantFiles(t, dir, "index.html", "CNAME", "style.css", script(1), "app.js", listName)
		}
		upload(t, dir, 2)
		wantFiles(t, dir, "index.html", "CNAME", "style.css", script(1), script(2))
	}
	dir := format1Site(t, "\n")
	put(t, dir, map[string]string{"index.html": "by hand"})
	wantRefused(t, dir, 1, "index.html")
}
