package main

import (
	"context"
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay/render"
)

// A console is a session with a keyboard and a screen.
type console struct {
	*session.Session
	settings
	in  *input
	out io.Writer

	hinted   []render.Option // the hint, until the position changes
	reviewed *review.Review  // likewise
	unscored []phrase.Phrase // since a person's last line, which the computer's reply scrolls out of sight
	warned   string          // the last warning, which the same command then overrides
	guessed  bool            // the seats are the defaults, and no line has been drawn from them
	unsaved  bool            // a person has drawn a line since the last save
	lost     bool            // a script's save has failed, and nobody was there to see it
}

func newConsole(current *session.Session, s settings, in io.Reader, out io.Writer) *console {
	return &console{Session: current, settings: s, in: newInput(in, out), out: out}
}

// play goes on until quit or the end of the input. The end of the game does not
// stop it, as that is when people want to review, save or undo.
func (c *console) play() error {
	c.introduce()
	err := c.draw()
	for err == nil {
		switch {
		case c.unclear && !c.Over():
			err = c.settleSeats()
		case c.ComputerToMove():
			err = c.reply()
		default:
			err = c.command()
		}
	}
	switch {
	case !errors.Is(err, io.EOF):
		return err
	case c.lost:
		return errors.New("a save failed")
	}
	return nil
}

// settleSeats asks a person which player they are, before anything moves. A script
// cannot be asked, and gets the flags' defaults.
func (c *console) settleSeats() error {
	if c.in.echo {
		c.say("The record does not say who is the computer, so you are Player 1. To choose, use -seat or -level human.",
			"记录没有说明谁是电脑，所以你是玩家1。要另选，请用 -seat 或 -level human。")
		c.unclear, c.guessed = false, true
		return nil
	}
	c.say("The record does not say who is the computer. Which player are you? Type 1 to %d, or human to play without it.",
		"记录没有说明谁是电脑。你是哪位玩家？请输入 1 到 %d，或输入 human 表示不用电脑。", c.Game.Rules().PlayerCount())
	line, err := c.in.ask("> ")
	if err != nil && !errors.Is(err, errLongLine) {
		return err
	}
	answer, _ := splitCommand(line)
	seat, _ := strconv.Atoi(answer)
	seats := session.Seats{People: []triangles.Player{triangles.Player(seat)}, Level: c.level}
	switch answer {
	case "quit", "exit":
		return io.EOF
	case session.Human:
		seats = session.Seats{Level: session.Human}
	}
	c.unclear = c.Sit(seats, c.seed) != nil
	return nil
}

func (c *console) reply() error {
	if err := c.Reply(context.Background(), c.think); err != nil {
		return err
	}
	return c.drawLine()
}

func (c *console) command() error {
	prompt := c.language.Player(c.Game.ToMove())
	if c.Over() {
		prompt = phrase.New("review, undo, save FILE or quit", "review、undo、save 文件 或 quit").In(phrase.Language(c.language))
	}
	line, err := c.in.ask(prompt + "> ")
	if errors.Is(err, errLongLine) {
		c.say("That line is too long to be a command.", "这一行太长，不是命令。")
		return nil
	} else if err != nil {
		return err
	}
	return c.obey(line)
}

// obey carries out one command. A mistake in it is answered, not returned.
func (c *console) obey(line string) error {
	command, argument := splitCommand(line)
	switch command {
	case "":
	case "quit", "exit":
		if c.in.echo || !c.unsaved || c.Over() || c.insists("The game is not saved. Type save FILE, or quit again to leave.", "对局还没有保存。请输入 save 文件，或再输入一次 quit 退出。") {
			return io.EOF
		}
	case "help", "?":
		c.say(helpEnglish, helpChinese)
	case "hint":
		return c.hint()
	case "undo":
		if c.Undo() {
			c.moved()
			c.unscored = nil
			return c.draw()
		}
		c.say("You have no line to take back.", "没有可以撤回的线。")
	case "review":
		return c.review(argument)
	case "save":
		saved := c.save(argument)
		c.lost = c.lost || !saved && c.in.echo
	default:
		return c.move(line)
	}
	return nil
}

func (c *console) move(line string) error {
	moves := readings(line, c.Game.Board())
	switch {
	case len(moves) == 0:
		c.say("%.40q is not a line or a command. Type two stars, as A-B, or help.", "%.40q 不是连线，也不是命令。请输入两颗星星（如 A-B）或 help。", line)
	case len(moves) > 1:
		c.say("That could be %v or %v. Put a dash between the stars.", "可能是 %v，也可能是 %v。请在两颗星星之间加上短横线。", moves[0], moves[1])
	case c.Resigned():
		c.tell(c.Status(), c.Ending())
	default:
		return c.try(moves[0])
	}
	return nil
}

func (c *console) try(move triangles.Move) error {
	switch turn, err := c.Game.Play(move); {
	case err == nil:
		c.unsaved, c.unscored = true, nil
		return c.drawLine()
	case errors.Is(err, triangles.ErrScoreOverflow):
		c.tell(c.Explainer().Refusal(c.Game, move))
	case errors.Is(err, triangles.ErrUnknownStar):
		c.say("%v, %s. The stars are A to %v.", "%v，%s。星星是 A 到 %v。", move, c.language.Outcome(turn, err), triangles.Star(c.Game.Board().Len()-1))
	default:
		err := c.draw(render.Rejected(err))
		c.tell(c.Explainer().Refusal(c.Game, move))
		return err
	}
	return nil
}

func (c *console) hint() error {
	if c.Over() {
		c.tell(c.Status())
		return nil
	}
	move, err := c.Hint(context.Background(), c.think)
	if err != nil {
		return err
	}
	c.hinted = []render.Option{render.Hint(move)}
	return c.draw()
}

// review lists the mistakes, or shows the board after the line of that number.
func (c *console) review(number string) (err error) {
	if c.reviewed == nil {
		c.reviewed, err = c.Review(context.Background())
		if err != nil {
			return err
		}
	}
	if number == "" {
		c.listMistakes()
		return nil
	}
	line, err := strconv.Atoi(narrow(number))
	if err != nil || line < 0 || line > c.Game.Len() {
		c.say("Type review alone, or with a line's number up to %d.", "请只输入 review，或在后面加上不超过 %d 的线号。", c.Game.Len())
		return nil
	}
	var hint []render.Option
	var verdict phrase.Phrase
	if line > 0 {
		turn := c.reviewed.Turns[line-1]
		verdict = turn.Verdict()
		if turn.Mistake() {
			hint = append(hint, render.Hint(turn.Best))
		}
	}
	err = c.picture(c.At(line), hint...)
	c.tell(verdict, c.reviewed.Position(line))
	return err
}

func (c *console) listMistakes() {
	c.tell(c.reviewed.Summary())
	c.tell(c.reviewed.Spans()...)
	for i, turn := range c.reviewed.Turns {
		if turn.Mistake() {
			c.say("%3d. %s: %s", "%3d. %s：%s", i+1, c.Explainer().Called(turn.Player).Capital(), turn.Verdict())
		}
	}
	if first := slices.IndexFunc(c.reviewed.Turns, review.Turn.Mistake); first >= 0 {
		c.say("Type review %d to see that line, with the better one dotted.", "输入 review %d 可以查看那条线，更好的线用点线画出。", first+1)
	}
}

// moved forgets what held of the last position.
func (c *console) moved() {
	c.hinted, c.reviewed = nil, nil
	c.warned = ""
	c.guessed = false
}
