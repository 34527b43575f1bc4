package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// A file is a name, and what was under it.
type file struct{ name, text string }

// readFile stops just past the size of the largest record.
func readFile(name string) (file, error) {
	var data []byte
	f, err := os.Open(name)
	if err == nil {
		defer f.Close() //nolint:errcheck // It was only read.
		data, err = io.ReadAll(io.LimitReader(f, replay.MaxSize+1))
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%s: %w", name, failure.Err)
	}
	return file{name, string(data)}, err
}

// save reports whether it did.
func (c *console) save(name string) bool {
	if name = fileName(name); name == "" {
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
	c.own, c.unsaved = file{name, text}, false
	c.say("Saved %s", "已保存 %s", render.Printable(name))
	return true
}

// mayReplace lets a script replace any file that loses no text. It asks a person about
// all but this game's own, unchanged: they may have forgotten it, or played on elsewhere.
func (c *console) mayReplace(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return true
	}
	old, err := readFile(name)
	shown, loss := render.Printable(name), c.loss(old.text)
	if err != nil {
		loss = phrase.New("it cannot be read", "它无法读取").In(c.language)
	}
	switch {
	case loss == "":
		return c.in.echo || old == c.own || c.insists("%s exists. Save to it again to replace it.", "%s 已存在。再保存一次即可覆盖。", shown)
	case c.in.echo:
		c.say("Could not save %s without losing text: %s. Save under another name.", "无法保存 %s，否则会丢失文字：%s。请换一个文件名。", shown, loss)
		return false
	}
	return c.insists("%s exists, and would lose text: %s. Save to it again to replace it.", "%s 已存在，覆盖会丢失文字：%s。再保存一次即可覆盖。", shown, loss)
}

// loss says what words of a file the game's record lacks, or is "".
func (c *console) loss(text string) string {
	record, source, err := replay.Read(strings.NewReader(text))
	switch {
	case strings.TrimSpace(text) == "" && len(text) <= replay.MaxSize:
		return ""
	case err != nil:
		return phrase.New("it is not the record of one game", "它不是一局对局的记录").In(c.language)
	case source.DroppedLine() > 0:
		return phrase.New("line %d has a # comment or other words that a record does not keep", "第%d行有 # 注释或其他不会存入记录的文字", source.DroppedLine()).In(c.language)
	}
	kept := words(c.Record())
	for _, word := range words(record) {
		if _, found := slices.BinarySearch(kept, word); !found {
			return phrase.New("this game does not have %.40q", "这一局里没有 %.40q", word).In(c.language)
		}
	}
	return ""
}

// words returns what people wrote in a record, sorted, and "".
func words(r *replay.Record) []string {
	all := append([]string{"", r.Title, r.Date, r.Note}, slices.DeleteFunc(slices.Clone(r.Names), session.IsComputerName)...)
	for _, step := range r.Steps {
		all = append(all, step.Comment)
	}
	slices.Sort(all)
	return all
}
