package render

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
)

var (
	//go:embed *.html
	templates embed.FS
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// MaxPageSteps is the most steps that [HTML] puts on a page, over all its games
// and rejected ones included. A large board takes room too, so a game uses at least one step
// for each of its stars and each line of its setup. The longest game, on 1,000 stars, has
// 2,994 lines.
const MaxPageSteps = 20_000

// ErrTooManySteps is the error for a page of more than [MaxPageSteps] steps.
var ErrTooManySteps = errors.New("render: too many steps for one page")

// HTML writes one or more replays as a page that loads nothing else. Each has
// its title, note, names, table of steps, picture and result, as in [Transcript] and [SVG].
// A reader steps through a game by button, arrow key or a click on a row;
// without JavaScript the page shows each last position. It suits phones and
// dark mode, and its size grows linearly with the stars and steps. Past
// [MaxPageSteps], the error matches [ErrTooManySteps].
//
// HTML heeds [In], [Title] and [Note].
func HTML(w io.Writer, replays []*replay.Replay, options ...Option) error {
	c, err := configure(options)
	if err != nil {
		return err
	}
	if len(replays) == 0 {
		return errors.New("render: no replay")
	}
	steps := 0
	for _, r := range replays {
		if r != nil && r.Record != nil {
			steps += max(len(r.Verdicts), len(r.Record.Stars)+len(r.Record.Setup.Lines))
		}
		if steps > MaxPageSteps {
			return fmt.Errorf("%w: the most is %d, and stars and the lines of setups count too", ErrTooManySteps, MaxPageSteps)
		}
	}
	p := page{head: c.head(), Script: template.JS(pageScript)}
	for i, r := range replays {
		game, err := c.language.section(i+1, r)
		if err != nil {
			return err
		}
		p.Games = append(p.Games, game)
	}
	if c.title == "" && len(replays) == 1 {
		p.Title, p.Games[0].Title = p.Games[0].Title, ""
	}
	return c.language.writePage(w, "page.html", p)
}

// writePage fills the template of that name.
func (l Language) writePage(w io.Writer, name string, data any) error {
	t, err := template.New(name).Funcs(template.FuncMap{
		"say":    l.say,
		"player": l.Player,
		"scores": func(scores []int) string { return phrase.Items(scores, " ") },
		"mark":   func(p triangles.Player) template.HTML { return template.HTML(Mark(p)) },
		"color":  func(p triangles.Player) string { return colorOf(p).line },
	}).ParseFS(templates, name, "head.html")
	var out bytes.Buffer
	if err == nil {
		err = t.Execute(&out, data)
	}
	if err != nil {
		return fmt.Errorf("render: %w", err)
	}
	return written(w.Write(out.Bytes()))
}

// A head is the top of any page.
type head struct {
	Language Language
	Title    string
	Note     []string
	Style    template.CSS
}

func (c config) head() head {
	return head{c.language, c.language.title(c.title), paragraphs(c.note), template.CSS(pageStyle)}
}

type page struct {
	head
	Games  []section
	Script template.JS
}

// Players lists every player who may need a colour.
func (head) Players() []triangles.Player {
	players := make([]triangles.Player, triangles.MaxPlayers)
	for i := range players {
		players[i] = triangles.Player(i + 1)
	}
	return players
}

// A section is one game on a page.
type section struct {
	sheet
	Number      int
	Picture     template.HTML
	Large       bool // the picture's letters or lines are too fine until it is enlarged
	Scoreboard  []playerScore
	StartScores []int
	HasSetup    bool // with lines
}

type playerScore struct {
	Player triangles.Player
	Name   string
	Score  int
}

func (l Language) section(number int, r *replay.Replay) (section, error) {
	s, err := sceneOfReplay(r)
	if err != nil {
		return section{}, err
	}
	p := picture{scene: s, layout: layOut(s.board), language: l, stepping: true}
	game := section{
		sheet:       l.sheet(r, s),
		StartScores: r.Game.Setup().Scores, HasSetup: len(s.setup) > 0,
		Number:  number,
		Picture: template.HTML(p.draw(r.Record.Title, "")),
		Large:   p.size.x > 3*smallSide/2 || p.stroke < boldLine*2/3,
	}
	if r.Record.Title == "" {
		game.Title = l.game(number)
	}
	for i, score := range r.Game.Scores() {
		game.Scoreboard = append(game.Scoreboard, playerScore{triangles.Player(i + 1), game.Names[i], score})
	}
	return game, nil
}
