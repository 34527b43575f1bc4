package main

import (
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay/render"
)

const (
	rulesEnglish = `Take turns to join two stars. A line may not cross another or pass through a
star. The last side of a triangle with no star inside earns a point.
The number in a triangle tells whose it is, not what it is worth.`

	rulesChinese = `轮流连接两颗星星。连线不能交叉，也不能穿过星星。
补上一个内部没有星星的三角形的最后一条边，就得一分。
三角形里的数字表示它属于哪位玩家，不是分数。`

	pictures = `

      A            A          A   B
     / \          / \          \ /
    /   \        / D \          X
   B-----C      B-----C        / \
                              C   D
`

	helpEnglish = rulesEnglish + pictures + `   a point      no point     not allowed

  ab or A-B   draw the line from A to B
  hint        suggest a line
  undo        take back your last line
  review      list the mistakes; review N shows the board after line N
  save FILE   write the game as a record, for -resume
  help        show this
  quit        leave

For seven games step by step, run: go run ./examples/replay`

	helpChinese = rulesChinese + pictures + `   得一分       不得分       不能交叉

  ab 或 A-B   连接 A 和 B
  hint        提示一条线
  undo        撤回你的上一条线
  review      列出失误；review N 显示第 N 条线之后的棋盘
  save 文件   把对局存为记录，可用 -resume 继续
  help        显示本帮助
  quit        退出

想一步步看七个示例对局，请运行：go run ./examples/replay -lang zh`
)

// introduce gives the rules, and all that the record says in words.
func (c *console) introduce() {
	c.say("Triangles, seed %d. Type two stars to join them, or help.", "三角形游戏，种子 %d。输入两颗星星即可连线，输入 help 查看帮助。", c.seed)
	c.say(rulesEnglish, rulesChinese)
	c.tell(c.HouseRules()...)
	c.tell(c.PassedOver())
	c.print(c.About()...)
	for i := range c.Game.Rules().PlayerCount() {
		p := triangles.Player(i + 1)
		if name := render.Printable(c.Name(p)); name != "" {
			c.say("%s is %s.", "%s是 %s。", c.language.Player(p), name)
		}
		if c.IsComputer(p) && !c.unclear {
			c.say("The computer plays for %s.", "%s由电脑来下。", c.language.Player(p))
		}
	}
	for _, comment := range c.Comments() {
		c.print(comment.Text)
	}
}

// drawLine shows the position after a new line, and says what is not plain in its points.
func (c *console) drawLine() error {
	c.moved()
	c.unscored = append(c.unscored, c.Explainer().Scoring(c.Game))
	return c.draw()
}

func (c *console) draw(options ...render.Option) error {
	err := c.picture(c.Game, append(options, c.hinted...)...)
	c.tell(c.unscored...)
	if c.Resigned() {
		c.tell(c.Status())
	}
	_, nextRolls := c.Explainer().Rolls(c.Game)
	c.tell(c.Turn(), nextRolls, c.Ending())
	if !c.unclear {
		c.tell(c.WhoWon())
	}
	return err
}

// picture asks for the screen's size each time, as a window can be resized.
func (c *console) picture(g *triangles.Game, options ...render.Option) error {
	fmt.Fprintln(c.out)
	return render.Text(c.out, g, append(cli.Screen(c.out, c.language), options...)...)
}

// insists gives a warning, unless the person has just had it.
func (c *console) insists(english, chinese string, args ...any) bool {
	warning := phrase.New(english, chinese, args...).In(phrase.Language(c.language))
	if c.warned == warning {
		c.warned = ""
		return true
	}
	c.warned = warning
	c.print(warning)
	return false
}

func (c *console) say(english, chinese string, args ...any) {
	c.tell(phrase.New(english, chinese, args...))
}

func (c *console) tell(phrases ...phrase.Phrase) {
	c.print(phrase.AllIn(phrase.Language(c.language), phrases)...)
}

// print leaves out the lines that are empty.
func (c *console) print(lines ...string) {
	for _, line := range lines {
		if line != "" {
			fmt.Fprintln(c.out, line)
		}
	}
}
