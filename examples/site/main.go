// Site writes the browser game into a folder of static files, which any file host can
// serve under any path. The game then runs in the visitor's browser, with no server.
//
// Usage:
//
//	site [-main PACKAGE] DIR
//
// It needs the go command. Without -main, it writes the standard game. PACKAGE is a program
// in your module that calls web.ServeWorker, as the folder "game" here does.
//
// It writes index.html, and a folder that is named for its content and holds the rest. It
// replaces or removes only what it wrote itself. The exit status is 2 for bad usage, and 1
// for any other error.
package main

// Nothing here imports examples/internal/cli, whose dependencies a user's go.sum may lack.
import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/triangles/triangles/replay/render"
)

const usage = `Usage: site [-main PACKAGE] DIR

Writes the browser game into the folder DIR, as static files for any file host.

`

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
	page, files, err := build(*program)
	if err != nil {
		log.Fatal(err)
	}
	if err := publish(dir, page, files); err != nil {
		log.Fatal(render.Printable(err.Error()))
	}
	if _, err := fmt.Printf("Wrote the site into %s\n", render.Printable(dir)); err != nil {
		log.Fatal("cannot write to standard output: ", errors.Unwrap(err))
	}
}
