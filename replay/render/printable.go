package render

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/triangles/triangles/internal/phrase"
)

// Printable returns text in a form that cannot steer a terminal, break a line,
// reorder its neighbours or spoil an XML file. Control characters, direction
// controls and bytes that are not UTF-8 become Go escapes such as \x1b and \n.
// All else is kept. The package does this to every title and note itself.
func Printable(text string) string { return phrase.Printable(text) }

// paragraphs splits a note at its line breaks, and makes the parts printable.
func paragraphs(note string) []string {
	var parts []string
	for line := range strings.Lines(note) {
		line = strings.TrimSpace(strings.ReplaceAll(line, "\t", " "))
		if line != "" {
			parts = append(parts, Printable(line))
		}
	}
	return parts
}

// wrap breaks text into lines of at most so many columns: at a space, or before
// a Chinese character, which keeps punctuation off the start of a line.
func wrap(text string, columns int) []string {
	var lines []string
	for text != "" {
		end := len(text)
		var lastBreak, used int
		for i, r := range text {
			if r == ' ' || unicode.Is(unicode.Han, r) {
				lastBreak = i
			}
			used += phrase.Cells(string(r))
			if used > columns {
				end = cmp.Or(lastBreak, i)
				break
			}
		}
		lines = append(lines, strings.TrimRight(text[:end], " "))
		text = strings.TrimLeft(text[end:], " ")
	}
	return lines
}
