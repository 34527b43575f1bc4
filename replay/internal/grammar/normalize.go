package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// normalize strips a line of its comment and of the variety that does not
// matter: what is left has one kind of dash, one kind of colon, half-width
// punctuation, and single spaces between its parts.
func normalize(line string) string {
	line = strings.Trim(line, " ") // a key's value starts with a space, and is mostly normal but for that
	if isNormal(line) {
		return line
	}
	var b strings.Builder
	b.Grow(len(line))
	space := false
	for _, r := range line {
		switch r = fold(r); {
		case r == '#':
			return b.String()
		case r == ' ':
			space = b.Len() > 0
		case r != invisible:
			if space {
				b.WriteByte(' ')
			}
			b.WriteRune(r)
			space = false
		}
	}
	return b.String()
}

// isNormal reports whether a trimmed line is plain ASCII that normalize would leave as it
// is, as nearly all that the library writes are.
func isNormal(line string) bool {
	for i := range len(line) {
		if c := line[i]; c < ' ' || c > '~' || c == '#' || c == '=' || c == ' ' && byteAt(line, i+1) <= ' ' {
			return false
		}
	}
	return true
}

// invisible is what fold makes of a character that takes no room, such as a
// byte order mark or a zero-width space.
const invisible = -1

// fold returns the plain character that r is a variety of.
func fold(r rune) rune {
	if r >= utf8.RuneSelf {
		if folded := width.LookupRune(r).Folded(); folded != 0 {
			r = folded
		}
	}
	switch {
	case r == '=' || r == '∶' || r == '︰' || r == '﹕':
		return ':'
	case unicode.IsSpace(r):
		return ' '
	case r < utf8.RuneSelf:
		return r
	case r == '、' || r == '。':
		// Not a full stop, which between digits would be a decimal point.
		return ','
	case r == '【':
		return '['
	case r == '】':
		return ']'
	case r == '│':
		return '|'
	case r == '•' || r == '◦' || r == '▪':
		return '*'
	case unicode.Is(unicode.Dash, r) || r == '─' || r == 'ー' || r == '→' || r == '↔':
		return '-'
	case unicode.Is(unicode.Cf, r):
		return invisible
	}
	return r
}

// indexFolded returns the index of the first character that is a variety of one of chars,
// which are punctuation, or -1.
func indexFolded(text, chars string) int {
	for i, r := range text {
		if r >= utf8.RuneSelf || r == '=' {
			r = fold(r)
		}
		for _, c := range chars {
			if r == c {
				return i
			}
		}
	}
	return -1
}

const digits = "0123456789"

func isBlank(r rune) bool   { return fold(r) == ' ' || fold(r) == invisible }
func isLetter(c byte) bool  { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool   { return '0' <= c && c <= '9' }
func inWord(c byte) bool    { return isLetter(c) || isDigit(c) || c == '_' }
func notInWord(r rune) bool { return r >= utf8.RuneSelf || !inWord(byte(r)) }

// byteAt returns 0 outside the text.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

// lower folds the case of ASCII letters only, so that offsets do not move.
func lower(text string) string {
	b := []byte(text)
	for i, c := range b {
		if 'A' <= c && c <= 'Z' {
			b[i] = c - 'A' + 'a'
		}
	}
	return string(b)
}

// cutPhrase returns what follows the first of the phrases that starts text, so
// "wins" must come before "win". A dash in a phrase stands for any run of
// dashes, underscores and spaces, or none.
func cutPhrase(text string, phrases ...string) (rest string, ok bool) {
	for _, phrase := range phrases {
		if phrase[0] != byteAt(text, 0) {
			continue
		}
		first, second, dashed := strings.Cut(phrase, "-")
		rest, ok = strings.CutPrefix(text, first)
		if ok && dashed {
			rest, ok = strings.CutPrefix(strings.TrimLeft(rest, "-_ "), second)
		}
		if ok {
			return rest, true
		}
	}
	return "", false
}

func startsWith(text string, phrases ...string) bool {
	_, ok := cutPhrase(text, phrases...)
	return ok
}
