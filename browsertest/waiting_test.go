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
	b := newBrowser(t)
	b.openAmongPeople(square)
	b.hang("pick")
	b.press("ab")
	b.push("#retry")
	b.wantText("#message", "Join A to a ringed star.")
}

func TestAnErrorGoesOnceARetryWorks(t *testing.T) {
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
	b := newBrowser(t)
	b.openGame()
	b.value(`setInterval(() => one("#board").click(), 50)`)
	b.choose("seat", "2")
	b.wantShown(".line", 1)
}
