package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/triangles/triangles"
)

// Flags returns an empty set of flags that reports to stderr, and whose help
// starts with usage.
func Flags(name, usage string, stderr io.Writer) *flag.FlagSet {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	return flags
}

// Given returns the names of the flags that the command line has.
func Given(flags *flag.FlagSet) map[string]bool {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	return given
}

// Parse parses flags, and refuses house rules that the shell has split for want of quotes.
func Parse(flags *flag.FlagSet, args []string) error {
	if err := flags.Parse(args); err != nil {
		return err
	}
	rest := flags.Args()
	taken := args[:len(args)-len(rest)]
	if len(rest) == 0 || exists(rest[0]) {
		return nil
	}
	name, value, _ := strings.Cut(strings.Join(taken[max(len(taken)-2, 0):], "="), "variant=")
	if !strings.HasSuffix(name, "-") {
		return nil
	}
	for n := min(len(rest), 30); n > 0; n-- { // all the words together are fewer
		text := value + " " + strings.Join(rest[:n], " ")
		if _, err := AddWords(text, triangles.Rules{}); err == nil {
			err = fmt.Errorf("house rules with spaces need quotes: -variant %q", text)
			Complain(flags.Output(), err)
			return err
		}
	}
	return nil
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// ParseAround is [Parse], and returns the other arguments. Package flag stops at the
// first of those, but people put flags after it too.
func ParseAround(flags *flag.FlagSet, args []string) (others []string, _ error) {
	for len(args) > 0 {
		if err := Parse(flags, args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if taken := len(args) - len(rest); len(rest) == 0 || taken > 0 && args[taken-1] == "--" {
			return append(others, rest...), nil
		}
		others, args = append(others, rest[0]), rest[1:]
	}
	return others, nil
}

// UsageStatus returns the exit status for an error from parsing flags, which have
// reported it already: 0 if help was asked for, and 2 for bad usage.
func UsageStatus(err error) int {
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	return 2
}

// Refuse reports an error in what the flags say, and returns the exit status. If that
// is a call for help, as from -variant help, its text goes to stdout.
func Refuse(stdout, stderr io.Writer, err error) int {
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(stdout, err)
	} else {
		Complain(stderr, err)
	}
	return UsageStatus(err)
}
