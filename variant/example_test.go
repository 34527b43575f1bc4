package variant_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/variant"
)

func ExampleParse() {
	rules, err := variant.Parse("First to 40; area; extra move")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules.Name, rules.ExtraMove)
	fmt.Println(variant.Format(rules))
	// Output:
	// variant area, first-to 40 true
	// extra-move, area, first-to 40 <nil>
}

func ExampleRestore() {
	var rules triangles.Rules
	if err := json.Unmarshal([]byte(`{"name":"variant area"}`), &rules); err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules.Validate())

	rules, err := variant.Restore(rules)
	fmt.Println(rules.HasHooks(), err)
	// Output:
	// triangles: invalid rules: "variant area" has lost its hooks: variant.Restore brings them back
	// true <nil>
}
