package render

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Printable returns text in a form that cannot steer a terminal, break a line,
// reorder its neighbours or spoil an XML file. Control characters, direction
// controls and bytes that are not UTF-8 become Go escapes such as \x1b and \n.
// All else is kept. The package does this to every title and note itself.
func Printable(text string) string {
	var b strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		char := text[:size]
		if r == utf8.RuneError && size == 1 ||
			unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
			char = strings.Trim(strconv.QuoteToASCII(char), `"`)
		}
		b.WriteString(char)
		text = text[size:]
	}
	return b.String()
}

// paragraphs splits a note at its line breaks, and makes the parts printable.
func paragraphs(note string) []string {
	var parts []string
	for line := range strings.Lines(note) {
		if line = strings.TrimSpace(strings.ReplaceAll(line, "\t", " ")); line != "" {
			parts = append(parts, Printable(line))
		}
	}
	return parts
}

// cells returns how many columns of a terminal the text takes.
func cells(text string) int {
	n := 0
	for _, r := range text {
		n += runeCells(r)
	}
	return n
}

func runeCells(r rune) int {
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// wrap breaks text into lines of at most so many columns: at a space, or before
// a Chinese character, which keeps punctuation off the start of a line.
func wrap(text string, columns int) []string {
	var lines []string
	for text != "" {
		end, lastBreak, used := len(text), 0, 0
		for i, r := range text {
			if r == ' ' || unicode.Is(unicode.Han, r) {
				lastBreak = i
			}
			if used += runeCells(r); used > columns {
				end = i
				if lastBreak > 0 {
					end = lastBreak
				}
				break
			}
		}
		lines = append(lines, strings.TrimRight(text[:end], " "))
		text = strings.TrimLeft(text[end:], " ")
	}
	return lines
}
