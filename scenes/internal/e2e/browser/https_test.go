//go:build chromium

package browser

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAnHTTPSPageExplainsAnHTTPServerThatItCannotCall(t *testing.T) {
	skipIfShort(t)
	site := httptest.NewTLSServer(files(t, probed))
	t.Cleanup(site.Close)
	// Chromium lets a page call loopback, so the server drops each call, as other browsers would.
	plain := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	t.Cleanup(plain.Close)
	key := sha256.Sum256(site.Certificate().RawSubjectPublicKeyInfo)
	browser := launch(t, chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(key[:])))

	p := newTab(browser, t, phone)
	p.prepare(`if (location.protocol == "https:") localStorage.setItem("throne/servers.json", '{"format": 1, "servers": [{"address": "` + plain.URL + `", "token": "AAAABBBBCCCCDDDDEEEEFFFFGG"}]}')`)
	p.open(site.URL)
	p.tap("Online")
	p.expect("https://", "most browsers")
	p.shoot("phone-https")
	p.takeProblems() // the failed calls
}
