package protocol

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/protocol/internal/child"
	"github.com/triangles/triangles/protocol/internal/lines"
	"github.com/triangles/triangles/replay"
)

// What can go wrong with an engine. Match them with [errors.Is]. The error's text has
// the command and the engine's last output, on one line that is safe for a terminal.
var (
	// ErrCannotStart is matched by every error from [Start].
	ErrCannotStart = errors.New("protocol: the engine cannot start")
	// ErrRefused means that the engine answered "?", as to rules or a setup that it
	// does not play. The client still works.
	ErrRefused = errors.New("protocol: the engine refuses")
	// ErrBroken means that the engine ended, did not answer in time or answered
	// nonsense, or that the client was closed. The process is gone, and every later
	// call gives the same error. It matches [replay.ErrBroken], and so ends a check.
	ErrBroken = fmt.Errorf("protocol: the engine broke down%.0w", replay.ErrBroken)
)

// An Option adjusts [Start].
type Option func(*settings)

type settings struct {
	timeout time.Duration
	log     *log
}

// Timeout sets how long the engine has to start, and to answer each command but
// "choose". The default is 10 seconds.
func Timeout(d time.Duration) Option { return func(s *settings) { s.timeout = d } }

// Log copies the whole conversation to w, with one Write for each line, made safe for
// a terminal. A line starts with "> " if it was sent, "< " if it came on standard output,
// and "! " on standard error. The engine waits for w, whose errors are ignored.
func Log(w io.Writer) Option {
	if w == nil {
		return nil
	}
	l := &log{w: w}
	return func(s *settings) { s.log = l }
}

// A Client is a running engine. Make one with [Start], and close it.
//
// It serves any number of games and goroutines, one command at a time. Going from one
// game to another sends that game again, so for speed give each game its own client.
type Client struct {
	settings
	name           string
	process        *child.Process
	stdout, stderr output
	life           context.Context // ends with Start's context, or at Close
	end            context.CancelCauseFunc
	broken         atomic.Pointer[error]

	busy  chan struct{} // is full while someone talks to the engine, and guards the rest
	known position      // what the engine has been told
	// It has been called on to choose, and that call is its first and not over.
	called, firstMove bool
}

// Start runs a program with its arguments, through no shell, and greets it.
//
// The program lives until [Client.Close], until ctx ends, or until the caller's process
// does. Any processes that the program has started end with it. On Unix, those that have left
// its process group are the exception. On Unix the program has no terminal. On Windows it
// shares the caller's console, but does not get its Ctrl-C.
func Start(ctx context.Context, command []string, options ...Option) (*Client, error) {
	c := &Client{settings: settings{timeout: 10 * time.Second}, busy: make(chan struct{}, 1)}
	c.stdout.answers = make(chan lines.Line, 1)
	for _, option := range options {
		if option != nil {
			option(&c.settings)
		}
	}
	c.stdout.log, c.stdout.mark = c.log, printed
	c.stderr.log, c.stderr.mark = c.log, printedToStderr
	var err error
	switch {
	case len(command) == 0:
		err = errors.New("the command is empty")
	case c.timeout <= 0:
		err = errors.New("its Timeout must be more than 0")
	case ctx.Err() != nil:
		err = ctx.Err()
	default:
		c.process, err = child.Start(command, &c.stdout, &c.stderr)
	}
	if err != nil {
		return nil, cannotStart(err)
	}
	c.life, c.end = context.WithCancelCause(ctx)
	context.AfterFunc(c.life, func() { c.process.Stop() })
	name, err := c.require(context.Background(), "hello "+version, c.timeout)
	if err != nil {
		_ = c.Close()
		return nil, cannotStart(err)
	}
	c.name = excerpt(name)
	return c, nil
}

func cannotStart(err error) error {
	e := fault.Engine{What: excerpt(err.Error())}
	if greeting, ok := errors.AsType[*fault.Engine](err); ok {
		e = *greeting
		e.What = "it " + e.What
	}
	e.Kind, e.What = fault.CannotStart, "cannot start: "+e.What
	e.Causes = []error{ErrCannotStart, err}
	return &e
}

// Name returns what the engine calls itself, made safe for a terminal.
func (c *Client) Name() string { return c.name }

// Err returns nil until a call has found the engine broken, and then that error,
// which matches [ErrBroken].
func (c *Client) Err() error {
	if err := c.broken.Load(); err != nil {
		return *err
	}
	return nil
}

var errClosed = errors.New("the client is closed")

// timeToQuit is enough for an engine to save what it has learnt.
const timeToQuit = 5 * time.Second

// Close tells an idle engine to quit and gives it 5 seconds, and then ends it with all
// that it has started; [Client.Err] tells if it had to be killed. Calls in progress
// fail. Close may be called again, and always returns nil.
func (c *Client) Close() error {
	select {
	case c.busy <- struct{}{}:
		defer c.unlock()
		if c.Err() == nil && c.life.Err() == nil {
			c.quit()
		}
	default:
	}
	c.end(errClosed)
	c.process.Stop()
	c.stdout.flush()
	c.stderr.flush()
	return nil
}

func (c *Client) quit() {
	c.log.add(sent, "quit")
	go func() {
		// If the engine is gone or does not read, the wait deals with it.
		_, _ = io.WriteString(c.process.Stdin, "quit\n")
		_ = c.process.Stdin.Close()
	}()
	if !c.process.Await(timeToQuit) {
		_ = c.breakDown(fault.Killed, "quit", fmt.Errorf("it was killed, as it still ran %v after its input was closed", timeToQuit))
	}
}

func (c *Client) lock()   { c.busy <- struct{}{} }
func (c *Client) unlock() { <-c.busy }
