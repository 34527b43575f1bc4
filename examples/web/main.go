// Web serves a game of Triangles to a browser, against the computer or another
// person.
//
// Usage:
//
//	web [-addr 127.0.0.1:8080] [-think 2s] [-variant TEXT]
//
// Open the address that it prints; Ctrl-C stops it. The game itself is package web.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/web"
)

const usage = `Usage: web [flags]

Serves a game of Triangles to a browser. Open the address that it prints;
Ctrl-C stops it. The game lives in the page, and the server keeps nothing.

`

func main() {
	cli.Main(1, func(stdout, stderr io.Writer) int {
		signals := slices.DeleteFunc([]os.Signal{os.Interrupt}, signal.Ignored)
		ctx, stop := signal.NotifyContext(context.Background(), append(signals, syscall.SIGTERM)...)
		defer stop()
		return run(ctx, os.Args[1:], stdout, stderr)
	})
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	flags := cli.Flags("web", usage, stderr)
	addr := flags.String("addr", "127.0.0.1:8080", "the `address` to listen on; port 0 picks a free one")
	think := flags.Duration("think", 2*time.Second, "the most `time` that the computer takes for a line or a hint")
	var words cli.Variant
	flags.Var(&words, "variant", "what a new visitor starts with: "+cli.VariantUsage)
	switch err := cli.Parse(flags, args); {
	case err != nil:
		return cli.UsageStatus(err)
	case flags.NArg() > 0:
		fmt.Fprintf(stderr, "unexpected argument %q: open a record from the page\n", flags.Arg(0))
		return 2
	case *think <= 0 || *addr == "": // to net.Listen, no address means every interface
		fmt.Fprintln(stderr, "-think must be more than 0, and -addr not empty")
		return 2
	}
	rules, err := cli.AddWords(string(words), triangles.Rules{})
	if err != nil {
		return cli.Refuse(stdout, stderr, err)
	}
	game, err := web.Handler(web.Config{Rules: rules, Think: *think})
	if err != nil {
		return cli.Refuse(stdout, stderr, err)
	}

	if _, err := strconv.ParseUint(*addr, 10, 16); err == nil {
		*addr = "127.0.0.1:" + *addr
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		fmt.Fprintf(stderr, "%v; choose another address with -addr\n", err)
		return 1
	}
	defer listener.Close() //nolint:errcheck // Serve closes it first, if it gets that far.
	if _, err := fmt.Fprintf(stdout, "Triangles is at http://%s/\n", listener.Addr()); err != nil {
		cli.Complain(stderr, err)
		return 1
	}
	if isLoopback(listener.Addr().String()) {
		game = loopbackOnly(game)
	}
	// The time to write runs from the request's header, so it covers reading, waiting and working too.
	server := &http.Server{Handler: game, ReadTimeout: 30 * time.Second, WriteTimeout: 80*time.Second + *think, MaxHeaderBytes: 64 << 10}
	// Nothing is lost by closing at once: each page still has its game.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		fmt.Fprintln(stderr, err)
		return 1
	}
	return 0
}

// loopbackOnly refuses any other host name, which another site could point at this machine.
func loopbackOnly(h http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isLoopback(r.Host) {
			http.Error(w, "This server answers only to localhost and loopback addresses. To serve others, give it their address with -addr.", http.StatusForbidden)
			return
		}
		h.ServeHTTP(w, r)
	})
}

func isLoopback(hostAndPort string) bool {
	host := (&url.URL{Host: strings.ToLower(hostAndPort)}).Hostname()
	return strings.HasSuffix("."+strings.TrimSuffix(host, "."), ".localhost") || net.ParseIP(host).IsLoopback()
}
