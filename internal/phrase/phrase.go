// Package phrase makes text for people to read. A [Phrase] holds English and Chinese at once,
// and only the code that shows it chooses the [Language]. The other functions write numbers
// and lists, and make text from outside fit to show.
package phrase

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Phrase is a word, a clause or some sentences in both languages. The zero value says nothing.
type Phrase struct {
	english, chinese string
	args             []any
}

// New returns the phrase with two wordings. If there are arguments, the wordings are
// formats for [fmt.Sprintf], and an argument that is a Phrase appears in the same language.
func New(english, chinese string, args ...any) Phrase { return Phrase{english, chinese, args} }

// Verbatim returns a phrase that is the same in both languages, such as a name.
func Verbatim(text string) Phrase { return New(text, text) }

// English returns the text in English.
func (p Phrase) English() string { return p.format(p.english, Phrase.English) }

// Chinese returns the text in Chinese.
func (p Phrase) Chinese() string { return p.format(p.chinese, Phrase.Chinese) }

// A Language is one of the two. Package render offers it to users.
type Language int

// The languages.
const (
	English Language = iota
	Chinese
)

// In returns the text in a language.
func (p Phrase) In(language Language) string {
	if language == Chinese {
		return p.Chinese()
	}
	return p.English()
}

// AllIn is [Phrase.In] for each of several.
func AllIn(language Language, phrases []Phrase) (texts []string) {
	for _, p := range phrases {
		texts = append(texts, p.In(language))
	}
	return texts
}

// String returns the English.
func (p Phrase) String() string { return p.English() }

// IsZero reports whether the phrase says nothing.
func (p Phrase) IsZero() bool { return p.english == "" && p.chinese == "" }

func (p Phrase) format(wording string, inLanguage func(Phrase) string) string {
	if len(p.args) == 0 {
		return wording
	}
	args := append(make([]any, 0, 8), p.args...)
	for i, arg := range args {
		if inner, ok := arg.(Phrase); ok {
			args[i] = inLanguage(inner)
		}
	}
	return fmt.Sprintf(wording, args...)
}

// Capital returns the phrase with a capital letter at its start.
func (p Phrase) Capital() Phrase {
	english := p.English()
	first, size := utf8.DecodeRuneInString(english)
	return New(string(unicode.ToUpper(first))+english[size:], p.Chinese())
}

// Sentence makes a sentence of a clause.
func (p Phrase) Sentence() Phrase { return New("%s.", "%s。", p.Capital()) }

// Join puts sentences one after another.
func Join(sentences ...Phrase) Phrase { return List(New(" ", ""), sentences...) }

// List puts a separator between the items, and leaves out those that say nothing.
func List(separator Phrase, items ...Phrase) Phrase {
	var english, chinese []string
	for _, item := range items {
		if !item.IsZero() {
			english = append(english, item.English())
			chinese = append(chinese, item.Chinese())
		}
	}
	return New(strings.Join(english, separator.english), strings.Join(chinese, separator.chinese))
}

// Or returns the first of the phrases that says something.
func Or(phrases ...Phrase) Phrase {
	if i := slices.IndexFunc(phrases, func(p Phrase) bool { return !p.IsZero() }); i >= 0 {
		return phrases[i]
	}
	return Phrase{}
}

// Count returns an amount, like "1 point" or "2 points". The English noun is singular.
func Count(n int, english, chinese string) Phrase {
	if n != 1 {
		english += "s"
	}
	return New("%[1]d %[2]s", "%[1]d%[3]s", n, english, chinese)
}

// An Error is an error that a player may meet, and so has both languages.
type Error struct{ Phrase }

// Errorf is [New] for an [Error].
func Errorf(english, chinese string, args ...any) error {
	return &Error{New(english, chinese, args...)}
}

func (e *Error) Error() string { return e.English() }
