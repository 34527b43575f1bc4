package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Reword returns an error that matches err but has its own text.
func Reword(err error, format string, args ...any) error {
	return fmt.Errorf("%s%.0w", fmt.Sprintf(format, args...), err) // %.0w wraps, and prints nothing
}

// Quote makes text from outside fit for a message: quoted, free of control
// characters, and short however long the text is.
func Quote(text string) string { return QuoteAtMost(text, 60) }

// Whole is for a text that is all the user has to go by, such as an engine's last
// words. It stays as it is, unless it is huge or unsafe in a terminal.
func Whole(text string) string {
	const limit = 1 << 16
	unsafe := func(r rune) bool { return !strconv.IsGraphic(r) && r != '\n' && r != '\t' }
	if len(text) > limit || !utf8.ValidString(text) || strings.ContainsFunc(text, unsafe) {
		return QuoteAtMost(text, limit)
	}
	return text
}

// QuoteAtMost is [Quote] with another limit on the length.
func QuoteAtMost(text string, limit int) string {
	// The limit is on the quoted form, since an escape can take ten characters.
	width := 0
	for i, r := range text {
		if strconv.IsPrint(r) && r != utf8.RuneError {
			width++
		} else {
			width += len(strconv.QuoteRuneToASCII(r)) - len("''")
		}
		if width > limit {
			return strconv.Quote(text[:i]) + "..."
		}
	}
	return strconv.Quote(text)
}

// Items writes each item as fmt does, with a separator between each two.
func Items[T any](items []T, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, separator)
}

// Numbers is [Items] for integers, which it writes in digits whatever their type.
func Numbers[N ~int](numbers []N, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(int(n))
	}
	return strings.Join(texts, separator)
}

// Shorten cuts a text to 160 characters, and marks the cut.
func Shorten(text string) string {
	if short := fmt.Sprintf("%.160s", text); len(short) < len(text) {
		return short + "..."
	}
	return text
}

// Signed writes a mean with its sign and two decimals. One that rounds to 0 has a plus.
func Signed(mean float64) string {
	return strings.Replace(fmt.Sprintf("%+.2f", mean), "-0.00", "+0.00", 1)
}
