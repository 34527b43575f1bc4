//go:build js && wasm

// Game is the program that runs inside a site's page. To publish rules of your own, copy
// this folder into your module, fill in the Config, and give the folder to site's -main flag.
package main

import (
	"log"

	"github.com/triangles/triangles/web"
)

func main() {
	log.Fatal(web.ServeWorker(web.Config{}))
}
