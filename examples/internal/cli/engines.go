package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/replay/render"
)

// LayOut returns an error's text for a terminal. For an engine's failure it is that
// alone, with the engine's output on lines of its own.
func LayOut(err error) string {
	if failure, ok := errors.AsType[*fault.Engine](err); ok {
		return failure.Lines()
	}
	return render.Printable(err.Error())
}

// SplitCommand splits a command at the spaces outside its single or double quotes.
// Nothing else is special, so a Windows path keeps its backslashes.
func SplitCommand(command string) (words []string, err error) {
	for rest := strings.TrimSpace(command); rest != ""; rest = strings.TrimSpace(rest) {
		var word string
		for {
			end := strings.IndexFunc(rest+" ", func(r rune) bool { return r == '"' || r == '\'' || unicode.IsSpace(r) })
			word, rest = word+rest[:end], rest[end:]
			if rest == "" || rest[0] != '"' && rest[0] != '\'' {
				break
			}
			quoted, after, closed := strings.Cut(rest[1:], rest[:1])
			if !closed {
				return nil, fmt.Errorf("the command %.80q has a %c that is not closed", command, rest[0])
			}
			word, rest = word+quoted, after
		}
		words = append(words, word)
	}
	if words == nil {
		return nil, errors.New("the command is empty")
	}
	return words, nil
}
