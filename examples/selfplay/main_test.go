package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestItPrintsATableAndAPicture(t *testing.T) {
	var out strings.Builder
	if err := run(&out); err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile(`(?m)^(?:false|true) +(\d+) +(\d+) +(\d+) +[-+]\d.* to .*$`).FindAllStringSubmatch(out.String(), -1)
	if len(rows) != 2 || !strings.Contains(out.String(), "Game over") {
		t.Fatalf("want two rows and a finished game:\n%s", &out)
	}
	for _, row := range rows {
		games := 0
		for _, cell := range row[1:] {
			count, _ := strconv.Atoi(cell)
			games += count
		}
		if games != 200 {
			t.Errorf("%d games in %q, want each of 100 boards from both seats", games, row[0])
		}
	}
}
