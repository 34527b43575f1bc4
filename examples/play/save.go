package main

import (
	"os"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// readFile reads enough to tell that a record is too large, even in UTF-16.
func readFile(name string) ([]byte, error) { return cli.ReadAtMost(name, 2*(replay.MaxSize+2)) }

// save reports whether it did.
func (c *console) save(name string) bool {
	name = fileName(name)
	if name == "" {
		c.say("Name a file: save game.txt", "请给出文件名：save game.txt")
		return false
	}
	if !c.unclear && !c.guessed {
		c.StateSeats()
	}
	if !c.mayReplace(name) {
		return false
	}
	text, err := c.Text()
	if err == nil {
		err = cli.WriteFile(name, []byte(text))
	}
	if err != nil {
		c.say("Could not save %s. The game goes on.", "无法保存 %s。对局继续。", render.Printable(err.Error()))
		return false
	}
	c.unsaved = false
	c.say("Saved %s", "已保存 %s", render.Printable(name))
	return true
}

// mayReplace reports whether a file holds nothing but this game at an earlier point, or
// else a person insists.
func (c *console) mayReplace(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return true
	}
	loss := phrase.New("it cannot be read", "它无法读取")
	if old, err := readFile(name); err == nil {
		loss = c.Loss(old)
	}
	switch shown := render.Printable(name); {
	case loss.IsZero():
		return true
	case c.in.echo:
		c.say("Will not save over %s: %s. Save under another name.", "不会覆盖 %s：%s。请换一个文件名。", shown, loss)
		return false
	default:
		return c.insists("%s exists, and %s. Save to it again to replace it.", "%s 已存在，而且%s。再保存一次即可覆盖。", shown, loss)
	}
}
