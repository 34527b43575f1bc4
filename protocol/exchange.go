package protocol

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/internal/runtimer"
	"github.com/triangles/triangles/protocol/internal/lines"
)

const flushHint = "unless it is just slow, does it start each answer with = or ?, end it with a line break, and flush its output?"

// hint is for an answer that did not come in time.
func (c *Client) hint() string {
	if c.firstMove {
		return `this was its first move, so if it is slow to get going, have it warm up before it answers "hello"; ` + flushHint
	}
	return flushHint
}

// ask sends a command and returns its answer, without the first character. An answer
// that does not come in time breaks the client, so none can come late.
//
// If abandoned ends, nobody wants the answer. It is still awaited, so that it is not
// taken for the next command's, but for no longer than any other.
func (c *Client) ask(abandoned context.Context, command string, limit time.Duration) (text string, refused bool, err error) {
	switch {
	case c.Err() != nil:
		return "", false, c.Err()
	case c.life.Err() != nil:
		return "", false, c.breakDown(fault.Ended, command, c.whyGone())
	case !c.stdout.await():
		return "", false, c.breakDown(fault.Nonsense, command, errors.New("it gave an answer that was not asked for"))
	}
	c.log.add(sent, command)
	written := make(chan struct{})
	go func() {
		// It may be stuck on a full pipe. If it fails, no answer will come.
		_, _ = io.WriteString(c.process.Stdin, command+"\n")
		close(written)
	}()
	var answers <-chan lines.Line // once the command is out, so that no two are ever mixed
	var later <-chan time.Time
	late, stop := runtimer.After(limit)
	defer stop()
	for out, unwanted := written, abandoned.Done(); ; {
		select {
		case <-out:
			out, answers = nil, c.stdout.answers
		case <-unwanted:
			unwanted, later = nil, time.After(c.timeout)
		case <-later:
			return "", false, c.breakDown(fault.OutOfTime, command, fmt.Errorf("no answer %v after the call was cancelled", c.timeout))
		case <-late:
			return "", false, c.breakDown(fault.OutOfTime, command, fmt.Errorf("no answer in %v: %s", limit.Round(time.Millisecond), c.hint()))
		case <-c.process.Gone:
			if len(c.stdout.answers) == 0 {
				return "", false, c.breakDown(fault.Ended, command, c.whyGone())
			}
			return c.read(command, <-c.stdout.answers) // its last words count
		case line := <-answers:
			return c.read(command, line)
		}
	}
}

func (c *Client) read(command string, answer lines.Line) (text string, refused bool, err error) {
	if answer.TooLong {
		return "", false, c.breakDown(fault.Nonsense, command, errors.New("its answer is longer than 1 MiB"))
	}
	return strings.TrimSpace(answer.Text[1:]), answer.Text[0] == '?', nil
}

// require is ask for a command whose refusal is an error.
func (c *Client) require(abandoned context.Context, command string, limit time.Duration) (string, error) {
	text, refused, err := c.ask(abandoned, command, limit)
	if refused {
		return "", c.failure(fault.Refusal, `refuses "`+excerpt(command)+`"`, ErrRefused)
	}
	return text, err
}

func (c *Client) whyGone() error {
	switch err := c.life.Err(); {
	case err == nil:
		return errors.New(c.process.Stop())
	case errors.Is(context.Cause(c.life), errClosed):
		return errClosed
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%w with no answer: %s", err, flushHint)
	default:
		return err
	}
}

// breakDown ends the engine, and returns the error that the client has from now on.
func (c *Client) breakDown(kind fault.Kind, command string, why error) error {
	c.process.Stop()
	err := c.failure(kind, fmt.Sprintf(`broke down at "%s": %v`, excerpt(command), why), ErrBroken, why)
	c.broken.Store(&err)
	return err
}

// nonsense is breakDown for an answer that cannot be read.
func (c *Client) nonsense(command string, err error) error {
	return c.breakDown(fault.Nonsense, command, fmt.Errorf("its answer is nonsense: %w", err))
}

// failure returns the error for what the engine did, with its last output.
func (c *Client) failure(kind fault.Kind, what string, causes ...error) error {
	e := &fault.Engine{Kind: kind, What: what, Causes: causes}
	e.LastAnswer, e.Output = c.stdout.last()
	_, e.Stderr = c.stderr.last()
	return e
}
