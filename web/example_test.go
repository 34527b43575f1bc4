package web_test

import (
	"log"
	"net/http"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/web"
)

func ExampleHandler() {
	rules := triangles.Rules{
		Name: "quick game",
		Ends: func(p triangles.Position) bool { return p.Len() == 12 },
	}
	handler, err := web.Handler(web.Config{Rules: rules})
	if err != nil {
		log.Fatal(err)
	}
	http.Handle("/games/triangles/", http.StripPrefix("/games/triangles", handler))
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
