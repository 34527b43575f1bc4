package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/examples/internal/match"
	"github.com/triangles/triangles/replay/render"
)

const helpEnglish = `Take turns to join two stars. A line may not cross another or pass through a
star. The last side of a triangle with no star inside earns a point.

  ab or A-B   draw the line from A to B
  hint        suggest a line
  undo        take back your last line
  save FILE   write the game as a record, for -resume
  help        show this
  quit        leave`

const helpChinese = `轮流连接两颗星星。连线不能交叉，也不能穿过星星。
补上一个内部没有星星的三角形的最后一条边，就得一分。

  ab 或 A-B   连接 A 和 B
  hint        提示一条线
  undo        撤回你的上一条线
  save 文件   把对局存为记录，可用 -resume 继续
  help        显示本帮助
  quit        退出`

// A console is a match with a keyboard and a screen.
type console struct {
	*match.Match
	settings
	in  *input
	out io.Writer

	// The file that save last warned of, and the one that holds this game.
	warned, own string
}

func newConsole(m *match.Match, s settings, in io.Reader, out io.Writer) *console {
	return &console{Match: m, settings: s, in: newInput(in, out), out: out, own: s.resume}
}

// play goes on until quit or the end of the input. The end of the game does not
// stop it, as that is when people want to save or undo.
func (c *console) play() error {
	c.say("Triangles, seed %d. Type two stars to join them, or help.", "三角形游戏，种子 %d。输入两颗星星即可连线，输入 help 查看帮助。", c.seed)
	if c.Game.Rules().ExtraMove {
		c.say("Whoever closes a triangle draws one more line.", "封闭三角形的一方再走一步。")
	}
	err := c.draw()
	for err == nil {
		if c.ComputerToMove() {
			if err = c.Reply(context.Background(), c.think); err == nil {
				err = c.draw()
			}
			continue
		}
		prompt := c.language.Player(c.Game.ToMove())
		if c.Game.Over() {
			prompt = cli.Say(c.language, "undo, save FILE or quit", "undo、save 文件 或 quit")
		}
		var line string
		if line, err = c.in.ask(prompt + "> "); errors.Is(err, errLongLine) {
			c.say("That line is too long to be a command.", "这一行太长，不是命令。")
			err = nil
		} else if err == nil {
			err = c.obey(line)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// obey carries out one command. A mistake in it is answered, not returned.
func (c *console) obey(line string) error {
	command, argument := splitCommand(line)
	switch command {
	case "":
	case "quit", "exit":
		return io.EOF
	case "help", "?":
		c.say(helpEnglish, helpChinese)
	case "hint":
		return c.hint()
	case "undo":
		if c.Undo() {
			return c.draw()
		}
		c.say("You have no line to take back.", "没有可以撤回的线。")
	case "save":
		c.save(argument)
	default:
		return c.move(line)
	}
	return nil
}

func (c *console) move(line string) error {
	moves := readings(line, c.Game.Board())
	switch len(moves) {
	case 0:
		c.say("%.40q is not a line or a command. Type two stars, as A-B, or help.", "%.40q 不是连线，也不是命令。请输入两颗星星（如 A-B）或 help。", line)
	case 1:
		turn, err := c.Game.Play(moves[0])
		if !errors.Is(err, triangles.ErrUnknownStar) {
			return c.draw(render.Rejected(err))
		}
		c.say("%v, %s. The stars are A to %v.", "%v，%s。星星是 A 到 %v。",
			moves[0], c.language.Outcome(turn, err), triangles.Star(c.Game.Board().Len()-1))
	default:
		c.say("That could be %v or %v. Put a dash between the stars.", "可能是 %v，也可能是 %v。请在两颗星星之间加上短横线。", moves[0], moves[1])
	}
	return nil
}

func (c *console) hint() error {
	if c.Game.Over() {
		fmt.Fprintln(c.out, c.language.Status(c.Game))
		return nil
	}
	move, err := c.Hint(context.Background(), c.think)
	if err != nil {
		return err
	}
	return c.draw(render.Hint(move))
}

func (c *console) save(name string) {
	if name = fileName(name); name == "" {
		c.say("Name a file: save game.txt", "请给出文件名：save game.txt")
		return
	}
	// A script means what it says, but a person may have forgotten the file.
	if info, err := os.Stat(name); !c.in.echo && err == nil && info.Mode().IsRegular() && name != c.own && name != c.warned {
		c.warned = name
		c.say("%s exists. Save to it again to replace it.", "%s 已存在。再保存一次即可覆盖。", render.Printable(name))
		return
	}
	record, err := c.Record()
	if err == nil {
		err = cli.WriteFile(name, []byte(record))
	}
	if err != nil {
		c.say("Could not save %s. The game goes on.", "无法保存 %s。对局继续。", render.Printable(err.Error()))
		return
	}
	c.own = name
	c.say("Saved %s", "已保存 %s", render.Printable(name))
}

// draw asks for the screen's size each time, as a window can be resized.
func (c *console) draw(options ...render.Option) error {
	fmt.Fprintln(c.out)
	return render.Text(c.out, c.Game, append(cli.Screen(c.out, c.language), options...)...)
}

func (c *console) say(english, chinese string, args ...any) {
	fmt.Fprintln(c.out, cli.Say(c.language, english, chinese, args...))
}
