package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A firefox is driven by Marionette, its own protocol: JSON arrays over TCP, each
// after its length and a colon.
type firefox struct {
	*testing.T
	connection net.Conn
	answers    *bufio.Reader
	downloads  string
}

func findFirefox(t *testing.T) string {
	if name := os.Getenv("TRIANGLES_FIREFOX"); name != "" {
		return name
	}
	for _, name := range []string{"firefox-esr", "firefox"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("no Firefox on PATH: install it, or name it in TRIANGLES_FIREFOX")
	return ""
}

func newFirefox(t *testing.T) firefox {
	program, profile := findFirefox(t), t.TempDir()
	f := firefox{T: t, downloads: t.TempDir()}
	// With no names to look up and its own services off, it reaches only the test's server.
	f.check(os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, `
		user_pref("marionette.port", 0);
		user_pref("browser.download.folderList", 2);
		user_pref("browser.download.dir", %q);
		user_pref("browser.download.alwaysOpenPanel", false);
		user_pref("intl.accept_languages", "en-US");
		user_pref("network.dns.disabled", true);
		user_pref("network.proxy.type", 0);
		user_pref("network.trr.mode", 5);
		user_pref("network.captive-portal-service.enabled", false);
		user_pref("network.connectivity-service.enabled", false);
		user_pref("datareporting.policy.dataSubmissionEnabled", false);
	`, f.downloads), 0o600))
	browser := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	browser.Env = append(os.Environ(), "HOME="+t.TempDir())
	f.check(browser.Start())
	t.Cleanup(func() {
		// Asked to quit, it ends its own processes before the folders are removed.
		if f.connection != nil {
			const quit = `[0,0,"Marionette:Quit",{}]`
			fmt.Fprintf(f.connection, "%d:%s", len(quit), quit)
		}
		defer time.AfterFunc(20*time.Second, func() { _ = browser.Process.Kill() }).Stop()
		_ = browser.Wait()
	})

	var port []byte
	f.until("Firefox to listen", func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	var err error
	f.connection, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	f.check(err)
	f.check(f.connection.SetDeadline(time.Now().Add(3 * time.Minute)))
	f.answers = bufio.NewReader(f.connection)
	f.read() // its greeting
	f.call("NewSession", arguments{})
	return f
}

type arguments map[string]any

func (f firefox) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f firefox) until(what string, done func() bool) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("waited in vain for %s", what)
		}
	}
}

func (f firefox) read() []byte {
	f.Helper()
	var length int
	_, err := fmt.Fscanf(f.answers, "%d:", &length)
	f.check(err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.answers, message)
	f.check(err)
	return message
}

// call returns the "value" of a WebDriver command's result.
func (f firefox) call(command string, args arguments) any {
	f.Helper()
	message, err := json.Marshal([]any{0, 1, "WebDriver:" + command, args})
	f.check(err)
	_, err = fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	f.check(err)
	var failure, result arguments
	f.check(json.Unmarshal(f.read(), &[]any{nil, nil, &failure, &result}))
	if failure != nil {
		f.Fatalf("%s %v: %v", command, args, failure["message"])
	}
	return result["value"]
}

// on calls a command for the selected element, with any text to type.
func (f firefox) on(selector, command, text string) {
	f.Helper()
	for _, id := range f.call("FindElement", arguments{"using": "css selector", "value": selector}).(map[string]any) {
		f.call(command, arguments{"id": id, "text": text})
	}
	f.want(`document.body.ariaBusy`, "false")
}

func (f firefox) want(expression, want string) {
	f.Helper()
	f.until(expression+" to be "+want, func() bool {
		return want == f.call("ExecuteScript", arguments{
			"script": `const one = s => document.querySelector(s), all = s => [...document.querySelectorAll(s)]; return String(` + expression + `)`,
		})
	})
}

func (f firefox) open(name, record string) {
	f.Helper()
	path := filepath.Join(f.TempDir(), name)
	f.check(os.WriteFile(path, []byte(record), 0o600))
	f.on("#file", "ElementSendKeys", path)
}

func TestDownloadAndOpenInFirefox(t *testing.T) {
	t.Parallel()
	f := newFirefox(t)
	url, _ := serveGame(t)
	f.call("Navigate", arguments{"url": url})
	f.want(`all(".star").length`, "8")

	const stars = "A -9223372036854775808 0\nB 9007199254740993 0\nC 9007199254740993 4611686018427387904\nD 0 4611686018427387905\n"
	f.open("first.txt", "\ufefftitle: 三角\r\nplayer 1: Computer (hard)\r\nstars:\n"+stars+"moves: AB")
	f.want(drawnLines, "A-B")
	f.on("[name=opponent]", "ElementSendKeys", "ad") // as in "Another person"
	f.want(`[all("#lines b")[1]?.textContent, all(".line").length, one("[name=opponent]").value]`, "A-D,3,computer")

	f.on("#download", "ElementClick", "")
	var record []byte
	f.until("the download", func() bool {
		record, _ = os.ReadFile(filepath.Join(f.downloads, "triangles.txt"))
		return strings.HasSuffix(string(record), "result: unfinished\n")
	})
	for _, want := range []string{"title: 三角\n", "player 1: Computer (hard)\n", stars, "2. Player 2: A-D"} {
		if !strings.Contains(string(record), want) {
			t.Errorf("the download lacks %q:\n%s", want, record)
		}
	}

	f.on("#new", "ElementClick", "")
	f.want(`all(".star").length`, "8")
	f.open("bad.txt", square+"E 1.5 0\n")
	f.want(`one("#notice p")?.textContent`, "“bad.txt” could not be opened. The problem is at line 6. Your game is unchanged.")
	f.open("triangles.txt", string(record))
	f.want(`[all(".star").length, all(".line").length, one("#status").textContent, one("#table").className]`, "4,3,Player 2 to move.,p2 ready")
}

func TestAHiddenFrameInFirefox(t *testing.T) {
	t.Parallel()
	f := newFirefox(t)
	url, _ := serveGame(t)
	f.call("Navigate", arguments{"url": url})
	f.call("ExecuteScript", arguments{"script": `const frame = Object.assign(document.createElement("iframe"), {src: "./"});
		frame.style.display = "none";
		document.body.append(frame);`})
	f.want(`one("iframe").contentDocument.querySelector("#status")?.textContent`, "Player 1 to move.")
}
