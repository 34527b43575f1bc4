package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
)

const library = "github.com/triangles/triangles"

// A program is the package that runs in the page.
type program struct {
	name string
	dir  string // the folder of its module, or "" for the module that site runs in
}

// standardGame returns the game from the copy of the library that site was built from,
// as the folder that site runs in may have no module, or one that cannot build it.
func standardGame() (program, error) {
	game := program{name: library + "/examples/site/game"}
	_, thisFile, _, _ := runtime.Caller(0)
	root := filepath.Join(thisFile, "..", "..", "..")
	if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
		game.dir = root
		return game, nil
	}
	// That copy is gone, or -trimpath hides it. One that was downloaded can be had again.
	info, _ := debug.ReadBuildInfo() // every program of a module has it
	if info.Main.Sum == "" {
		if _, err := game.packages(); err != nil {
			return game, fmt.Errorf("the library's source is not at hand: run this in a clone, or run go install %s/examples/site@latest: %w", library, err)
		}
		return game, nil
	}
	out, err := program{dir: os.TempDir()}.goCommand("mod", "download", "-json", library+"@"+info.Main.Version)
	var module struct{ Dir, Error string }
	if json.Unmarshal([]byte(out), &module) == nil && module.Error != "" {
		err = errors.New(module.Error)
	}
	game.dir = module.Dir
	return game, err
}

// A goPackage is what "go list" says of a package.
type goPackage struct {
	Name, ImportPath, Dir string
	DepOnly               bool
	EmbedFiles            []string
	Module                struct {
		Path string
		Main bool
	}
}

// packages returns the program's own package and all that it is built from.
func (p program) packages() ([]goPackage, error) {
	// For these fields go does not ask git, which refuses a checkout that another user owns.
	out, err := p.goCommand("list", "-deps", "-json=Name,ImportPath,Dir,DepOnly,EmbedFiles,Module", "--", p.name)
	if err != nil {
		return nil, err
	}
	var all []goPackage
	for list := json.NewDecoder(strings.NewReader(out)); list.More(); {
		var next goPackage
		if err := list.Decode(&next); err != nil {
			return nil, err
		}
		all = append(all, next)
	}
	return all, nil
}

// compile returns the program as WebAssembly.
func (p program) compile() ([]byte, error) {
	dir, err := os.MkdirTemp("", "triangles-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // It is only a temporary folder.

	name, err := filepath.Abs(filepath.Join(dir, "game.wasm")) // go may run in another folder
	if err != nil {
		return nil, err
	}
	// The first two flags keep this machine's paths and repository out of what is published.
	if _, err := p.goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", name, "--", p.name); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(name)
	switch {
	case err != nil:
		return nil, err
	case !isWhole(wasm): // Go's linker reports no error when it runs out of room
		return nil, fmt.Errorf("the go command wrote only part of game.wasm: is the temporary folder %q full?", os.TempDir())
	case !bytes.Contains(wasm, []byte(library+"/web.ServeWorker")): // the linker drops what is never called
		return nil, fmt.Errorf("-main %q never calls web.ServeWorker", p.name)
	}
	return wasm, nil
}

// isWhole reports whether a WebAssembly file has all its sections. After a header, each is
// a byte for its kind, a length and that many bytes. The data is the last that a program needs.
func isWhole(wasm []byte) bool {
	const headerSize, dataKind = 8, 11
	hasData := false
	for rest := wasm[min(headerSize, len(wasm)):]; len(rest) > 0; {
		length, n := binary.Uvarint(rest[1:])
		if n <= 0 || length > uint64(len(rest)-1-n) {
			return false
		}
		hasData = hasData || rest[0] == dataKind
		rest = rest[1+n+int(length):]
	}
	return hasData
}

// goCommand runs the go command for js/wasm, and returns what it prints.
func (p program) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = p.dir
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	if p.dir != "" {
		cmd.Env = append(cmd.Env, "GOWORK=off") // the user's workspace need not have that module
	}
	out, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("the game cannot be built for the browser:\n%s", bytes.TrimSpace(failure.Stderr))
	}
	return strings.TrimSpace(string(out)), err
}
