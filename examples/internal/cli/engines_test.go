package cli

import (
	"slices"
	"testing"
)

func TestSplitCommand(t *testing.T) {
	for command, want := range map[string][]string{
		" python3\tbot.py  -v ":                   {"python3", "bot.py", "-v"},
		`"C:\Program Files\py.exe" .\bots\ \\a\b`: {`C:\Program Files\py.exe`, `.\bots\`, `\\a\b`},
		`"C:\a b\" --name='Ann "A"'s "" "it's"`:   {`C:\a b\`, `--name=Ann "A"s`, "", "it's"},
		"a|b $HOME *\u3000\xff":                   {"a|b", "$HOME", "*", "\xff"},
		`bot "unclosed`:                           nil,
		" ":                                       nil,
	} {
		if got, err := SplitCommand(command); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}
