package online

import (
	"errors"
	"net/url"
)

const (
	plainForbidden = "this page was opened by https://, so the browser will not let it call a server at http://. " + plainAdvice
	plainDoubtful  = "the server cannot be reached. This page was opened by https://, and most browsers will not let it call a server at http://. " + plainAdvice
	plainAdvice    = "Open the game at the server's own address, use the app, or ask for an https:// address"
)

// blockedByPage explains a failed call if a browser's rule on mixed content may be the
// cause, since the browser gives a page no reason. Otherwise it returns nil.
func (c *Client) blockedByPage() error {
	target, err := url.Parse(c.address)
	if err != nil || !c.securePage || target.Scheme != "http" || c.link.heard.Load() {
		return nil
	}
	// Some browsers make an exception for the player's own machine or network.
	if isLocal(target.Hostname()) {
		return busyError(plainDoubtful)
	}
	return errors.New(plainForbidden)
}
