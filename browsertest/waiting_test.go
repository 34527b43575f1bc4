package browsertest

import "testing"

// hang makes the next request for a route go unanswered, and the page give up on it soon.
func (b tab) hang(route string) {
	b.Helper()
	b.value(`((real, timeout) => {
		AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms / 5);
		window.fetch = (url, options) => {
			if (!url.includes("api/` + route + `")) return real(url, options);
			[window.fetch, AbortSignal.timeout] = [real, timeout];
			return new Promise((_, reject) => (options.signal.onabort = () => reject(options.signal.reason)));
		};
	})(fetch, AbortSignal.timeout)`)
}

func TestAHungRequestEndsInTryAgain(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(square + "moves: AB")
	b.hang("hint")
	b.click("#hint")
	b.wantText("#message", "Looking for a good line…")
	b.download()
	b.want(`document.body.ariaBusy`, "true")
	b.wantShown("#waiting", 1)
	b.wantIn("#message", "The server does not answer")
	b.wantShown("#waiting", 0)
	b.push("#retry")
	b.wantShown(".hint", 1)
}

func TestHalfALineIsNotPickedAfterAFailure(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(square)
	b.hang("pick")
	b.press("ab")
	b.push("#retry")
	b.wantText("#message", "Join A to a ringed star.")
}

func TestAnErrorGoesOnceARetryWorks(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(rim + "AC")
	b.push("#review")
	b.hang("look")
	b.click("#step-back")
	b.push("#retry")
	b.wantShown("#news", 0)
	b.wantShown("#retry", 0)
}

func TestClicksDoNotHoldOffTheComputer(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.value(`setInterval(() => one("#board").click(), 50)`)
	b.choose("seat", "2")
	b.wantShown(".line", 1)
}

// holdReply keeps the computer thinking until the script calls release().
func (b tab) holdReply() {
	b.Helper()
	b.value(`((real) => window.fetch = async (url, options) => {
		if (url.includes("api/reply")) await new Promise((resolve) => (window.release = resolve));
		return real(url, options);
	})(fetch)`)
	b.press("ab")
	b.want(`"release" in window`, "true")
}

func TestTapsWhileTheComputerThinksAreIgnored(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.choose("board", "ring")
	b.holdReply()
	b.press("cdde")
	b.wantText("#message", "Wait for the computer's line.")
	b.value(`release()`)
	b.wantShown(".line", 2)
	b.wantStill(b.value(`all("#lines b").slice(0, 2).map(e => e.textContent).join(" ")`))
}

func TestAReplyLeavesTheSliderWhereItIsHeld(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.choose("board", "ring")
	b.holdReply()
	b.value(`Object.assign(one("#level"), {value: 9}).dispatchEvent(new Event("input", {bubbles: true}))`)
	b.value(`release()`)
	b.wantShown(".line", 2)
	b.value(`one("#level").dispatchEvent(new Event("change", {bubbles: true}))`)
	b.wantRoles("you,computer · Level 9")
}
