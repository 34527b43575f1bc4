// Site writes the browser game into a folder of static files, which any file host can
// serve under any path. The game then runs in the visitor's browser, with no server.
//
// Usage:
//
//	site [-main PACKAGE] DIR
//
// Run it in a module that has this library. Without -main, it writes the standard game.
// PACKAGE is a program of yours that calls web.ServeWorker, as the folder "game" here does.
//
// It replaces the files of an earlier site that it wrote, and no other file. The exit
// status is 2 for bad usage, and 1 for any other error.
package main

// Nothing here imports examples/internal, whose dependencies a user's go.sum may lack.
import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/web"
)

const (
	library = "github.com/triangles/triangles"
	usage   = `Usage: site [-main PACKAGE] DIR

Writes the browser game into the folder DIR, as static files for any file host.

`
)

func main() {
	log.SetFlags(0)
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	program := flag.String("main", "", "your `package` that calls web.ServeWorker, like ./game (default: the standard game)")
	flag.Parse()
	dir := flag.Arg(0)
	if dir != "" { // people put the flag after the folder too
		_ = flag.CommandLine.Parse(flag.Args()[1:]) // it exits on an error
	}
	if dir == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	files, err := build(cmp.Or(*program, library+"/examples/site/game"))
	if err != nil {
		log.Fatal(err)
	}
	if err := publish(dir, files); err != nil {
		log.Fatal(render.Printable(err.Error()))
	}
	if _, err := fmt.Printf("Wrote the site into %s\n", render.Printable(dir)); err != nil {
		log.Fatal("cannot write to standard output: ", errors.Unwrap(err))
	}
}

// build returns the site's files by name.
func build(program string) (map[string][]byte, error) {
	files, err := pageFiles(program)
	if err != nil {
		return nil, err
	}
	files["game.wasm"], err = compile(program)
	if err != nil {
		return nil, err
	}
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	// This tells the page that it has no server, and how long the download is.
	size := fmt.Appendf(nil, `<html data-wasm-size="%d"`, len(files["game.wasm"]))
	files["index.html"] = bytes.Replace(files["index.html"], []byte("<html"), size, 1)

	handler, _ := web.Handler(web.Config{}) // the zero Config is valid
	for _, name := range []string{"walkthroughs.en.html", "walkthroughs.zh.html"} {
		page := httptest.NewRecorder()
		handler.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/"+name, nil))
		files[name] = page.Body.Bytes()
	}
	return files, nil
}

// pageFiles takes the page from the release that the program is built with, which need
// not be this one's.
func pageFiles(program string) (map[string][]byte, error) {
	name, err := goCommand("list", "-f", "{{.Name}}", "--", program)
	if err != nil {
		return nil, err
	}
	dir, err := goCommand("list", "-deps", "-f", `{{if eq .ImportPath "`+library+`/web"}}{{.Dir}}{{end}}`, "--", program)
	if err != nil {
		return nil, err
	}
	if name != "main" || dir == "" {
		return nil, fmt.Errorf("-main %q must be one package main that calls web.ServeWorker", program)
	}
	entries, err := os.ReadDir(filepath.Join(dir, "page"))
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		files[entry.Name()], err = os.ReadFile(filepath.Join(dir, "page", entry.Name()))
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func compile(program string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "triangles-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // It is only a temporary folder.
	name := filepath.Join(dir, "game.wasm")
	// The first two flags keep this machine's paths and repository out of what is published.
	if _, err := goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", name, "--", program); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(name)
	if err == nil && !bytes.Contains(wasm, []byte(library+"/web.ServeWorker")) { // the linker drops what is never called
		err = fmt.Errorf("-main %q never calls web.ServeWorker", program)
	}
	return wasm, err
}

// goCommand runs the go command for js/wasm, and returns what it prints.
func goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("the game cannot be built for the browser:\n%s", bytes.TrimSpace(failure.Stderr))
	}
	return strings.TrimSpace(string(out)), err
}
