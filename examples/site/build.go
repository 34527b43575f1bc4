package main

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/triangles/triangles/web"
)

// ownFile starts each address in index.html that leads to another of the site's files.
const ownFile = `="./`

// build returns index.html, and the other files of the site by name. With no name of
// a program, it builds the standard game.
func build(name string) (page []byte, files map[string][]byte, err error) {
	game := program{name: name}
	if name == "" {
		game, err = standardGame()
		if err != nil {
			return nil, nil, err
		}
	}
	packages, err := game.packages()
	if err != nil {
		return nil, nil, err
	}
	files, err = pageFiles(game, packages)
	if err != nil {
		return nil, nil, err
	}
	files["licenses.txt"], err = licenses(packages)
	if err != nil {
		return nil, nil, err
	}
	files["game.wasm"], err = game.compile()
	if err != nil {
		return nil, nil, err
	}
	root, err := game.goCommand("env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	files["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, nil, err
	}
	addWalkthroughs(files)

	// This tells the page that it has no server, and how long the download is.
	size := fmt.Appendf(nil, `<html data-wasm-size="%d"`, len(files["game.wasm"]))
	page = bytes.Replace(files["index.html"], []byte("<html"), size, 1)
	delete(files, "index.html")
	return page, files, nil
}

// pageFiles returns the files that package web embeds. It takes them from the release that
// the program is built with, which need not be this one's.
func pageFiles(game program, packages []goPackage) (map[string][]byte, error) {
	i := slices.IndexFunc(packages, func(p goPackage) bool { return p.ImportPath == library+"/web" })
	named := slices.DeleteFunc(slices.Clone(packages), func(p goPackage) bool { return p.DepOnly })
	if i < 0 || len(named) != 1 || named[0].Name != "main" {
		return nil, fmt.Errorf("-main %q must be one package main that calls web.ServeWorker", game.name)
	}
	files := map[string][]byte{}
	for _, name := range packages[i].EmbedFiles {
		content, err := os.ReadFile(filepath.Join(packages[i].Dir, name))
		if err != nil {
			return nil, err
		}
		files[path.Base(name)] = content
	}
	if !bytes.Contains(files["index.html"], []byte(ownFile)) {
		return nil, fmt.Errorf("your module's release of the library is too old for this program: run go get %s@latest", library)
	}
	return files, nil
}

func addWalkthroughs(files map[string][]byte) {
	handler, _ := web.Handler(web.Config{}) // the zero Config is valid
	for _, name := range []string{"walkthroughs.en.html", "walkthroughs.zh.html"} {
		page := httptest.NewRecorder()
		handler.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/"+name, nil))
		// On a site, the game's page is one folder up.
		files[name] = bytes.Replace(page.Body.Bytes(), []byte(`href="./"`), []byte(`href="../"`), 1)
	}
}
