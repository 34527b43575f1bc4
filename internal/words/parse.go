package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Parse reads words with their numbers. The grammar, in any letter case, is
//
//	text = item {("," | ";") item}
//	item = {word {number}}
//
// where the parts of a word, and a word and its number, may be joined by a space,
// a dash, "_", "=" or ":".
func Parse(text string) (Set, error) {
	set := Set{}
	for item := range strings.SplitSeq(strings.Map(fold, text), ",") {
		for rest := tokens(item); len(rest) > 0; {
			w, length := find(rest)
			if length == 0 {
				return nil, errUnknown(rest)
			}
			rest = rest[length:]
			count := span(rest, false)
			numbers, err := w.numbers(rest[:count])
			if err != nil {
				return nil, &NumberError{w, err}
			}
			if set.Has(w.Name) {
				return nil, fmt.Errorf("%q is given twice", w.Name)
			}
			set[w.Name], rest = numbers, rest[count:]
		}
	}
	if set.Has(Lines) && set.Has(Dice) {
		return nil, fmt.Errorf("%q and %q both say how many lines a player draws: choose one", Lines, Dice)
	}
	delete(set, Standard)
	return set, nil
}

// A NumberError is a fault in what follows a word.
type NumberError struct {
	Word Word
	error
}

// fold leaves one kind of letter, separator and dash.
func fold(r rune) rune {
	if '！' <= r && r <= '～' { // the full-width forms
		r += '!' - '！'
	}
	switch {
	case r == ';' || r == '、' || r == '\n':
		return ','
	case r == '_' || r == '=' || r == ':':
		return ' '
	case r < utf8.RuneSelf: // spares a long list of numbers the tables
	case unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return unicode.ToLower(r)
}

// tokens splits an item at its spaces, and wherever a word's letters end. A dash
// after a letter joins; anywhere else it is part of a number, and a bad one.
func tokens(item string) []string {
	tokens := make([]string, 0, strings.Count(item, " ")+1)
	for field := range strings.FieldsSeq(item) {
		for field != "" {
			end := strings.IndexFunc(field, func(r rune) bool { return !unicode.IsLetter(r) })
			if end <= 0 {
				end = len(field)
			}
			tokens, field = append(tokens, field[:end]), strings.TrimPrefix(field[end:], "-")
		}
	}
	return tokens
}

// span counts the leading tokens that are made of letters, or that are not.
func span(tokens []string, letters bool) int {
	for i, token := range tokens {
		if strings.IndexFunc(token, unicode.IsLetter) == 0 != letters {
			return i
		}
	}
	return len(tokens)
}

// find returns the word that starts the tokens, and how many of them it takes.
func find(tokens []string) (_ Word, length int) {
	for _, w := range append(Table[:], Word{Name: Standard}) {
		parts := strings.Split(w.Name, "-")
		if tokens[0] == strings.Join(parts, "") || w.Name == Neighbours && tokens[0] == "neighbors" {
			return w, 1
		}
		if slices.Equal(tokens[:min(len(parts), len(tokens))], parts) {
			return w, len(parts)
		}
	}
	return Word{}, 0
}

func (w Word) numbers(tokens []string) (numbers []uint64, err error) {
	switch {
	case w.Argument == "" && len(tokens) > 0:
		return nil, fmt.Errorf("%q takes nothing after it, not %.40q", w.Name, tokens[0])
	case w.Argument != "" && len(tokens) == 0:
		return nil, fmt.Errorf("%q needs a number after it, as in \"%s 3\"", w.Name, w.Name)
	case len(tokens) > 1 && w.Name != Lines:
		return nil, fmt.Errorf("%q takes one number, not also %.40q", w.Name, tokens[1])
	}
	numbers = slices.Grow(numbers, len(tokens))
	for _, token := range tokens {
		n, err := strconv.ParseUint(token, 10, 64)
		if err != nil || n < w.Least || n > w.Most {
			return nil, fmt.Errorf("%q needs a whole number from %d to %d, not %.40q", w.Name, w.Least, w.Most, token)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func errUnknown(tokens []string) error {
	if span(tokens, true) == 0 {
		return fmt.Errorf(`%.40q follows no word: numbers stand after theirs, without commas, as in "lines 3 1"`, tokens[0])
	}
	typed := fmt.Sprintf("%.40s", strings.Join(tokens[:min(span(tokens, true), 2)], "-"))
	nearest := slices.MinFunc(Table[:], func(v, w Word) int { return Distance(typed, v.Name) - Distance(typed, w.Name) })
	return fmt.Errorf("unknown word %q: the nearest is %q", typed, nearest.Name)
}

// Distance returns the fewest edits that make b of a. An edit adds, drops or changes a byte,
// or swaps two that are next to each other.
func Distance(a, b string) int {
	edits := make([][]int, len(a)+1) // that make b[:j] of a[:i]
	for i := range edits {
		edits[i] = make([]int, len(b)+1)
		for j := range edits[i] {
			switch {
			case i == 0 || j == 0:
				edits[i][j] = i + j
			case a[i-1] == b[j-1]:
				edits[i][j] = edits[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				edits[i][j] = 1 + min(edits[i-2][j-2], edits[i-1][j], edits[i][j-1])
			default:
				edits[i][j] = 1 + min(edits[i-1][j-1], edits[i-1][j], edits[i][j-1])
			}
		}
	}
	return edits[len(a)][len(b)]
}
