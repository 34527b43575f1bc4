package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestOnlyAProgramThatServesTheWorkerIsBuilt(t *testing.T) {
	programs := map[string]string{"../selfplay": "calls web.ServeWorker", "../../web": "package main", "../...": "one package", "./missing": "cannot be built"}
	if !testing.Short() {
		programs["../customrules"] = "never calls web.ServeWorker" // it has a Handler
	}
	for program, want := range programs {
		if _, _, err := build(program); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", program, err)
		}
	}
}

func run(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
}

// userModule returns a new module that has the library, and one program.
func userModule(t *testing.T, program string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the game")
	}
	root, err := filepath.Abs("../..")
	check(t, err)
	sums, err := os.ReadFile("../../go.sum")
	check(t, err)
	dir := t.TempDir()
	put(t, dir, map[string]string{
		"go.mod":       fmt.Sprintf("module user\ngo 1.26.0\nrequire %[1]s v0.0.0\nreplace %[1]s => %q\n", library, root),
		"go.sum":       string(sums),
		"game/main.go": program,
		"LICENSE":      "The user's own terms",
	})
	run(t, dir, "go", "mod", "tidy")
	return dir
}

// wantWholeSite returns the files of the one build in a site, by name.
func wantWholeSite(t *testing.T, dir string) map[string]string {
	t.Helper()
	all, files := contents(t, dir), map[string]string{}
	for name, content := range all {
		files[path.Base(name)] = content
		if strings.HasPrefix(path.Base(name), ".") || name != "index.html" && !strings.Contains(all["index.html"], path.Dir(name)+"/app.js") {
			t.Errorf("the site has %s", name)
		}
	}
	for _, notice := range []string{"== Go ==\n\nCopyright", "== golang.org/x/text ==\n\nCopyright", "The Triangles Authors"} {
		if strings.Count(files["licenses.txt"], notice) != 1 || strings.Contains(files["licenses.txt"], "own terms") {
			t.Errorf("want %q once, and not the user's terms, in:\n%s", notice, files["licenses.txt"])
		}
	}
	if !isWhole([]byte(files["game.wasm"])) || files["worker.js"] == "" {
		t.Error("the site lacks its game")
	}
	return files
}

func TestAnInstalledSiteWorksAnywhere(t *testing.T) {
	first := userModule(t, "package main\nimport _ \""+library+"\"\nfunc main() {}\n")
	bin, empty := t.TempDir(), t.TempDir()
	run(t, ".", "go", "build", "-o", bin, ".")
	for _, dir := range []string{empty, first} {
		run(t, dir, filepath.Join(bin, "site"), "public")
	}
	if !maps.Equal(wantWholeSite(t, filepath.Join(empty, "public")), wantWholeSite(t, filepath.Join(first, "public"))) {
		t.Error("the two sites differ")
	}
}

func TestTheManualsCommandForAVendorFolder(t *testing.T) {
	dir := userModule(t, contents(t, "game")["main.go"])
	run(t, dir, "go", "mod", "vendor")
	put(t, dir, map[string]string{
		"vendor/" + library + "/web/page/.DS_Store": "junk",
		".git/HEAD": "git refuses this, as it does a checkout that another user owns",
	})
	t.Setenv("GOFLAGS", os.Getenv("GOFLAGS")+" -buildvcs=auto")
	const command = "go run -mod=mod " + library + "/examples/site -main ./game public"
	if manual, _ := os.ReadFile("../../docs/publishing.md"); !strings.Contains(string(manual), command) {
		t.Errorf("the manual lacks %q", command)
	}
	run(t, dir, "go", strings.Fields(command)[1:]...)
	wasm := []byte(wantWholeSite(t, filepath.Join(dir, "public"))["game.wasm"])
	for size := 0; size < len(wasm)-100; size += 1 + size/100 {
		if isWhole(wasm[:size]) {
			t.Errorf("%d of %d bytes pass for the whole game", size, len(wasm))
		}
	}

	// A page that does not mark its own files would never find them.
	put(t, dir, map[string]string{"vendor/" + library + "/web/page/index.html": `<script src="app.js">`})
	t.Chdir(dir)
	if _, _, err := build("./game"); err == nil || !strings.Contains(err.Error(), "too old") {
		t.Errorf("with an older page: %v", err)
	}
}

func TestAGameThatIsCutShortIsAnError(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	// This go command writes the start of a file and reports no error, as Go's does on a full disk.
	bin := t.TempDir()
	const fake = "#!/bin/sh\nwhile [ \"$1\" != -o ]; do shift; done\nprintf '\\000asm\\001\\000\\000\\000\\013\\177" + library + "/web.ServeWorker' >\"$2\"\n"
	check(t, os.WriteFile(filepath.Join(bin, "go"), []byte(fake), 0o700))
	t.Setenv("PATH", bin)
	if _, err := (program{name: "./game"}).compile(); err == nil || !strings.Contains(err.Error(), "full") {
		t.Error(err)
	}
}
