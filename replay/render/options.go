package render

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
)

// An Option changes what is shown, or how. Each says which functions heed it;
// the others ignore it. Of two options of one kind, the later counts.
type Option func(*config)

type config struct {
	language      Language
	title, note   string
	rejected      *triangles.MoveError
	hint          *triangles.Move
	color         bool
	columns, rows int
}

// In sets the language of all output. The default is [English].
func In(l Language) Option {
	return func(c *config) { c.language = l }
}

// Title names an [SVG] picture, and heads a [Text] picture or a page.
func Title(text string) Option {
	return func(c *config) { c.title = text }
}

// Note sets the paragraph under the heading of a page from [HTML] or [Differences].
func Note(text string) Option {
	return func(c *config) { c.note = text }
}

// Rejected makes [SVG] and [Text] show a line that could not be drawn: dashed,
// with the star or line that blocked it marked. It takes the error that
// [triangles.Game.Play] returned. Nil, or any error that holds no
// [*triangles.MoveError], shows nothing.
func Rejected(err error) Option {
	return func(c *config) { c.rejected = rejection(err) }
}

// Hint makes [SVG] and [Text] suggest a line, dotted. It is an error if the
// board does not have its stars.
func Hint(m triangles.Move) Option {
	return func(c *config) { c.hint = &m }
}

// Color turns ANSI colours on or off in [Text] and [Transcript]. The default is off.
func Color(on bool) Option {
	return func(c *config) { c.color = on }
}

// Size sets the most columns and rows that the board takes in [Text] and
// [Transcript], not counting the words round it. A value of 0 or less sets no limit. A board
// of up to 50 stars then fits in 80 columns. A board short of rows is flattened. Fewer than 16
// columns or 5 rows count as that many.
func Size(columns, rows int) Option {
	return func(c *config) { c.columns, c.rows = columns, rows }
}

func configure(options []Option) (config, error) {
	var c config
	for _, option := range options {
		if option != nil {
			option(&c)
		}
	}
	if c.columns > 0 {
		c.columns = max(c.columns, 16)
	}
	if c.rows > 0 {
		c.rows = max(c.rows, 5)
	}
	_, err := c.language.MarshalText()
	return c, err
}

func rejection(err error) *triangles.MoveError {
	rejected, _ := errors.AsType[*triangles.MoveError](err)
	return rejected
}

// written gives a writer's error the name of the package.
func written(_ int, err error) error {
	if err != nil {
		return fmt.Errorf("render: %w", err)
	}
	return nil
}
